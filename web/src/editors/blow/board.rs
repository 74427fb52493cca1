//! The middle of the blow's screen: the target, and beside it the keypad or else the few numbers and choices.

use super::form::{Message, Preview, Purpose, Target};
use super::{BlowForm, actions, keypad, options, scratch, target};
use crate::platform::dom;
use crate::state::Victim;
use crate::ui::{Button, Icon};
use gambeson_rules::Id;
use yew::prelude::*;

/// A part that is not aimed at comes of real dice, so their damage is typed next.
pub fn pick(form: &BlowForm) -> Callback<Id> {
    let reader = form.clone();
    form.on(move |part| {
        let preview = reader.preview();
        if preview.weapon().is_some() && preview.rolled_attack().is_err() && !preview.form.blow.aimed {
            keypad::take_up_real_dice();
        }
        Message::Pick(part)
    })
}

pub fn card(form: &BlowForm, preview: &Preview, pick: &Callback<Id>, has_keypad: bool) -> Html {
    let is_quick = preview.form.purpose == Purpose::QuickCalc;
    // Nothing is known of them, so their figure serves only to pick a part on.
    let is_unseen = preview.form.target == Target::Victim(Victim::Elsewhere) && !has_keypad && !preview.form.blow.aimed;
    let is_bare = is_unseen && dom::is_touched();
    let location = (!is_quick).then(|| target::location(form, preview)).flatten();
    let (over_figure, in_column) = if has_keypad { (location, None) } else { (None, location) };
    html! {
        <div class={classes!("card", "board", is_bare.then_some("bare"))}>
            if is_quick {
                {scratch::fields(form, preview)}
            } else if !is_bare {
                <div class="target">{target::figure(preview, pick)}<>{over_figure}</></div>
            }
            if has_keypad {
                {keypad::pad(form, preview)}
            } else {
                <div class="column">
                    {keypad::damage(form, preview)}
                    <>{in_column}</>
                    <>{dice_button(form, preview).map(|button| button.class("stacked").html())}</>
                    {options::row(form, preview)}
                </div>
            }
        </div>
    }
}

/// The way to roll that the main button does not offer.
fn dice_button(form: &BlowForm, preview: &Preview) -> Option<Button> {
    if !actions::awaits_roll(preview) {
        return Some(keypad::roll_button(form));
    }
    dom::is_touched().then(|| Button::new(t!("real-dice"), keypad::take_up_real_dice).icon(Icon::QUICK))
}
