//! Dice of one kind that are thrown together, such as `4d6kh3`.

use super::DiceError;
use crate::basics::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Keep {
    Highest(u32),
    Lowest(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Group {
    pub count: u32,
    pub sides: u32,
    pub explodes: bool,
    pub keep: Option<Keep>,
}

impl Group {
    pub fn plain(count: u32, sides: u32) -> Self {
        Self { count, sides, explodes: false, keep: None }
    }

    /// Whether its value is the sum of one throw of each die.
    pub fn is_plain(self) -> bool {
        !self.explodes && self.keep.is_none()
    }

    pub fn kept(self) -> u32 {
        self.keep.map_or(self.count, |(Keep::Highest(kept) | Keep::Lowest(kept))| kept)
    }

    /// How often one die may be thrown.
    pub fn most_throws(self) -> u32 {
        if self.explodes { 1 + limits::EXPLOSIONS } else { 1 }
    }

    pub fn checked(self) -> Result<Self, DiceError> {
        match self.count {
            0 => Err(DiceError::NoDice),
            count if count > limits::DICE => Err(DiceError::TooManyDice),
            _ if self.sides > limits::SIDES => Err(DiceError::TooManySides),
            _ if self.explodes && self.sides == 1 => Err(DiceError::AlwaysExplodes),
            _ if self.kept() == 0 => Err(DiceError::KeepsNone),
            count if self.kept() > count => Err(DiceError::KeepsTooMany),
            _ => Ok(self),
        }
    }

    /// What one die comes to that first shows `face`. `again` gives its further throws.
    pub fn die_value(self, mut face: u32, again: &mut dyn FnMut() -> Option<u32>) -> Option<u32> {
        let mut value = 0;
        for throw in 1..=self.most_throws() {
            value += Some(face).filter(|face| (1..=self.sides).contains(face))?;
            if face < self.sides || throw == self.most_throws() {
                break;
            }
            face = again()?;
        }
        Some(value)
    }

    /// Its value, given each die's.
    pub fn value(self, mut dice: Vec<u32>) -> u32 {
        if self.keep.is_some() {
            dice.sort_unstable();
        }
        if let Some(Keep::Highest(_)) = self.keep {
            dice.reverse();
        }
        dice.iter().take(self.kept() as usize).sum()
    }

    pub fn print(self, letter: &str) -> String {
        let keep = match self.keep {
            Some(Keep::Highest(kept)) => format!("kh{kept}"),
            Some(Keep::Lowest(kept)) => format!("kl{kept}"),
            None => String::new(),
        };
        format!("{}{letter}{}{}{keep}", self.count, self.sides, if self.explodes { "!" } else { "" })
    }
}
