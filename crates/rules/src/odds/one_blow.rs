//! The exact chances of one blow.

use super::{Barrage, Matchup};
use crate::game::{Critical, Part};
use crate::hit::{Blow, Outcome, Step, Target, resolve};
use crate::world::World;

/// What a blow may come to. The chances add up to 1.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spread {
    pub miss: f64,
    pub no_harm: f64,
    /// The one point of a blow that is stopped.
    pub bruise: f64,
    /// Each other amount that can be dealt, to either pool, the lowest first.
    pub damages: Vec<(u32, f64)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct OneBlow {
    pub overall: Spread,
    /// In the body's order: the chance that a hit lands on the part, and what a hit there does.
    pub parts: Vec<(f64, Spread)>,
}

impl Spread {
    /// The chance of more than a bruise.
    pub fn damage(&self) -> f64 {
        self.damages.iter().map(|(_, chance)| chance).sum()
    }

    /// With a bruise as 1.
    pub fn mean(&self) -> f64 {
        self.bruise + self.damages.iter().map(|&(damage, chance)| f64::from(damage) * chance).sum::<f64>()
    }

    fn add(&mut self, outcome: &Outcome, chance: f64) {
        match outcome.harm.total() {
            _ if chance == 0.0 => {}
            0 => self.no_harm += chance,
            _ if outcome.steps.iter().any(|step| matches!(step, Step::Bruise { .. })) => self.bruise += chance,
            damage => match self.damages.binary_search_by_key(&damage, |(damage, _)| *damage) {
                Ok(place) => self.damages[place].1 += chance,
                Err(place) => self.damages.insert(place, (damage, chance)),
            },
        }
    }
}

/// One way that a hit on a part may go.
struct Branch<'a> {
    event: Option<Critical>,
    outcome: &'a Outcome,
    chance: f64,
}

impl Matchup {
    /// `None` where the dice have more than [`crate::basics::limits::RESULTS`] results.
    pub fn one_blow(&self) -> Option<OneBlow> {
        let barrage = self.barrage()?;
        let arena = self.arena();
        let mut blow = OneBlow::default();
        let hits = self.hits();
        blow.overall.miss = 1.0 - hits;
        for (part, (target, lands)) in self.target.body.parts.iter().zip(&barrage.parts) {
            let mut spread = Spread::default();
            self.branches(&barrage, &arena, part, target, &mut |Branch { outcome, chance, .. }| {
                spread.add(outcome, chance);
                blow.overall.add(outcome, hits * lands * chance);
            });
            blow.parts.push((*lands, spread));
        }
        Some(blow)
    }

    /// Whether no blow can harm the target, now or after any number of them.
    pub(super) fn is_futile(&self, barrage: &Barrage) -> bool {
        let arena = self.arena();
        let mut changes = false;
        let hits = self.hits();
        let parts = self.target.body.parts.iter().zip(&barrage.parts);
        for (part, (target, _)) in parts.filter(|(_, (_, lands))| hits * lands > 0.0) {
            // Damaged armor may strip it in the end, after which a gap adds Strength.
            let stripped = Target { armor: Vec::new(), armor_elsewhere: false, ..target.clone() };
            let has_gaps = barrage.rules.critical_faces().any(|(_, event)| event.finds_gap());
            let gap = Blow { critical: has_gaps.then_some(Critical::Gap), ..barrage.blow };
            let harms = |&(damage, _): &(u32, f64)| {
                resolve(&barrage.rules, &Blow { damage, ..gap }, &stripped).harm.total() > 0
            };
            let exposed = barrage.damages.iter().any(harms);
            self.branches(barrage, &arena, part, target, &mut |Branch { event, outcome, .. }| {
                changes |= outcome.harm.total() > 0 || target.wears_by(outcome);
                changes |= exposed && event == Some(Critical::DamagedArmor);
            });
            if changes {
                break;
            }
        }
        !changes
    }

    fn branches(&self, barrage: &Barrage, arena: &World, part: &Part, target: &Target, visit: &mut dyn FnMut(Branch)) {
        let criticals = self.criticals();
        let mut events = Vec::new();
        let mut known_for = None;
        for &(damage, chance) in &barrage.damages {
            let ordinary = barrage.strike(damage, target);
            // Which events can apply turns only on the wear, and on whether an arrow wounded.
            let result = Some((ordinary.got_through, ordinary.harm.wounds > 0));
            if criticals > 0.0 && std::mem::replace(&mut known_for, result) != result {
                events = arena.critical_chances(&self.strike(part, damage)).map(|(_, all)| all).unwrap_or_default();
            }
            let plain = if events.is_empty() { 1.0 } else { 1.0 - criticals };
            visit(Branch { event: None, outcome: &ordinary, chance: chance * plain });
            for &(event, share) in &events {
                let blow = Blow { damage, critical: Some(event), ..barrage.blow };
                let changed = event.changes_damage().then(|| resolve(&barrage.rules, &blow, target));
                let outcome = changed.as_ref().unwrap_or(&ordinary);
                visit(Branch { event: Some(event), outcome, chance: chance * criticals * share });
            }
        }
    }
}
