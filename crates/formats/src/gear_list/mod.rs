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
mod row;
mod stock;
mod vocabulary;
mod write;

use crate::{ReadError, text};
use cells::{Row, Rows};
pub use code_page::CodePage;
use gambeson_rules::dice::DiceError;
use gambeson_rules::limits::{self, NumberError};
use gambeson_rules::play::Gear;
use gambeson_rules::{Body, Flaw};
use header::Header;
use std::mem::discriminant;
pub use stock::Stocked;
pub use write::write;

/// Bytes in a list.
pub const LARGEST_LIST: usize = 1_000_000;
/// How an .xlsx or .ods file begins, and an .xls file.
const WORKBOOKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0"];
/// The first that gives a header is taken.
const SEPARATORS: [u8; 4] = *b"\t;,|";

/// What is wrong with a cell.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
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
    Flaw(#[from] Flaw),
    #[error("{0} looks like a range, a date or a choice, and not like dice")]
    NotDice(String),
    #[error("the damage names another type")]
    TwoTypes,
    #[error("a quote is never closed")]
    OpenQuote,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BadRow {
    pub line: usize,
    /// The heading of the column at fault.
    pub column: String,
    pub cause: Cause,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GearList {
    /// Their ids are their line numbers. Weapon rows of one name are one weapon's modes.
    pub items: Vec<Gear>,
    pub bad_rows: Vec<BadRow>,
    /// The headings of the columns that were not read.
    pub unknown_columns: Vec<String>,
    /// Where the text is not Unicode, the code page that was taken. It is a guess, unless it was given.
    pub code_page: Option<CodePage>,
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
        if WORKBOOKS.iter().any(|signature| bytes.starts_with(signature)) {
            return Err(ReadError::Workbook);
        }
        if bytes.len() > LARGEST_LIST {
            return Err(ReadError::TooLarge(LARGEST_LIST));
        }
        if let Ok(text) = text::decode(bytes) {
            return Self::of_text(&text, bodies);
        }
        let code_page = code_page.unwrap_or_else(|| CodePage::guess(bytes, language));
        let list = Self::of_text(&code_page.decode(bytes), bodies)?;
        Ok(Self { code_page: Some(code_page), ..list })
    }

    fn of_text(text: &str, bodies: &[Body]) -> Result<Self, ReadError> {
        if text.trim().is_empty() {
            return Err(ReadError::Empty);
        }
        let has_header = |&separator: &u8| Rows::new(text, separator).any(|row| Header::of(&row.cells).is_some());
        let separator = SEPARATORS.into_iter().find(has_header).ok_or(ReadError::NoHeader)?;
        let mut list = Self::default();
        let mut header: Option<Header> = None;
        for Row { line, cells, has_open_quote } in Rows::new(text, separator) {
            if has_open_quote {
                list.bad_rows.extend(header.as_ref().map(|header| header.bad_name(line, Cause::OpenQuote)));
            } else if cells.iter().all(String::is_empty) {
                continue;
            } else if let Some(new) = Header::of(&cells) {
                // A second header begins a second table.
                list.unknown_columns.extend(new.unknown());
                header = Some(new);
            } else if let Some(header) = &header {
                let gear = header.gear(line, &cells, bodies);
                let added = gear.and_then(|gear| list.add(gear).map_err(|cause| header.bad_name(line, cause)));
                list.bad_rows.extend(added.err());
            }
            if list.items.len().max(list.bad_rows.len()) > limits::CATALOGUE {
                return Err(ReadError::Inconsistent { name: None, flaw: Flaw::TooMany(limits::CATALOGUE) });
            }
        }
        Ok(list)
    }

    fn add(&mut self, gear: Gear) -> Result<(), Cause> {
        gear.check()?;
        let is_namesake = |other: &Gear| discriminant(other) == discriminant(&gear) && other.name() == gear.name();
        let namesake = self.items.iter_mut().find(|other| is_namesake(other));
        match (namesake, gear) {
            (None, gear) => self.items.push(gear),
            (Some(Gear::Weapon(weapon)), _) if weapon.modes.len() == limits::LIST => {
                return Err(Flaw::TooMany(limits::LIST).into());
            }
            (Some(Gear::Weapon(weapon)), Gear::Weapon(more)) => weapon.modes.extend(more.modes),
            _ => return Err(Cause::Repeated),
        }
        Ok(())
    }
}
