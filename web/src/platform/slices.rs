//! Long work in short slices, so that taps and drawing go on. The one-file app has no worker.

use super::now;
use js_sys::Promise;
use std::rc::Weak;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

const SLICE_MILLISECONDS: u64 = 12;
pub const REDRAW_MILLISECONDS: u64 = 250;

/// The time that one slice has.
pub struct Slice {
    begun: u64,
}

impl Slice {
    pub fn begin() -> Self {
        Self { begun: now() }
    }

    pub fn is_over(&self) -> bool {
        now().abs_diff(self.begun) >= SLICE_MILLISECONDS
    }

    /// Once it is over, lets the browser have its turn and begins the next. Says whether it did.
    pub async fn pause_if_over(&mut self) -> bool {
        let is_over = self.is_over();
        if is_over {
            pause().await;
            *self = Self::begin();
        }
        is_over
    }

    /// Takes steps until the time is over or `step` says that none is left. Says whether all is done.
    pub fn fill(self, mut step: impl FnMut() -> bool) -> bool {
        while !self.is_over() {
            if !step() {
                return true;
            }
        }
        false
    }
}

/// Until the next slice. A timer would idle between two slices for a frame or more.
pub async fn pause() {
    let Ok(channel) = web_sys::MessageChannel::new() else { return };
    let message = Promise::new(&mut |arrived, _| channel.port1().set_onmessage(Some(&arrived)));
    _ = channel.port2().post_message(&JsValue::NULL);
    _ = JsFuture::from(message).await;
    channel.port1().close();
}

/// Works until `step` has none left or `work` is dropped, and draws now and then and at the end. No slice does both.
pub fn work_on<W: 'static>(work: Weak<W>, step: fn(&W) -> bool, draw: fn(&W)) {
    super::spawn(async move {
        let (mut drawn, mut is_done) = (now(), false);
        loop {
            pause().await;
            let Some(work) = work.upgrade() else { return };
            if is_done {
                return draw(&work);
            } else if now().abs_diff(drawn) >= REDRAW_MILLISECONDS {
                draw(&work);
                drawn = now();
            } else {
                is_done = Slice::begin().fill(|| step(&work));
            }
        }
    });
}
