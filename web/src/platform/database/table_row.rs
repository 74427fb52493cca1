//! The row that holds a live table's master or seat. It has a private key in it, so no dump or backup reads it.

use super::{META, Trouble};
use idb::Transaction;
use js_sys::Array;
use wasm_bindgen::JsValue;

const KEY: &str = "table";

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Held {
    #[default]
    Nothing,
    Master(String),
    Seat(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TableRow {
    /// It rises with each write, so that a tab can tell that another was first.
    pub revision: u32,
    pub held: Held,
}

impl TableRow {
    pub(super) async fn read(transaction: &Transaction) -> Result<Self, Trouble> {
        let row = transaction.object_store(META)?.get(JsValue::from(KEY))?.await?;
        let Some(stored) = row else { return Ok(Self::default()) };
        let row = if stored.is_array() { Array::from(&stored) } else { Array::new() };
        let held = match (row.get(1).as_string().as_deref(), row.get(2).as_string()) {
            (Some("master"), Some(text)) => Held::Master(text),
            (Some("seat"), Some(text)) => Held::Seat(text),
            (Some(""), _) => Held::Nothing,
            // No master reads from it, so it is reported like any other row that cannot be read.
            _ => Held::Master(super::text(&stored)),
        };
        Ok(Self { revision: row.get(0).as_f64().unwrap_or(0.0) as u32, held })
    }

    pub(super) fn put(&self, transaction: &Transaction) -> Result<(), idb::Error> {
        let (role, text) = match &self.held {
            Held::Nothing => ("", ""),
            Held::Master(text) => ("master", text.as_str()),
            Held::Seat(text) => ("seat", text.as_str()),
        };
        let row = Array::of3(&self.revision.into(), &role.into(), &text.into());
        transaction.object_store(META)?.put(&row, Some(&KEY.into())).map(drop)
    }
}
