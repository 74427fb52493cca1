//! The ways in which a character can attack with what they carry.

use super::AttackSource;
use crate::{Character, Item, Mode, Weapon};

/// One mode of a weapon, with one kind of its ammunition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AttackOption<'a> {
    pub weapon: &'a Weapon,
    pub mode: &'a Mode,
    /// `None` where the mode needs none, or the pack holds none.
    pub ammunition: Option<&'a Item>,
    pub attack_source: AttackSource,
}

impl AttackOption<'_> {
    /// In action points or in ammunition.
    pub fn has_cost(&self) -> bool {
        self.mode.cost > 0 || !self.mode.ammunition.is_empty()
    }
}

impl Character {
    pub fn ways_to_attack(&self) -> Vec<AttackOption<'_>> {
        let mut ways = Vec::new();
        for weapon in &self.weapons {
            for (index, mode) in weapon.modes.iter().enumerate() {
                let id = || weapon.id.clone();
                let before = ways.len();
                for item in self.ammunition_for(mode) {
                    let attack_source = AttackSource::Loaded { id: id(), mode: index, ammunition: item.id.clone() };
                    ways.push(AttackOption { weapon, mode, ammunition: Some(item), attack_source });
                }
                if ways.len() == before {
                    let attack_source = AttackSource::Weapon { id: id(), mode: index, arrow: None };
                    ways.push(AttackOption { weapon, mode, ammunition: None, attack_source });
                }
            }
        }
        ways
    }
}
