//! A WebSocket to an MQTT broker, and the list of brokers that the site offers.

use super::{document, window};
use gloo_events::EventListener;
use js_sys::Uint8Array;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{BinaryType, MessageEvent, RequestCache, RequestInit, WebSocket};

const RELAYS: &str = "relays.json";
/// Bytes that may wait to be sent. A browser closes a socket whose buffer is full.
const BACKLOG: u32 = 4_000_000;

/// It closes when it is dropped.
pub struct Socket {
    socket: WebSocket,
    frames: Rc<RefCell<Vec<Vec<u8>>>>,
    _listeners: [EventListener; 3],
}

impl Socket {
    /// `wake` runs whenever there is something to look at. `None` where the browser will not even try.
    pub fn open(address: &str, wake: fn()) -> Option<Self> {
        let socket = WebSocket::new_with_str(address, "mqtt").ok()?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        let frames = Rc::<RefCell<Vec<Vec<u8>>>>::default();
        let arriving = Rc::clone(&frames);
        let own = socket.clone();
        let on_message = EventListener::new(&socket, "message", move |event| {
            let data = event.dyn_ref::<MessageEvent>().map(MessageEvent::data);
            let bytes = data.filter(|data| data.is_object()).map(|data| Uint8Array::new(&data).to_vec());
            match bytes {
                Some(bytes) => arriving.borrow_mut().push(bytes),
                // MQTT allows no frame of text.
                None => _ = own.close(),
            }
            wake();
        });
        let [on_open, on_close] = ["open", "close"].map(|kind| EventListener::new(&socket, kind, move |_| wake()));
        Some(Self { socket, frames, _listeners: [on_message, on_open, on_close] })
    }

    pub fn is_open(&self) -> bool {
        self.socket.ready_state() == WebSocket::OPEN
    }

    pub fn is_closed(&self) -> bool {
        self.socket.ready_state() >= WebSocket::CLOSING
    }

    pub fn is_clogged(&self) -> bool {
        self.socket.buffered_amount() > BACKLOG
    }

    pub fn take_frames(&self) -> Vec<Vec<u8>> {
        self.frames.take()
    }

    pub fn send(&self, frame: &[u8]) {
        let _ = self.socket.send_with_u8_array(frame);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.socket.close();
    }
}

/// `changed` runs when the page comes into view or the network changes, after which a socket may only look open.
pub fn watch_network(changed: fn()) {
    let on_return = move |_: &web_sys::Event| {
        if !document().hidden() {
            changed();
        }
    };
    EventListener::new(&document(), "visibilitychange", on_return).forget();
    for kind in ["online", "offline"] {
        EventListener::new(&window(), kind, move |_| changed()).forget();
    }
}

/// The text of `relays.json`, past every cache; and the app's address for other devices, where the host names one.
pub async fn fetch_relays() -> Option<(String, Option<String>)> {
    if let Some(block) = document().get_element_by_id(RELAYS) {
        return Some((block.text_content()?, None));
    }
    let fresh = RequestInit::new();
    fresh.set_cache(RequestCache::NoStore);
    let fetched = JsFuture::from(window().fetch_with_str_and_init(RELAYS, &fresh)).await.ok()?;
    let response = fetched.dyn_into::<web_sys::Response>().ok().filter(web_sys::Response::ok)?;
    let text = JsFuture::from(response.text().ok()?).await.ok()?.as_string()?;
    Some((text, response.headers().get("Gambeson-Site").ok()?))
}
