//! Weapons and armor as a spreadsheet saves them, or as it puts them on the clipboard.
//!
//! ```
//! use gambeson_formats::gear_list::GearList;
//!
//! let list = GearList::read("Név;Sebzés;Típus\nBuzogány;2k6;zúzó\nKard;2k;vágó".as_bytes(), None, &[])?;
//! assert_eq!((list.items.len(), list.bad_rows[0].line), (1, 3));
//! # Ok::<(), gambeson_formats::ReadError>(())
//! ```

mod cells;
mod code_page;
mod damage;
mod header;
mod hints;
mod parts;
mod reader;
mod row;
mod stock;
mod vocabulary;
mod write;

use crate::{ReadError, text};
pub use code_page::CodePage;
use gambeson_rules::dice::DiceError;
use gambeson_rules::limits::NumberError;
use gambeson_rules::play::Gear;
use gambeson_rules::{Body, ValidationError};
pub use header::Header;
pub use hints::{HeaderRow, Hints, Meaning};
pub use stock::Stocked;
pub use vocabulary::Column;
pub use write::{write, write_under};

/// Bytes in a list.
pub const LARGEST_LIST: usize = 1_000_000;
/// How an .xlsx or .ods file begins, and an .xls file.
const WORKBOOKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0"];

/// What is wrong with a cell.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("it is empty")]
    Empty,
    #[error("unknown word: {0}")]
    Unknown(String),
    #[error("an earlier row has this name")]
    Repeated,
    #[error("the row has more cells than the header")]
    ExtraCells,
    #[error(transparent)]
    Number(#[from] NumberError),
    #[error(transparent)]
    Dice(#[from] DiceError),
    #[error(transparent)]
    ValidationError(#[from] ValidationError),
    #[error("{0} looks like a range, a date or a choice, and not like dice")]
    NotDice(String),
    #[error("the damage names another type")]
    TwoTypes,
    #[error("a quote is never closed")]
    OpenQuote,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadRow {
    pub line: usize,
    /// The heading of the column at fault.
    pub column: String,
    pub cause: Cause,
    /// What that column is read as.
    pub meaning: Column,
}

impl BadRow {
    fn header<'a>(&self, list: &'a GearList) -> Option<&'a Header> {
        list.headers.iter().rev().find(|header| header.line < self.line)
    }

    /// The column's heading in `list`, if it has one.
    pub fn heading<'a>(&self, list: &'a GearList) -> Option<&'a str> {
        self.header(list)?.heading(self.meaning)
    }

    /// Whether its table has no column that is read as the one that the row needs.
    pub fn is_for_want_of_a_column(&self, list: &GearList) -> bool {
        self.cause == Cause::Empty && self.header(list).is_some_and(|header| !header.has(self.meaning))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GearList {
    /// Their ids are their line numbers. Weapon rows of one name are one weapon's modes.
    pub items: Vec<Gear>,
    pub bad_rows: Vec<BadRow>,
    /// The headings of the columns that were not read.
    pub unknown_columns: Vec<String>,
    /// Where the text is not Unicode, the code page that was taken. It is a guess, unless it was given.
    pub code_page: Option<CodePage>,
    /// One for each table.
    pub headers: Vec<Header>,
    /// Each word that the vocabulary lacks, once, whether or not it has been [defined](Hints::define).
    pub unknown_words: Vec<(Column, String)>,
    /// Each that neither the vocabulary nor [`Hints::skills`] has, once. Its weapons are read with no skill.
    pub unknown_skills: Vec<String>,
    /// The line and the cells of the first few rows, among which to choose a header.
    pub first_rows: Vec<(usize, Vec<String>)>,
}

impl GearList {
    /// As [`GearList::read_in`] with the language `hu`, under which Russian is also guessed rightly.
    pub fn read(bytes: &[u8], code_page: Option<CodePage>, bodies: &[Body]) -> Result<Self, ReadError> {
        Self::read_in(code_page::DEFAULT_LANGUAGE, bytes, code_page, bodies)
    }

    /// Text that is not Unicode is read in `code_page`. Without one it is guessed, and the user's `language`, such as
    /// `en` or `ru-RU`, is the hint. `bodies` names the parts of a group's own bodies.
    pub fn read_in(
        language: &str,
        bytes: &[u8],
        code_page: Option<CodePage>,
        bodies: &[Body],
    ) -> Result<Self, ReadError> {
        let mut hints = Hints::default();
        hints.code_page = code_page;
        let list = Self::read_with(language, bytes, &hints, bodies)?;
        if list.headers.is_empty() { Err(ReadError::NoHeader) } else { Ok(list) }
    }

    /// As [`GearList::read_in`], with what the user has said. A list with no header is no error here: it has no
    /// items until `hints` say where the header is.
    pub fn read_with(language: &str, bytes: &[u8], hints: &Hints, bodies: &[Body]) -> Result<Self, ReadError> {
        if WORKBOOKS.iter().any(|signature| bytes.starts_with(signature)) {
            return Err(ReadError::Workbook);
        }
        if bytes.len() > LARGEST_LIST {
            return Err(ReadError::TooLarge(LARGEST_LIST));
        }
        if let Ok(text) = text::decode(bytes) {
            return reader::read(&text, hints, bodies);
        }
        let code_page = hints.code_page.unwrap_or_else(|| CodePage::guess(bytes, language));
        let list = reader::read(&code_page.decode(bytes), hints, bodies)?;
        Ok(Self { code_page: Some(code_page), ..list })
    }
}
