//! Adding combatants: characters, copies of a template, a quick enemy, or only a name.

use super::{Field, quick::QuickEnemy};
use crate::characters;
use crate::platform::random;
use crate::store::use_world;
use crate::ui::dialog::{self, Dialog};
use crate::ui::{Button, Icon, NameInput, NumberInput, segments, toast, use_draft};
use crate::words::Worded;
use gambeson_rules::play::Order;
use gambeson_rules::{Character, Id, Name, Side, limits};
use std::rc::Rc;
use yew::prelude::*;

pub fn button(field: &Field) -> Button {
    Button::new(t!("add-combatants"), dialog::opener(html! { <Add id={field.id.clone()} /> }))
}

pub fn count_input() -> NumberInput {
    NumberInput::new(Some(1)).within(1..=limits::COMBATANTS as i32)
}

pub fn enlist(field: &Field, template: Rc<Character>, count: u32, side: Side) -> bool {
    field.order(Order::Enlist(template, (0..count).map(|_| random::id()).collect(), side))
}

#[derive(Properties, PartialEq)]
struct Props {
    id: Id,
}

#[component]
fn Add(Props { id }: &Props) -> Html {
    let draft = use_draft(|| (count_input(), Side::Foes));
    let world = use_world();
    let Some(field) = Field::of(&world, id) else { return Html::default() };
    let (count, side) = draft.get();
    let mut absent = characters::sorted(&world, false);
    absent.retain(|sheet| field.fight.place(&sheet.who).is_none());
    // The dialog stays open, since the whole party usually joins.
    let joiners = absent.iter().map(|sheet| {
        let (join, name) = (field.on(Order::Join(sheet.who.clone(), Side::Party)), sheet.character.name.clone());
        let join = move || {
            join();
            toast::show(t!("event-joined", who = name));
        };
        html! {
            <li key={sheet.who.to_string()}>
                {Button::new(sheet.character.name.worded(), join).icon(Icon::ADD).html()}
            </li>
        }
    });
    let templates = world.templates().map(|(_, one)| Rc::clone(one)).chain(characters::ready().skip(1).map(Rc::new));
    let own = world.templates().count();
    let copies = templates.enumerate().map(|(index, template)| {
        let (field, label) = (field.clone(), template.name.worded());
        let add = draft.submit(move |(count, side)| Some(enlist(&field, Rc::clone(&template), count.value()?, *side)));
        let times = count.value().filter(|&count| count > 1).map(|count| format!(" × {count}"));
        let mark = (index < own).then(|| html! { <small>{t!("own-template")}</small> });
        Button::new(label + &times.unwrap_or_default(), move || add.emit(())).with(mark.unwrap_or_default()).html()
    });
    let body = html! {
        <>
            <div class="pair">
                {Button::new(t!("quick-enemy"), dialog::opener(html! { <QuickEnemy ..field.clone() /> })).html()}
                {Button::new(t!("only-a-name"), dialog::opener(html! { <Guest ..field.clone() /> })).html()}
            </div>
            if !absent.is_empty() {
                <h3>{t!("join-party")}</h3>
                <ul class="kinds">{for joiners}</ul>
            }
            <h3>{t!("from-template")}</h3>
            {draft.stepper(t!("how-many"), |form| &mut form.0).html()}
            {segments(t!("side"), Side::ALL, Some(&side), draft.on(|form, side| form.1 = side))}
            <div class="kinds">{for copies}</div>
        </>
    };
    Dialog::new(t!("add-combatants"), body).html()
}

#[component]
fn Guest(field: &Field) -> Html {
    let draft = use_draft(|| (NameInput::new(&Name::stock("nameless"), "nameless"), Side::Party));
    let (name, side) = draft.get();
    let body = html! {
        <>
            <small>{t!("guest-hint")}</small>
            {name.field(draft.on(|form, text| form.0.text = text)).first(true).html()}
            {segments(t!("side"), Side::ALL, Some(&side), draft.on(|form, side| form.1 = side))}
        </>
    };
    let field = field.clone();
    let save = draft.submit(move |(name, side)| Some(field.order(Order::Guest(random::id(), name.value()?, *side))));
    Dialog::new(t!("only-a-name"), body).submit(t!("save"), save).html()
}
