//! The journal as a story: what stands, with undone and superseded steps left out.

use super::{Cause, Deed, Entry, Event};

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
    pub fn read(&mut self, entry: &Entry) -> Vec<Deed> {
        if let Cause::Undo(of) | Cause::Redo(of) = entry.cause {
            if self.stands.iter().all(|(number, _)| *number != of) {
                self.stands.push((of, matches!(entry.cause, Cause::Redo(_))));
            }
            return Vec::new();
        }
        if let Cause::Imported { by, corrected } = entry.cause {
            return Vec::from_iter(self.imports.contains(&by).then(|| Deed { corrected, ..entry.deed() }));
        }
        let place = self.stands.iter().position(|(number, _)| *number == entry.number);
        if place.is_some_and(|place| !self.stands.swap_remove(place).1) {
            return Vec::new();
        }
        let retold = entry.revision.iter().flat_map(|revision| revision.deeds.iter().rev().cloned());
        let untold = |deed: &Deed| self.retold_from.is_none_or(|from| deed.number < from) && !deed.events.is_empty();
        let deeds: Vec<Deed> = [entry.deed()].into_iter().chain(retold).filter(untold).collect();
        let imports = deeds.iter().filter(|deed| matches!(deed.events[..], [Event::Imported { .. }]));
        self.imports.extend(imports.map(|deed| deed.number));
        self.retold_from =
            self.retold_from.into_iter().chain(entry.revision.as_ref().map(|revision| revision.from)).min();
        deeds
    }
}
