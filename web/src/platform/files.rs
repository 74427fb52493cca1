//! Files in and out, and the system's share sheet.

use super::{call, property, window};
use gloo_events::{EventListener, EventListenerOptions};
use js_sys::{Array, Function, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::Event;

#[wasm_bindgen]
extern "C" {
    /// The date and the `ending` are added to `name`.
    #[wasm_bindgen(js_name = saveFile)]
    pub fn save(name: &str, text: &str, ending: &str);
    #[wasm_bindgen(js_name = saveFile)]
    fn save_parts(name: &str, parts: &Array, ending: &str);
    /// The rows just as they are stored.
    #[wasm_bindgen(js_name = downloadSave)]
    pub fn download_save();
}

/// A long file, which goes to the browser a part at a time.
#[derive(Default)]
pub struct Growing {
    parts: Array,
    last: String,
    /// In bytes.
    pub length: usize,
}

impl Growing {
    pub fn push(&mut self, text: &str) {
        self.length += text.len();
        self.last += text;
        if self.last.len() > 200_000 {
            self.hand_over();
        }
    }

    fn hand_over(&mut self) {
        let bytes = Array::of1(&Uint8Array::from(self.last.as_bytes()));
        self.parts.push(&web_sys::Blob::new_with_u8_array_sequence(&bytes).map_or(bytes.get(0), JsValue::from));
        self.last.clear();
    }

    pub fn save(mut self, name: &str, ending: &str) {
        self.hand_over();
        save_parts(name, &self.parts, ending);
    }
}

/// A file that the user has chosen.
pub struct Chosen(pub(super) JsValue);

impl Chosen {
    /// Takes it from the field that `event` came from, so that the same file can be chosen again.
    pub fn take(event: &Event) -> Option<Self> {
        let input: web_sys::HtmlInputElement = event.target()?.dyn_into().ok()?;
        let file = property(&property(&input, "files"), "0");
        input.set_value("");
        file.is_object().then_some(Self(file))
    }

    pub fn name(&self) -> String {
        property(&self.0, "name").as_string().unwrap_or_default()
    }

    pub fn size(&self) -> usize {
        property(&self.0, "size").as_f64().unwrap_or_default() as usize
    }

    /// Its first `count` bytes.
    pub fn start(&self, count: u32) -> Option<Self> {
        let slice: Function = property(&self.0, "slice").dyn_into().ok()?;
        slice.call2(&self.0, &0.into(), &count.into()).ok().map(Self)
    }

    pub async fn bytes(&self) -> Option<Vec<u8>> {
        Some(Uint8Array::new(&call(&self.0, "arrayBuffer", &JsValue::UNDEFINED).await?).to_vec())
    }
}

/// Plain http has no share sheet, and nor have some desktops.
pub fn can_share() -> bool {
    property(&window().navigator(), "share").is_function()
}

pub async fn share(title: &str, url: &str) {
    let data = Object::new();
    for (key, value) in [("title", title), ("url", url)] {
        let _ = Reflect::set(&data, &key.into(), &value.into());
    }
    call(&window().navigator(), "share", &data).await;
}

/// Whether the browser promises to keep this site's data. With `ask`, it is asked to.
pub async fn is_persistent(ask: bool) -> bool {
    let storage = property(&window().navigator(), "storage");
    call(&storage, if ask { "persist" } else { "persisted" }, &JsValue::UNDEFINED)
        .await
        .is_some_and(|yes| yes.is_truthy())
}

/// Has the browser ask before the page is left, whenever `would_lose` says so. iOS never asks.
pub fn guard_leaving(would_lose: fn() -> bool) {
    let on_leave = move |event: &Event| {
        if would_lose() {
            event.prevent_default();
            // Chrome before 119 asks only for this.
            let _ = js_sys::Reflect::set(event, &"returnValue".into(), &true.into());
        }
    };
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "beforeunload", options, on_leave).forget();
}
