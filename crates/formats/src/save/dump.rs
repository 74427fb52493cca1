//! A save's rows just as they are stored, and making the most of them.

use super::{Meta, RecordRow, Rows, Runs, Writer};
use crate::json::Member;
use crate::migrate::{Version, migrate_campaign, migrate_journal};
use crate::pace::{Pace, Unbroken, at_once};
use crate::{Parcel, ReadError, Scope, json};
use gambeson_rules::ValidationError;
use gambeson_rules::play::Record;
use gambeson_rules::play::{Entry, LogReader, World};
use std::rc::Rc;

/// Every row of a save, readable or not. `rescue.js` writes the same text with no wasm.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dump {
    pub meta: String,
    pub records: Vec<String>,
    /// The oldest first.
    pub journal: Vec<String>,
}

/// What can still be read of a dump.
struct Salvage {
    world: World,
    entries: Vec<Entry>,
    meta: Option<Meta>,
    unreadable: usize,
    /// Why a row of an old format, which is whole as JSON, could not be brought up to date.
    unmigrated: Option<ReadError>,
}

impl Dump {
    pub fn text(&self) -> String {
        let meta = json::write(&self.meta);
        let records = json::write(&self.records);
        let journal = json::write(&self.journal);
        format!(r#"{{"format":"gambeson-save","meta":{meta},"records":{records},"journal":{journal}}}"#)
    }

    /// From the members of what [`Dump::text`] wrote.
    pub(crate) fn of_members(members: &[Member]) -> Result<Self, ReadError> {
        let mut dump = Self::default();
        for member in members {
            match member.key {
                "meta" => dump.meta = read_row(member.value)?,
                "records" => dump.records = read_rows(member.value)?,
                "journal" => dump.journal = read_rows(member.value)?,
                _ => {}
            }
        }
        Ok(dump)
    }

    /// Where the version is lost too, the rows are tried as this release's.
    fn version(&self) -> Result<Version, ReadError> {
        match Version::of_meta(&self.meta) {
            Err(newer @ ReadError::Newer(_)) => Err(newer),
            other => Ok(other.unwrap_or(Version::CURRENT)),
        }
    }

    async fn salvage(&self, pace: &mut dyn Pace) -> Result<Salvage, ReadError> {
        let version = self.version()?;
        let mut unmigrated = None;
        let mut note = |store: &str, error: ReadError| {
            if version.is_old() && matches!(error, ReadError::Damaged { .. }) {
                unmigrated.get_or_insert(error.under(store));
            }
        };
        let (mut rows, mut entries) = (Vec::new(), Vec::<Entry>::new());
        let all = self.records.len() + self.journal.len();
        for text in &self.records {
            pace.between_items(rows.len(), all).await;
            rows.extend(version.read(text, json::LARGEST_PIECE).map_err(|error| note("records", error)).ok());
        }
        let mut world = salvaged(rows.into_iter().map(|RecordRow { id, record }| (id, record)).collect());
        for text in &self.journal {
            pace.between_items(self.records.len() + entries.len(), all).await;
            entries.extend(version.read(text, json::LARGEST_ENTRY).map_err(|error| note("journal", error)).ok());
        }
        let unreadable = self.records.len() - world.records().count() + self.journal.len() - entries.len();

        let meta: Option<Meta> = json::read(&self.meta).ok();
        if version.is_old() {
            let [undo, redo] = meta
                .as_ref()
                .map(|meta| [&meta.undo, &meta.redo].map(|runs| Vec::from_iter(runs.numbers())))
                .unwrap_or_default();
            migrate_journal(&world, &mut entries, &undo, &redo);
            world = migrate_campaign(&world);
        }
        Ok(Salvage { world, entries, meta, unreadable, unmigrated })
    }

    pub(crate) async fn parcel(&self, pace: &mut dyn Pace) -> Result<Parcel, ReadError> {
        let Salvage { world, entries, unreadable, .. } = self.salvage(pace).await?;
        let time = entries.last().map_or(0, |entry| entry.time);
        let mut parcel = Parcel::of(Scope::Everything, &world, &[], time);
        let mut reader = LogReader::default();
        parcel.log = entries.iter().rev().flat_map(|entry| reader.read(entry)).collect();
        parcel.log.reverse();
        parcel.unreadable = unreadable as u32;
        Ok(parcel)
    }

    /// The rows, in this release's format, of all that can be read; and whether that is everything.
    /// Where something is lost, so is undo, since its steps may speak of what is gone.
    ///
    /// A migration that cannot finish is an error, so that the old save is left as it was.
    pub fn rebuilt(&self) -> Result<(Rows, bool), ReadError> {
        let Salvage { world, entries, meta: old, unreadable, unmigrated } = at_once(self.salvage(&mut Unbroken))?;
        if let Some(error) = unmigrated {
            return Err(error);
        }
        let in_journal = |number| entries.iter().any(|entry| entry.number == number);
        let is_whole = unreadable == 0 && old.as_ref().is_some_and(|old| old.entries_in_reach().all(in_journal));
        let meta = match old {
            Some(old) if is_whole => Meta::new(old.head, old.undo, old.redo),
            _ => {
                let last_entry = entries.iter().map(|entry| entry.number).max().unwrap_or(0);
                let old_head = old.map_or(0, |old| old.head);
                // A head that no open tab knows makes each of them read again before it writes.
                let head = last_entry.max(old_head).saturating_add(1);
                Meta::new(head, Runs::of(&[]), Runs::of(&[]))
            }
        };
        let entries = entries.iter().collect();
        let rows = Rows::filling(Writer::ANY, &meta, &world, entries);
        Ok((rows.map_err(|refusal| ReadError::damaged("records", &refusal.to_string()))?, is_whole))
    }
}

/// What is not text becomes an empty row, so that it is counted as unreadable.
fn read_row(text: &str) -> Result<String, ReadError> {
    if text.starts_with('"') { json::read_within(text, usize::MAX) } else { Ok(String::new()) }
}

fn read_rows(list: &str) -> Result<Vec<String>, ReadError> {
    if list.starts_with('[') { json::items(list).map(read_row).collect() } else { Ok(vec![String::new()]) }
}

/// `world` without what is invalid. A fight loses only the combatants, or the map, that are gone.
fn salvaged(mut world: World) -> World {
    while let Err((id, flaw)) = world.validate() {
        let mut fight = world.fight(&id).ok().cloned().filter(|_| matches!(flaw, ValidationError::Missing(_)));
        if let (Some(fight), ValidationError::Missing(gone)) = (fight.as_mut().map(Rc::make_mut), flaw) {
            if fight.field.as_ref().is_some_and(|field| field.map == gone) {
                fight.leave_map();
            }
            fight.combatants.retain(|one| one.id != gone);
            fight.passed_over.retain(|other| *other != gone);
            fight.turn.take_if(|turn| *turn == gone);
        }
        // What is missing may be no combatant, and would be met again for ever.
        let mended = fight.filter(|fight| world.fight(&id) != Ok(fight));
        world.set(&id, mended.map(Record::Fight));
    }
    world
}
