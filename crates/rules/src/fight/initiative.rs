//! Initiative, and the places in the order that it gives.

use super::{Combatant, CombatantEvent, FightContext, Side};
use crate::basics::{Id, limits};
use crate::game::{HouseRules, InPlay, Refusal, Ties};
use crate::sheet::Character;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Initiative {
    /// Typed, with their bonus included.
    Total(u32),
    /// Rolled by the app. Their bonus is added.
    Faces(Vec<u32>),
    /// They have none, and go last.
    Cleared,
}

impl Character {
    /// The initiative that these faces give them.
    pub fn initiative_total(&self, faces: &[u32], rules: &HouseRules) -> Result<u32, Refusal> {
        Ok(self.initiative_with(rules.turns.initiative.total(faces).ok_or(Refusal::WrongFaces)?, rules))
    }

    /// Their initiative, where the dice come to this.
    pub fn initiative_with(&self, dice: i32, rules: &HouseRules) -> u32 {
        initiative_of(dice, self.initiative_bonus(rules))
    }
}

pub(crate) fn initiative_of(dice: i32, bonus: i32) -> u32 {
    dice.saturating_add(bonus).clamp(0, limits::VALUE as i32).unsigned_abs()
}

/// An initiative, and what breaks a tie. The higher goes first.
pub(crate) type Rank = Option<(u32, i32)>;

/// Puts `one` after the last who ranks as high.
pub(crate) fn line_up<T>(line: &mut Vec<(Rank, T)>, rank: Rank, one: T) {
    line.insert(line.iter().rposition(|(other, _)| *other >= rank).map_or(0, |last| last + 1), (rank, one));
}

/// The higher goes first where initiatives are equal.
pub(crate) fn tie_break(side: Side, sheet: Option<&Character>, rules: &HouseRules) -> i32 {
    match rules.turns.ties {
        Ties::Order => 0,
        Ties::TieBreak => sheet.map_or(0, |one| one.read_in_play(rules, |reader| reader.get(InPlay::TieBreak))),
        Ties::Party => (side == Side::Party).into(),
    }
}

impl FightContext<'_> {
    /// What the rules break a tie by. A group has that of its first.
    fn tie_break(&self, combatant: &Combatant) -> i32 {
        let group = combatant.group.map_or(&[][..], |_| self.fight.group_of(&combatant.id));
        let first = group.first().unwrap_or(combatant);
        tie_break(first.side, self.world.sheet(&first.id), self.world.rules())
    }

    fn rank(&self, combatant: &Combatant) -> Rank {
        Some((combatant.initiative?, self.tie_break(combatant)))
    }

    pub(crate) fn initiative(&mut self, throws: &[(Id, Initiative)]) -> Result<(), Refusal> {
        let (mut totals, mut groups) = (BTreeMap::new(), Vec::new());
        for (id, throw) in throws {
            // The first throw of a group's stands for all of it.
            if let Some(group) = self.combatant(id)?.group {
                if groups.contains(&group) {
                    continue;
                }
                groups.push(group);
            }
            let had = self.combatant(id)?.initiative;
            let (total, dice) = match throw {
                Initiative::Total(total) => (Some(*total), None),
                Initiative::Faces(faces) => {
                    let dice = self.world.rules().turns.initiative.total(faces).map(i32::unsigned_abs);
                    (
                        Some(
                            self.world
                                .sheet(id)
                                .ok_or(Refusal::NoSuchCharacter)?
                                .initiative_total(faces, self.world.rules())?,
                        ),
                        dice,
                    )
                }
                Initiative::Cleared => (None, None),
            };
            self.tell_of(
                id,
                total.map_or(CombatantEvent::InitiativeCleared, |total| CombatantEvent::Initiative { total, dice }),
            )?;
            // The same total again leaves a move by hand alone, unless it is the next round's.
            if total != had || self.fight.is_between_rounds() {
                for one in self.fight.group_of(id) {
                    totals.entry(one.id.clone()).or_insert(total);
                }
            }
        }
        self.reorder(&totals);
        totals.keys().for_each(|id| self.have_newcomer_wait(id));
        Ok(())
    }

    /// Puts each of these combatants after the last who ranks as high. Everyone else keeps their order.
    fn reorder(&mut self, totals: &BTreeMap<Id, Option<u32>>) {
        let tie_breaks: Vec<i32> = self.fight.combatants.iter().map(|one| self.tie_break(one)).collect();
        let everyone = std::mem::take(&mut self.fight.combatants).into_iter().zip(tie_breaks);
        let (moved, kept): (Vec<_>, Vec<_>) = everyone.partition(|(one, _)| totals.contains_key(&one.id));
        let mut line: Vec<_> =
            kept.into_iter().map(|(one, tie_break)| (one.initiative.zip(Some(tie_break)), one)).collect();
        for (mut combatant, tie_break) in moved {
            combatant.initiative = totals.get(&combatant.id).copied().flatten();
            let rank = combatant.initiative.zip(Some(tie_break));
            line_up(&mut line, rank, combatant);
        }
        self.fight.combatants = line.into_iter().map(|(_, combatant)| combatant).collect();
    }

    /// A first initiative that beats that of the one who is acting has come too late for this round.
    fn have_newcomer_wait(&mut self, id: &Id) {
        let rank = |id: &Id| self.fight.combatant(id).and_then(|one| self.rank(one));
        let is_late = self.fight.turn.as_ref().is_some_and(|acting| rank(id) > rank(acting));
        let marks = &mut self.fight.round_state;
        if marks.newcomers.remove(id) && is_late && !marks.delayed.contains(id) {
            marks.acted.insert(id.clone());
        }
    }
}
