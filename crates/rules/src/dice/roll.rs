//! One roll of some dice, real or the app's.

use super::Dice;
use crate::basics::limits;
use crate::basics::limits::{NumberError, whole_number};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Roll {
    /// Typed: what real dice came to.
    Total(i32),
    /// Typed: the faces of real dice, as [`Dice::total`] reads them.
    Faces(Vec<u32>),
    /// The app's faces.
    Rolled(Vec<u32>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RollError {
    #[error(transparent)]
    Number(#[from] NumberError),
    /// It may also lie between the two, as 7 does for `1d6*2`.
    #[error("the dice, which give {min} to {max}, cannot give that")]
    Impossible { min: i32, max: i32 },
    #[error("the faces do not fit the dice")]
    WrongFaces,
}

impl Roll {
    /// One number is a total, and several are faces. A phone's number pad may have only a point or a comma to part them.
    pub fn read(text: &str, dice: &Dice) -> Result<Self, RollError> {
        let most = limits::VALUE as i32;
        let words: Vec<&str> = text.split([' ', ',', '.', ';', '+']).filter(|word| !word.is_empty()).collect();
        let roll = if words.len() > 1 {
            let faces = words.iter().map(|word| whole_number(word, 0..=most).map(i32::unsigned_abs));
            Self::Faces(faces.collect::<Result<_, _>>()?)
        } else {
            Self::Total(whole_number(words.first().unwrap_or(&""), -most..=most)?)
        };
        roll.result(dice).map(|_| roll)
    }

    pub fn result(&self, dice: &Dice) -> Result<i32, RollError> {
        match self {
            Self::Total(total) if dice.can_give(*total) => Ok(*total),
            Self::Total(_) => Err(RollError::Impossible { min: dice.min, max: dice.max }),
            Self::Faces(faces) | Self::Rolled(faces) => dice.total(faces).ok_or(RollError::WrongFaces),
        }
    }

    /// None, where only the total was typed.
    pub fn faces(&self) -> &[u32] {
        match self {
            Self::Total(_) => &[],
            Self::Faces(faces) | Self::Rolled(faces) => faces,
        }
    }

    pub fn is_typed(&self) -> bool {
        !matches!(self, Self::Rolled(_))
    }
}

impl Dice {
    /// For dice with too many results to list, anything in their range counts.
    pub fn can_give(&self, total: i32) -> bool {
        let is_listed = |chances: Vec<(i32, f64)>| chances.iter().any(|(result, _)| *result == total);
        self.range().contains(&total) && (self.only_adds() || self.chances().is_none_or(is_listed))
    }
}
