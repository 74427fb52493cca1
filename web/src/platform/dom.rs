//! What Yew cannot do by drawing: fields' text, focus, modal dialogs and the page itself.

use super::{document, window};
use gloo_events::EventListener;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{
    Element, Event, HtmlDialogElement, HtmlElement, HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement,
};
use yew::NodeRef;

/// Where the app draws, once the static shell is cleared.
pub fn take_root() -> Element {
    let root = document().get_element_by_id("app").unwrap_throw();
    root.set_text_content(None);
    root
}

pub fn set_language(tag: &str) {
    document().document_element().map(|page| page.set_attribute("lang", tag));
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

/// How many screens fit side by side. `panes.css` has the same sizes.
pub fn columns() -> u32 {
    let sizes = ["(min-width: 46em) and (min-height: 32em)", "(min-width: 75em) and (min-height: 32em)"];
    1 + sizes.into_iter().filter(|size| matches(size)).count() as u32
}

/// Presses the button that shows this key. Says whether there is one.
pub fn press(key: &str) -> bool {
    let button = document().query_selector(&format!("button[data-key='{key}']:enabled")).ok().flatten();
    button.and_then(|button| button.dyn_into::<HtmlElement>().ok()).inspect(HtmlElement::click).is_some()
}

pub fn watch_width(changed: fn()) {
    EventListener::new(&window(), "resize", move |_| changed()).forget();
}

fn target<T: JsCast>(event: &Event) -> Option<T> {
    event.target()?.dyn_into().ok()
}

/// The text of the field that `event` came from.
pub fn typed(event: &Event) -> String {
    let input = target::<HtmlInputElement>(event).map(|input| input.value());
    input.or_else(|| target::<HtmlTextAreaElement>(event).map(|area| area.value())).unwrap_or_default()
}

pub fn chosen(event: &Event) -> Option<usize> {
    target::<HtmlSelectElement>(event)?.selected_index().try_into().ok()
}

/// So that typing replaces what the field holds.
pub fn select_text(event: &Event) {
    if let Some(input) = target::<HtmlInputElement>(event) {
        input.select();
    }
}

pub fn focus(selector: &str) {
    let element = document().query_selector(selector).ok().flatten();
    element.and_then(|element| element.dyn_into::<HtmlElement>().ok()).map(|element| element.focus());
}

/// Opens the dialog, and returns what closes it and gives the focus back.
pub fn show_modal(dialog: &NodeRef) -> impl FnOnce() + use<> {
    let dialog = dialog.cast::<HtmlDialogElement>();
    dialog.as_ref().map(HtmlDialogElement::show_modal);
    focus("dialog[open] [type=submit]");
    focus("dialog[open] [data-first]");
    move || {
        dialog.iter().for_each(HtmlDialogElement::close);
        super::later(0, super::keys::return_to_opener);
    }
}

pub fn is_on_backdrop(event: &Event) -> bool {
    target::<HtmlDialogElement>(event).is_some()
}

/// Scrolls just far enough to show an element.
pub fn reveal(selector: &str) {
    let options = web_sys::ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    document()
        .query_selector(selector)
        .ok()
        .flatten()
        .inspect(|element| element.scroll_into_view_with_scroll_into_view_options(&options));
}

pub fn print() {
    let _ = window().print();
}

/// Safari announces printing only through the media query.
pub fn watch_printing(begun: fn()) {
    EventListener::new(&window(), "beforeprint", move |_| begun()).forget();
    if let Ok(Some(query)) = window().match_media("print") {
        EventListener::new(&query.clone(), "change", move |_| query.matches().then(begun).unwrap_or(())).forget();
    }
}

/// Whether the device is used by touch, and so may have no keyboard at hand.
pub fn is_touched() -> bool {
    matches("(pointer: coarse)")
}

fn matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|query| query.matches())
}
