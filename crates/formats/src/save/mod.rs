//! The save: rows of JSON text in the stores `records`, `journal` and `meta`, and restore points in `points`.
//!
//! ```
//! use gambeson_formats::save::{Meta, Rows};
//! use gambeson_rules::play::{Table, World};
//!
//! let table = Table::new(World::sample());
//! let rows = Rows::whole(&table);
//! let records: Vec<String> = rows.records.into_iter().filter_map(|(_, text)| text).collect();
//! assert_eq!(Meta::read(&rows.meta)?.table(&records, &[])?, table);
//! # Ok::<(), gambeson_formats::ReadError>(())
//! ```

mod dump;
mod notes;
mod point;
mod rows;
mod writer;

use crate::json::{LARGEST_ENTRY, LARGEST_PIECE};
use crate::migrate::Version;
use crate::{ReadError, VERSION, file, json};
pub use dump::Dump;
use gambeson_rules::Id;
use gambeson_rules::play::{Entry, Record, Table, World};
pub use notes::TypedNotes;
pub use point::{Reason, RestorePoint};
pub use rows::Rows;
use serde::{Deserialize, Serialize};
use std::rc::Rc;
pub use writer::Writer;

/// The one row of the `meta` store.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Meta {
    version: u32,
    head: u32,
    undo: Runs,
    redo: Runs,
}

/// Numbers as the first and last of each run, so that the row does not grow as the undo stack fills.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Runs(Vec<(u32, u32)>);

impl Runs {
    fn of(numbers: &[u32]) -> Self {
        let runs = numbers.chunk_by(|one, next| one.checked_add(1) == Some(*next));
        Self(runs.map(|run| (run[0], run[run.len() - 1])).collect())
    }

    fn of_entries(entries: &[Rc<Entry>]) -> Self {
        let numbers: Vec<u32> = entries.iter().map(|entry| entry.number).collect();
        Self::of(&numbers)
    }

    fn numbers(&self) -> impl Iterator<Item = u32> {
        self.0.iter().flat_map(|&(first, last)| first..=last).take(Table::REACH)
    }
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct RecordRow {
    pub id: Id,
    pub record: Record,
}

impl RecordRow {
    pub(crate) fn new(id: &Id, record: &Record) -> Self {
        Self { id: id.clone(), record: record.clone() }
    }
}

impl Meta {
    fn new(head: u32, undo: Runs, redo: Runs) -> Self {
        Self { version: VERSION, head, undo, redo }
    }

    pub fn read(text: &str) -> Result<Self, ReadError> {
        // Each start reads it, and nearly always finds this release's.
        let current = json::read_if_sound(text, LARGEST_PIECE).filter(Self::is_current);
        current.map_or_else(|| Version::of_meta(text).and_then(|_| json::read(text)), Ok)
    }

    /// An older save is made current by [`Dump::rebuilt`] before anything is written to it.
    pub fn is_current(&self) -> bool {
        self.version == VERSION
    }

    /// The number of the journal's last entry.
    pub fn head(&self) -> u32 {
        self.head
    }

    /// The journal entries that [`Meta::table`] needs.
    pub fn entries_in_reach(&self) -> impl Iterator<Item = u32> {
        self.undo.numbers().chain(self.redo.numbers())
    }

    /// The table, from every row of `records` and the rows of [`Meta::entries_in_reach`], in that order.
    pub fn table(&self, records: &[String], entries: &[String]) -> Result<Table, ReadError> {
        if !self.is_current() {
            return Err(ReadError::damaged("version", "the save must be rebuilt first"));
        }
        let rows = records.iter().map(|text| json::read(text));
        let world = file::checked_world(rows.collect::<Result<_, _>>()?)?;
        let entries = entries.iter().map(|text| json::read_within(text, LARGEST_ENTRY));
        self.restored(world, entries.collect::<Result<_, _>>()?)
    }

    /// [`Meta::table`], sooner, from rows as this release writes them. Any others want [`Dump::rebuilt`].
    pub fn sound_table(&self, records: &[String], entries: &[String]) -> Option<Table> {
        if !self.is_current() {
            return None;
        }
        let rows = records.iter().map(|text| json::read_if_sound(text, LARGEST_PIECE));
        let world = file::checked_world(rows.collect::<Option<_>>()?).ok()?;
        let entries = entries.iter().map(|text| read_sound_entry(text));
        self.restored(world, entries.collect::<Option<_>>()?).ok()
    }

    fn restored(&self, world: World, mut undo: Vec<Rc<Entry>>) -> Result<Table, ReadError> {
        if !undo.iter().map(|entry| entry.number).eq(self.entries_in_reach()) {
            return Err(ReadError::damaged("journal", "an entry is missing"));
        }
        let redo = undo.split_off(self.undo.numbers().count());
        Ok(Table::restore(world, self.head, undo, redo))
    }
}

/// A row of the `journal` store of a save that [is current](Meta::is_current).
pub fn read_sound_entry(text: &str) -> Option<Rc<Entry>> {
    json::read_if_sound(text, LARGEST_ENTRY)
}
