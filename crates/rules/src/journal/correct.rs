//! Correcting or removing a recent step. The steps after it run again, with their stored dice and their turns.

use super::turn_shift::{Course, TurnShift};
use super::{LogEntry, Table};
use crate::basics::{Id, Mention};
use crate::fight::{CombatantEvent, Fight, FightEvent, TurnChange, TurnReplay};
use crate::game::{Forbidden, Refusal};
use crate::world::{Action, Change, Event, Record, Touched, World};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::rc::Rc;

/// What a correction puts in the place of every step from the number `from` on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Revision {
    pub from: u32,

    pub log_entries: Vec<LogEntry>,
}

/// The preview of a correction: what it would change, with nothing changed yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CorrectionPreview {
    pub change: Change,
    /// The events of each step that comes out differently: as they were, and as they would be.
    pub differences: Vec<(Vec<Event>, Vec<Event>)>,
    /// Where the turns are worked out again: those who have had a turn that would no longer count.
    pub act_twice: Vec<Mention>,
    /// And those who would count as having had one that they never took.
    pub lose_a_turn: Vec<Mention>,
    pub(crate) revision: Revision,
}

/// Why a correction cannot be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CorrectionRefused {
    pub why: Refusal,
    /// The events of the later action that it would make impossible, if that is the cause.
    pub blocked_by: Option<Vec<Event>>,
}

impl From<Refusal> for CorrectionRefused {
    fn from(why: Refusal) -> Self {
        Self { why, blocked_by: None }
    }
}

impl CorrectionPreview {
    /// Those who were passed over for a reason that the correction takes away. They have still lost that turn.
    pub fn lost_turns(&self) -> impl Iterator<Item = &Mention> {
        let mut names = Vec::new();
        for event in self.differences.iter().flat_map(|(_, events)| events) {
            if let Event::Combatant { who, what: CombatantEvent::TurnLost } = event
                && !names.contains(&who)
            {
                names.push(who);
            }
        }
        names.into_iter()
    }
}

impl Table {
    /// How many of the latest entries can be corrected.
    pub const CORRECTABLE: usize = 40;

    /// The place in the undo stack to rewind to, so that the step `number` and all after it can run again.
    fn rewind_point(&self, number: u32) -> Option<usize> {
        let entries = self.undoable();
        let mut earliest = number;
        for (place, entry) in entries.iter().enumerate().rev() {
            earliest = earliest.min(entry.revision.as_ref().map_or(earliest, |revision| revision.from));
            if entry.number == earliest {
                return Some(place);
            }
        }
        None
    }

    pub fn can_correct(&self, number: u32) -> bool {
        let mut recent = self.undoable().iter().rev().take(Self::CORRECTABLE);
        recent.any(|entry| entry.number == number && entry.action.is_some()) && self.rewind_point(number).is_some()
    }

    /// The world just before the step `number`, and the steps from that one on.
    pub fn before(&self, number: u32) -> Result<(World, Vec<LogEntry>), Refusal> {
        let from = self.rewind_point(number).filter(|_| self.can_correct(number)).ok_or(Refusal::OutOfReach)?;
        let entries = &self.undoable()[from..];
        let mut world =
            entries.iter().rev().fold(self.world().clone(), |world, entry| world.after(&entry.change.inverse()));
        let mut log_entries: Vec<LogEntry> = Vec::new();
        for entry in entries {
            match &entry.revision {
                Some(revision) => {
                    log_entries.retain(|log_entry| log_entry.number < revision.from);
                    log_entries.extend(revision.log_entries.iter().cloned());
                }
                None => log_entries.push(entry.log_entry()),
            }
        }
        let later = log_entries
            .split_off(log_entries.iter().position(|log_entry| log_entry.number == number).ok_or(Refusal::OutOfReach)?);
        for log_entry in &log_entries {
            run_as_played(&mut world, log_entry)?;
        }
        Ok((world, later))
    }

    /// What would follow from putting `action` in the place of the step `number`, or from removing that step.
    ///
    /// The turns stay as they were played, except in a fight whose turns that step itself moved.
    pub fn preview_correction(
        &self,
        number: u32,
        action: Option<&Rc<Action>>,
    ) -> Result<CorrectionPreview, CorrectionRefused> {
        let (mut world, old) = self.before(number)?;
        let mut played = world.clone();
        let mut unsettled = BTreeSet::new();
        let mut log_entries = Vec::new();
        let mut differences = Vec::new();
        let mut turn_moved = false;
        for was in &old {
            let mut log_entry = was.clone();
            let blocked = |why| CorrectionRefused { why, blocked_by: Some(was.events.clone()) };
            let (change_as_played, turn_replay) = run_as_played(&mut played, was).map_err(blocked)?;
            if was.number == number {
                log_entry.action = action.cloned();
                log_entry.corrected = true;
                let before = world.clone();
                let change = run(&mut world, &log_entry, &mut TurnReplay::Free)?;
                action.map_or(Ok(()), |action| before.refuse_new_warnings(action, &change))?;

                unsettled.extend(change_as_played.records.iter().chain(&change.records).filter_map(turns_moved));
                log_entry.events = change.events;
            } else {
                if turn_moved
                    && log_entry
                        .action
                        .as_ref()
                        .is_some_and(|action| attacker_was_passed_over(&world, action, was.fight()))
                {
                    return Err(blocked(Forbidden::Stunned.into()));
                }
                let change = run(&mut world, &log_entry, &mut turn_replay.kept(&unsettled)).map_err(blocked)?;
                log_entry.events = change.events;
                log_entry.round = change.round.or(log_entry.round);
            }
            if !unsettled.is_empty()
                && was
                    .events
                    .iter()
                    .any(|event| matches!(event, Event::Combatant { what: CombatantEvent::TurnStarted, .. }))
            {
                turn_moved = log_entry.events != was.events;
            }
            if log_entry.events != was.events {
                differences.push((was.events.clone(), log_entry.events.clone()));
            }
            log_entries.extend(log_entry.action.is_some().then_some(log_entry));
        }
        let events = vec![Event::Corrected { was: old[0].events.clone(), removed: action.is_none() }];
        let change = Change {
            events,
            records: self.world().differences(&world),
            round: old[0].fight().and_then(|id| world.round_of(id)),
        };
        let mut shift = TurnShift::default();
        for fight in &unsettled {
            shift.add(fight, &Course { world: &played, steps: &old }, &Course { world: &world, steps: &log_entries });
        }
        let TurnShift { act_twice, lose_a_turn } = shift;
        let revision = Revision { from: number, log_entries };
        Ok(CorrectionPreview { change, differences, act_twice, lose_a_turn, revision })
    }
}

/// A step that no longer has anything to do, such as healing a wound that was never dealt, stands in nobody's way.
fn run(world: &mut World, log_entry: &LogEntry, turn_replay: &mut TurnReplay) -> Result<Change, Refusal> {
    match log_entry.action.as_ref().map(|action| world.apply_by(log_entry.fight(), action, turn_replay)) {
        None | Some(Err(Refusal::NoChange)) => Ok(Change::default()),
        Some(outcome) => outcome.inspect(|change| *world = world.after(change)),
    }
}

fn turns_told_by(action: &Action, events: &[Event]) -> TurnReplay {
    let turn_change = |event: &Event| match event {
        Event::Combatant {
            who,
            what: CombatantEvent::PassedOver { .. } | CombatantEvent::TurnLost | CombatantEvent::Absent { .. },
        } => who.id.clone().map(TurnChange::PassOver),
        Event::Combatant { who, what: CombatantEvent::TurnStarted | CombatantEvent::TurnMissed } => {
            who.id.clone().map(TurnChange::GiveTurn)
        }
        Event::Fight(FightEvent::RoundOver { .. }) => Some(TurnChange::EndRound),
        Event::Fight(FightEvent::RoundStarted { .. }) => Some(TurnChange::StartRound),
        _ => None,
    };
    let is_one_action = !matches!(action, Action::Together(_));
    TurnReplay::Told { told: events.iter().filter_map(turn_change).collect(), is_one_action, noted: Vec::new() }
}

/// Also gives the turns that it played.
fn run_as_played(world: &mut World, log_entry: &LogEntry) -> Result<(Change, TurnReplay), Refusal> {
    let mut turn_replay =
        log_entry.action.as_ref().map(|action| turns_told_by(action, &log_entry.events)).unwrap_or_default();
    Ok((run(world, log_entry, &mut turn_replay)?, turn_replay))
}

/// The id of a fight in which this change moved the turn, the marks or the order.
fn turns_moved(touched: &Touched) -> Option<Id> {
    let turns = |record: &Option<Record>| {
        let Some(Record::Fight(fight)) = record else { return None };
        let Fight { stage, round, turn, combatants, .. } = &**fight;
        let order: Vec<Id> = combatants.iter().map(|one| one.id.clone()).collect();
        Some((*stage, *round, turn.clone(), order, fight.round_state.clone()))
    };
    (turns(&touched.before) != turns(&touched.after)).then(|| touched.id.clone())
}

/// Missing the turn has used the stun up, so the attack itself would not be refused.
fn attacker_was_passed_over(world: &World, action: &Action, shown: Option<&Id>) -> bool {
    let missed_turn = |id| {
        let able = world.permit(id, None, false).is_ok();
        able && world.fight_around(id, shown).is_some_and(|(_, fight)| fight.passed_over.contains(id))
    };
    match action {
        Action::Miss { attacker, overruled: false, .. } => missed_turn(attacker),
        Action::Hit(strikes) => {
            strikes.iter().any(|one| !one.attack.overruled && one.attack.attacker.as_ref().is_some_and(missed_turn))
        }
        _ => false,
    }
}
