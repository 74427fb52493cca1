//! The journal as a story: what stands, with undone and superseded steps left out.

use super::{Cause, CheckPurpose, CheckReport, Entry, Event, LogEntry, Table};
use crate::Name;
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

    /// The [recent](Self::recent) check of this kind that `who` has made since the last harm that calls for one.
    pub fn check_since_harm(&self, who: &Name, purpose: CheckPurpose) -> Option<Rc<CheckReport>> {
        for event in self.recent().flat_map(|log_entry| log_entry.events.into_iter().rev()) {
            match event {
                Event::CheckMade(report) if report.who == *who && report.purpose == purpose => return Some(report),
                Event::Shaken { who: shaken, .. } if shaken == *who => return None,
                Event::Hit(report) if report.impact.iter().any(|it| it.target == *who && it.trauma.is_some()) => {
                    return None;
                }
                _ => {}
            }
        }
        None
    }
}
