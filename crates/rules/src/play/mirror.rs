//! A table that follows the game master's, on a player's device.

use super::{Cause, Change, Deed, Entry, Table, World};
use std::rc::Rc;

impl Entry {
    /// A step that was taken elsewhere, and cannot be undone here.
    pub(super) fn telling(number: u32, deed: &Deed) -> Self {
        let change = Change { events: deed.events.clone(), records: Vec::new() };
        Self { number, time: deed.time, cause: Cause::Action, action: deed.action.clone(), change, revision: None }
    }
}

impl Deed {
    /// A step that is known only by its events.
    pub fn told(number: u32, time: u64, events: Vec<super::Event>, corrected: bool) -> Self {
        Self { number, time, action: None, events, corrected }
    }
}

impl Table {
    /// A table only to be shown, whose latest steps are `log`, the oldest first.
    pub fn showing(world: World, head: u32, log: &[Deed]) -> Self {
        let entries = log.iter().map(|deed| Rc::new(Entry::telling(deed.number, deed)));
        Self::restore(world, head, entries.collect(), Vec::new())
    }
}
