//! A table that follows the game master's, on a player's device.

use super::{Cause, Change, Entry, LogEntry, Table, World};
use std::rc::Rc;

impl Entry {
    /// A step that was taken elsewhere, and cannot be undone here.
    pub(super) fn telling(number: u32, log_entry: &LogEntry) -> Self {
        let change = Change { events: log_entry.events.clone(), records: Vec::new() };
        Self {
            number,
            time: log_entry.time,
            cause: Cause::Action,
            action: log_entry.action.clone(),
            change,
            revision: None,
        }
    }
}

impl LogEntry {
    /// A step that is known only by its events.
    pub fn told(number: u32, time: u64, events: Vec<super::Event>, corrected: bool) -> Self {
        Self { number, time, action: None, events, corrected }
    }
}

impl Table {
    /// A table only to be shown, whose latest steps are `log`, the oldest first.
    pub fn showing(world: World, head: u32, log: &[LogEntry]) -> Self {
        let entries = log.iter().map(|log_entry| Rc::new(Entry::telling(log_entry.number, log_entry)));
        Self::restore(world, head, entries.collect(), Vec::new())
    }
}
