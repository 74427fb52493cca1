//! What can be wrong with a record, and the checks that all records share.

use super::{Id, limits};

/// Why a record cannot be kept.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ValidationError {
    #[error("a number is over the limit of {}", limits::VALUE)]
    TooLarge,
    #[error("a list is over the limit of {0} entries")]
    TooMany(usize),
    #[error("a text is over the limit of {0} characters")]
    TooLong(usize),
    #[error("the body has no part {0}")]
    UnknownPart(Id),
    #[error("the id {0} is repeated")]
    RepeatedId(Id),
    #[error("the id {0} cannot be used here")]
    BadId(Id),
    #[error("it refers to {0}, which is not there")]
    Missing(Id),
    #[error("a body or piece has no parts, or a weapon no modes")]
    Empty,
    #[error("a body's numbers do not fit its dice")]
    Numbers,
    #[error("a shield guards more parts than it can, or two are in use")]
    ShieldOverreach,
    #[error("{0} is both a critical roll and a fumble")]
    CriticalAndFumble(i32),
    #[error("the dice cannot give {0}")]
    ImpossibleTotal(i32),
    #[error("a count is over the limit of {}", limits::COUNT)]
    CountTooLarge,
    #[error("a portrait is no JPEG picture, or is too large")]
    Portrait,
    #[error("a map has 1 to {} columns and rows", limits::MAP_SIDE)]
    MapSize,
    #[error("something on a map has no place there")]
    Map,
}

pub(crate) fn require(holds: bool, flaw: ValidationError) -> Result<(), ValidationError> {
    if holds { Ok(()) } else { Err(flaw) }
}

pub(crate) fn numbers(values: &[u32]) -> Result<(), ValidationError> {
    require(values.iter().all(|&value| value <= limits::VALUE), ValidationError::TooLarge)
}

pub(crate) fn text(text: &str, limit: usize) -> Result<(), ValidationError> {
    require(text.chars().nth(limit).is_none(), ValidationError::TooLong(limit))
}

pub(crate) fn listable(length: usize) -> Result<(), ValidationError> {
    require(length <= limits::LIST, ValidationError::TooMany(limits::LIST))
}

pub(crate) fn distinct(ids: &[Id]) -> Result<(), ValidationError> {
    listable(ids.len())?;
    (0..ids.len())
        .try_for_each(|at| require(!ids[..at].contains(&ids[at]), ValidationError::RepeatedId(ids[at].clone())))
}
