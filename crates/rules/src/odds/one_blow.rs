//! The exact chances of one blow.

use super::{Barrage, Matchup, Shot, Struck};
use crate::game::{Critical, Lasting, Part};
use crate::hit::{Blow, Encounter, Target};
use std::cell::LazyCell;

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

    fn add(&mut self, struck: &Encounter, chance: f64) {
        match struck.harm_in_all() {
            _ if chance == 0.0 => {}
            0 => self.no_harm += chance,
            1 if !struck.got_through() && struck.bruises() == 1 => self.bruise += chance,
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
    /// As the blow has left it.
    struck: &'a Encounter,
    chance: f64,
}

impl Matchup {
    /// `None` where the dice have more than [`crate::basics::limits::RESULTS`] results.
    pub fn one_blow(&self) -> Option<OneBlow> {
        let barrage = self.barrage()?;
        let mut blow = OneBlow::default();
        blow.overall.miss = 1.0 - barrage.hits;
        for (part, on_it) in self.target.body.parts.iter().zip(&barrage.parts) {
            let mut spread = Spread::default();
            self.branches(part, on_it, &mut |Branch { struck, chance, .. }| {
                spread.add(struck, chance);
                blow.overall.add(struck, barrage.hits * on_it.lands * chance);
            });
            blow.parts.push((on_it.lands, spread));
        }
        Some(blow)
    }

    /// Whether no blow can harm the target, now or after any number of them.
    pub(super) fn is_futile(&self, barrage: &Barrage) -> bool {
        let rules = &barrage.rules;
        let mut parts =
            self.target.body.parts.iter().zip(&barrage.parts).filter(|(_, on_it)| barrage.hits * on_it.lands > 0.0);
        parts.all(|(part, on_it)| {
            // Damaged armor may strip it in the end.
            let stripped = Target { armor: Vec::new(), armor_elsewhere: false, ..on_it.target.clone() };
            let harms = |shot: &Shot, critical| {
                shot.mean_harm(&mut Encounter::new(rules, &Blow { critical, ..shot.blow.clone() }, &stripped)) > 0.0
            };
            let events = || [None].into_iter().chain(rules.critical_faces().map(|(_, event)| Some(event)));
            let exposed = LazyCell::new(|| on_it.shots.iter().any(|shot| events().any(|event| harms(shot, event))));
            let mut changes = false;
            self.branches(part, on_it, &mut |Branch { event, struck, .. }| {
                changes |= struck.harm_in_all() > 0 || struck.wears();
                changes = changes
                    || (event.and_then(|event| rules.lasting(event)) == Some(Lasting::DamagedArmor) && *exposed);
            });
            !changes
        })
    }

    fn branches(&self, part: &Part, on_it: &Struck, visit: &mut dyn FnMut(Branch)) {
        let (rules, criticals) = (self.world.rules(), self.criticals());
        let arena = LazyCell::new(|| self.arena());
        for shot in &on_it.shots {
            let mut ordinary = shot.encounter.clone();
            let mut events: Vec<(Critical, f64, Option<Encounter>)> = Vec::new();
            let mut known_for = None;
            for &(damage, chance) in &shot.damages {
                ordinary.strike(damage);
                // Which events can apply turns only on the wear, and on whether an arrow wounded.
                let result = Some((ordinary.wears(), ordinary.harm_in_all() > ordinary.bruises()));
                if criticals > 0.0 && std::mem::replace(&mut known_for, result) != result {
                    let (_, all) = arena.critical_chances(&self.strike(part, damage, &shot.blow.traits)).ok().unzip();
                    let with = |event| {
                        Encounter::new(rules, &Blow { critical: Some(event), ..shot.blow.clone() }, &on_it.target)
                    };
                    events = all
                        .into_iter()
                        .flatten()
                        .map(|(event, share)| (event, share, rules.changes_damage(event).then(|| with(event))))
                        .collect();
                }
                let plain = if events.is_empty() { 1.0 } else { 1.0 - criticals };
                visit(Branch { event: None, struck: &ordinary, chance: chance * plain });
                for (event, share, changed) in &mut events {
                    changed.iter_mut().for_each(|changed| _ = changed.strike(damage));
                    visit(Branch {
                        event: Some(*event),
                        struck: changed.as_ref().unwrap_or(&ordinary),
                        chance: chance * criticals * *share,
                    });
                }
            }
        }
    }
}
