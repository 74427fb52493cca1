//! Keeping a page that runs a table going. The screen stays on, and browsers freeze no tab that holds a Web Lock.

use super::{property, wake, window};
use js_sys::{Function, Object, Promise, Reflect};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

const NAME: &str = "gambeson-table";

thread_local! {
    /// Ends the promise for which the lock is held.
    static RELEASE: RefCell<Option<Function>> = const { RefCell::new(None) };
}

pub fn stay_up(stays: bool) {
    if stays == RELEASE.with_borrow(Option::is_some) {
        return;
    }
    wake::insist(stays);
    if let Some(release) = RELEASE.take() {
        _ = release.call0(&JsValue::UNDEFINED);
        return;
    }
    let held = Promise::new(&mut |release, _| RELEASE.set(Some(release)));
    let (locks, options) = (property(&window().navigator(), "locks"), Object::new());
    _ = Reflect::set(&options, &"mode".into(), &"shared".into());
    // Plain http has none.
    if let Ok(request) = property(&locks, "request").dyn_into::<Function>() {
        _ = request.call3(&locks, &NAME.into(), &options, &Closure::once_into_js(move || held));
    }
}
