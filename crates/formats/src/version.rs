//! The format's version, and bringing older values up to it.

use crate::{ReadError, json, tree};
use serde::de::DeserializeOwned;
use serde_json::Value;

/// The format of the saves, files and links that this release writes. Any change to a saved type raises it.
pub const VERSION: u32 = MIGRATIONS.len() as u32 + 1;

/// What a migration is handed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Row {
    /// A file without its records and log.
    Cover,
    Meta,
    Record,
    Entry,
    Deed,
}

type Migration = fn(Row, &mut Value);

/// The first leads from format 1 to 2.
const MIGRATIONS: &[Migration] = &[];

/// A version that this release can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Version(u32);

impl Version {
    pub(crate) const CURRENT: Self = Self(VERSION);

    pub(crate) fn of(number: &Value) -> Result<Self, ReadError> {
        match tree::read(number).map_err(|error| error.under("version"))? {
            0 => Err(ReadError::damaged("version", "expected 1 or more")),
            newer if newer > VERSION => Err(ReadError::Newer(newer)),
            number => Ok(Self(number)),
        }
    }

    pub(crate) fn read<T: DeserializeOwned>(self, row: Row, text: &str) -> Result<T, ReadError> {
        tree::read(&self.migrated(MIGRATIONS, row, text)?)
    }

    fn migrated(self, migrations: &[Migration], row: Row, text: &str) -> Result<Value, ReadError> {
        let mut value = json::tree(text)?;
        migrations.iter().skip(self.0 as usize - 1).for_each(|migrate| migrate(row, &mut value));
        Ok(value)
    }
}

#[test]
fn a_value_takes_each_migration_after_its_own_version_in_order() {
    let migrations: [Migration; 2] =
        [|_, value| *value = vec![value.take()].into(), |row, value| *value = format!("{row:?} {value}").into()];
    let migrated = |version| Version(version).migrated(&migrations, Row::Record, "7").unwrap().to_string();
    assert_eq!([1, 2, 3].map(migrated), ["\"Record [7]\"", "\"Record 7\"", "7"]);
}
