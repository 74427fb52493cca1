//! The damage, and the keys under the thumb.

use super::plan::{Damage, Slot};
use super::{Plan, Preview, dice, entry};
use crate::ui::{Button, Icon};
use yew::prelude::*;

/// One more than the limit allows, so that going past it shows the limit.
const MOST_DIGITS: usize = 5;

pub fn press(digit: u32) {
    let highest_location = *Preview::now().body_owner().body.dice.range().end();
    Plan::revise(|plan| {
        let kept = if plan.overwrite { "" } else { plan.typed(plan.slot).trim_start_matches('0') };
        if kept.len() < MOST_DIGITS {
            plan.type_into(plan.slot, format!("{kept}{digit}"));
        }
        // A location that no further digit could continue is complete.
        let location = plan.typed(Slot::Location).parse::<i32>().ok().filter(|_| plan.slot == Slot::Location);
        if location.is_some_and(|number| number <= highest_location && number * 10 > highest_location) {
            plan.back_to_damage();
        }
    });
}

pub fn erase() {
    Plan::revise(|plan| {
        let mut text = plan.typed(plan.slot).to_owned();
        text.pop();
        plan.type_into(plan.slot, text);
    });
}

fn key(digit: u32) -> Html {
    Button::new(digit.to_string(), move || press(digit)).html()
}

pub fn pad(preview: &Preview) -> Html {
    let dice = preview.dice();
    let (caption, rolled) = match (&preview.plan.damage, dice) {
        (Damage::Rolled(faces), Some(dice)) => {
            (t!("caption-rolled"), preview.swing().ok().map(|swing| swing.damage).or_else(|| dice.damage(faces)))
        }
        (Damage::Surprise, Some(dice)) => {
            let bare = *dice.damage_range().end();
            (t!("caption-surprise"), Some(preview.swing().map_or(bare, |swing| swing.damage)))
        }
        _ if preview.types_dice() => (t!("caption-dice"), None),
        _ => (t!("caption-total"), None),
    };
    html! {
        <div class="keypad">
            {entry::field(preview, Slot::Damage, "damage", caption, rolled)}
            <Keys />
        </div>
    }
}

/// A component, so that it is drawn only once.
#[component]
fn Keys() -> Html {
    html! {
        <>
            {for (1..=9).map(key)}
            {Button::new(t!("erase"), erase).only_icon(Icon::BACKSPACE).html()}
            {key(0)}
            {Button::new(t!("roll"), dice::roll).icon(Icon::DIE).class("stacked roll").once().html()}
        </>
    }
}
