//! A blow, once its dice are known.

use crate::Attribute;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum DamageType {
    Cut,
    Stab,
    Blunt,
}

impl DamageType {
    pub const ALL: &[Self] = &[Self::Cut, Self::Stab, Self::Blunt];
}

/// What makes a blow armor-piercing. Both halve armor; the arrow also halves what gets through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Piercing {
    Weapon,
    Arrow,
}

/// A critical event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Critical {
    Gap,
    Disarm,
    Knockdown,
    Stun,
    DamagedArmor,
    StuckArrow,
    Vital,
    VitalGap,
    Slowed,
    Weakened,
}

impl Critical {
    /// In the order of the standard d10.
    pub const ALL: &[Self] = &[
        Self::Gap,
        Self::Disarm,
        Self::Knockdown,
        Self::Stun,
        Self::DamagedArmor,
        Self::StuckArrow,
        Self::Vital,
        Self::VitalGap,
        Self::Slowed,
        Self::Weakened,
    ];

    /// Whether it changes the blow's arithmetic, and may need the attacker's Strength. The others leave an effect.
    pub fn changes_damage(self) -> bool {
        self.finds_gap() || self.is_vital()
    }

    pub(crate) fn finds_gap(self) -> bool {
        matches!(self, Self::Gap | Self::VitalGap)
    }

    pub(crate) fn is_vital(self) -> bool {
        matches!(self, Self::Vital | Self::VitalGap)
    }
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
