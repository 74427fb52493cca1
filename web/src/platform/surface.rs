//! An element that is panned, pinched and drawn on. Its style must set `touch-action: none`.

use super::{document, property};
use gloo_events::{EventListener, EventListenerOptions};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{CssStyleSheet, Element, Event, HtmlElement, MouseEvent, PointerEvent, WheelEvent};
use yew::NodeRef;

/// In pixels from the element's middle.
pub type Pixel = [f64; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// A finger, a pen, or a mouse's button. Any but the main button `only_pans`.
    Down {
        pointer: i32,
        at: Pixel,
        only_pans: bool,
    },
    Move {
        pointer: i32,
        at: Pixel,
    },
    Up {
        pointer: i32,
        at: Pixel,
    },
    Cancel {
        pointer: i32,
    },
    Zoom {
        by: f64,
        at: Pixel,
    },
}

fn read(element: &Element, event: &Event) -> Option<Input> {
    let (mouse, frame) = (event.dyn_ref::<MouseEvent>()?, element.get_bounding_client_rect());
    let at = [
        f64::from(mouse.client_x()) - frame.x() - frame.width() / 2.0,
        f64::from(mouse.client_y()) - frame.y() - frame.height() / 2.0,
    ];
    if let Some(wheel) = event.dyn_ref::<WheelEvent>() {
        event.prevent_default();
        let pixels = wheel.delta_y() * if wheel.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 30.0 };
        // A trackpad's pinch comes as a wheel with Ctrl, in much smaller steps.
        return Some(Input::Zoom {
            by: (-pixels * if wheel.ctrl_key() { 0.01 } else { 0.002 }).clamp(-0.4, 0.4).exp(),
            at,
        });
    }
    let pointer = event.dyn_ref::<PointerEvent>()?.pointer_id();
    Some(match event.type_().as_str() {
        "pointerdown" => {
            let _ = element.set_pointer_capture(pointer);
            Input::Down { pointer, at, only_pans: mouse.button() != 0 }
        }
        "pointermove" => Input::Move { pointer, at },
        "pointerup" => Input::Up { pointer, at },
        _ => Input::Cancel { pointer },
    })
}

/// Returns what ends that.
pub fn watch(node: &NodeRef, take: Rc<dyn Fn(Input)>) -> impl FnOnce() + use<> {
    let listen = |element: &Element, name| {
        let (own, take) = (element.clone(), Rc::clone(&take));
        let heard = move |event: &Event| match event.type_().as_str() {
            "contextmenu" => event.prevent_default(),
            _ => read(&own, event).into_iter().for_each(&*take),
        };
        EventListener::new_with_options(element, name, EventListenerOptions::enable_prevent_default(), heard)
    };
    let names = ["pointerdown", "pointermove", "pointerup", "pointercancel", "wheel", "contextmenu"];
    let listeners = node.cast::<Element>().map(|element| names.map(|name| listen(&element, name)));
    move || drop(listeners)
}

pub fn size(node: &NodeRef) -> Pixel {
    node.cast::<Element>().map_or([0.0; 2], |element| [element.client_width(), element.client_height()].map(f64::from))
}

/// With no drawing by Yew, so that it can follow a finger.
pub fn set_style(node: &NodeRef, name: &str, value: &str) {
    node.cast::<HtmlElement>().map(|element| element.style().set_property(name, value));
}

/// Adds a style sheet that came with a later part of the site.
pub fn adopt_styles(css: &str) {
    if let (Ok(sheet), Ok(sheets)) =
        (CssStyleSheet::new(), property(&document(), "adoptedStyleSheets").dyn_into::<js_sys::Array>())
    {
        let _ = sheet.replace_sync(css);
        sheets.push(&sheet);
    }
}
