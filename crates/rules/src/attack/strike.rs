//! One blow on a character, and what it leaves.

use super::{Attack, Impact, Layers, Location, RolledAttack, ToHit};
use crate::basics::{Id, Mention, ValidationError, is_default, limits, require};
use crate::game::{HouseRules, Part, Refusal};
use crate::hit::{DamageRoll, Harm, Layer, Outcome, Step, Target, resolve, resolve_adjusted};
use crate::map::Sighting;
use crate::sheet::{Amount, AmountChange, Character};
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
    /// `None`, or a guest, is someone on another device.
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
    /// What it dealt when it was played under rules that have since changed. A correction of an earlier step keeps that.
    #[serde(default, skip_serializing_if = "is_default")]
    pub recorded: Option<Adjustment>,
    /// The damage and the location of each hit after the first, for an attack that hits several times. Any that are not needed are left over.
    #[serde(default, skip_serializing_if = "is_default")]
    pub further: Vec<(DamageRoll, Location)>,
    /// Without one, no map has a say in it. See [`World::sighted`](crate::play::World::sighted).
    #[serde(default, skip_serializing_if = "is_default")]
    pub sighting: Option<Rc<Sighting>>,
}

impl Strike {
    pub fn new(attack: Attack, target: Option<Id>, location: Location) -> Self {
        Self {
            attack,
            target,
            location,
            ignore_cover: false,
            adjustment: None,
            to_hit: None,
            area: None,
            recorded: None,
            further: Vec::new(),
            sighting: None,
        }
    }
}

/// Has each worn piece that was used lose `wear`, in place of what the rules give.
fn adjust_wear(outcome: &mut Outcome, target: &Target, wear: u32) {
    outcome.armor = target.armor.iter().map(|armor| armor.value).collect();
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
}

fn wear_of(outcome: &Outcome, target: &Target) -> Option<u32> {
    outcome.used.iter().map(|&index| target.armor[index].value - outcome.armor[index]).max()
}

/// A blow at the moment when it meets a character.
pub(crate) struct Meeting<'a> {
    pub strike: &'a Strike,
    pub attack: &'a RolledAttack,
    pub who: &'a Id,
    pub before: &'a Character,
    pub part: &'a Part,
    pub layers: Layers,
    pub cover_ignored: bool,
    /// The attacker's, where they have a sheet or it was told.
    pub strength: Option<u32>,
}

impl Meeting<'_> {
    /// Resolves it, and changes `character`, who is as [`Meeting::before`].
    pub(crate) fn land_on(self, character: &mut Character, rules: &HouseRules) -> Result<Impact, Refusal> {
        let Self { strike, attack, who, before, part, layers: Layers { target, layers }, cover_ignored, strength } =
            self;
        let mut blow = attack.blow();
        blow.strength = strength.unwrap_or(blow.strength);
        let mut outcome = resolve(rules, &blow, &target);
        if strength.is_none() && outcome.steps.iter().any(Step::reads_strength) {
            return Err(Refusal::NeedsStrength);
        }
        let by_itself = Adjustment::new(outcome.harm, wear_of(&outcome, &target).unwrap_or(0));
        let adjustment = strike.adjustment.or(strike.recorded.filter(|recorded| *recorded != by_itself));
        if let Some(Adjustment { harm, wear }) = adjustment {
            require(harm.is_within_limits() && wear <= limits::VALUE, ValidationError::TooLarge)?;
            outcome = resolve_adjusted(rules, &blow, &target, Some(harm));
            adjust_wear(&mut outcome, &target, wear);
        }
        let by_the_rules = adjustment.map(|_| by_itself.harm);

        character.suffer_harm(outcome.harm, Some(&part.id), rules);
        character.suffer_wear(&part.id, &target, &outcome, rules);
        let trauma = character.enter_states(before, &outcome.states, outcome.harm, Some(&part.id), rules);
        let suffered = character.suffer_critical(attack, &part.id, outcome.harm, rules)?;
        let after = character.pools_on(Some(part), rules);
        Ok(Impact {
            stopped: !outcome.got_through,
            lowers_a_maximum: after.iter().any(|(pool, left)| left < outcome.pools.get(pool)) && suffered.is_some(),
            target: Mention::new(who, &before.name),
            layers,
            protection: outcome.protection,
            harm: outcome.harm,
            wear: wear_of(&outcome, &target),
            steps: outcome.steps,
            by_the_rules,
            suffered,
            trauma,
            cover_ignored,
            before: target.pools,
            after,
        })
    }
}

impl Character {
    fn suffer_wear(&mut self, part: &Id, target: &Target, outcome: &Outcome, rules: &HouseRules) {
        let mut losses = Vec::new();
        for (index, piece) in self.pieces.iter().filter(|piece| piece.worn && piece.patch(part).is_some()).enumerate() {
            let is_scuffed = outcome.steps.contains(&Step::Scuffed { layer: Layer::Piece(index) });
            let lost = target.armor[index].value - outcome.armor[index];
            losses.push((Amount::Wear { piece: piece.id.clone(), part: part.clone() }, lost));
            losses.push((Amount::Scuffs { piece: piece.id.clone(), part: part.clone() }, is_scuffed.into()));
        }
        losses.extend(
            self.shield().map(|shield| (Amount::ShieldWear(shield.id.clone()), target.shield - outcome.shield)),
        );
        for (amount, by) in losses.into_iter().filter(|(_, by)| *by > 0) {
            self.adjust(AmountChange::Struck { amount, by }, rules);
        }
    }
}
