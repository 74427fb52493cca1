//! A blow, once its dice are known.

use crate::basics::Attribute;
use crate::game::{Critical, DamageType};
use serde::{Deserialize, Serialize};

/// What makes a blow armor-piercing. Both halve armor; the arrow also halves what gets through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Piercing {
    Weapon,
    Arrow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blow {
    /// The rolled total with any bonus.
    pub damage: u32,
    pub damage_type: DamageType,
    pub piercing: Option<Piercing>,
    /// Bare hands, which only bruise.
    pub unarmed: bool,
    pub critical: Option<Critical>,
    /// The attacker's Strength, which critical events use.
    pub strength: u32,
}

impl Blow {
    /// An ordinary blow from an attacker of average Strength.
    pub fn new(damage: u32, damage_type: DamageType) -> Self {
        Self { damage, damage_type, piercing: None, unarmed: false, critical: None, strength: Attribute::AVERAGE }
    }

    /// What the rules call S.
    pub(crate) fn strength_damage(&self) -> u32 {
        (self.strength / 3).max(1)
    }
}
