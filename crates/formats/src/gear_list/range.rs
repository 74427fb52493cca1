//! A weapon's range, in whatever unit a list gives it.

use super::hints::delivery;
use super::vocabulary::{RANGE_FILLERS, is_among};
use super::{Cause, Column, Hints, Meaning};
use gambeson_rules::limits::{self, NumberError};

/// What a list counts its ranges in. The app counts in yards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Yards,
    Feet,
    Metres,
    /// Of five feet.
    Squares,
}

impl Unit {
    fn yards(self, count: f64) -> f64 {
        match self {
            Self::Yards => count,
            Self::Feet => count / 3.0,
            Self::Metres => count / 0.9144,
            Self::Squares => count * 5.0 / 3.0,
        }
    }
}

/// Whatever is neither a number nor what parts numbers.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let parts = |sign: char| sign.is_ascii_digit() || sign.is_whitespace() || "/|()[],.;:-–—".contains(sign);
    text.split(parts).filter(|word| !word.is_empty())
}

pub(super) fn has_number(cell: &str) -> bool {
    cell.contains(|sign: char| sign.is_ascii_digit())
}

/// The words that may change what the cell's number means, as "ft" and the "ST" of "3 ST" do.
pub(super) fn telling_words(cell: &str) -> impl Iterator<Item = &str> {
    let is_idle = |word: &str| is_among(RANGE_FILLERS, word) || delivery(word).is_some();
    words(if has_number(cell) { cell } else { "" }).filter(move |word| !is_idle(word))
}

/// The first that a cell or a heading names.
pub(super) fn unit(text: &str, hints: &Hints) -> Option<Unit> {
    words(text).find_map(|word| match hints.meaning(Column::Range, word)? {
        Meaning::Unit(unit) => Some(unit),
        _ => None,
    })
}

/// The unit of every cell that names one, if they agree.
pub(super) fn common_unit<'a>(cells: impl Iterator<Item = &'a str>, hints: &Hints) -> Option<Unit> {
    let mut units = cells.filter_map(|cell| unit(cell, hints));
    units.next().filter(|first| units.all(|other| other == *first))
}

/// The first number of the cell, as in "20/60", in yards. A word such as "melee" is no range.
pub(super) fn read(cell: &str, otherwise: Unit, hints: &Hints) -> Result<Option<u32>, Cause> {
    for word in telling_words(cell) {
        match hints.meaning(Column::Range, word) {
            Some(Meaning::NoRange) => return Ok(None),
            Some(_) => {}
            None => return Err(Cause::Unknown(word.to_owned())),
        }
    }
    if !has_number(cell) {
        return Ok(None);
    }
    let count = first_number(cell).filter(|_| !is_date(cell)).ok_or_else(|| Cause::NotARange(cell.to_owned()))?;
    let yards = unit(cell, hints).unwrap_or(otherwise).yards(count);
    if yards > limits::VALUE.into() {
        return Err(NumberError::OutOfRange { min: 0, max: limits::VALUE as i32 }.into());
    }
    Ok(Some((yards.round() as u32).max((yards > 0.0).into())))
}

fn digits(text: &str) -> (&str, &str) {
    text.split_at(text.find(|sign: char| !sign.is_ascii_digit()).unwrap_or(text.len()))
}

/// `None` where it may be one number or two, as "20,100" may.
fn first_number(cell: &str) -> Option<f64> {
    let (whole, rest) = digits(cell.trim_start_matches(|sign: char| !sign.is_ascii_digit()));
    let mut after = rest.chars();
    let mark = after.next();
    let (more, _) = digits(after.as_str());
    let number = match (mark, more.len()) {
        (Some(',' | '.' | ' '), 3) if whole.len() == 1 && whole != "0" => format!("{whole}{more}"),
        (Some(',' | '.' | ' '), 3..) => return None,
        (Some(','), 2) if more != "00" => return None,
        (Some(',' | '.'), 1..) => format!("{whole}.{more}"),
        _ => whole.to_owned(),
    };
    number.parse().ok()
}

/// A spreadsheet turns "5/15" into one.
fn is_date(cell: &str) -> bool {
    let numbers = cell.split(|sign: char| !sign.is_ascii_digit()).filter_map(|digits| digits.parse::<u32>().ok());
    matches!(numbers.take(3).collect::<Vec<_>>()[..], [1899..=2100, 1..=12, 1..=31] | [1..=31, 1..=31, 1899..=2100])
}
