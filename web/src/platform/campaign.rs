//! Which campaigns this device has, and which is open in this tab. Each has a database of its own.

use super::{call, preference, property, window};
use gambeson_rules::Id;
use std::cell::RefCell;
use wasm_bindgen::JsValue;

/// The one that the first release stored, under names with no id in them.
pub const FIRST: &str = "first";
const DATABASE: &str = "gambeson";
/// In the tab's storage, and as a preference for the next new tab. `rescue.js` reads both.
const OPEN: &str = "open-campaign";
const NAME: &str = "campaign.";
const IDENTITY: &str = "identity";
const TABLE: &str = "table.";
const LAST_TABLE: &str = "last-table.";
const RUNS: &str = "runs.";
/// It tells other tabs a deleted campaign from site data that was cleared.
const GONE: &str = "gone.";

thread_local! {
    static CURRENT: RefCell<Id> = RefCell::new(last_open());
}

fn tab_storage() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

fn last_open() -> Id {
    let in_tab = tab_storage().and_then(|storage| storage.get_item(&format!("gambeson.{OPEN}")).ok()?);
    let listed = listed();
    let last = [in_tab, preference::read(OPEN)].into_iter().flatten().map(|id| Id::from(id.as_str()));
    let id = last.into_iter().find(|id| listed.contains(id)).or(listed.into_iter().next()).unwrap_or(FIRST.into());
    note_in_tab(&id);
    id
}

fn note_in_tab(id: &Id) {
    let _ = tab_storage().map(|storage| storage.set_item(&format!("gambeson.{OPEN}"), id.as_str()));
}

pub fn current() -> Id {
    CURRENT.with_borrow(Id::clone)
}

pub fn set_current(id: &Id) {
    CURRENT.set(id.clone());
    note_in_tab(id);
    set_for_new_tabs(id);
}

pub fn set_for_new_tabs(id: &Id) {
    preference::write(OPEN, id.as_str());
}

pub fn database_name(id: &Id) -> String {
    if id.as_str() == FIRST { DATABASE.to_owned() } else { format!("{DATABASE}.{id}") }
}

/// The name of a preference that each campaign has for itself.
pub fn own(preference: &str) -> String {
    preference_of(&current(), preference)
}

pub fn preference_of(id: &Id, preference: &str) -> String {
    if id.as_str() == FIRST { preference.to_owned() } else { format!("{id}.{preference}") }
}

pub fn listed() -> Vec<Id> {
    let first = Some(FIRST.into()).filter(|id| !is_deleted(id));
    let named = preference::names_after(NAME).into_iter().filter(|id| id != FIRST);
    first.into_iter().chain(named.map(|id| id.as_str().into())).collect()
}

/// Lists again any whose database has outlasted the preferences.
pub async fn find_strays() {
    let found = call(&property(&window(), "indexedDB"), "databases", &JsValue::UNDEFINED).await;
    for database in found.iter().flat_map(js_sys::Array::from) {
        let name = property(&database, "name").as_string().unwrap_or_default();
        let id = name.strip_prefix(DATABASE).and_then(|rest| rest.strip_prefix('.')).map(Id::from);
        id.iter().filter(|id| id.validate().is_ok() && !listed().contains(id)).for_each(|id| set_name(id, ""));
    }
}

/// `None` until the user or a table has named it.
pub fn name(id: &Id) -> Option<String> {
    preference::read(&format!("{NAME}{id}")).filter(|name| !name.is_empty())
}

pub fn set_name(id: &Id, name: &str) {
    preference::write(&format!("{NAME}{id}"), name);
    preference::remove(&format!("{GONE}{id}"));
}

/// What its backups know it by, on any device. `None` until it has been backed up or restored.
pub fn identity(id: &Id) -> Option<Id> {
    preference::read(&preference_of(id, IDENTITY)).map(|identity| identity.as_str().into())
}

pub fn set_identity(id: &Id, identity: &Id) {
    preference::write(&preference_of(id, IDENTITY), identity.as_str());
}

/// The live table at which it has a seat.
pub fn table(id: &Id) -> Option<Id> {
    preference::read(&format!("{TABLE}{id}")).filter(|table| !table.is_empty()).map(|table| table.as_str().into())
}

/// Whether it has ever had a seat at one.
pub fn has_played(id: &Id) -> bool {
    preference::read(&format!("{TABLE}{id}")).is_some()
}

/// The one at which it has a seat, or last had.
pub fn last_table(id: &Id) -> Option<Id> {
    table(id).or_else(|| Some(preference::read(&format!("{LAST_TABLE}{id}"))?.as_str().into()))
}

pub fn set_table(id: &Id, table: Option<&Id>) {
    last_table(id).inspect(|last| preference::write(&format!("{LAST_TABLE}{id}"), last.as_str()));
    preference::write(&format!("{TABLE}{id}"), table.map_or("", Id::as_str));
}

pub fn runs_a_table(id: &Id) -> bool {
    preference::read(&format!("{RUNS}{id}")).is_some()
}

pub fn set_runs_a_table(id: &Id, runs: bool) {
    let name = format!("{RUNS}{id}");
    if runs { preference::write(&name, "yes") } else { preference::remove(&name) }
}

pub fn forget(id: &Id) {
    let own = preference::names_after(&format!("{id}.")).into_iter().map(|name| format!("{id}.{name}"));
    own.chain([NAME, TABLE, LAST_TABLE, RUNS].map(|start| format!("{start}{id}")))
        .for_each(|name| preference::remove(&name));
    preference::write(&format!("{GONE}{id}"), "yes");
}

pub fn is_deleted(id: &Id) -> bool {
    preference::read(&format!("{GONE}{id}")).is_some()
}
