//! The app's dice, and asking which they are when no weapon says.

use super::plan::{Damage, Slot, Spot};
use super::{Plan, Preview};
use crate::platform::random;
use crate::shared::Shared;
use crate::ui::dialog::{self, Dialog};
use crate::ui::{Button, DiceInput, use_draft};
use crate::words::Worded;
use gambeson_rules::dice::Dice;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Roll,
    Surprise,
    /// For an arrow that sticks.
    Arrow,
}

/// Throws whatever the players have not given themselves. If they gave both, it throws the damage again.
pub fn roll() {
    let preview = Preview::now();
    let plan = &preview.plan;
    let damage_given = plan.damage == Damage::Surprise || !plan.typed(Slot::Damage).is_empty();
    let place_open = !plan.aimed
        && preview.body_owner().body.parts.len() > 1
        && !matches!(plan.spot, Spot::Picked(_))
        && plan.typed(Slot::Location).is_empty();
    let damage_open = !(damage_given && place_open) && plan.damage != Damage::Surprise;
    if damage_open && preview.dice().is_none() {
        return ask(Purpose::Roll);
    }
    Plan::revise(|plan| {
        if let Some(dice) = preview.dice().filter(|_| damage_open) {
            plan.damage = Damage::Rolled(random::throw(dice));
        }
        if place_open {
            plan.spot = Spot::Rolled(random::throw(&preview.body_owner().body.dice));
        }
        plan.slot = Slot::Damage;
    });
}

pub fn ask(purpose: Purpose) {
    dialog::open(html! { <Which {purpose} /> });
}

fn take(dice: Dice, purpose: Purpose) {
    Plan::revise(|plan| {
        plan.dice = Some(dice);
        match purpose {
            Purpose::Surprise => plan.damage = Damage::Surprise,
            Purpose::Roll => plan.damage = Plan::default().damage,
            Purpose::Arrow => {}
        }
    });
    if purpose == Purpose::Roll {
        roll();
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    purpose: Purpose,
}

#[component]
fn Which(&Props { purpose }: &Props) -> Html {
    let draft = use_draft(|| DiceInput::new(Plan::get().dice.as_ref()));
    let common =
        ["1d6", "1d6+2", "2d6", "2d6+1", "2d6+3", "3d6"].into_iter().filter_map(|text| text.parse::<Dice>().ok());
    let common =
        common.map(|dice| Button::new(dice.worded(), dialog::closing(move || take(dice.clone(), purpose))).html());
    let body = html! {
        <>
            {(purpose == Purpose::Surprise).then(|| html! { <p>{t!("surprise-hint")}</p> })}
            <div class="chips">{for common}</div>
            {draft.get().field(t!("dice-with-bonus"), draft.tried(), draft.on(|input, text| input.text = text)).html()}
        </>
    };
    let use_them = draft.submit(move |input| input.value().map(|dice| take(dice, purpose)).map(|()| true));
    let dialog = match purpose {
        Purpose::Arrow => Dialog::new(t!("arrow-dice"), body).also(Button::new(t!("ask-when-pulled"), dialog::close)),
        _ => Dialog::new(t!("which-dice"), body),
    };
    dialog.submit(t!(if purpose == Purpose::Roll { "roll" } else { "done" }), use_them).html()
}
