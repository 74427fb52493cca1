//! Undo at a table where many hands take steps. Each takes back their own, and whoever loses one is told.

use super::Master;
use super::log::oldest_in_reach;
use super::questions::HoldReason;
use super::requests::{DONE, Taken};
use crate::actions::moves_the_turn;
use crate::letter::{Outcome, Reason};
use crate::{CommandRun, Key, limits};
use gambeson_rules::play::{Action, Command, Entry, LogEntry, Refusal, Table};
use std::collections::BTreeSet;
use std::rc::Rc;

/// Whether the step handed the turn on, and someone has acted since. They would have that turn twice.
fn has_been_played_on(entry: u32, table: &Table) -> bool {
    let since = table.recent().take_while(|log_entry| log_entry.number >= entry);
    let actions: Vec<_> = since.filter_map(|log_entry| log_entry.action).collect();
    let is_play = |part: &&Action| matches!(part, Action::Hit(_) | Action::Miss { .. } | Action::Fight(..));
    let has_play = |later: &[Rc<Action>]| later.iter().any(|action| action.parts().iter().any(is_play));
    actions.split_last().is_some_and(|(own, later)| moves_the_turn(own) && has_play(later))
}

impl Master {
    fn is_a_players(&self, entry: u32) -> bool {
        let mut steps = self.saved.seat_records.iter().flat_map(|seat_record| &seat_record.steps);
        self.saved.players_steps.contains(&entry) || steps.any(|(_, other)| *other == entry)
    }

    /// The game master's own last step, which [`super::Decision::Undo`] takes back.
    pub fn undoable(&self, table: &Table) -> Option<LogEntry> {
        let is_own = |number: u32| !self.is_a_players(number) && !self.saved.retractions.contains(&number);
        let top = table.undoable().last()?;
        if is_own(top.number) {
            return Some(top.log_entry());
        }
        // A sheet that a phone has put in whole would bring back whatever was taken from under it.
        let is_whole =
            |step: &LogEntry| step.action.iter().flat_map(|it| it.parts()).any(|it| matches!(it, Action::Import(_)));
        let last = table.recent().filter(|step| is_own(step.number) || is_whole(step)).max_by_key(|step| step.number);
        last.filter(|it| is_own(it.number) && table.can_correct(it.number))
    }

    /// The entry whose events say what [`super::Decision::Redo`] brings back.
    pub fn redoable<'a>(&self, table: &'a Table) -> Option<&'a Rc<Entry>> {
        let is_retraction = |entry: &&Rc<Entry>| self.saved.retractions.contains(&entry.number);
        table.redoable().last().filter(|entry| !is_retraction(entry)).or(table.undoable().last().filter(is_retraction))
    }

    /// Under a player's step it is a correction, which plays theirs again.
    pub(super) fn undo(&mut self, number: u32, table: &mut Table, now: u64) -> Result<Option<CommandRun>, Refusal> {
        self.undoable(table).filter(|step| step.number == number).ok_or(Refusal::NotTheLatest)?;
        if table.undoable().last().is_some_and(|top| top.number == number) {
            return CommandRun::run(table, Command::Undo(number), now);
        }
        let step = CommandRun::run(table, Command::Correct(number, None), now)?;
        self.saved_mut().retractions.push(table.head());
        Ok(step)
    }

    pub(super) fn redo(&mut self, number: u32, table: &mut Table, now: u64) -> Result<Option<CommandRun>, Refusal> {
        self.redoable(table).filter(|entry| entry.number == number).ok_or(Refusal::NotTheLatest)?;
        let is_retraction = self.saved.retractions.contains(&number);
        CommandRun::run(table, if is_retraction { Command::Undo(number) } else { Command::Redo(number) }, now)
    }

    /// Tells each seat of its steps that no longer stand, and marks the harm that does not.
    pub(super) fn note_removals(&mut self, table: &Table, recent: &[LogEntry]) {
        let standing: BTreeSet<u32> = recent.iter().map(|step| step.number).collect();
        let oldest = oldest_in_reach(table);
        let is_gone = |entry: u32| entry >= oldest && !standing.contains(&entry);
        for seat_record in &mut self.saved.seat_records {
            let gone = seat_record.steps.iter().filter(|(_, entry)| is_gone(*entry)).map(|(request, _)| *request);
            let gone: Vec<u32> = gone.collect();
            let told = std::mem::replace(&mut seat_record.removed, gone.clone());
            self.is_dirty |= told != gone;
            gone.into_iter().filter(|it| !told.contains(it)).for_each(|it| seat_record.answer(it, Outcome::Removed));
            seat_record.harms.iter_mut().for_each(|harmed| harmed.is_undone = is_gone(harmed.entry));
        }
    }

    /// A player's own last step. One that is done goes as a correction, which may change no later step.
    pub(super) fn take_back(&mut self, key: Key, request: u32, table: &mut Table, now: u64) -> Taken {
        let is_it = |question: &mut super::Question| {
            question.seat == key && question.held().is_some_and(|it| it.request == request)
        };
        let question = self.saved_mut().questions.extract_if(.., is_it).next();
        let seat_record = self.saved.seat_record_mut(key).ok_or(Reason::GameMasterOnly)?;
        let was_behind = seat_record.behind.extract_if(.., |other| other.number == request).next().is_some();
        if was_behind || question.is_some() {
            seat_record.answer(request, Outcome::Done);
            let short =
                question.as_ref().and_then(|it| it.held()).filter(|held| held.hold_reason == HoldReason::NotEnough);
            return short.map_or(DONE, |held| Ok((Outcome::Done, self.decline(key, held, table, now)?.1)));
        }
        let Some(place) = seat_record.steps.iter().position(|(other, _)| *other == request) else {
            // It was refused or changed nothing, unless it is too old to be listed.
            let is_too_old = seat_record.steps.len() == limits::LOG && seat_record.steps[0].0 > request;
            return if is_too_old { Err(Reason::TooLate) } else { DONE };
        };
        if seat_record.removed.contains(&request) {
            return DONE;
        }
        let entry = seat_record.steps[place].1;
        let is_last = seat_record.steps[place + 1..].iter().all(|(later, _)| seat_record.removed.contains(later));
        let view = self.lines.get(&key).and_then(|line| line.views.latest()).ok_or(Reason::TooLate)?;
        if view.log.iter().find(|told| told.request == Some(request)).ok_or(Reason::TooLate)?.is_settled {
            return Err(Reason::Settled);
        }
        let changes_no_other = table.preview_correction(entry, None).is_ok_and(|it| it.differences.len() == 1);
        if !is_last || has_been_played_on(entry, table) || !changes_no_other {
            return Err(Reason::TooLate);
        }
        let step = CommandRun::run(table, Command::Correct(entry, None), now)?;
        seat_record.steps.remove(place);
        Ok((Outcome::Done, step))
    }
}
