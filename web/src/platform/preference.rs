//! Small choices of this device, such as the language. They are written at once, and may be missing.

use super::window;
use gloo_events::EventListener;
use std::cell::RefCell;

thread_local! {
    /// What the browser would not store, for as long as the page is open.
    static REFUSED: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

pub fn read(name: &str) -> Option<String> {
    let refused =
        REFUSED.with_borrow(|all| all.iter().find(|(other, _)| other == name).map(|(_, value)| value.clone()));
    refused.or_else(|| storage()?.get_item(&format!("gambeson.{name}")).ok()?)
}

pub fn write(name: &str, value: &str) {
    let stored = storage().is_some_and(|storage| storage.set_item(&format!("gambeson.{name}"), value).is_ok());
    REFUSED.with_borrow_mut(|all| {
        all.retain(|(other, _)| other != name);
        all.extend((!stored).then(|| (name.to_owned(), value.to_owned())));
    });
}

pub fn remove(name: &str) {
    REFUSED.with_borrow_mut(|all| all.retain(|(other, _)| other != name));
    if let Some(storage) = storage() {
        let _ = storage.remove_item(&format!("gambeson.{name}"));
    }
}

/// The rest of each name that begins with `start`.
pub fn names_after(start: &str) -> Vec<String> {
    let start = format!("gambeson.{start}");
    let names = storage().iter().flat_map(|storage| js_sys::Object::keys(storage).sort()).collect::<Vec<_>>();
    names.iter().filter_map(|name| Some(name.as_string()?.strip_prefix(&start)?.to_owned())).collect()
}

/// `changed` runs when another tab writes one.
pub fn watch(changed: fn()) {
    EventListener::new(&window(), "storage", move |_| changed()).forget();
}
