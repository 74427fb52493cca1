//! One attack, repeated on one character.

use super::Barrage;
use crate::attack::{Attack, AttackerSide, DefenderSide, Location, Strike, ToHit};
use crate::basics::{Attribute, Id, limits};
use crate::game::{Check, Derived, Part};
use crate::hit::{Blow, DamageRoll};
use crate::sheet::{Character, Mode};
use crate::world::{Record, World};
use std::rc::Rc;

/// Only the blows count: the target does not bleed, heal or move their shield between them.
#[derive(Clone, Debug, PartialEq)]
pub struct Matchup {
    /// Gives the rules, and anyone held as cover.
    pub(super) world: Rc<World>,
    /// Gives the damage bonus, and the Strength for critical events. With nobody they are 0 and average.
    pub attacker: Option<Rc<Character>>,
    pub mode: Mode,
    pub target: Rc<Character>,
    /// The part that every blow lands on, in place of a rolled one.
    pub aim: Option<Id>,
    /// From 0 to 1.
    pub hit_chance: f64,
    /// With this, the chance to hit is that of the attack roll, in place of `hit_chance`. Its rolls and call are not read.
    /// A critical roll counts as an ordinary hit, so that the odds stay exact.
    pub to_hit: Option<ToHit>,
    /// The share of the hits that are critical.
    pub critical_chance: f64,
}

/// What is no number counts as 0.
fn as_chance(number: f64) -> f64 {
    if number > 0.0 { number.min(1.0) } else { 0.0 }
}

impl Matchup {
    /// No record can have this id.
    pub(super) const TARGET: &str = "?";

    /// Every blow hits, lands by the dice, and is ordinary.
    pub fn new(world: &World, attacker: Option<Rc<Character>>, mode: Mode, target: Rc<Character>) -> Self {
        Self {
            world: Rc::new(world.clone()),
            attacker,
            mode,
            target,
            aim: None,
            hit_chance: 1.0,
            to_hit: None,
            critical_chance: 0.0,
        }
    }

    /// What the attacker adds to the dice.
    pub fn bonus(&self) -> i32 {
        let attacker = self.attacker.as_ref().filter(|_| self.mode.manner.delivery.adds_bonus());
        attacker.map_or(0, |attacker| attacker.derived(Derived::DamageBonus, self.world.rules()))
    }

    /// The chance that a blow hits.
    pub fn hits(&self) -> f64 {
        self.attack_roll().and_then(|check| check.odds()).map_or(as_chance(self.hit_chance), |odds| odds.success)
    }

    /// The attacker's check, with the penalty of the aim, against the target as they now are.
    pub(crate) fn attack_roll(&self) -> Option<Check> {
        let to_hit = self.to_hit.as_ref()?;
        let rules = self.world.rules();
        let aim = self.aim.as_ref().and_then(|aim| self.target.body.part(aim)).map_or(0, |part| part.aim_penalty);
        let attacker_side = AttackerSide::new(self.attacker.as_ref()?, Some(&self.mode), aim, to_hit, rules);
        Some(attacker_side.against(&DefenderSide::new(&self.target, to_hit.defence.as_ref(), false, rules), rules))
    }

    /// The share of hits that are critical, where the rules have such hits.
    pub(super) fn criticals(&self) -> f64 {
        let possible = self.world.rules().critical_faces().next().is_some();
        if possible { as_chance(self.critical_chance) } else { 0.0 }
    }

    fn strength(&self) -> u32 {
        self.attacker.as_ref().map_or(Attribute::AVERAGE, |attacker| attacker.attribute(&Attribute::STRENGTH.into()))
    }

    /// Its hits, with an entry for each of the body's parts. `None` where the dice have too many results.
    pub(super) fn barrage(&self) -> Option<Barrage> {
        let dice = &self.mode.dice;
        let body = &self.target.body;
        let rules = self.world.rules();
        let throws = dice.sides().into_iter().fold(1, u32::saturating_mul);
        if throws.min(dice.range().end().abs_diff(*dice.range().start()) + 1) > limits::RESULTS {
            return None;
        }
        let chances = match self.aim.as_ref().filter(|aim| body.part(aim).is_some()) {
            Some(aim) => body.parts.iter().map(|part| f64::from(u8::from(part.id == *aim))).collect(),
            None => body.survey()?.chances,
        };
        let targets = body.parts.iter().map(|part| self.world.layers(&self.target, part, false).target);
        let mut damages = dice.damages(self.bonus()).filter(|damages| damages.len() <= limits::RESULTS as usize)?;
        damages.iter_mut().for_each(|(damage, _)| *damage = limits::VALUE.min(*damage));
        Some(Barrage {
            rules: Rc::clone(rules),
            blow: Blow { strength: self.strength(), ..self.mode.manner.blow(0) },
            damages,
            parts: targets.zip(chances).collect(),
            pools: self.target.pools(rules),
        })
    }

    /// The least world in which [`Matchup::strike`] can be dealt.
    pub(super) fn arena(&self) -> World {
        let held = self.target.covers.iter().filter_map(|cover| cover.held.as_ref()?.character.clone());
        let needed =
            held.chain([World::RULES.into()]).filter_map(|id| self.world.record(&id).map(|one| (id, one.clone())));
        needed.chain([(Self::TARGET.into(), Record::Character(Rc::clone(&self.target)))]).collect()
    }

    pub(super) fn strike(&self, part: &Part, damage: u32) -> Strike {
        let mut attack = Attack::direct(self.mode.manner, DamageRoll::Total(damage));
        attack.strength = Some(self.strength());
        Strike::new(attack, Some(Self::TARGET.into()), Location::Picked(part.id.clone()))
    }
}
