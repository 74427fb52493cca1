//! What a command, or a whole table, comes to in the stores.

use super::{Meta, Runs, Writer};
use crate::json::{self, LARGEST_ENTRY, LARGEST_PIECE};
use crate::pace::Pace;
use gambeson_rules::Id;
use gambeson_rules::play::{Command, Commit, Entry, Refusal, Table, Touched, World};
use std::rc::Rc;

const STEP_WITHOUT_EVENTS: usize = 200;

/// What one transaction writes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rows {
    /// The head that the store must have beforehand. `None` means that it must be empty.
    pub follows: Option<u32>,
    pub meta: String,
    /// By id. `None` deletes the row.
    pub records: Vec<(Id, Option<String>)>,
    /// Each with its number, in no order.
    pub journal: Vec<(u32, String)>,
}

impl Rows {
    /// Runs a command, and gives the rows that keep it. One whose rows would be too large to read back, or to export,
    /// is refused and changes nothing.
    pub fn run(table: &mut Table, command: &Command, time: u64) -> Result<(Commit, Self), Refusal> {
        Self::run_by(Writer::ANY, table, command, time)
    }

    /// The same, by this writer.
    pub fn run_by(writer: Writer, table: &mut Table, command: &Command, time: u64) -> Result<(Commit, Self), Refusal> {
        let (after, commit, mut rows) = Self::begin(writer, table, command, time)?;
        (0..Self::lesser(&commit)).try_for_each(|place| rows.add_lesser(writer, &commit, place))?;
        *table = after;
        Ok((commit, rows))
    }

    /// [`Rows::run`], with pauses.
    pub async fn run_paced(
        table: &mut Table,
        command: &Command,
        time: u64,
        pace: &mut dyn Pace,
    ) -> Result<(Commit, Self), Refusal> {
        let (after, commit, mut rows) = Self::begin(Writer::ANY, table, command, time)?;
        let all = Self::lesser(&commit);
        for place in 0..all {
            pace.between_items(place, all).await;
            rows.add_lesser(Writer::ANY, &commit, place)?;
        }
        *table = after;
        Ok((commit, rows))
    }

    /// The table after the command, and the row of its entry. That holds every record, so it is what stops a change
    /// that is far too large.
    fn begin(writer: Writer, table: &Table, command: &Command, time: u64) -> Result<(Table, Commit, Self), Refusal> {
        let mut after = table.clone();
        let commit = (writer.run)(&mut after, command, time)?;
        // A file tells the events as one piece, with a number and a time around them.
        json::write_within(&commit.entry.change.events, LARGEST_PIECE - STEP_WITHOUT_EVENTS)?;
        let meta = Meta::new(commit.entry.number, Runs::of(&commit.undo), Runs::of(&commit.redo));
        let first = commit.imported.first().unwrap_or(&commit.entry).number;
        let mut rows = Self::empty(Some(first.saturating_sub(1)), json::write(&meta));
        rows.journal.push((commit.entry.number, (writer.entry)(&commit.entry, LARGEST_ENTRY)?));
        Ok((after, commit, rows))
    }

    /// How many rows a commit has besides its entry's.
    fn lesser(commit: &Commit) -> usize {
        commit.change.records.len() + commit.aged.len() + commit.imported.len()
    }

    fn add_lesser(&mut self, writer: Writer, commit: &Commit, place: usize) -> Result<(), Refusal> {
        let Commit { change, aged, imported, .. } = commit;
        if let Some(Touched { id, after, .. }) = change.records.get(place) {
            let row = after.as_ref().map(|record| (writer.record)(id, record, LARGEST_PIECE));
            self.records.push((id.clone(), row.transpose()?));
        } else {
            let place = place - change.records.len();
            let entry = aged.get(place).unwrap_or_else(|| &imported[place - aged.len()]);
            self.journal.push((entry.number, (writer.entry)(entry, usize::MAX)?));
        }
        Ok(())
    }

    fn empty(follows: Option<u32>, meta: String) -> Self {
        Self { follows, meta, records: Vec::new(), journal: Vec::new() }
    }

    /// The rows that fill an empty store.
    pub fn whole(table: &Table) -> Self {
        // With no limit, it refuses nothing.
        Self::whole_by(Writer::ANY, table).unwrap_or_else(|_| Self::empty(None, String::new()))
    }

    /// The same, by this writer.
    pub fn whole_by(writer: Writer, table: &Table) -> Result<Self, Refusal> {
        let meta = Meta::new(table.head(), Runs::of_entries(table.undoable()), Runs::of_entries(table.redoable()));
        let entries = table.undoable().iter().chain(table.redoable()).map(Rc::as_ref).collect();
        Self::filling(writer, &meta, table.world(), entries)
    }

    pub(super) fn filling(writer: Writer, meta: &Meta, world: &World, entries: Vec<&Entry>) -> Result<Self, Refusal> {
        let mut rows = Self::empty(None, json::write(meta));
        for (id, record) in world.records() {
            rows.records.push((id.clone(), Some((writer.record)(id, record, usize::MAX)?)));
        }
        for entry in entries {
            rows.journal.push((entry.number, (writer.entry)(entry, usize::MAX)?));
        }
        Ok(rows)
    }
}
