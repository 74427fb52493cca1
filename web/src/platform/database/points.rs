//! Restore points, and rebuilding a save that is old or damaged.

use super::{Database, JOURNAL, META, POINTS, RECORDS, STORES, Trouble, finish, put, text, texts};
use crate::platform::parts::deferred;
use gambeson_formats::ReadError;
use gambeson_formats::save::{Dump, Reason, RestorePoint, Rows};
use idb::{Transaction, TransactionMode};
use wasm_bindgen::JsValue;

type Rebuild = fn(&Dump) -> Result<(Rows, bool), ReadError>;

async fn points(transaction: &Transaction) -> Result<Vec<RestorePoint>, Trouble> {
    let keys = transaction.object_store(POINTS)?.get_all_keys(None, None)?.await?;
    Ok(keys.iter().filter_map(|key| RestorePoint::of_key(&text(key))).collect())
}

async fn dump(transaction: &Transaction) -> Result<Dump, Trouble> {
    Ok(Dump {
        meta: transaction.object_store(META)?.get(JsValue::from(META))?.await?.iter().map(text).collect(),
        records: texts(transaction, RECORDS).await?,
        journal: texts(transaction, JOURNAL).await?,
    })
}

fn put_point(
    transaction: &Transaction,
    others: &[RestorePoint],
    point: RestorePoint,
    text: &str,
) -> Result<(), idb::Error> {
    let store = transaction.object_store(POINTS)?;
    store.put(&text.into(), Some(&point.key().into()))?;
    point.displaces(others).try_for_each(|old| store.delete(JsValue::from(old.key())).map(drop))
}

impl Database {
    /// The oldest first.
    pub async fn points(&self) -> Result<Vec<RestorePoint>, Trouble> {
        points(&self.reading.transaction(&[POINTS], TransactionMode::ReadOnly)?).await
    }

    pub async fn point(&self, point: RestorePoint) -> Result<String, Trouble> {
        let store = self.reading.transaction(&[POINTS], TransactionMode::ReadOnly)?.object_store(POINTS)?;
        store.get(JsValue::from(point.key()))?.await?.as_ref().map(text).ok_or(Trouble::Failed)
    }

    pub async fn keep_point(&self, point: RestorePoint, text: &str) -> Result<(), Trouble> {
        let transaction = self.writing.strict(&[POINTS])?;
        let written = put_point(&transaction, &points(&transaction).await?, point, text);
        finish(transaction, written).await
    }

    pub async fn dump(&self) -> Result<Dump, Trouble> {
        dump(&self.reading.transaction(&STORES, TransactionMode::ReadOnly)?).await
    }

    /// In one transaction, keeps every row as a point and writes back what can be read. Says whether that was all.
    pub async fn rebuild(&self, time: u64) -> Result<bool, Trouble> {
        // Before the transaction, which would end while this waits.
        let rebuilt = deferred!(more, Dump::rebuilt, Rebuild).get().await?;
        let transaction = self.writing.strict(&STORES)?;
        let dump = dump(&transaction).await?;
        let (rows, whole) = rebuilt(&dump)?;
        let point = RestorePoint::new(time, if whole { Reason::Migration } else { Reason::SetAside });
        let points = points(&transaction).await?;
        let written = async {
            put_point(&transaction, &points, point, &dump.text())?;
            [RECORDS, JOURNAL].iter().try_for_each(|store| transaction.object_store(store)?.clear().map(drop))?;
            put(&transaction, &rows).await
        }
        .await;
        finish(transaction, written).await.map(|()| whole)
    }
}
