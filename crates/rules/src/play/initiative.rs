//! Initiative, and the places in the order that it gives.

use super::handover::FightContext;
use super::{Event, Refusal, World};
use crate::{Combatant, Id, Side, Ties};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Initiative {
    /// Typed, with Dexterity included.
    Total(u32),
    /// Rolled by the app. Dexterity after encumbrance is added.
    Faces(Vec<u32>),
    /// They have none, and go last.
    Cleared,
}

impl World {
    /// The initiative that these faces give a character.
    pub fn initiative_total(&self, id: &Id, faces: &[u32]) -> Result<u32, Refusal> {
        let dice = self.rules().initiative.total(faces).ok_or(Refusal::WrongFaces)?;
        Ok(self.character(id)?.encumbrance(self.rules()).dexterity.saturating_add_signed(dice))
    }

    /// Of two equal initiatives, the higher of these goes first.
    fn tie_breaker(&self, combatant: &Combatant) -> u32 {
        match self.rules().ties {
            _ if combatant.initiative.is_none() => 0,
            Ties::Order => 0,
            Ties::Dexterity => self.character(&combatant.id).map_or(0, |one| one.encumbrance(self.rules()).dexterity),
            Ties::Party => (combatant.side == Side::Party).into(),
        }
    }
}

impl FightContext<'_> {
    pub(super) fn initiative(&mut self, throws: &[(Id, Initiative)]) -> Result<(), Refusal> {
        let mut totals = BTreeMap::new();
        for (id, throw) in throws {
            let had = self.combatant(id)?.initiative;
            let (total, dice) = match throw {
                Initiative::Total(total) => (Some(*total), None),
                Initiative::Faces(faces) => {
                    let dice = self.world.rules().initiative.total(faces).map(i32::unsigned_abs);
                    (Some(self.world.initiative_total(id, faces)?), dice)
                }
                Initiative::Cleared => (None, None),
            };
            let who = self.world.name(id)?.clone();
            self.events.push(match total {
                Some(total) => Event::Initiative { who, total, dice },
                None => Event::InitiativeCleared { who },
            });
            // The same total again leaves a move by hand alone, unless it is the next round's.
            if total != had || self.fight.is_between_rounds() {
                totals.entry(id.clone()).or_insert(total);
            }
        }
        self.rank(&totals);
        totals.keys().for_each(|id| self.have_newcomer_wait(id));
        Ok(())
    }

    /// Gives these combatants their places. Everyone else keeps their order, and ties stay as they stood.
    fn rank(&mut self, totals: &BTreeMap<Id, Option<u32>>) {
        let mut line = Vec::new();
        let mut moved = Vec::new();
        for (stood, mut combatant) in std::mem::take(&mut self.fight.combatants).into_iter().enumerate() {
            let total = totals.get(&combatant.id);
            combatant.initiative = *total.unwrap_or(&combatant.initiative);
            let rank = (combatant.initiative, self.world.tie_breaker(&combatant), Reverse(stood));
            if total.is_some() { &mut moved } else { &mut line }.push((rank, combatant));
        }
        for (rank, combatant) in moved {
            let place = match combatant.initiative {
                Some(_) => line.iter().position(|(other, _)| *other < rank).unwrap_or(line.len()),
                None => line.iter().rposition(|(other, _)| *other > rank).map_or(0, |last| last + 1),
            };
            line.insert(place, (rank, combatant));
        }
        self.fight.combatants = line.into_iter().map(|(_, combatant)| combatant).collect();
    }

    /// A first initiative that puts a newcomer before the one who is acting has come too late for this round.
    fn have_newcomer_wait(&mut self, id: &Id) {
        let acting = self.fight.turn.as_ref().and_then(|turn| self.fight.place(turn));
        let is_late = self.fight.place(id) < acting;
        let marks = self.fight.marks_mut();
        if marks.newcomers.remove(id) && is_late && !marks.delayed.contains(id) {
            marks.acted.insert(id.clone());
        }
    }
}
