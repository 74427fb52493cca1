//! The damage, and the keys under the thumb.

use super::form::{Damage, Message, Preview, Slot};
use super::{BlowForm, Props, dice, entry};
use crate::ui::{Button, Icon};
use yew::prelude::*;

pub fn pad(form: &BlowForm, preview: &Preview) -> Html {
    let dealt = || preview.rolled_attack().ok().map(|rolled_attack| rolled_attack.damage);
    let (caption, given) = match (&preview.form.blow.damage, preview.dice()) {
        (Damage::Rolled(faces), Some(dice)) => ("caption-rolled", dealt().or_else(|| dice.damage(faces))),
        (Damage::Faces(_), _) => ("caption-total", dealt()),
        (_, Some(dice)) if preview.is_surprise() => {
            ("caption-surprise", dealt().or(Some(dice.highest().max(0).unsigned_abs())))
        }
        _ if preview.types_dice() => ("caption-dice", None),
        _ => ("caption-total", None),
    };
    html! {
        <div class="keypad">
            {entry::field(form, preview, Slot::Damage, t!(caption), given.map(|damage| damage.to_string()))}
            // What the dice come to with the bonus, so that nobody adds it twice.
            if let Some(total) = (caption == "caption-dice").then(dealt).flatten() {
                <small class="sum" aria-hidden="true">{t!("damage-in-all", damage = total)}</small>
            }
            <Keys form={form.clone()} />
        </div>
    }
}

/// A component, so that it is drawn only once.
#[component]
fn Keys(Props { form }: &Props) -> Html {
    let key = |digit: u32| Button::new(digit.to_string(), form.tap(Message::Digit(digit))).html();
    html! {
        <>
            {for (1..=9).map(key)}
            {Button::new(t!("erase"), form.tap(Message::Erase)).only_icon(Icon::BACKSPACE).html()}
            {key(0)}
            {Button::new(t!("roll"), form.does(dice::roll)).icon(Icon::DIE).class("stacked roll").key("R").once().html()}
        </>
    }
}
