//! The address bar's fragment, and Back.
//!
//! A dialog adds a spare entry to the history, so that Back closes it. The spare stays when the dialog closes in
//! another way, since `history.back()` would race with the next step; it is reused or skipped later.

use super::window;
use gloo_events::EventListener;
use std::cell::RefCell;
use wasm_bindgen::JsValue;

const SPARE: &str = "spare";
const UNDER_SPARE: &str = "under";

thread_local! {
    /// The address of the spare entry, while it is the current one.
    static ON_SPARE: RefCell<Option<String>> = const { RefCell::new(None) };
}

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// What a link's fragment follows. It is empty for a file, whose path is of no use to anyone else.
pub fn of_app() -> String {
    let location = window().location();
    let address = location.origin().and_then(|origin| Ok(origin + &location.pathname()?)).unwrap_or_default();
    if address.starts_with("http") { address } else { String::new() }
}

fn mark() -> String {
    window().history().and_then(|history| history.state()).ok().and_then(|state| state.as_string()).unwrap_or_default()
}

/// Gives the spare's address, if that entry was the current one before.
fn track() -> Option<String> {
    ON_SPARE.replace((mark() == SPARE).then(hash))
}

fn write(adds: bool, mark: &str, hash: &str) -> Result<(), JsValue> {
    let history = window().history()?;
    let mark = mark.into();
    let url = Some(hash).filter(|hash| !hash.is_empty());
    if adds {
        history.push_state_with_url(&mark, "", url)?
    } else {
        history.replace_state_with_url(&mark, "", url)?
    }
    track();
    Ok(())
}

pub fn watch(changed: fn(), in_dialog: fn() -> bool) {
    track();
    let on_move = move |_: &web_sys::Event| {
        match track().filter(|_| mark() == UNDER_SPARE) {
            Some(hash) if in_dialog() => _ = write(false, UNDER_SPARE, &hash),
            Some(_) => _ = window().history().and_then(|history| history.back()),
            None => {}
        }
        changed();
    };
    EventListener::new(&window(), "popstate", on_move).forget();
}

pub fn catch_back() {
    if mark() != SPARE {
        let _ = write(false, UNDER_SPARE, "").and_then(|()| write(true, SPARE, ""));
    }
}

pub fn push(hash: &str) {
    if hash == self::hash() { replace(hash) } else { or_set(write(mark() != SPARE, "", hash), hash) }
}

pub fn replace(hash: &str) {
    or_set(write(false, &mark(), hash), hash);
}

/// Safari limits how often the history may be written.
fn or_set(written: Result<(), JsValue>, hash: &str) {
    if written.is_err() {
        let _ = window().location().set_hash(hash);
    }
}
