//! One blow on a character, and what it leaves.

use super::defence::Defence;
use super::{Attack, Impact, Location, Refusal, Report, RolledAttack, ToHit, World};
use crate::hit::{Harm, Layer, Outcome, Step, Target, resolve};
use crate::house_rules::is_default;
use crate::{Character, Id, Shield, ValidationError, limits};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// The players' last word on a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Adjustment {
    pub harm: Harm,
    /// What each worn piece that was used loses.
    pub wear: u32,
}

impl Adjustment {
    pub fn new(harm: Harm, wear: u32) -> Self {
        Self { harm, wear }
    }
}

/// One blow of a hit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Strike {
    pub attack: Attack,
    /// `None`, or a guest, is someone on another device. See [`World::body_of`].
    pub target: Option<Id>,
    pub location: Location,
    pub ignore_cover: bool,
    pub adjustment: Option<Adjustment>,
    /// Without an attack roll, it hits.
    #[serde(default, skip_serializing_if = "is_default")]
    pub to_hit: Option<Box<ToHit>>,
    /// The blows of a hit that have the same number are one area attack, and are paid for once.
    #[serde(default, skip_serializing_if = "is_default")]
    pub area: Option<u32>,
}

impl Strike {
    pub fn new(attack: Attack, target: Option<Id>, location: Location) -> Self {
        Self { attack, target, location, ignore_cover: false, adjustment: None, to_hit: None, area: None }
    }
}

impl World {
    /// What `strike` would do to its target if it hits. Applying it does just that.
    pub fn preview(&self, strike: &Strike) -> Result<Report, Refusal> {
        self.clone().strike(strike)
    }

    pub(crate) fn strike(&mut self, strike: &Strike) -> Result<Report, Refusal> {
        let rolled_attack = self.rolled_attack(&strike.attack)?;
        let Some(id) = strike.target.as_ref().filter(|id| self.character(id).is_ok()) else {
            let guest = strike.target.as_ref().map(|id| self.name(id)).transpose()?.cloned();
            return Ok(Report {
                rolled_attack,
                landing: strike.location.landing(&self.body_of(strike.target.as_ref()))?,
                impact: None,
                roll_result: None,
                guest,
            });
        };
        let landing = strike.location.landing(&self.character(id)?.body)?;
        let impact = Some(self.impact(id, &landing.part, &rolled_attack, strike)?);
        Ok(Report { rolled_attack, landing, impact, guest: None, roll_result: None })
    }

    fn impact(&mut self, id: &Id, part: &Id, rolled_attack: &RolledAttack, strike: &Strike) -> Result<Impact, Refusal> {
        let rules = Rc::clone(self.rules());
        let before = Rc::clone(self.character(id)?);
        let struck = before.body.part(part).ok_or(Refusal::NoSuchPart)?;
        let Defence { target, layers } = self.defence(&before, struck, strike.ignore_cover);
        let mut outcome = resolve(&rules, &rolled_attack.blow(), &target);
        if rolled_attack.strength.is_none() && outcome.steps.iter().any(|step| matches!(step, Step::Strength { .. })) {
            return Err(Refusal::NeedsStrength);
        }
        let by_the_rules = strike.adjustment.map(|adjustment| adjust(&mut outcome, &target, adjustment)).transpose()?;

        let character = self.character_mut(id)?;
        character.take(outcome.harm, Some(part), &rules);
        character.suffer_wear(part, &target, &outcome);
        let trauma = character.traumatize(&before, outcome.harm, Some(struck), &rules);
        let suffered = character.suffer_critical(rolled_attack, part, outcome.harm, &rules)?;
        Ok(Impact {
            target: before.name.clone(),
            layers,
            protection: outcome.protection,
            harm: outcome.harm,
            wear: outcome.used.iter().map(|&index| target.armor[index].value - outcome.armor[index]).max(),
            steps: outcome.steps,
            by_the_rules,
            suffered,
            trauma,
            cover_ignored: strike.ignore_cover && before.covers.iter().any(|cover| cover.hides.includes(struck)),
            before: target.pools,
            after: character.pools(&rules),
        })
    }
}

/// Returns the harm that the adjustment replaced.
fn adjust(outcome: &mut Outcome, target: &Target, Adjustment { harm, wear }: Adjustment) -> Result<Harm, Refusal> {
    if [harm.wounds, harm.bruises, harm.vital, wear].iter().any(|&value| value > limits::VALUE) {
        return Err(ValidationError::TooLarge.into());
    }
    outcome.steps.retain(|step| match step {
        Step::Worn { layer: Layer::Piece(_), .. } => false,
        Step::Scuffed { .. } => wear == 0,
        _ => true,
    });
    for &index in &outcome.used {
        let from = target.armor[index].value;
        outcome.armor[index] = from.saturating_sub(wear);
        if wear > 0 {
            outcome.steps.push(Step::Worn { layer: Layer::Piece(index), from, to: outcome.armor[index] });
        }
    }
    Ok(std::mem::replace(&mut outcome.harm, harm))
}

impl Character {
    fn suffer_wear(&mut self, part: &Id, target: &Target, outcome: &Outcome) {
        let patches = self.pieces.iter_mut().filter(|piece| piece.worn).filter_map(|piece| piece.patch_mut(part));
        for (index, patch) in patches.enumerate() {
            patch.lost += target.armor[index].value - outcome.armor[index];
            if outcome.steps.contains(&Step::Scuffed { layer: Layer::Piece(index) }) {
                patch.scuffs = patch.scuffs.saturating_add(1);
            }
        }
        if let Some(Shield { lost, .. }) = self.shields.iter_mut().find(|shield| shield.in_use) {
            *lost += target.shield - outcome.shield;
        }
    }
}
