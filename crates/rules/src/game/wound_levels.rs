//! Wound levels, an optional rule: what lost hit points cost, and what one heavy hit does.

use super::{Part, PartKind};
use crate::basics::{ValidationError, numbers};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct WoundLevel {
    /// The most that is lost at this level, in hundredths of full hit points. The last level has no end.
    pub up_to: u32,
    pub dexterity_less: u32,
    pub dexterity_divisor: u32,
    pub intelligence_divisor: u32,
    /// The penalty to the faint check, where there is one.
    pub faint: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct WoundLevels {
    pub on: bool,
    /// Scratch, light, serious and critical.
    pub levels: [WoundLevel; 4],
    /// The least that a head multiplies by.
    pub head_multiplier: u32,
    /// A hit is heavy above Health plus this.
    pub heavy: u32,
    /// And worse above Health plus this.
    pub worse: u32,
}

impl Default for WoundLevels {
    fn default() -> Self {
        let level = |(up_to, dexterity_less, divisor, faint)| WoundLevel {
            up_to,
            dexterity_less,
            dexterity_divisor: divisor,
            intelligence_divisor: divisor,
            faint,
        };
        let levels = [(25, 0, 1, None), (50, 1, 1, Some(0)), (75, 0, 2, Some(1)), (100, 0, 3, Some(0))].map(level);
        Self { on: false, levels, head_multiplier: 2, heavy: 2, worse: 6 }
    }
}

/// What one heavy hit leaves, until the players clear it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Injury {
    Disabled,
    /// It calls for a survival check.
    Ruined,
    KnockedOut,
    Fatal,
}

/// What harm calls for under wound levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Trauma {
    /// The level afterwards, from 0 for a scratch.
    pub level: Option<usize>,
    /// The penalty to the faint check, where one is due.
    pub faint: Option<u32>,
    pub injury: Option<Injury>,
}

impl WoundLevels {
    pub(crate) fn validate(&self) -> Result<(), ValidationError> {
        numbers(&[self.head_multiplier, self.heavy, self.worse])?;
        self.levels.iter().try_for_each(|level| numbers(&[level.up_to, level.dexterity_less, level.faint.unwrap_or(0)]))
    }

    /// What damage to `part` is multiplied by.
    pub fn multiplier(&self, part: &Part) -> u32 {
        if self.on && part.kind == PartKind::Head { part.multiplier.max(self.head_multiplier) } else { part.multiplier }
    }

    /// Above these a hit is heavy, and worse.
    pub fn thresholds(&self, health: u32) -> [u32; 2] {
        [self.heavy, self.worse].map(|margin| health.saturating_add(margin))
    }

    pub(crate) fn injury(&self, kind: PartKind, dealt: u32, health: u32) -> Option<Injury> {
        let [heavy, worse] = self.thresholds(health);
        match (kind, dealt > worse) {
            (PartKind::Head, true) => Some(Injury::Fatal),
            (PartKind::Limb, true) => Some(Injury::Ruined),
            _ if dealt <= heavy => None,
            (PartKind::Head, _) => Some(Injury::KnockedOut),
            (PartKind::Limb, _) => Some(Injury::Disabled),
            (PartKind::Trunk, _) => None,
        }
    }
}
