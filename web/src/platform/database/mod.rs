//! The save in IndexedDB.

mod points;
mod table_row;
mod writing;

use super::campaign;
use super::parts::{Deferred, Unfetched, deferred};
use super::slices::Slice;
use futures_util::future::{OptionFuture, join, join3};
use gambeson_formats::ReadError;
use gambeson_formats::save::{Meta, Rows, read_sound_entry};
use gambeson_rules::Id;
use gambeson_rules::play::{Entry, Table};
use gloo_events::EventListener;
use idb::{DatabaseEvent, Factory, KeyRange, ObjectStoreParams, Transaction, TransactionMode};
use std::rc::Rc;
pub use table_row::{Held, TableRow};
use wasm_bindgen::{JsCast, JsValue};
use writing::{Connection, finish};

const META: &str = "meta";
const RECORDS: &str = "records";
const JOURNAL: &str = "journal";
const POINTS: &str = "points";
/// `preload.js` makes them on a first visit.
const STORES: [&str; 4] = [META, RECORDS, JOURNAL, POINTS];

/// More than a step can age, so that only a log that is brought in has pauses.
const ROWS_AT_ONCE: usize = 2 * Table::REACH;

type ReadTable = (fn(&str) -> Result<Meta, ReadError>, fn(&Meta, &[String], &[String]) -> Option<Table>);
/// A first visit has nothing to read, and does not wait for it.
pub const READ_TABLE: Deferred<ReadTable> = deferred!(saved, (Meta::read, Meta::sound_table), ReadTable);

#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    /// The browser will not open the database.
    Blocked,
    /// It did before, and now does not.
    Disconnected,
    /// A read or write failed, as it does when the device is full.
    Failed,
    Unreadable(ReadError),
    /// A part of the app that this save needs could not be fetched.
    Unfetched,
}

impl From<Unfetched> for Trouble {
    fn from(_: Unfetched) -> Self {
        Self::Unfetched
    }
}

impl From<idb::Error> for Trouble {
    fn from(_: idb::Error) -> Self {
        Self::Failed
    }
}

impl From<ReadError> for Trouble {
    fn from(error: ReadError) -> Self {
        Self::Unreadable(error)
    }
}

/// What the database holds.
pub enum Found {
    Nothing,
    Table(Table, TableRow),
    /// A save that is damaged, or of an older format.
    ToRebuild,
}

pub struct Database {
    reading: idb::Database,
    /// The same connection.
    writing: Connection,
    watchers: Vec<EventListener>,
}

impl Drop for Database {
    fn drop(&mut self) {
        self.reading.close();
    }
}

impl Database {
    /// That of the open campaign.
    pub async fn open() -> Result<Self, Trouble> {
        Self::of(&campaign::current()).await
    }

    pub async fn delete(campaign: &Id) -> Result<(), Trouble> {
        Ok(Factory::new()?.delete(&campaign::database_name(campaign))?.await?)
    }

    pub async fn of(campaign: &Id) -> Result<Self, Trouble> {
        let name = campaign::database_name(campaign);
        // With no version asked for, a database from a later release still opens, and says that it is newer.
        let mut request = Factory::new().and_then(|factory| factory.open(&name, None)).map_err(|_| Trouble::Blocked)?;
        request.on_upgrade_needed(|event| {
            for store in STORES {
                let _ =
                    event.database().and_then(|database| database.create_object_store(store, ObjectStoreParams::new()));
            }
        });
        let connection = JsValue::from(request.await.map_err(|_| Trouble::Blocked)?);
        let mut database = idb::Database::try_from(connection.clone())?;
        database.on_version_change(|event| {
            let target = event.target().and_then(|target| idb::Database::try_from(target).ok());
            target.iter().for_each(idb::Database::close);
        });
        Ok(Self { reading: database, writing: connection.unchecked_into(), watchers: Vec::new() })
    }

    /// `lost` runs when the database is cleared or deleted under this connection.
    pub fn watched(mut self, lost: fn()) -> Self {
        let watch = |event| EventListener::new(self.writing.unchecked_ref(), event, move |_| lost());
        self.watchers = ["close", "versionchange"].map(watch).into();
        self
    }

    pub async fn read(&self) -> Result<Found, Trouble> {
        loop {
            match self.read_if_able().await? {
                Some(found) => return Ok(found),
                // A transaction does not outlast a fetch.
                None => _ = READ_TABLE.get().await?,
            }
        }
    }

    /// `None` where there is something to read, and no reader.
    async fn read_if_able(&self) -> Result<Option<Found>, Trouble> {
        let transaction = self.reading.transaction(&STORES, TransactionMode::ReadOnly)?;
        // All at once, since the start waits for each answer.
        let (records, meta, row) =
            join3(texts(&transaction, RECORDS), read_meta(&transaction), TableRow::read(&transaction)).await;
        let (records, meta, row) = (records?, meta?, row?);
        if meta.is_none() && records.is_empty() {
            return Ok(Some(Found::Nothing));
        }
        let Some((read_meta, read_table)) = READ_TABLE.now() else { return Ok(None) };
        let meta = match meta.map(|meta| read_meta(&meta)) {
            Some(Ok(meta)) if meta.is_current() => meta,
            Some(Err(newer @ ReadError::Newer(_))) => return Err(newer.into()),
            _ => return Ok(Some(Found::ToRebuild)),
        };
        let journal = transaction.object_store(JOURNAL)?;
        let mut requests = Vec::new();
        for number in meta.entries_in_reach() {
            requests.push(journal.get(JsValue::from(number))?.into_future());
        }
        let mut entries = Vec::new();
        for request in requests {
            entries.extend(request.await?.as_ref().map(text));
        }
        Ok(Some(read_table(&meta, &records, &entries).map_or(Found::ToRebuild, |table| Found::Table(table, row))))
    }

    /// The journal from one number to another. `None` is a row that cannot be read.
    pub async fn entries(&self, first: u32, last: u32) -> Result<Vec<Option<Rc<Entry>>>, Trouble> {
        let journal = self.reading.transaction(&[JOURNAL], TransactionMode::ReadOnly)?.object_store(JOURNAL)?;
        let range = KeyRange::bound(&first.into(), &last.into(), None, None)?;
        let (mut entries, rows) = (Vec::new(), journal.get_all(Some(range.into()), None)?.await?);
        let mut slice = Slice::begin();
        for row in &rows {
            entries.push(read_sound_entry(&text(row)));
            slice.pause_if_over().await;
        }
        Ok(entries)
    }

    /// Writes all, or nothing, on top of the entry `head`. Gives false if another tab has written first.
    pub async fn write(&self, head: u32, rows: Option<&Rows>, row: Option<&TableRow>) -> Result<bool, Trouble> {
        let transaction = self.writing.strict(&STORES)?;
        // Both at once: each answer may have to wait for a frame, and a live hit waits for this write.
        let saved_row = OptionFuture::from(row.map(|_| TableRow::read(&transaction)));
        let (meta, saved_row) = join(read_meta(&transaction), saved_row).await;
        let follows = meta?.is_some_and(|meta| is_at(&meta, head));
        if !follows || saved_row.transpose()?.map(|saved| saved.revision + 1) != row.map(|row| row.revision) {
            return Ok(false);
        }
        let written = OptionFuture::from(rows.map(|rows| put(&transaction, rows))).await.unwrap_or(Ok(()));
        let written = written.and_then(|()| row.iter().try_for_each(|row| row.put(&transaction)));
        finish(transaction, written).await.map(|()| true)
    }

    /// The same, for a database that is empty.
    pub async fn fill(&self, rows: &Rows, row: &TableRow) -> Result<bool, Trouble> {
        let transaction = self.writing.strict(&STORES)?;
        if read_meta(&transaction).await?.is_some() {
            return Ok(false);
        }
        let row = Some(row).filter(|row| row.revision > 0);
        let written = put(&transaction, rows).await.and_then(|()| row.iter().try_for_each(|row| row.put(&transaction)));
        finish(transaction, written).await.map(|()| true)
    }
}

/// A row that is not text was not written by us, and is still kept when the save is set aside.
fn text(row: &JsValue) -> String {
    row.as_string().or_else(|| js_sys::JSON::stringify(row).ok()?.as_string()).unwrap_or_default()
}

async fn texts(transaction: &Transaction, store: &str) -> Result<Vec<String>, Trouble> {
    Ok(transaction.object_store(store)?.get_all(None, None)?.await?.iter().map(text).collect())
}

async fn read_meta(transaction: &Transaction) -> Result<Option<String>, Trouble> {
    Ok(transaction.object_store(META)?.get(JsValue::from(META))?.await?.as_ref().map(text))
}

/// Whether `meta` is this format's, with this head. The browser reads it, so that writing needs no reader of ours.
fn is_at(meta: &str, head: u32) -> bool {
    let meta = js_sys::JSON::parse(meta).unwrap_or_default();
    let has = |(name, number): (&str, u32)| super::property(&meta, name).as_f64() == Some(number.into());
    [("version", gambeson_formats::VERSION), ("head", head)].into_iter().all(has)
}

async fn put(transaction: &Transaction, rows: &Rows) -> Result<(), idb::Error> {
    let records = transaction.object_store(RECORDS)?;
    let journal = transaction.object_store(JOURNAL)?;
    for (id, row) in &rows.records {
        let key = JsValue::from(id.as_str());
        match row {
            Some(row) => drop(records.put(&row.into(), Some(&key))?),
            None => drop(records.delete(key)?),
        }
    }
    for (count, (number, row)) in (1..).zip(&rows.journal) {
        let request = journal.put(&row.into(), Some(&(*number).into()))?;
        // A wait for its own answer is the only pause that a transaction outlasts.
        if count % ROWS_AT_ONCE == 0 {
            request.await?;
        }
    }
    transaction.object_store(META)?.put(&rows.meta.as_str().into(), Some(&META.into())).map(drop)
}
