//! Wound levels, an optional rule: what lost hit points cost, and what one heavy hit does.

use crate::flaw::numbers;
use crate::hit::Harm;
use crate::{Attribute, Character, HouseRules, Id, Part, PartKind, ValidationError};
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

    fn injury(&self, kind: PartKind, dealt: u32, health: u32) -> Option<Injury> {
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

impl Character {
    /// From 0 for a scratch. `None` while unhurt, or where the rule is off.
    pub fn wound_level(&self, rules: &HouseRules) -> Option<usize> {
        let levels = &rules.wound_levels.levels;
        let full = self.full_pools(rules).hit_points;
        let lost = full - self.pools(rules).hit_points;
        let level = levels.iter().position(|level| 100 * lost <= level.up_to * full).unwrap_or(levels.len() - 1);
        (rules.wound_levels.on && lost > 0).then_some(level)
    }

    /// After the wound level's penalty, which is never milder than those before it. No derived value follows it.
    pub(crate) fn wounded_attribute(&self, id: &Id, rules: &HouseRules) -> u32 {
        let value = self.attribute(id);
        let reached = &rules.wound_levels.levels[..self.wound_level(rules).map_or(0, |level| level + 1)];
        let left = reached.iter().map(|level| match id.as_str() {
            Attribute::DEXTERITY => value.saturating_sub(level.dexterity_less).div_ceil(level.dexterity_divisor.max(1)),
            Attribute::INTELLIGENCE => value.div_ceil(level.intelligence_divisor.max(1)),
            _ => value,
        });
        left.min().unwrap_or(value)
    }

    /// For one who was `before` and has taken `harm`, on `part` if it was a blow.
    pub(crate) fn traumatize(
        &mut self,
        before: &Self,
        harm: Harm,
        part: Option<&Part>,
        rules: &HouseRules,
    ) -> Option<Trauma> {
        let table = &rules.wound_levels;
        let level = self.wound_level(rules);
        let dealt = harm.total();
        if !table.on || dealt == 0 {
            return None;
        }
        let calls_for_check = dealt > harm.bruises || level > before.wound_level(rules);
        let faint = level.filter(|_| calls_for_check).and_then(|level| table.levels[level].faint);
        let injury = part.and_then(|part| table.injury(part.kind, dealt, before.attribute(&Attribute::HEALTH.into())));
        if let Some((part, injury)) = part.zip(injury) {
            match self.effects.injuries.iter_mut().find(|(other, _)| *other == part.id) {
                Some((_, had)) => *had = injury.max(*had),
                None => self.effects.injuries.push((part.id.clone(), injury)),
            }
        }
        Some(Trauma { level, faint, injury })
    }
}
