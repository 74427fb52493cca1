//! A save's rows just as they are stored, and making the most of them.

use super::{Meta, RecordRow, Rows, Runs};
use crate::version::{Row, Version};
use crate::{Parcel, ReadError, Scope, json};
use gambeson_rules::play::{Entry, LogReader, World};
use std::rc::Rc;

/// Every row of a save, readable or not. `rescue.js` writes the same text with no wasm.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dump {
    pub meta: String,
    pub records: Vec<String>,
    /// The oldest first.
    pub journal: Vec<String>,
}

struct Salvage {
    world: World,
    entries: Vec<Rc<Entry>>,
    unreadable: usize,
}

impl Dump {
    pub fn text(&self) -> String {
        let [meta, records, journal] =
            [json::write(&self.meta), json::write(&self.records), json::write(&self.journal)];
        format!(r#"{{"format":"gambeson-save","meta":{meta},"records":{records},"journal":{journal}}}"#)
    }

    pub(crate) fn read(text: &str) -> Result<Self, ReadError> {
        let row = |text| Ok(json::tree(text)?.as_str().unwrap_or_default().to_owned());
        let mut dump = Self::default();
        for (key, value) in json::members(text) {
            match key {
                "meta" => dump.meta = row(value)?,
                "records" | "journal" => {
                    let rows = if key == "records" { &mut dump.records } else { &mut dump.journal };
                    *rows = json::pieces(value).map(row).collect::<Result<_, ReadError>>()?;
                }
                _ => {}
            }
        }
        Ok(dump)
    }

    /// Where the version is lost too, the rows are tried as this release's.
    fn version(&self) -> Result<Version, ReadError> {
        match json::tree(&self.meta).and_then(|meta| Version::of(&meta["version"])) {
            Err(newer @ ReadError::Newer(_)) => Err(newer),
            other => Ok(other.unwrap_or(Version::CURRENT)),
        }
    }

    fn salvage(&self) -> Result<Salvage, ReadError> {
        let version = self.version()?;
        let rows = self.records.iter().filter_map(|text| version.read(Row::Record, text).ok());
        let world = rows.map(|RecordRow { id, record }| (id, record)).collect::<World>().salvaged();
        let entries: Vec<_> = self.journal.iter().filter_map(|text| version.read(Row::Entry, text).ok()).collect();
        let unreadable = self.records.len() - world.records().count() + self.journal.len() - entries.len();
        Ok(Salvage { world, entries, unreadable })
    }

    pub(crate) fn parcel(&self) -> Result<Parcel, ReadError> {
        let Salvage { world, entries, unreadable } = self.salvage()?;
        let mut parcel = Parcel::of(Scope::Everything, &world, &[], entries.last().map_or(0, |entry| entry.time));
        let mut reader = LogReader::default();
        parcel.log = entries.iter().rev().flat_map(|entry| reader.read(entry)).collect();
        parcel.log.reverse();
        parcel.unreadable = unreadable as u32;
        Ok(parcel)
    }

    /// The rows, in this release's format, of all that can be read; and whether that is everything.
    /// Where something is lost, so is undo, since its steps may speak of what is gone.
    pub fn rebuilt(&self) -> Result<(Rows, bool), ReadError> {
        let Salvage { world, entries, unreadable } = self.salvage()?;
        let old = self.version()?.read::<Meta>(Row::Meta, &self.meta).ok();
        let head = entries.iter().map(|entry| entry.number).chain(old.as_ref().map(Meta::head)).max().unwrap_or(0);
        let entries: Vec<&Entry> = entries.iter().map(AsRef::as_ref).collect();
        let in_journal = |number| entries.iter().any(|entry| entry.number == number);
        let whole = old.filter(|old| unreadable == 0 && old.entries_in_reach().all(in_journal));
        // A head that no open tab knows makes each of them read again before it writes.
        let fresh = || Meta::new(head.saturating_add(1), Runs::of(&[]), Runs::of(&[]));
        let meta = whole.clone().map_or_else(fresh, |old| Meta::new(old.head, old.undo, old.redo));
        let records = world.records().map(|(id, record)| (id, Some(record))).collect();
        Ok((Rows::new(None, &meta, records, entries), whole.is_some()))
    }
}
