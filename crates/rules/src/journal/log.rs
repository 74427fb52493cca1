//! The journal as a story: what stands, with undone and superseded steps left out.

use super::{Cause, Entry, Table};
use crate::basics::{Id, is_default};
use crate::fight::FightRound;
use crate::world::{Action, Change, Event};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::rc::Rc;

/// Takes entries from the newest backwards, so that the log can be read by pages.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LogReader {
    /// Each entry that has been undone or redone, and whether it stands in the end.
    stands: Vec<(u32, bool)>,
    /// A correction has retold every step from this number on.
    retold_from: Option<u32>,
    /// The imports that stand.
    imports: Vec<u32>,
}

impl LogReader {
    /// The steps that `entry` adds to the log, the newest first.
    pub fn read(&mut self, entry: &Entry) -> Vec<LogEntry> {
        if let Cause::Undo(of) | Cause::Redo(of) = entry.cause {
            if self.stands.iter().all(|(number, _)| *number != of) {
                self.stands.push((of, matches!(entry.cause, Cause::Redo(_))));
            }
            return Vec::new();
        }
        if let Cause::Imported { by, corrected } = entry.cause {
            return Vec::from_iter(self.imports.contains(&by).then(|| LogEntry { corrected, ..entry.log_entry() }));
        }
        let place = self.stands.iter().position(|(number, _)| *number == entry.number);
        if place.is_some_and(|place| !self.stands.swap_remove(place).1) {
            return Vec::new();
        }
        let retold = entry.revision.iter().flat_map(|revision| revision.log_entries.iter().rev().cloned());
        // A later correction retells steps, and never an earlier correction.
        let is_this_correction = |log_entry: &LogEntry| entry.revision.is_some() && log_entry.number == entry.number;
        let is_retold = |log_entry: &LogEntry| {
            self.retold_from.is_some_and(|from| log_entry.number >= from) && !is_this_correction(log_entry)
        };
        let untold = |log_entry: &LogEntry| !is_retold(log_entry) && !log_entry.events.is_empty();
        let log_entries: Vec<LogEntry> = [entry.log_entry()].into_iter().chain(retold).filter(untold).collect();
        let imports = log_entries.iter().filter(|log_entry| matches!(log_entry.events[..], [Event::Imported { .. }]));
        self.imports.extend(imports.map(|log_entry| log_entry.number));
        self.retold_from =
            self.retold_from.into_iter().chain(entry.revision.as_ref().map(|revision| revision.from)).min();
        log_entries
    }
}

impl Table {
    /// The steps that can still be undone, as the log tells them, the newest first.
    pub fn recent(&self) -> impl Iterator<Item = LogEntry> {
        let mut reader = LogReader::default();
        self.undoable().iter().rev().flat_map(move |entry| reader.read(entry))
    }
}

/// One line of the log: an action and what came of it, once corrections are taken into account.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct LogEntry {
    /// That of the entry that first recorded it.
    pub number: u32,
    pub time: u64,
    /// Kept while it is in reach of undo.
    pub action: Option<Rc<Action>>,
    /// Empty where a correction has left it with nothing to do.
    pub events: Vec<Event>,
    pub corrected: bool,
    /// `None` outside a fight.
    #[serde(default, skip_serializing_if = "is_default")]
    pub round: Option<FightRound>,
}

impl LogEntry {
    /// The fight in which it was done.
    pub fn fight(&self) -> Option<&Id> {
        self.round.as_ref()?.fight.as_ref()
    }

    /// As it is kept once nothing can correct it.
    pub fn without_action(self) -> Self {
        Self { action: None, ..self }
    }

    /// Those of `incoming` that `log` lacks, so that importing a table's own backup tells nothing twice.
    pub fn news(incoming: &[Self], log: &[Self]) -> Vec<Self> {
        let known: BTreeSet<u64> = log.iter().map(|log_entry| log_entry.time).collect();
        incoming.iter().filter(|log_entry| !known.contains(&log_entry.time)).cloned().collect()
    }
}

impl Entry {
    pub fn log_entry(&self) -> LogEntry {
        LogEntry {
            number: self.number,
            time: self.time,
            action: self.action.clone(),
            events: self.change.events.clone(),
            corrected: false,
            round: self.change.round.clone(),
        }
    }

    /// For an action that was taken elsewhere, and cannot be undone here.
    pub(super) fn telling(number: u32, told: &LogEntry) -> Self {
        let change = Change { events: told.events.clone(), records: Vec::new(), round: told.round.clone() };
        Self { number, time: told.time, cause: Cause::Action, action: told.action.clone(), change, revision: None }
    }
}
