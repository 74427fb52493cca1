//! The app's dice, and asking which they are when no weapon says.

use super::BlowForm;
use super::form::Message;
use crate::i18n::Worded;
use crate::platform::random;
use crate::state::{dialog, toast};
use crate::ui::{Button, Dialog, DiceInput, use_draft};
use gambeson_rules::dice::Dice;
use yew::prelude::*;

/// Why the dice are asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Reason {
    Roll,
    Surprise,
    StuckArrow,
    /// The user wants others than those that they named.
    Change,
}

pub fn roll(form: &BlowForm) {
    let preview = form.preview();
    let wanted = preview.to_roll();
    if !wanted.damage && !wanted.location {
        return toast::show(t!("nothing-to-roll"));
    }
    let dice = preview.dice().filter(|_| wanted.damage);
    if wanted.damage && dice.is_none() {
        return ask(form, Reason::Roll);
    }
    let location = wanted.location.then(|| random::throw(&preview.struck().body.dice));
    form.send(Message::Rolled { damage: dice.map(random::throw), location });
}

pub fn ask(form: &BlowForm, reason: Reason) {
    dialog::open(html! { <Which form={form.clone()} {reason} /> });
}

fn take(form: &BlowForm, dice: Dice, reason: Reason) {
    form.send(Message::Dice(dice));
    match reason {
        Reason::Roll => roll(form),
        Reason::Surprise => form.send(Message::Surprise(true)),
        Reason::StuckArrow | Reason::Change => {}
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    form: BlowForm,
    reason: Reason,
}

#[component]
fn Which(&Props { ref form, reason }: &Props) -> Html {
    let draft = use_draft(|| DiceInput::new(form.preview().dice()));
    let common = ["1d6", "1d6+2", "2d6", "2d6+1", "2d6+3", "3d6"].into_iter().filter_map(|text| text.parse().ok());
    let common = common.map(|dice: Dice| {
        let form = form.clone();
        Button::new(dice.worded(), dialog::closing(move || take(&form, dice.clone(), reason))).html()
    });
    let body = html! {
        <>
            {(reason == Reason::Surprise).then(|| html! { <p>{t!("surprise-hint")}</p> })}
            <div class="chips">{for common}</div>
            {draft.get().field(t!("dice-with-bonus"), draft.tried(), draft.on(|input, text| input.text = text)).html()}
        </>
    };
    let form = form.clone();
    let use_them = draft.answer(DiceInput::value, move |dice| take(&form, dice, reason));
    let dialog = match reason {
        Reason::StuckArrow => {
            Dialog::new(t!("arrow-dice"), body).also(Button::new(t!("ask-when-pulled"), dialog::close))
        }
        _ => Dialog::new(t!("which-dice"), body),
    };
    dialog.submit(t!(if reason == Reason::Roll { "roll" } else { "done" }), use_them).html()
}
