//! The kinds of armor, blow and critical event that the rules tell apart.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Material {
    /// Cloth and leather.
    Soft,
    /// Mail and scale.
    Flexible,
    Rigid,
}

impl Material {
    pub const ALL: &[Self] = &[Self::Soft, Self::Flexible, Self::Rigid];

    /// Metal is heavy unless the user says otherwise.
    pub fn is_usually_heavy(self) -> bool {
        self != Self::Soft
    }
}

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
