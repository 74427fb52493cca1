//! Weapons and armor as a spreadsheet saves them, or as it puts them on the clipboard.
//!
//! A list is read in the words of the game in [`Hints::rules`].
//!
//! ```
//! use gambeson_formats::gear_list::GearList;
//!
//! let list = GearList::read("Név;Sebzés;Típus\nBuzogány;2k6;zúzó\nKard;2k;vágó".as_bytes(), None, &[])?;
//! assert_eq!((list.items.len(), list.bad_rows[0].line), (1, 3));
//! # Ok::<(), gambeson_formats::ReadError>(())
//! ```

mod cells;
mod contents;
mod damage;
mod doubt;
mod encoding;
mod foes;
mod game_words;
mod header;
mod hints;
mod parts;
mod range;
mod reader;
mod row;
mod stock;
mod traits;
mod vocabulary;
pub mod workbook;
mod write;

use crate::{ReadError, text};
pub use doubt::{Doubt, Question};
pub use encoding_rs::Encoding;
pub use foes::{BadFoe, FoeList};
use gambeson_rules::dice::DiceError;
use gambeson_rules::limits::NumberError;
use gambeson_rules::play::Gear;
use gambeson_rules::{Body, ValidationError};
pub use header::Header;
pub use hints::{HeaderRow, Hints, Meaning};
pub use range::Unit;
use std::borrow::Cow;
use std::collections::BTreeSet;
pub use stock::Stocked;
pub use vocabulary::Column;
use workbook::{Sheet, Workbook};
pub use write::write;

/// Bytes in a list.
pub const LARGEST_LIST: usize = 1_000_000;
/// How an .xls file begins, and an .xlsx that has a password.
const OLD_WORKBOOK: &[u8] = b"\xD0\xCF\x11\xE0";

/// What is wrong with a cell.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("it is empty")]
    Empty,
    #[error("unknown word: {0}")]
    Unknown(String),
    #[error("an earlier row is the same")]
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
    #[error("{0} looks like a date or like two numbers, and not like a range")]
    NotARange(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadRow {
    pub line: usize,
    /// The heading of the column at fault.
    pub column: String,
    pub cause: Cause,
    /// What that column is read as.
    pub meaning: Column,
    /// What the row has in it.
    pub cell: String,
}

impl BadRow {
    /// Whether its table has no column that is read as the one that the row needs.
    pub fn is_for_want_of_a_column(&self, list: &GearList) -> bool {
        self.cause == Cause::Empty && list.header_of(self.line).is_some_and(|header| !header.has(self.meaning))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GearList {
    /// Their ids are their line numbers. Weapon rows of one name are one weapon's modes.
    pub items: Vec<Gear>,
    pub bad_rows: Vec<BadRow>,
    pub doubts: Vec<Doubt>,
    /// The columns in which some row says nothing, and takes [`Hints::for_all`] if that has a value.
    pub unsaid: BTreeSet<Column>,
    /// The headings of the columns that were not read.
    pub unknown_columns: Vec<String>,
    /// Where the text is not Unicode, the encoding that was taken. It is a guess, unless it was given.
    pub encoding: Option<&'static Encoding>,
    /// One for each table.
    pub headers: Vec<Header>,
    /// Each word that the vocabulary lacks, once, whether or not it has been [defined](Hints::define).
    pub unknown_words: Vec<(Column, String)>,
    /// Each that neither the vocabulary nor [`Hints::skills`] has, once. Its weapons are read with no skill.
    pub unknown_skills: Vec<String>,
    /// The line and the cells of the first few rows, among which to choose a header.
    pub first_rows: Vec<(usize, Vec<String>)>,
    /// For each of `items`, what its row says, or the row of each mode.
    given: Vec<Vec<stock::Given>>,
}

impl GearList {
    /// As [`GearList::read_in`] with the language `hu`, under which Russian is also guessed rightly.
    pub fn read(bytes: &[u8], encoding: Option<&'static Encoding>, bodies: &[Body]) -> Result<Self, ReadError> {
        Self::read_in(encoding::DEFAULT_LANGUAGE, bytes, encoding, bodies)
    }

    /// Text that is not Unicode is read in `encoding`. Without one it is guessed, and the user's `language`, such as
    /// `en` or `ru-RU`, is the hint. `bodies` names the parts of a group's own bodies.
    pub fn read_in(
        language: &str,
        bytes: &[u8],
        encoding: Option<&'static Encoding>,
        bodies: &[Body],
    ) -> Result<Self, ReadError> {
        let mut hints = Hints::default();
        hints.encoding = encoding;
        let list = Self::read_with(language, bytes, &hints, bodies)?;
        if list.headers.is_empty() { Err(ReadError::NoHeader) } else { Ok(list) }
    }

    /// As [`GearList::read_in`], with what the user has said. A list with no header is no error here: it has no
    /// items until `hints` say where the header is.
    pub fn read_with(language: &str, bytes: &[u8], hints: &Hints, bodies: &[Body]) -> Result<Self, ReadError> {
        let (text, encoding) = decoded(language, bytes, hints.encoding)?;
        Ok(Self { encoding, ..reader::read_text(&text, hints, bodies)? })
    }

    /// As [`GearList::read_with`], for a sheet of a [`Workbook`].
    pub fn read_sheet(sheet: &Sheet, hints: &Hints, bodies: &[Body]) -> Result<Self, ReadError> {
        reader::read(&sheet.rows, hints, bodies)
    }

    /// That of the table which has this line.
    pub fn header_of(&self, line: usize) -> Option<&Header> {
        self.headers.iter().rev().find(|header| header.line <= line)
    }

    /// The bad rows, and those that wait for an answer.
    pub fn rows_left_out(&self) -> usize {
        self.bad_rows.len() + self.doubts.iter().map(|doubt| doubt.rows).sum::<usize>()
    }
}

/// A list's text, with the encoding that was taken where it is not Unicode.
fn decoded<'a>(
    language: &str,
    bytes: &'a [u8],
    given: Option<&'static Encoding>,
) -> Result<(Cow<'a, str>, Option<&'static Encoding>), ReadError> {
    if Workbook::is_one(bytes) || bytes.starts_with(OLD_WORKBOOK) {
        return Err(ReadError::Workbook);
    }
    if bytes.len() > LARGEST_LIST {
        return Err(ReadError::TooLarge(LARGEST_LIST));
    }
    let (text, encoding) = match text::decode(bytes) {
        Ok(text) => (text, None),
        Err(_) => {
            let encoding = given.unwrap_or_else(|| encoding::guess(bytes, language));
            (encoding.decode_without_bom_handling(bytes).0, Some(encoding))
        }
    };
    // No text has one, and read as a space it would spoil every name.
    if text.trim_end_matches(char::is_control).contains('\0') {
        return Err(ReadError::Encoding);
    }
    Ok((text, encoding))
}
