//! What armor costs in Dexterity.

use super::Character;
use crate::house_rules::look_up;
use crate::{Attribute, HouseRules, Id};
use serde::{Deserialize, Serialize};

/// The armor-wearing skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum ArmorSkill {
    None,
    /// The result of a skill check.
    Check(u32),
    Level(u32),
}

impl ArmorSkill {
    /// The most that it takes off heavy armor's encumbrance.
    pub fn reduction(self, rules: &HouseRules) -> u32 {
        match self {
            Self::None => 0,
            Self::Check(result) => look_up(&rules.skill_checks, result),
            Self::Level(level) => look_up(&rules.skill_levels, level),
        }
    }
}

/// `dexterity` is `base` − `load` + `relief`, and no lower than 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encumbrance {
    pub base: u32,
    /// All worn pieces and the shield in use.
    pub load: u32,
    /// What the armor-wearing skill takes off the heavy pieces.
    pub relief: u32,
    pub dexterity: u32,
}

impl Encumbrance {
    /// What comes off Dexterity.
    pub fn net(self) -> u32 {
        self.load - self.relief
    }

    pub fn cannot_move(self) -> bool {
        self.dexterity == 0
    }
}

impl Character {
    /// What a check of it uses: after wounds and, for Dexterity, encumbrance.
    pub fn attribute_in_play(&self, id: &Id, rules: &HouseRules) -> u32 {
        if id.as_str() == Attribute::DEXTERITY {
            self.encumbrance(rules).dexterity
        } else {
            self.wounded_attribute(id, rules)
        }
    }

    pub fn encumbrance(&self, rules: &HouseRules) -> Encumbrance {
        let total = |heavy: bool| {
            let pieces = self.pieces.iter().filter(|piece| piece.worn && piece.heavy == heavy);
            pieces.fold(0_u32, |sum, piece| sum.saturating_add(piece.encumbrance))
        };
        let shield = self.shield().map_or(0, |shield| shield.encumbrance);
        let load = total(true).saturating_add(total(false)).saturating_add(shield);
        let relief = self.armor_skill_in_force(rules).reduction(rules).min(total(true));
        let base = self.wounded_attribute(&Attribute::DEXTERITY.into(), rules);
        Encumbrance { base, load, relief, dexterity: base.saturating_sub(load - relief) }
    }
}
