//! A number that the keypad types into. It is a real field, which keeps the phone's own keyboard away.

use super::form::{Message, Preview, Slot};
use super::{BlowForm, keypad};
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

pub struct Entry {
    pub slot: Slot,
    pub caption: String,
    /// Shown in place of typed text, where the app came up with the number.
    pub given: Option<String>,
    /// What to throw for it, shown while it is empty.
    pub dice: Option<String>,
    /// What is added to it, or what it comes to.
    pub beside: Option<String>,
}

impl Entry {
    pub fn new(slot: Slot, caption: String) -> Self {
        Self { slot, caption, given: None, dice: None, beside: None }
    }

    pub fn html(self, form: &BlowForm, preview: &Preview) -> Html {
        let Self { slot, caption, given, dice, beside } = self;
        let is_wrong = preview.report.as_ref().is_err_and(|missing| missing.slot() == Some(slot));
        let onfocus = form.on(move |event: FocusEvent| {
            dom::select_text(&event);
            Message::Focus(slot)
        });
        let has_weapon = preview.weapon().is_some();
        let onclick = form.on(move |_| {
            has_weapon.then(keypad::take_up_real_dice);
            Message::Focus(slot)
        });
        html! {
            <label class={classes!("entry", class(slot), (preview.slot() == slot).then_some("active"))} data-key={key(slot)} {onclick}>
                <span>{caption}</span>
                <input
                    inputmode="none"
                    autocomplete="off"
                    placeholder={dice.unwrap_or_else(|| "–".to_owned())}
                    value={given.unwrap_or_else(|| preview.form.typed(slot).to_owned())}
                    aria-invalid={is_wrong.then_some("true")}
                    aria-describedby={is_wrong.then_some("lack")}
                    oninput={form.on(move |event: InputEvent| Message::Type(slot, dom::typed(&event)))}
                    {onfocus}
                />
                if let Some(beside) = beside {
                    <small class="sum" aria-hidden="true">{beside}</small>
                }
            </label>
        }
    }
}
