//! The keyboard, outside text fields and dialogs.

use super::{document, window};
use gloo_events::{EventListener, EventListenerOptions};
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventTarget, HtmlElement, KeyboardEvent};

pub struct Key {
    /// A capital such as `A`, or a word such as `Enter`.
    pub name: String,
    pub digit: Option<u32>,
    /// Ctrl, or Command.
    pub control: bool,
    pub shift: bool,
    /// The focus is in one of the keypad's fields, which take digits by themselves.
    pub in_entry: bool,
    /// The focus is on something that Enter would press, and not just because a click left it there.
    pub on_control: bool,
}

const LAST_LATIN: char = '\u{24F}';
const CONTROLS: &str = "a, button";

thread_local!(static CLICKED: RefCell<Option<Element>> = const { RefCell::new(None) });

fn note_click(event: &Event) {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    CLICKED.set(target.and_then(|target| target.closest(CONTROLS).ok()?));
}

/// What had the focus when a dialog opened, and what had been clicked.
struct Opener {
    focused: Option<Element>,
    clicked: Option<Element>,
}

thread_local!(static OPENER: RefCell<Option<Opener>> = const { RefCell::new(None) });

/// The browser forgets this when one dialog replaces another, or is taken off the page.
pub fn note_opener() {
    OPENER.set(Some(Opener { focused: document().active_element(), clicked: CLICKED.with_borrow(Clone::clone) }));
}

/// Gives the focus back to the opener, unless something else has taken it.
pub(super) fn return_to_opener() {
    let is_dropped = document().active_element().is_none_or(|active| active.tag_name() == "BODY");
    let opener = OPENER.with_borrow(|it| it.as_ref().and_then(|it| Some((it.focused.clone()?, it.clicked.clone()))));
    let Some((focused, clicked)) = opener.filter(|_| is_dropped) else { return };
    if focused.matches(".entry input").unwrap_or(false) {
        // The form may have moved on meanwhile.
        super::dom::focus(".entry.active input");
    } else if let (Ok(true), Some(control)) =
        (focused.matches("a, button, [role=application]"), focused.dyn_ref::<HtmlElement>())
    {
        CLICKED.set(clicked);
        let _ = control.focus();
    }
}

/// A key goes by what it types. Where that is a letter of another alphabet, it goes by its place.
fn name_of(typed: &str, place: &str) -> String {
    let mut signs = typed.chars();
    match (signs.next(), signs.next(), place.strip_prefix("Key")) {
        (Some(letter), None, _) if letter.is_ascii() => letter.to_ascii_uppercase().into(),
        (Some(letter), None, Some(latin)) if letter.is_alphabetic() && letter > LAST_LATIN => latin.to_owned(),
        _ => typed.to_owned(),
    }
}

fn read(event: &Event) -> Option<Key> {
    let press = event.dyn_ref::<KeyboardEvent>().filter(|press| !press.alt_key() && !press.repeat())?;
    let target = press.target()?.dyn_into::<Element>().ok()?;
    let within = |selector| target.closest(selector).is_ok_and(|found| found.is_some());
    if within(".field") || document().query_selector("dialog[open]").is_ok_and(|open| open.is_some()) {
        return None;
    }
    if press.code() == "Tab" {
        CLICKED.take();
    }
    Some(Key {
        name: name_of(&press.key(), &press.code()),
        digit: press.key().parse().ok(),
        control: press.ctrl_key() || press.meta_key(),
        shift: press.shift_key(),
        in_entry: within(".entry"),
        on_control: within(CONTROLS) && CLICKED.with_borrow(|clicked| clicked.as_ref() != Some(&target)),
    })
}

/// `handle` says whether it used the key.
fn listener(target: &EventTarget, handle: impl Fn(&Key) -> bool + 'static) -> EventListener {
    let on_key = move |event: &Event| {
        if !event.default_prevented() && read(event).is_some_and(|key| handle(&key)) {
            event.prevent_default();
        }
    };
    EventListener::new_with_options(target, "keydown", EventListenerOptions::enable_prevent_default(), on_key)
}

/// For as long as the page is open.
pub fn watch(handle: fn(&Key) -> bool) {
    listener(&window(), handle).forget();
    EventListener::new(&window(), "pointerdown", note_click).forget();
}

/// Gets each key before [`watch`] does. Returns what ends that.
pub fn watch_first(handle: impl Fn(&Key) -> bool + 'static) -> impl FnOnce() {
    let listener = listener(&document(), handle);
    move || drop(listener)
}

#[test]
fn a_key_goes_by_its_letter_and_only_in_another_alphabet_by_its_place() {
    for (typed, place, name) in [
        ("z", "KeyY", "Z"),
        ("a", "KeyQ", "A"),
        (",", "KeyM", ","),
        ("я", "KeyZ", "Z"),
        ("ç", "KeyB", "ç"),
        ("Enter", "NumpadEnter", "Enter"),
    ] {
        assert_eq!(name_of(typed, place), name);
    }
}
