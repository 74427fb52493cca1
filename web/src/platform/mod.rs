//! The only place that calls the browser.

pub mod address;
pub mod camera;
pub mod campaign;
pub mod database;
pub mod dom;
pub mod files;
pub mod hold;
pub mod intl;
pub mod keys;
pub mod offline;
pub mod parts;
pub mod picture;
pub mod preference;
pub mod random;
pub mod slices;
pub mod socket;
pub mod surface;
pub mod tabs;
pub mod taps;
pub mod wake;

use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use wasm_bindgen_futures::JsFuture;
pub use wasm_bindgen_futures::spawn_local as spawn;

fn window() -> web_sys::Window {
    web_sys::window().unwrap_throw()
}

fn document() -> web_sys::Document {
    window().document().unwrap_throw()
}

/// Undefined where the browser lacks it, or lacks `object`.
fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// Awaits a method that not every browser has. `None` where it is missing or fails.
async fn call(object: &JsValue, method: &str, argument: &JsValue) -> Option<JsValue> {
    attempt(object, method, argument).await.ok()
}

/// The same, with what it throws.
async fn attempt(object: &JsValue, method: &str, argument: &JsValue) -> Result<JsValue, JsValue> {
    let method: Function = property(object, method).dyn_into()?;
    JsFuture::from(method.call1(object, argument)?.dyn_into::<Promise>()?).await
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub fn later(milliseconds: u32, task: impl FnOnce() + 'static) {
    gloo_timers::callback::Timeout::new(milliseconds, task).forget();
}

/// It runs its task again and again, until it is dropped.
pub struct Ticker {
    _interval: gloo_timers::callback::Interval,
}

pub fn every(milliseconds: u32, task: fn()) -> Ticker {
    Ticker { _interval: gloo_timers::callback::Interval::new(milliseconds, task) }
}

/// Ends once the browser has shown what is drawn. A hidden page waits until it is seen.
pub async fn next_frame() {
    let frame = Promise::new(&mut |drawn, _| _ = window().request_animation_frame(&drawn));
    let _ = JsFuture::from(frame).await;
    pause(0).await;
}

#[derive(Clone)]
pub struct Signal(Function);

impl Signal {
    pub fn give(&self) {
        _ = self.0.call0(&JsValue::NULL);
    }
}

/// With what ends once it has been given.
pub fn signal() -> (Signal, impl Future<Output = ()>) {
    let mut give = JsValue::UNDEFINED.unchecked_into();
    let given = Promise::new(&mut |resolve, _| give = resolve);
    (Signal(give), async { _ = JsFuture::from(given).await })
}

pub async fn pause(milliseconds: u32) {
    gloo_timers::future::TimeoutFuture::new(milliseconds).await;
}

/// iOS cannot.
pub fn can_vibrate() -> bool {
    property(&window().navigator(), "vibrate").is_function()
}

pub fn vibrate() {
    if can_vibrate() {
        window().navigator().vibrate_with_duration(300);
    }
}

/// Whether the page came by plain http from another device, and so cannot be kept for offline use.
pub fn is_plain_http() -> bool {
    !window().is_secure_context()
}

/// Whether the page came by https, and so may open no plain socket to another device.
pub fn is_https() -> bool {
    window().location().protocol().is_ok_and(|protocol| protocol == "https:")
}

/// One of the site's own files. The one-file app holds them in the page.
pub async fn fetch_text(path: &str) -> Option<String> {
    if let Some(block) = document().get_element_by_id(path) {
        return block.text_content();
    }
    if let Some(early) = early_locale(path) {
        return JsFuture::from(early).await.ok()?.as_string();
    }
    let response: web_sys::Response = JsFuture::from(window().fetch_with_str(path)).await.ok()?.dyn_into().ok()?;
    let text = response.text().ok().filter(|_| response.ok())?;
    JsFuture::from(text).await.ok()?.as_string()
}

#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    /// Of `rescue.js`, which needs it too.
    #[wasm_bindgen(js_name = localePath)]
    pub fn locale_path(tag: &str) -> String;
    #[wasm_bindgen(js_name = earlyLocale)]
    fn early_locale(path: &str) -> Option<Promise>;
}

/// Says whether it worked. Plain http has no clipboard.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// Hands the page over to `rescue.js`.
pub fn give_up() -> ! {
    wasm_bindgen::throw_str("a file that the app needs could not be fetched")
}
