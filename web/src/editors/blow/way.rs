//! What a game adds to a blow: the way to attack, what the players say of it, and the hits after the first.

use super::form::{Message, Preview};
use super::{BlowForm, Props};
use crate::editors::traits::TraitsInput;
use crate::i18n;
use crate::i18n::Worded;
use crate::platform::random;
use crate::state::dialog;
use crate::ui::{Button, Dialog, Icon, NumberInput, later, segments, use_draft};
use gambeson_rules::dice::Roll;
use gambeson_rules::play::{DamageRoll, Location};
use yew::prelude::*;

/// The way to attack, and the line of the attack roll.
#[component]
pub fn AttackRoll(Props { form }: &Props) -> Html {
    let preview = super::handle::use_preview(form);
    html! { <><>{choice(form, &preview)}</>{super::to_hit::line(form, &preview)}</> }
}

/// `None` where there is only one.
pub fn choice(form: &BlowForm, preview: &Preview) -> Option<Html> {
    let ways = Some(&preview.ways).filter(|ways| ways.len() > 1)?;
    Some(
        html! { <div class="ways">{segments(t!("way"), ways, preview.way().as_ref().or(ways.first()), form.on(Message::Way))}</div> },
    )
}

/// `None` where there is nothing that the players can say of the blow.
pub fn traits_button(form: &BlowForm, preview: &Preview) -> Option<Button> {
    let said = Some(i18n::traits(&preview.form.blow.traits)).filter(|said| !said.is_empty());
    let open = dialog::opener(later! { play, <Particulars form={form.clone()} /> });
    let button = Button::new(i18n::list([t!("blow-traits")].into_iter().chain(said.clone())), open).icon(Icon::DOTS);
    let face = html! { <span>{said.clone().unwrap_or_else(|| t!("blow-traits"))}</span> };
    (!preview.open_traits().is_empty()).then(|| button.face(face).class(if said.is_some() { "on" } else { "" }))
}

#[component]
fn Particulars(Props { form }: &Props) -> Html {
    let preview = form.preview();
    let draft = use_draft(|| TraitsInput::new(&preview.form.blow.traits));
    let fields = draft.get().html(&preview.open_traits(), draft.on(|input, new| *input = new));
    let form = form.clone();
    let take = draft.answer(TraitsInput::read, move |traits| form.send(Message::Traits(traits)));
    Dialog::new(t!("blow-traits"), fields).submit(t!("done"), take).html()
}

/// The app's dice for how often it hits, and for each hit after the first.
pub fn roll_further(form: &BlowForm) {
    let preview = form.preview();
    if let Some(dice) =
        preview.hit_dice().filter(|_| preview.form.blow.to_hit.hits.as_ref().is_none_or(|it| !it.is_typed()))
    {
        form.send(Message::HitRoll(Roll::Rolled(random::throw(&dice))));
    }
    let preview = form.preview();
    let (Some(dice), body) = (preview.dice(), &preview.struck().body) else { return };
    let hit = |_| (DamageRoll::Faces(random::throw(dice)), Location::Faces(random::throw(&body.dice)));
    if preview.lacks_further() {
        form.send(Message::Further((1..preview.hits()).map(hit).collect()));
    }
}

pub fn ask_for_further(form: &BlowForm) {
    dialog::open(later! { play, <Further form={form.clone()} /> });
}

/// For real dice.
#[component]
fn Further(Props { form }: &Props) -> Html {
    let preview = super::handle::use_preview(form);
    let draft = use_draft(Vec::<[String; 2]>::new);
    let count = preview.hits().saturating_sub(1) as usize;
    let types_dice = preview.types_dice();
    let input = |typed: &Vec<[String; 2]>, hit: usize, column: usize| {
        let mut input = NumberInput::new(None);
        input.text = typed.get(hit).map(|row| row[column].clone()).unwrap_or_default();
        input
    };
    let field = |hit: usize, column: usize| {
        let typed = draft.on(move |rows, text| {
            rows.resize(rows.len().max(hit + 1), Default::default());
            rows[hit][column] = text;
        });
        let id = [if types_dice { "damage-dice" } else { "on-damage" }, "caption-location"][column];
        input(&draft.get(), hit, column).field(format!("{}. {}", hit + 2, t!(id)), draft.tried(), typed).html()
    };
    let results = preview.hit_dice().map(|dice| {
        let chosen = preview.form.blow.to_hit.hits.as_ref().and_then(|roll| roll.result(&dice).ok());
        let button = |total: i32| {
            Button::new(total.to_string(), form.tap(Message::HitRoll(Roll::Total(total)))).pressed(chosen == Some(total))
        };
        html! { <div class="numbers" role="group" aria-label={dice.worded()}>{for dice.range().take(100).map(|it| button(it).html())}</div> }
    });
    let body = html! { <>{results}<div class="columns">{for (0..2 * count).map(|at| field(at / 2, at % 2))}</div></> };
    let read = move |typed: &Vec<[String; 2]>| {
        let hit = |hit| {
            let damage = input(typed, hit, 0).value()?;
            let roll = if types_dice { DamageRoll::Sum(damage) } else { DamageRoll::Total(damage) };
            Some((roll, Location::Typed(input(typed, hit, 1).value()?)))
        };
        (0..count).map(hit).collect()
    };
    let roll = Button::new(t!("roll"), dialog::closing(form.does(roll_further))).icon(Icon::DIE).class("wide");
    let form = form.clone();
    let take = draft.answer(read, move |further| form.send(Message::Further(further)));
    Dialog::new(t!("further-hits"), body).also(roll).submit(t!("done"), take).html()
}
