//! One kind of blow, again and again, as the resolver sees it.

use super::exact::Solver;
use super::simulate::Wheel;
use super::{Curve, Matchup, curve::Tally};
use crate::dice::{Dice, Draws};
use crate::game::{HouseRules, Wear};
use crate::hit::{Blow, Outcome, Pools, Target, resolve};
use std::rc::Rc;

/// No blow of it is critical. A miss is a damage of 0.
pub(crate) struct Barrage {
    pub rules: Rc<HouseRules>,
    /// Its damage is replaced by each of `damages`.
    pub blow: Blow,
    /// Each with its chance.
    pub damages: Vec<(u32, f64)>,
    /// Each with the chance that a blow lands there.
    pub parts: Vec<(Target, f64)>,
    pub pools: Pools,
}

impl Dice {
    /// Each damage with its chance. `None` for dice with too many results to list.
    pub(crate) fn damages(&self, bonus: i32) -> Option<Vec<(u32, f64)>> {
        let damage = |(result, chance): (i32, f64)| ((result + bonus).max(0).unsigned_abs(), chance);
        Some(self.chances()?.into_iter().map(damage).collect())
    }
}

impl Target {
    pub(super) fn wears_by(&self, outcome: &Outcome) -> bool {
        outcome.shield != self.shield || !self.armor.iter().map(|armor| &armor.value).eq(&outcome.armor)
    }

    pub(super) fn wear_as(&mut self, outcome: &Outcome) {
        self.armor.iter_mut().zip(&outcome.armor).for_each(|(armor, &value)| armor.value = value);
        self.shield = outcome.shield;
    }
}

impl Barrage {
    pub(super) fn strike(&self, damage: u32, target: &Target) -> Outcome {
        resolve(&self.rules, &Blow { damage, ..self.blow }, target)
    }

    /// Has each blow hit only with the chance `hits`.
    pub fn allow_for_misses(&mut self, hits: f64) {
        self.damages.iter_mut().for_each(|(_, chance)| *chance *= hits);
        self.damages.insert(0, (0, 1.0 - hits));
    }

    /// The harm that puts the target down.
    pub(super) fn points(&self) -> usize {
        if self.pools.is_down() { 0 } else { (self.pools.hit_points + self.pools.critical.unwrap_or(0)) as usize }
    }

    pub fn mean_harm(&self) -> f64 {
        self.parts.iter().map(|(target, chance)| chance * self.mean_harm_on(target)).sum()
    }

    pub(super) fn mean_harm_on(&self, target: &Target) -> f64 {
        self.damages.iter().map(|&(damage, chance)| chance * f64::from(self.strike(damage, target).harm.total())).sum()
    }

    /// A shield that wears ties together the parts that it guards.
    pub(super) fn is_coupled(&self) -> bool {
        let guarded = self.parts.iter().filter(|(target, chance)| target.shield > 0 && *chance > 0.0);
        self.rules.wear == Wear::ArmorAndShield && guarded.count() > 1
    }

    /// Exact where parts are independent and the work is bounded, and otherwise an estimate.
    pub fn curve(&self, blows: usize) -> Curve {
        if self.points() == 0 {
            return Curve::exact(vec![1.0; blows]);
        }
        let exact = (!self.is_coupled()).then(|| self.exact(blows)).flatten();
        exact.unwrap_or_else(|| self.estimate(blows))
    }

    pub(crate) fn exact(&self, blows: usize) -> Option<Curve> {
        let mut solver = Solver::new(self);
        (0..blows).map(|_| solver.next_blow(self)).collect::<Option<_>>().map(Curve::exact)
    }

    pub(crate) fn estimate(&self, blows: usize) -> Curve {
        let mut draws = Draws::seeded();
        let places = Wheel::of(&self.parts);
        let damages = Wheel::of(&self.damages);
        let mut tally = Tally::new(blows);
        for _ in 0..Matchup::FINE {
            let mut parts = self.parts.clone();
            let mut pools = self.pools;
            tally.add((0..blows).position(|_| {
                let (target, _) = &mut parts[places.spin(&mut draws)];
                let outcome = self.strike(self.damages[damages.spin(&mut draws)].0, target);
                let shield_wore = outcome.shield < target.shield;
                target.wear_as(&outcome);
                for (guarded, _) in parts.iter_mut().filter(|(other, _)| shield_wore && other.shield > 0) {
                    guarded.shield = outcome.shield;
                }
                pools = pools.after(outcome.harm);
                pools.is_down()
            }));
        }
        tally.curve()
    }
}
