//! What a master or a seat asks to have saved.

use gambeson_formats::save::Rows;
use gambeson_formats::{ReadError, wire};
use gambeson_rules::play::{Command, Commit, Refusal, Table};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// For one transaction.
pub struct Write {
    /// The journal's last entry that the save must have beforehand.
    pub head: u32,
    /// Likewise the row's revision, which then rises by one.
    pub revision: u32,
    /// All that the master or the seat must remember, its private key included.
    pub row: String,
    pub step: Option<CommandRun>,
}

/// A command that has been run on the table in memory.
pub struct CommandRun {
    pub command: Command,
    pub commit: Commit,
    pub rows: Rows,
}

impl CommandRun {
    /// `None` where it has nothing to change.
    pub(crate) fn run(table: &mut Table, command: Command, now: u64) -> Result<Option<Self>, Refusal> {
        match Rows::run(table, &command, now) {
            Ok((commit, rows)) => Ok(Some(Self { command, commit, rows })),
            Err(Refusal::NoChange) => Ok(None),
            Err(refusal) => Err(refusal),
        }
    }
}

impl Write {
    /// `table` is as `step` left it.
    pub(crate) fn new(revision: &mut u32, state: &impl Serialize, table: &Table, step: Option<CommandRun>) -> Self {
        let head = step.as_ref().and_then(|step| step.rows.follows).unwrap_or(table.head());
        let row = wire::write(&Row { version: gambeson_formats::VERSION, state });
        Self { head, revision: std::mem::replace(revision, *revision + 1), row, step }
    }
}

#[derive(Serialize, Deserialize)]
struct Row<T> {
    version: u32,
    state: T,
}

/// One that an earlier release wrote is brought up to date first.
pub(crate) fn read_row<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    Ok(wire::read::<Row<T>>(&gambeson_formats::migrate::table_row(text)?, usize::MAX)?.state)
}
