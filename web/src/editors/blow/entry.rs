//! A number that the keypad types into. It is a real field, which keeps the phone's own keyboard away.

use super::BlowForm;
use super::form::{Message, Preview, Slot};
use crate::platform;
use crate::platform::dom;
use yew::prelude::*;

fn class(slot: Slot) -> &'static str {
    match slot {
        Slot::Next => "active",
        Slot::ToHit => "attack",
        Slot::Parry => "parry",
        Slot::Damage => "damage",
        Slot::Location => "location",
        Slot::Armor => "armor-value",
        Slot::Shield => "shield-value",
    }
}

/// The key that leads to it.
fn key(slot: Slot) -> Option<&'static str> {
    match slot {
        Slot::ToHit => Some("H"),
        Slot::Damage => Some("D"),
        Slot::Location => Some("L"),
        _ => None,
    }
}

fn focus_now(slot: Slot) {
    dom::focus(&format!(".entry.{} input", class(slot)));
}

/// Moves the keyboard's focus there, once the screen is drawn.
pub fn focus(slot: Slot) {
    platform::later(0, move || focus_now(slot));
}

/// The form moves on by itself, and the focus must not stay behind in the field that it has left.
pub fn follow(form: &BlowForm) {
    focus_now(form.preview().slot());
}

/// `given` is shown in place of typed text, where the app came up with the number.
pub fn field(form: &BlowForm, preview: &Preview, slot: Slot, caption: String, given: Option<String>) -> Html {
    let is_wrong = preview.report.as_ref().is_err_and(|missing| missing.slot() == Some(slot));
    let onfocus = form.on(move |event: FocusEvent| {
        dom::select_text(&event);
        Message::Focus(slot)
    });
    html! {
        <label
            class={classes!("entry", class(slot), (preview.slot() == slot).then_some("active"))}
            data-key={key(slot)}
            onclick={form.on(move |_| Message::Focus(slot))}
        >
            <span>{caption}</span>
            <input
                inputmode="none"
                autocomplete="off"
                placeholder="–"
                value={given.unwrap_or_else(|| preview.form.typed(slot).to_owned())}
                aria-invalid={is_wrong.then_some("true")}
                aria-describedby={is_wrong.then_some("lack")}
                oninput={form.on(move |event: InputEvent| Message::Type(slot, dom::typed(&event)))}
                {onfocus}
            />
        </label>
    }
}
