//! The ways in which a character can attack with what they carry.

use super::Means;
use crate::{Character, Item, Mode, Weapon};

/// One mode of a weapon, with one kind of its ammunition.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Way<'a> {
    pub weapon: &'a Weapon,
    pub mode: &'a Mode,
    /// `None` where the mode needs none, or the pack holds none.
    pub ammunition: Option<&'a Item>,
    pub means: Means,
}

impl Way<'_> {
    /// In action points or in ammunition.
    pub fn has_cost(&self) -> bool {
        self.mode.cost > 0 || !self.mode.ammunition.is_empty()
    }
}

impl Character {
    pub fn ways_to_attack(&self) -> Vec<Way<'_>> {
        let mut ways = Vec::new();
        for weapon in &self.weapons {
            for (index, mode) in weapon.modes.iter().enumerate() {
                let id = || weapon.id.clone();
                let before = ways.len();
                for item in self.ammunition_for(mode) {
                    let means = Means::Loaded { id: id(), mode: index, ammunition: item.id.clone() };
                    ways.push(Way { weapon, mode, ammunition: Some(item), means });
                }
                if ways.len() == before {
                    let means = Means::Weapon { id: id(), mode: index, arrow: None };
                    ways.push(Way { weapon, mode, ammunition: None, means });
                }
            }
        }
        ways
    }
}
