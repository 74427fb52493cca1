//! Keeping apart what each fight has done to those in it.
//!
//! A fight notes what its combatants owe to anything else, and the rest is its own doing. So an ordinary hit does not
//! rewrite the fight.

use super::{Action, Record, Touched, World};
use crate::basics::Id;
use crate::fight::{Combatant, CombatantSummary, DamageTally, Fight, Stage};
use std::rc::Rc;

impl World {
    /// What the fight has left of each who fought it. Once it is over, that no longer changes.
    pub fn summary(&self, fight: &Fight) -> Vec<CombatantSummary> {
        fight.summary_in(self)
    }

    /// Brings each running fight's notes up to date after `action`, which has `touched` these records of `before`.
    pub(crate) fn settle_tallies(
        &mut self,
        before: &Self,
        action: &Action,
        taken_in: Option<&Id>,
        touched: &[Touched],
    ) -> bool {
        let is_touched = |id: &Id| touched.iter().any(|touched| touched.id == *id);
        let mut settled = Vec::new();
        for (id, fight) in self.all_running_fights() {
            let Ok(was) = before.fight(id) else {
                // One that was imported has notes of its own.
                if !matches!(action, Action::Import(_)) {
                    settled.extend(self.noting(id, fight, |one| Some(self.character(&one.id).ok()?.tally())));
                }
                continue;
            };
            let brought = |one: &Combatant| {
                let enters =
                    is_touched(id) && (was.stage != Stage::Running || was.everyone().all(|other| other.id != one.id));
                let tally = self.character(&one.id).ok().filter(|_| enters || is_touched(&one.id))?.tally();
                let is_own = fight.position(&one.id).is_some()
                    && taken_in.or(before.fight_of(&one.id).map(|(id, _)| id)) == Some(id);
                Some(match action {
                    Action::Import(_) => one.brought.at_most(&tally),
                    _ if enters => tally.less(&was.tally_so_far(&one.id)),
                    _ if is_own => one.brought.at_most(&tally),
                    _ => one.brought.plus(&tally.less(&before.character(&one.id).ok()?.tally())).at_most(&tally),
                })
            };
            settled.extend(self.noting(id, fight, brought));
        }
        let any = !settled.is_empty();
        for (id, fight) in settled {
            self.set(&id, Some(Record::Fight(Rc::new(fight))));
        }
        any
    }

    /// The fight with what `brought` gives for each combatant, if any of that is new.
    fn noting(
        &self,
        id: &Id,
        fight: &Fight,
        brought: impl Fn(&Combatant) -> Option<DamageTally>,
    ) -> Option<(Id, Fight)> {
        let mut noted: Option<Fight> = None;
        for (place, one) in fight.everyone().enumerate() {
            if let Some(brought) = brought(one).filter(|brought| *brought != one.brought) {
                noted.get_or_insert_with(|| fight.clone()).everyone_mut().nth(place)?.brought = brought;
            }
        }
        Some((id.clone(), noted?))
    }
}
