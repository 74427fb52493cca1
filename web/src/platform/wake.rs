//! Keeping the screen awake. web-sys has this API only as an unstable one.

use super::{call, document, preference, property, spawn, window};
use gloo_events::EventListener;
use std::cell::{Cell, RefCell};
use wasm_bindgen::JsValue;

thread_local! {
    static LOCK: RefCell<Option<JsValue>> = const { RefCell::new(None) };
    static INSISTS: Cell<bool> = const { Cell::new(false) };
}

fn api() -> Option<JsValue> {
    Some(property(&window().navigator(), "wakeLock")).filter(JsValue::is_object)
}

pub fn is_possible() -> bool {
    api().is_some()
}

pub fn is_wanted() -> bool {
    preference::read("awake").is_some_and(|value| !value.is_empty())
}

pub fn want(awake: bool) {
    preference::write("awake", if awake { "yes" } else { "" });
    renew();
}

/// Whatever the user wants otherwise.
pub(super) fn insist(insists: bool) {
    INSISTS.set(insists);
    renew();
}

fn is_needed() -> bool {
    INSISTS.get() || is_wanted()
}

/// The browser drops the lock whenever the page is hidden.
pub fn start() {
    EventListener::new(&document(), "visibilitychange", |_| renew()).forget();
    // Safari grants it only after a tap.
    let on_tap = |_: &_| {
        if is_needed() && LOCK.with_borrow(Option::is_none) {
            renew();
        }
    };
    EventListener::new(&document(), "click", on_tap).forget();
    renew();
}

fn renew() {
    spawn(async {
        if let Some(lock) = LOCK.take() {
            call(&lock, "release", &JsValue::UNDEFINED).await;
        }
        if let Some(api) = api().filter(|_| is_needed() && !document().hidden()) {
            let granted = call(&api, "request", &"screen".into()).await;
            // One tap can ask twice, and only one lock may be left to release.
            if let Some(spare) = granted.and_then(|lock| LOCK.replace(Some(lock))) {
                call(&spare, "release", &JsValue::UNDEFINED).await;
            }
        }
    });
}
