//! Transactions that write. `idb` has no option for durability, and its wait fails on a second error event.

use super::Trouble;
use idb::Transaction;
use js_sys::{Array, Function, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, IdbTransaction};

#[wasm_bindgen]
extern "C" {
    /// web-sys has the options only as an unstable API.
    pub type Connection;

    #[wasm_bindgen(method, catch)]
    fn transaction(this: &Connection, stores: &Array, mode: &str, options: &Object) -> Result<JsValue, JsValue>;
}

impl Connection {
    /// It completes only once the disk has its rows, so that "Saved" outlasts a power cut.
    pub fn strict(&self, stores: &[&str]) -> Result<Transaction, Trouble> {
        let options = Object::new();
        let stores = stores.iter().copied().map(JsValue::from).collect();
        let begun = Reflect::set(&options, &"durability".into(), &"strict".into())
            .and_then(|_| self.transaction(&stores, "readwrite", &options));
        Ok(Transaction::try_from(begun.map_err(|_| Trouble::Failed)?)?)
    }
}

/// Waits until the transaction is complete, or undoes it if not all was `written`.
pub async fn finish(transaction: Transaction, written: Result<(), idb::Error>) -> Result<(), Trouble> {
    if let Err(error) = written {
        let _ = transaction.abort();
        return Err(error.into());
    }
    let transaction = IdbTransaction::from(transaction);
    // By itself it would first wait for the answer to each row, and those wait for the frame. Old browsers do so still.
    _ = crate::platform::property(&transaction, "commit")
        .dyn_into::<Function>()
        .map(|commit| commit.call0(&transaction));
    let ended = Promise::new(&mut |resolve, _| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&resolve));
    });
    let end = JsFuture::from(ended).await.map(|event| event.unchecked_into::<Event>().type_());
    if end.as_deref() == Ok("complete") { Ok(()) } else { Err(Trouble::Failed) }
}
