//! The values that follow from attributes by a formula.

use serde::{Deserialize, Serialize};

/// A value that a formula gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Derived {
    HitPoints,
    CriticalHitPoints,
    ActionPoints,
    DamageBonus,
}

impl Derived {
    pub const ALL: &[Self] = &[Self::HitPoints, Self::CriticalHitPoints, Self::ActionPoints, Self::DamageBonus];

    /// The values that make sense for it. A pool of 0 would leave a character down for good.
    pub fn range(self) -> std::ops::RangeInclusive<i32> {
        let most = crate::basics::limits::VALUE as i32;
        match self {
            Self::HitPoints | Self::CriticalHitPoints => 1..=most,
            Self::ActionPoints => 0..=most,
            Self::DamageBonus => -most..=most,
        }
    }
}
