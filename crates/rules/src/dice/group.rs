//! Dice of one kind that are thrown together, such as `4d6kh3`.

use super::DiceError;
use crate::basics::limits;
use borsh::{BorshDeserialize, BorshSerialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, BorshSerialize, BorshDeserialize)]
pub(super) enum Keep {
    Highest(u32),
    Lowest(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, BorshSerialize, BorshDeserialize)]
pub(super) struct Group {
    pub count: u32,
    pub sides: u32,
    pub explodes: bool,
    /// A further throw does not explode again.
    pub once: bool,
    /// A 1 takes a further throw off.
    pub falls: bool,
    pub keep: Option<Keep>,
}

impl Group {
    pub fn plain(count: u32, sides: u32) -> Self {
        Self { count, sides, explodes: false, once: false, falls: false, keep: None }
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
        1 + if self.once { 1 } else { limits::EXPLOSIONS * u32::from(self.explodes) }
    }

    /// The lowest and the highest value, where each die is thrown up to `throws` times.
    pub fn bounds(self, throws: u32) -> (i64, i64) {
        let [kept, sides, throws] = [self.kept(), self.sides, throws].map(i64::from);
        (kept * (1 - if self.falls { sides * (throws - 1) } else { 0 }), kept * sides * throws)
    }

    pub fn checked(self) -> Result<Self, DiceError> {
        match self.count {
            0 => Err(DiceError::NoDice),
            count if count > limits::DICE => Err(DiceError::TooManyDice),
            _ if self.sides > limits::SIDES => Err(DiceError::TooManySides),
            _ if self.explodes && self.sides == 1 => Err(DiceError::AlwaysExplodes),
            _ if self.falls && (self.count > 1 || self.keep.is_some()) => Err(DiceError::Misplaced('?')),
            _ if self.kept() == 0 => Err(DiceError::KeepsNone),
            count if self.kept() > count => Err(DiceError::KeepsTooMany),
            _ => Ok(self),
        }
    }

    /// What one die comes to that first shows `face`. `again` gives its further throws.
    pub fn die_value(self, face: u32, again: &mut dyn FnMut() -> Option<u32>) -> Option<i32> {
        if self.falls && face == 1 {
            return Some(1 - self.run(again()?, self.most_throws() - 1, again)? as i32);
        }
        Some(self.run(face, self.most_throws(), again)? as i32)
    }

    /// The sum of up to `throws` throws, which go on while they show the highest face.
    fn run(self, mut face: u32, throws: u32, again: &mut dyn FnMut() -> Option<u32>) -> Option<u32> {
        let mut value = 0;
        for throw in 1..=throws {
            value += Some(face).filter(|face| (1..=self.sides).contains(face))?;
            if face < self.sides || throw == throws {
                break;
            }
            face = again()?;
        }
        Some(value)
    }

    /// Its value, given each die's.
    pub fn value(self, mut dice: Vec<i32>) -> i32 {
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
        let marks =
            [(self.explodes, "!"), (self.once, "o"), (self.falls, "?")].map(|(has, mark)| if has { mark } else { "" });
        format!("{}{letter}{}{}{keep}", self.count, self.sides, marks.concat())
    }
}
