//! A number that the keypad types into. It is a real field, which keeps the phone's own keyboard away.

use super::plan::Slot;
use super::{Plan, Preview};
use crate::platform::{self, dom};
use crate::shared::Shared;
use yew::prelude::*;

/// Moves the keyboard's focus there, once the screen is drawn.
pub fn focus(slot: Slot) {
    platform::later(0, move || {
        dom::focus(if slot == Slot::Location { ".entry.location input" } else { ".entry.damage input" })
    });
}

/// `rolled` is shown in place of typed text, where the app came up with the number.
pub fn field(preview: &Preview, slot: Slot, class: &'static str, caption: String, rolled: Option<u32>) -> Html {
    let plan = &preview.plan;
    let wrong = preview.outcome.as_ref().err().is_some_and(|lack| lack.slot() == Some(slot));
    let choose = move || Plan::change(|plan| (plan.slot, plan.overwrite) = (slot, true));
    let onfocus = move |event: FocusEvent| {
        dom::select_text(&event);
        choose();
    };
    html! {
        <label
            class={format!("entry {class}{}", if plan.slot == slot { " active" } else { "" })}
            onclick={move |_| choose()}
        >
            <span>{caption}</span>
            <input
                inputmode="none"
                autocomplete="off"
                placeholder="–"
                value={rolled.map_or_else(|| plan.typed(slot).to_owned(), |number| number.to_string())}
                aria-invalid={wrong.then_some("true")}
                aria-describedby={wrong.then_some("lack")}
                oninput={move |event: InputEvent| Plan::revise(|plan| plan.type_into(slot, dom::typed(&event)))}
                {onfocus}
            />
        </label>
    }
}
