//! The most that any input may hold, and whole numbers as people type them.

use std::ops::RangeInclusive;

/// Any number on a sheet, in a blow or from a roll.
pub const VALUE: u32 = 9_999;
/// Dice in one expression.
pub const DICE: u32 = 100;
/// Sides of a die.
pub const SIDES: u32 = 1_000;
/// Further throws of an exploding die.
pub(crate) const EXPLOSIONS: u32 = 9;
/// The count of an item, and the value of a counter.
pub const COUNT: u32 = 9_999_999;
/// Characters in the note on an item.
pub const ITEM_NOTE: usize = 500;
/// Brackets and signs inside each other.
pub const NESTING: u32 = 16;
/// Characters in dice or a formula.
pub const EXPRESSION: usize = 200;
/// Characters in a name.
pub const NAME: usize = 80;
/// Characters in a sheet's notes.
pub const NOTES: usize = 20_000;
/// Entries in a list: one character's pieces, weapons or covers, or the blows of one hit.
pub const LIST: usize = 100;
/// Blows in a question of odds.
pub const BLOWS: u32 = 300;
/// Results of a weapon's dice, for the odds of a matchup.
pub const RESULTS: u32 = 600;
/// Items in the catalogue.
pub const CATALOGUE: usize = 1_000;
/// Combatants in one fight.
pub const COMBATANTS: usize = 500;

/// Why typed text is not the number that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NumberError {
    #[error("empty")]
    Empty,
    #[error("not whole")]
    NotWhole,
    #[error("not a number")]
    NotANumber,
    #[error("outside {min} to {max}")]
    OutOfRange { min: i32, max: i32 },
}

/// Keyboards and autocorrect turn a minus into any of these.
pub(crate) fn is_minus(sign: char) -> bool {
    matches!(sign, '-' | '‐' | '‑' | '–' | '—' | '−')
}

/// Reads a percentage, such as "5", "2.8" or "2,8 %", as a chance from 0 to 1.
pub fn percentage(text: &str) -> Result<f64, NumberError> {
    let text = text.trim().trim_end_matches('%').trim_end();
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let whole = if whole.is_empty() && !fraction.is_empty() { "0" } else { whole };
    // The parser of floats would also take a sign or an exponent.
    let digits = Some(fraction).filter(|digits| digits.chars().all(|digit| digit.is_ascii_digit()));
    let fraction: f64 = digits.and_then(|digits| format!("0.{digits}").parse().ok()).ok_or(NumberError::NotANumber)?;
    let percent = f64::from(whole_number(whole, 0..=100)?) + fraction;
    if percent > 100.0 || whole.starts_with(is_minus) {
        Err(NumberError::OutOfRange { min: 0, max: 100 })
    } else {
        Ok(percent / 100.0)
    }
}

/// Reads a whole number that must lie in `range`.
pub fn whole_number(text: &str, range: RangeInclusive<i32>) -> Result<i32, NumberError> {
    let text = text.trim();
    if text.is_empty() {
        return Err(NumberError::Empty);
    }
    let negative = text.starts_with(is_minus);
    let digits = text.strip_prefix(|sign| is_minus(sign) || sign == '+').unwrap_or(text).trim_start();
    if !digits.contains(|c: char| c.is_ascii_digit()) || digits.contains(|c| !matches!(c, '0'..='9' | '.' | ',')) {
        return Err(NumberError::NotANumber);
    }
    if digits.contains(['.', ',']) {
        return Err(NumberError::NotWhole);
    }
    let size = digits.parse::<i32>().ok();
    size.map(|size| if negative { -size } else { size })
        .filter(|number| range.contains(number))
        .ok_or(NumberError::OutOfRange { min: *range.start(), max: *range.end() })
}

/// Pools of one game.
pub const POOLS: usize = 8;
/// Bytes in a game's file.
pub const GAME_FILE: usize = 200_000;
/// Characters in a formula of a game.
pub const GAME_FORMULA: usize = 500;
/// Characters in a game's words for one thing.
pub const GAME_WORDS: usize = 1_000;

/// Columns of a map, and rows.
pub const MAP_SIDE: u32 = 250;
/// Walls on a map, and things.
pub const WALLS: usize = 10_000;

/// Runs of a forecast.
pub const RUNS: u32 = 10_000_000;
/// Those who fight on one side of a forecast.
pub const FIGHTERS: usize = 100;
/// Rounds after which a forecast's run is undecided.
pub const ROUNDS: u32 = 100;
