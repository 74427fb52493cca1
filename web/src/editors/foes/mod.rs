//! Adding combatants: characters, copies of a template, a quick enemy, or only a name.

mod cards;
mod import;
mod names;
mod quick;

use crate::editors::{forecast, party};
use crate::i18n::Worded;
use crate::platform::random;
use crate::state::store::{Outcome, use_world};
use crate::state::{OpenFight, Sheet, dialog, store, toast};
use crate::ui::{Button, Field, Icon, NameInput, NumberInput, check, later, segments, use_draft};
use gambeson_rules::play::{FightAction, World};
use gambeson_rules::{Id, Name, Side, limits};
use quick::QuickEnemy;
use yew::prelude::*;

pub fn button(open: &OpenFight) -> Button {
    Button::new(t!("add-combatants"), opener(open))
}

fn opener(open: &OpenFight) -> impl Fn() + use<> {
    dialog::opener(later! { forecast, <Add ..open.clone() /> })
}

/// `None` where all of the saved party is in the fight.
pub fn party_button(open: &OpenFight, world: &World) -> Option<Button> {
    let join = world.party_joins(&party::members(world), &open.id)?;
    Some(Button::new(t!("party-joins"), move || _ = store::act(join.clone())).icon(Icon::SHEET).once())
}

fn count_input() -> NumberInput {
    NumberInput::new(Some(1)).within(1..=limits::COMBATANTS as i32)
}

/// One step, so that no player sees them before they are hidden. Those who are hidden lie in wait.
fn bring_in(open: &OpenFight, order: FightAction, ids: &[Id], hidden: bool, more: Vec<FightAction>) -> Outcome {
    let hide = |id: &Id| [FightAction::Hide(id.clone(), true), FightAction::OwnTurn(id.clone(), Some(false))];
    open.orders([order].into_iter().chain(ids.iter().filter(|_| hidden).flat_map(hide)).chain(more))
}

fn new_ids(count: u32) -> Vec<Id> {
    (0..count).map(|_| random::id()).collect()
}

fn hide_check(hidden: bool, set: Callback<bool>) -> Html {
    check(t!("hide"), hidden, set)
}

#[derive(Clone)]
struct Copies {
    count: NumberInput,
    side: Side,
    hidden: bool,
    query: String,
}

/// It stays open, since several usually join.
#[component]
pub fn Add(opened: &OpenFight) -> Html {
    let draft = use_draft(|| Copies { count: count_input(), side: Side::Foes, hidden: false, query: String::new() });
    forecast::adopt_styles();
    let world = use_world();
    let open = opened.in_world(&world);
    let Copies { side, hidden, query, .. } = draft.get();
    let mut absent = Sheet::lasting(&world);
    absent.retain(|sheet| open.fight.position(&sheet.who).is_none());
    // Players see the points of all on their side, so once there is a party, nobody else joins it unasked.
    let party = party::members(&world);
    let (friends, others): (Vec<_>, Vec<_>) =
        absent.iter().partition(|sheet| party.is_empty() || party.contains(&sheet.who));

    let joiner = |sheet: &Sheet, side, hidden| {
        let (open, who) = (open.clone(), sheet.who.clone());
        let join = draft.save_then(
            move |_| {
                Some(bring_in(
                    &open,
                    FightAction::Join(who.clone(), side),
                    std::slice::from_ref(&who),
                    hidden,
                    Vec::new(),
                ))
            },
            |events| toast::tell(&events),
        );
        html! {
            <li key={sheet.who.to_string()}>
                {Button::emitting(sheet.character.name.worded(), join).icon(Icon::ADD).html()}
            </li>
        }
    };
    let cards = cards::use_cards(&open, &draft, &world);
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
            <div class="columns">
                {Field::new(t!("search"), &query, draft.on(|form, text| form.query = text)).html()}
                {draft.stepper(t!("how-many"), |form| &mut form.count).html()}
            </div>
            {segments(t!("side"), Side::ALL, Some(&side), draft.on(|form, side| form.side = side))}
            {hide_check(hidden, draft.on(|form, hidden| form.hidden = hidden))}
            {cards}
            {Button::new(t!("import-foes"), dialog::opener(later! { more, <import::Import ..open.clone() /> })).icon(Icon::UPLOAD).html()}
            if !others.is_empty() {
                <h3>{t!("others-join", side = side)}</h3>
                <ul class="kinds">{for others.into_iter().map(|sheet| joiner(sheet, side, hidden))}</ul>
            }
            {forecast::line(&open)}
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
