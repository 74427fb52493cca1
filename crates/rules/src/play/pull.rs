//! Pulling out a stuck arrow.

use super::attack::roll;
use super::{DamageRoll, Event, Refusal, Throw};
use crate::dice::Dice;
use crate::hit::{DamageType, Target, resolve};
use crate::{Arrow, Character, Delivery, HouseRules, Manner};
use serde::{Deserialize, Serialize};

/// A healer's try. The arrow comes out either way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Pull {
    /// Its place among the stuck arrows.
    pub arrow: usize,
    pub skill: u32,
    pub check: Throw,
    /// For a failure: the weapon's dice where the arrow lacks them, and their roll.
    pub dice: Option<Dice>,
    pub damage: Option<DamageRoll>,
}

impl Pull {
    /// The sides of the check's die.
    pub const DIE: u32 = 20;

    pub fn new(arrow: usize, skill: u32, check: Throw) -> Self {
        Self { arrow, skill, check, dice: None, damage: None }
    }

    pub fn succeeds(&self) -> bool {
        self.check.number() <= self.skill
    }
}

impl Character {
    pub(super) fn pull(&mut self, pull: &Pull, rules: &HouseRules) -> Result<Event, Refusal> {
        let arrow = self.effects.arrows.get(pull.arrow).ok_or(Refusal::NoSuchGear)?;
        if !(1..=Pull::DIE).contains(&pull.check.number()) {
            return Err(Refusal::WrongFaces);
        }
        let mut damage = 0;
        let mut wounds = 0;
        if !pull.succeeds() {
            let dice = pull.dice.as_ref().or(arrow.dice.as_ref());
            (damage, _) = roll(pull.damage.as_ref().ok_or(Refusal::NeedsDice)?, dice, 0)?;
            if let Some(range) = dice.map(Dice::damage_range).filter(|range| !range.contains(&damage)) {
                let (min, max) = range.into_inner();
                return Err(Refusal::ImpossibleDamage { min, max });
            }
            let kind = if arrow.piercing { Arrow::Piercing } else { Arrow::Ordinary };
            let mut bare = Target::new(self.pools(rules));
            bare.multiplier = arrow
                .part
                .as_ref()
                .and_then(|part| self.body.part(part))
                .map_or(1, |part| rules.wound_levels.multiplier(part));
            wounds = resolve(rules, &Manner::new(DamageType::Stab, Delivery::Shot(kind), false).blow(damage), &bare)
                .harm
                .wounds;
        }
        let part = self.effects.arrows.remove(pull.arrow).part;
        Ok(Event::ArrowPulled {
            who: self.name.clone(),
            pull: pull.clone(),
            damage,
            wounds,
            pools: self.suffer(wounds, part.as_ref(), rules),
        })
    }
}
