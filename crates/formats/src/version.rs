//! The format's version, and bringing older values up to it.

use crate::{ReadError, json};
use serde::de::DeserializeOwned;
use serde_json::Value;

/// The format of the saves, files and links that this release writes. Any change to a saved type raises it.
pub const VERSION: u32 = MIGRATIONS.len() as u32 + 1;

/// What a migration is handed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Row {
    /// A file without its records and log.
    Envelope,
    Meta,
    Record,
    /// Of a save's journal.
    Entry,
    /// Of a file's log.
    LogStep,
}

impl Row {
    /// The most bytes that are read, and so the most that are written.
    pub(crate) fn limit(self) -> usize {
        if self == Self::Entry { json::LARGEST_ENTRY } else { json::LARGEST_PIECE }
    }
}

/// Rewrites a value for the next format. `None` where every value of the older format is one of the newer as it stands.
type Migration = Option<fn(Row, &mut Value)>;

const MIGRATIONS: &[Migration] = &[
    // From 1 to 2, which only adds variants and optional fields.
    None,
];

/// A version that this release can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Version(u32);

impl Version {
    pub(crate) const CURRENT: Self = Self(VERSION);

    pub(crate) fn of(number: &Value) -> Result<Self, ReadError> {
        match json::read_tree(number).map_err(|error| error.under("version"))? {
            0 => Err(ReadError::damaged("version", "expected 1 or more")),
            newer if newer > VERSION => Err(ReadError::Newer(newer)),
            number => Ok(Self(number)),
        }
    }

    /// The version is all that the `meta` row of every format is sure to have.
    pub(crate) fn of_meta(text: &str) -> Result<Self, ReadError> {
        Self::of(&json::tree(text)?["version"])
    }

    pub(crate) fn read<T: DeserializeOwned>(self, row: Row, text: &str) -> Result<T, ReadError> {
        match self.migrated(MIGRATIONS, row, text)? {
            Some(tree) => json::read_tree(&tree),
            None => json::read_within(text, row.limit()),
        }
    }

    /// `None` where nothing needs rewriting, which spares the start-up a tree for each row.
    fn migrated(self, migrations: &[Migration], row: Row, text: &str) -> Result<Option<Value>, ReadError> {
        let mut rewrites = migrations.iter().skip(self.0 as usize - 1).flatten().peekable();
        if rewrites.peek().is_none() {
            return Ok(None);
        }
        let mut tree = json::tree(text)?;
        for rewrite in rewrites {
            rewrite(row, &mut tree);
        }
        Ok(Some(tree))
    }
}

#[test]
fn a_value_takes_each_migration_after_its_own_version_in_order() {
    let migrations: [Migration; 3] = [
        Some(|_, value| *value = vec![value.take()].into()),
        Some(|row, value| *value = format!("{row:?} {value}").into()),
        None,
    ];
    let migrated = |version| Version(version).migrated(&migrations, Row::Record, "7").unwrap();
    assert_eq!([1, 2, 3, 4].map(migrated), [Some("Record [7]".into()), Some("Record 7".into()), None, None]);
}
