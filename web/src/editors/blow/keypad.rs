//! The damage, and the keys under the thumb. They show only where numbers are typed.

use super::form::{Damage, Message, Preview, Purpose, Slot};
use super::{BlowForm, Props, dice, entry};
use crate::i18n;
use crate::platform::{dom, preference};
use crate::state;
use crate::ui::{Button, Icon};
use yew::prelude::*;
use yewdux::{Context, Store};

/// Set while the last attack on this device had real dice.
const REAL_DICE: &str = "real-dice";

#[derive(Clone, PartialEq)]
struct RealDice(bool);

impl Store for RealDice {
    fn new(_: &Context) -> Self {
        Self(preference::read(REAL_DICE).is_some())
    }

    fn should_notify(&self, old: &Self) -> bool {
        self != old
    }
}

pub fn take_up_real_dice() {
    preference::write(REAL_DICE, "yes");
    state::context().set(RealDice(true));
}

/// The keys stay for this blow, so that nothing moves under the finger.
pub fn note_apps_dice() {
    preference::remove(REAL_DICE);
}

#[hook]
pub fn use_is_shown(preview: &Preview) -> bool {
    let is_touched = *use_memo((), |()| dom::is_touched());
    use_effect_with((), |()| || state::context().set(RealDice::new(&state::context())));
    let has_real_dice = state::use_store::<RealDice>().0;
    is_touched && (has_real_dice || preview.weapon().is_none() || preview.form.purpose != Purpose::RealHit)
}

/// The app's roll stands in the field as real dice would, so typing over it means the same.
pub fn damage(form: &BlowForm, preview: &Preview) -> Html {
    let dealt = preview.rolled_attack().ok().map(|rolled_attack| rolled_attack.damage);
    let (is_dice, given) = match (&preview.form.blow.damage, preview.dice()) {
        (_, Some(dice)) if preview.is_surprise() => (false, dealt.or(Some(dice.highest().max(0).unsigned_abs()))),
        (Damage::Rolled(faces) | Damage::Faces(faces), _) if preview.types_dice() => (true, Some(faces.iter().sum())),
        (Damage::Rolled(faces) | Damage::Faces(faces), Some(dice)) => (false, dealt.or_else(|| dice.damage(faces))),
        _ => (preview.types_dice(), None),
    };
    let caption = match is_dice {
        true => "damage-dice",
        false if preview.is_surprise() => "caption-surprise",
        false => "damage",
    };
    entry::Entry {
        given: given.map(|number| number.to_string()),
        dice: preview.dice().filter(|_| is_dice).map(i18n::dice_to_throw),
        // What the dice come to with the bonus, so that nobody adds it twice.
        beside: dealt.filter(|_| is_dice).map(|total| t!("damage-in-all", damage = total)),
        ..entry::Entry::new(Slot::Damage, t!(caption))
    }
    .html(form, preview)
}

pub fn roll_button(form: &BlowForm) -> Button {
    Button::new(t!("roll"), form.does(dice::roll)).icon(Icon::DIE).key("R").once()
}

pub fn pad(form: &BlowForm, preview: &Preview) -> Html {
    html! { <div class="keypad">{damage(form, preview)}<Keys form={form.clone()} /></div> }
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
            {roll_button(form).class("stacked roll").html()}
        </>
    }
}
