//! Working offline, updating and installing. `offline.js` does the work.

use super::{property, window};
use gloo_events::EventListener;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = offline)]
    static OFFLINE: JsValue;
    /// Reloads, into the new build if one is waiting.
    #[wasm_bindgen(js_name = takeUpdate)]
    pub fn take_update();
    /// Has the service worker keep the build.
    #[wasm_bindgen(js_name = keepOffline)]
    pub fn keep();
    #[wasm_bindgen(js_name = installApp)]
    pub fn install();
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Readiness {
    #[default]
    Impossible,
    Preparing,
    Ready,
    Failed,
}

#[derive(Clone, Default, PartialEq)]
pub struct Offline {
    pub readiness: Readiness,
    pub update_waits: bool,
    pub installable: bool,
}

impl Offline {
    pub fn now() -> Self {
        let field = |name| OFFLINE.with(|offline| property(offline, name));
        let readiness = match field("state").as_string().as_deref() {
            Some("preparing") => Readiness::Preparing,
            Some("ready") => Readiness::Ready,
            Some("failed") => Readiness::Failed,
            _ => Readiness::Impossible,
        };
        Self { readiness, update_waits: field("update").is_truthy(), installable: field("installable").is_truthy() }
    }
}

pub fn watch(changed: fn()) {
    EventListener::new(&window(), "offline-change", move |_| changed()).forget();
}

/// Safari on a phone or tablet, outside the Home Screen.
pub fn is_ios_tab() -> bool {
    let navigator = window().navigator();
    property(&navigator, "standalone").as_bool() == Some(false) && navigator.max_touch_points() > 0
}

/// Safari on a Mac, outside the Dock. It deletes a site's data as Safari on a phone does.
pub fn is_mac_tab() -> bool {
    let navigator = window().navigator();
    let text = |name| property(&navigator, name).as_string().unwrap_or_default();
    let is_mac_safari = text("vendor").starts_with("Apple") && text("platform").starts_with("Mac");
    // An iPad calls itself a Mac too.
    is_mac_safari && navigator.max_touch_points() == 0 && !property(&navigator, "standalone").is_truthy()
}
