//! One attack, repeated on one character.

use super::{Barrage, Landing, Volley};
use crate::attack::{Attack, Exchange, Fall, Location, Strike, Swing, ToHit};
use crate::basics::{Attribute, Id, limits};
use crate::dice::Dice;
use crate::game::{Check, Part, Traits};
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
    /// In place of what `hit_chance` and `to_hit` give.
    pub(crate) landings: Option<Vec<(Landing, f64)>>,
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
            landings: None,
        }
    }

    fn swing(&self) -> Swing<'_> {
        Swing::of_mode(self.attacker.as_deref(), &self.mode, self.world.rules())
    }

    /// What the attacker adds to the dice.
    pub fn bonus(&self) -> i32 {
        self.swing().bonus
    }

    /// The weapon's, with the attacker's bonus where that is dice.
    pub fn dice(&self) -> Dice {
        self.swing().dice.unwrap_or_default()
    }

    /// The chance that a blow hits.
    pub fn hits(&self) -> f64 {
        self.exchange().and_then(|exchange| exchange.chance()).unwrap_or(as_chance(self.hit_chance))
    }

    /// The attacker's check, with the penalty of the aim, against the target as they now are.
    fn exchange(&self) -> Option<Exchange<'_>> {
        let aim = self.aim.as_ref().and_then(|aim| self.target.body.part(aim)).map_or(0, |part| part.aim_penalty);
        Exchange::new(self.swing(), Some(&self.target), false, aim, self.to_hit.as_ref()?)
    }

    fn landings(&self) -> Vec<(Landing, f64)> {
        let of_roll = || Landing::of(&self.exchange()?, None);
        self.landings.clone().or_else(of_roll).unwrap_or_else(|| Landing::plain(as_chance(self.hit_chance)))
    }

    /// `None` where the dice have too many results.
    pub(crate) fn barrage(&self) -> Option<Barrage> {
        let Swing { blow, dice, bonus, .. } = self.swing();
        let (dice, body) = (dice?, &self.target.body);
        let throws = dice.sides().into_iter().fold(1, u32::saturating_mul);
        if throws.min(dice.range().end().abs_diff(*dice.range().start()) + 1) > limits::RESULTS
            || dice.chances()?.len() > limits::RESULTS as usize
        {
            return None;
        }
        let blow = Blow { strength: self.strength(), ..blow };
        let volley = Volley {
            rules: self.world.rules(),
            blow,
            dice: &dice,
            bonus,
            body,
            aim: self.aim.as_ref(),
            landings: self.landings(),
        };
        volley.on(body.parts.iter().map(|part| self.world.layers(&self.target, part, false).target).collect())
    }

    pub(super) fn strike(&self, part: &Part, damage: u32, traits: &Traits) -> Strike {
        let attack = Attack {
            strength: Some(self.strength()),
            traits: traits.clone(),
            ..Attack::direct(self.mode.manner, DamageRoll::Total(damage))
        };
        Strike::new(attack, Some(Self::TARGET.into()), Location::Picked(part.id.clone()))
    }

    /// The share of hits that are critical, where the rules have such hits.
    pub(super) fn criticals(&self) -> f64 {
        let possible = self.world.rules().critical_faces().next().is_some();
        if possible { as_chance(self.critical_chance) } else { 0.0 }
    }

    fn strength(&self) -> u32 {
        self.attacker.as_ref().map_or(Attribute::AVERAGE, |attacker| attacker.attribute(&Attribute::STRENGTH.into()))
    }

    /// The least world in which [`Matchup::strike`] can be dealt.
    pub(super) fn arena(&self) -> World {
        let held = self.target.covers.iter().filter_map(|cover| cover.held_id().cloned());
        let needed =
            held.chain([World::RULES.into()]).filter_map(|id| self.world.record(&id).map(|one| (id, one.clone())));
        needed.chain([(Self::TARGET.into(), Record::Character(Rc::clone(&self.target)))]).collect()
    }
}

impl Landing {
    /// Each that the roll of `exchange` can give a hit, or that of `check` in its place.
    pub(crate) fn of(exchange: &Exchange, check: Option<Check>) -> Option<Vec<(Self, f64)>> {
        let (mut frame, mut all) = (exchange.frame(), Vec::<(Self, f64)>::new());
        check.unwrap_or_else(|| exchange.check()).outcomes(&mut |own, defender, chance| {
            let outcome = exchange.follow(&mut frame, &Fall { own, defender, hit_roll: 1 }, false);
            let landing = Self { traits: outcome.traits, location: outcome.location };
            match all.iter_mut().rfind(|(other, _)| *other == landing) {
                _ if outcome.hits == 0 => {}
                Some((_, sum)) => *sum += chance,
                None => all.push((landing, chance)),
            }
        })?;
        Some(if all.is_empty() { Self::plain(0.0) } else { all })
    }
}
