//! What a blow did.

use super::Step;
use serde::{Deserialize, Serialize};

/// The points that a character has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Pools {
    pub hit_points: u32,
    /// `None` where there is no such pool.
    pub critical: Option<u32>,
}

impl Pools {
    pub fn new(hit_points: u32, critical: Option<u32>) -> Self {
        Self { hit_points, critical }
    }

    pub fn is_down(self) -> bool {
        self.critical.unwrap_or(self.hit_points) == 0
    }

    /// What hit points cannot take spills into critical hit points.
    pub fn after(self, harm: Harm) -> Self {
        let ordinary = harm.wounds.saturating_add(harm.bruises);
        let spill = ordinary.saturating_sub(self.hit_points);
        Self {
            hit_points: self.hit_points.saturating_sub(ordinary),
            critical: self.critical.map(|points| points.saturating_sub(spill).saturating_sub(harm.vital)),
        }
    }
}

/// Damage dealt, before the pools clamp or spill.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Harm {
    pub wounds: u32,
    pub bruises: u32,
    /// Dealt straight to critical hit points.
    pub vital: u32,
}

impl Harm {
    pub fn new(wounds: u32, bruises: u32, vital: u32) -> Self {
        Self { wounds, bruises, vital }
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            wounds: self.wounds.saturating_add(other.wounds),
            bruises: self.bruises.saturating_add(other.bruises),
            vital: self.vital.saturating_add(other.vital),
        }
    }

    /// Wounds, bruises and vital damage together.
    pub fn total(self) -> u32 {
        self.wounds.saturating_add(self.bruises).saturating_add(self.vital)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// After halving and layering.
    pub protection: u32,
    pub harm: Harm,
    /// The target's pools afterwards.
    pub pools: Pools,
    /// The value of each worn piece afterwards.
    pub armor: Vec<u32>,
    /// The shield's value afterwards.
    pub shield: u32,
    /// The worn pieces that met the blow, by their place in the target's list.
    pub used: Vec<usize>,
    /// The damage was above the protection.
    pub got_through: bool,
    pub steps: Vec<Step>,
}
