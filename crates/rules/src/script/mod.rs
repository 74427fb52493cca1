//! The formulas of a game: read, checked and compiled once, and then run on whole numbers.
//!
//! There are no loops and no calls to other formulas, so every one ends. What the names mean is the game's to say.

mod compile;
mod emit;
mod machine;
mod syntax;
mod tree;

pub(crate) use compile::*;
pub use machine::*;
pub(crate) use tree::Range;

use crate::basics::limits;

/// Why a formula cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormulaError {
    #[error("the formula ends early")]
    EndsEarly,
    #[error("{0} is out of place")]
    Misplaced(String),
    #[error("the name {name} is not known{}", .nearest.as_ref().map(|it| format!("; the nearest is {it}")).unwrap_or_default())]
    UnknownName { name: String, nearest: Option<String> },
    #[error("{0} cannot be read here")]
    CannotRead(String),
    #[error("{0} cannot be set here")]
    CannotSet(String),
    #[error("{0} is given the wrong number or kind of values")]
    Arguments(String),
    #[error("a division can be by zero; divide by max(1, …)")]
    DivisionByZero,
    #[error("a formula is over the limit of {} characters", limits::GAME_FORMULA)]
    TooLong,
    #[error("a formula is over the limit of {} brackets deep", limits::NESTING)]
    TooDeep,
    #[error("these lines are over the limit of {REGISTERS} names and numbers")]
    TooLarge,
}

impl FormulaError {
    /// With the one of `known` that is spelled most like it.
    pub(crate) fn unknown<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Self {
        // A name may only lack its owner, as `rate` does for `blow.rate`. One that is far off is no help.
        let distance =
            |other: &str| if other.rsplit('.').next() == Some(name) { 0 } else { strsim::osa_distance(name, other) };
        let nearest = known
            .min_by_key(|other| distance(other))
            .filter(|other| 2 * distance(other) <= name.len())
            .map(str::to_owned);
        Self::UnknownName { name: name.to_owned(), nearest }
    }
}
