//! Adding combatants: characters, copies of a template, a quick enemy, or only a name.

use super::quick::QuickEnemy;
use crate::editors::{characters, party};
use crate::i18n::Worded;
use crate::platform::random;
use crate::state::store::{Outcome, use_world};
use crate::state::{OpenFight, Sheet, dialog, live, store, toast};
use crate::ui::{Button, Icon, NameInput, NumberInput, check, segments, use_draft};
use gambeson_rules::play::{Action, FightAction, World};
use gambeson_rules::{Character, Id, Name, Side, limits};
use std::rc::Rc;
use yew::prelude::*;

pub fn button(open: &OpenFight) -> Button {
    Button::new(t!("add-combatants"), dialog::opener(html! { <Add ..open.clone() /> }))
}

/// `None` where all of the saved party is in the fight.
pub fn party_button(open: &OpenFight, world: &World) -> Option<Button> {
    let join = world.party_joins(&party::members(world), &open.id)?;
    Some(Button::new(t!("party-joins"), move || _ = store::act(join.clone())).icon(Icon::SHEET).once())
}

pub fn count_input() -> NumberInput {
    NumberInput::new(Some(1)).within(1..=limits::COMBATANTS as i32)
}

pub fn enlist(open: &OpenFight, template: Rc<Character>, count: u32, side: Side, hidden: bool) -> Outcome {
    let ids: Vec<Id> = (0..count).map(|_| random::id()).collect();
    bring_in(open, FightAction::Enlist(template, ids.clone(), side), ids, hidden)
}

fn bring_in(open: &OpenFight, order: FightAction, ids: Vec<Id>, hidden: bool) -> Outcome {
    if !hidden {
        return open.order(order);
    }
    // One step, so that no player sees them in between.
    let orders = [order].into_iter().chain(ids.into_iter().map(|id| FightAction::Hide(id, true)));
    store::attempt(Action::Together(orders.map(|order| Action::Fight(open.id.clone(), order)).collect()))
}

/// Only where there are players to hide from.
pub fn hide_check(hidden: bool, set: Callback<bool>) -> Option<Html> {
    live::now().open_table().map(|_| check(t!("hide"), hidden, set))
}

#[derive(Clone)]
struct Copies {
    count: NumberInput,
    side: Side,
    hidden: bool,
}

/// It stays open, since several usually join.
#[component]
fn Add(opened: &OpenFight) -> Html {
    let draft = use_draft(|| Copies { count: count_input(), side: Side::Foes, hidden: false });
    let world = use_world();
    let open = opened.in_world(&world);
    let Copies { count, side, hidden } = draft.get();
    let mut absent = Sheet::lasting(&world);
    absent.retain(|sheet| open.fight.position(&sheet.who).is_none());
    // Players see the points of all on their side, so once there is a party, nobody else joins it unasked.
    let party = party::members(&world);
    let (friends, others): (Vec<_>, Vec<_>) =
        absent.iter().partition(|sheet| party.is_empty() || party.contains(&sheet.who));

    let joiner = |sheet: &Sheet, side, hidden| {
        let (open, who) = (open.clone(), sheet.who.clone());
        let join = draft.save_then(
            move |_| Some(bring_in(&open, FightAction::Join(who.clone(), side), vec![who.clone()], hidden)),
            |events| toast::tell(&events),
        );
        html! {
            <li key={sheet.who.to_string()}>
                {Button::emitting(sheet.character.name.worded(), join).icon(Icon::ADD).html()}
            </li>
        }
    };
    let templates =
        world.templates().map(|(_, one)| Rc::clone(one)).chain(characters::ready(world.rules()).skip(1).map(Rc::new));
    let own = world.templates().count();
    let copies = templates.enumerate().map(|(index, template)| {
        let open = open.clone();
        let label = template.name.worded();
        let add = draft.save_then(
            move |form| Some(enlist(&open, Rc::clone(&template), form.count.value()?, form.side, form.hidden)),
            |events| toast::tell(&events),
        );
        let times = count.value().filter(|&count| count > 1).map(|count| format!(" × {count}"));
        let mark = (index < own).then(|| html! { <small>{t!("own-template")}</small> });
        Button::emitting(label + &times.unwrap_or_default(), add).with(mark.unwrap_or_default()).html()
    });
    let body = html! {
        <>
            <div class="pair">
                {Button::new(t!("quick-enemy"), dialog::opener(html! { <QuickEnemy ..open.clone() /> })).html()}
                {Button::new(t!("only-a-name"), dialog::opener(html! { <Guest ..open.clone() /> })).html()}
            </div>
            if !friends.is_empty() {
                <h3>{t!("join-party")}</h3>
                <ul class="kinds">{for friends.into_iter().map(|sheet| joiner(sheet, Side::Party, false))}</ul>
                {party_button(&open, &world).map(Button::html)}
            }
            <h3>{t!("from-template")}</h3>
            {draft.stepper(t!("how-many"), |form| &mut form.count).html()}
            {segments(t!("side"), Side::ALL, Some(&side), draft.on(|form, side| form.side = side))}
            {hide_check(hidden, draft.on(|form, hidden| form.hidden = hidden))}
            <div class="kinds">{for copies}</div>
            if !others.is_empty() {
                <h3>{t!("others-join", side = side)}</h3>
                <ul class="kinds">{for others.into_iter().map(|sheet| joiner(sheet, side, hidden))}</ul>
            }
        </>
    };
    draft
        .dialog(t!("add-combatants"), body)
        .also(Button::new(t!("done"), dialog::closing(toast::clear)).primary())
        .html()
}

#[derive(Clone)]
struct GuestForm {
    name: NameInput,
    side: Side,
}

#[component]
fn Guest(open: &OpenFight) -> Html {
    let draft =
        use_draft(|| GuestForm { name: NameInput::new(&Name::stock("nameless"), "nameless"), side: Side::Party });
    let GuestForm { name, side } = draft.get();
    let body = html! {
        <>
            <small>{t!("guest-hint")}</small>
            {name.field(draft.on(|form, text| form.name.text = text)).first(true).html()}
            {segments(t!("side"), Side::ALL, Some(&side), draft.on(|form, side| form.side = side))}
        </>
    };
    let open = open.clone();
    let save =
        draft.save(move |form| Some(open.order(FightAction::Guest(random::id(), form.name.value()?, form.side))));
    draft.dialog(t!("only-a-name"), body).submit(t!("save"), save).html()
}
