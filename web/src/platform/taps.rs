//! A double tap never does two things.

use super::window;
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent};

const MILLISECONDS: f64 = 350.0;
const PIXELS: i32 = 12;

struct Tap {
    control: Element,
    at: (i32, i32),
    time: f64,
}

impl Tap {
    fn of(event: &Event) -> Option<Self> {
        // A click from the keyboard or a screen reader has no count.
        let click = event.dyn_ref::<MouseEvent>().filter(|click| click.detail() > 0)?;
        let target = click.target()?.dyn_into::<Element>().ok()?;
        let control = target.closest("button, a, label").ok()?.unwrap_or(target);
        Some(Self { control, at: (click.client_x(), click.client_y()), time: click.time_stamp() })
    }

    /// The same finger again, on whatever the first tap put under it, or on a button that acts once.
    fn echoes(&self, first: &Self) -> bool {
        let close = (self.at.0 - first.at.0).abs().max((self.at.1 - first.at.1).abs()) < PIXELS;
        let repeats = self.control == first.control && !self.control.has_attribute("data-once");
        close && self.time - first.time < MILLISECONDS && !repeats
    }
}

pub fn guard() {
    let mut last: Option<Tap> = None;
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let on_click = move |event: &Event| match Tap::of(event) {
        Some(tap) if last.as_ref().is_some_and(|first| tap.echoes(first)) => {
            event.prevent_default();
            event.stop_propagation();
        }
        tap => last = tap,
    };
    EventListener::new_with_options(&window(), "click", options, on_click).forget();
}
