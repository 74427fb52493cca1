//! Setting an effect, or damage that ignores armor, with no blow.

use super::particulars;
use crate::store::{self, Sheet};
use crate::ui::dialog::{self, Dialog};
use crate::ui::{Button, DiceInput, Field, NumberInput, segments, toast, use_draft};
use crate::words::{self, Worded, name_problem};
use gambeson_rules::hit::{Critical, Harm};
use gambeson_rules::play::{Edit, Event, Particulars};
use gambeson_rules::{Affliction, Arrow, Condition, StuckArrow};
use std::rc::Rc;
use yew::prelude::*;

pub fn bleeding(sheet: &Sheet) {
    dialog::open(html! { <Bleeding ..sheet.clone() /> });
}

pub fn open(sheet: &Sheet) {
    let form = |id, form: Html| Button::new(t!(id), dialog::opener(form)).html();
    let event = |&event: &Critical| {
        if event == Critical::StuckArrow {
            return form("stuck-arrow", html! { <ArrowForm ..sheet.clone() /> });
        }
        let bar = sheet.character.bar(event, None, None, &sheet.rules);
        let (target, sheet) = (Rc::clone(&sheet.character), sheet.clone());
        let done = Callback::from(move |particulars: Particulars| {
            if let Ok(Some(affliction)) = particulars.affliction(event, &sheet.character, &sheet.rules) {
                store::edit(&sheet.who, Edit::Afflict(affliction));
            }
        });
        let button = Button::new(event.worded(), move || particulars::ask(event, Rc::clone(&target), done.clone()));
        bar.into_iter().fold(button, |button, bar| button.row(bar.worded()).enabled(false)).html()
    };
    let body = html! {
        <div class="kinds">
            {form("bleeding", html! { <Bleeding ..sheet.clone() /> })}
            {form("plain-damage", html! { <Hurt ..sheet.clone() /> })}
            {for Critical::ALL.iter().filter(|event| !event.changes_damage()).map(event)}
            {form("condition", html! { <ConditionForm ..sheet.clone() /> })}
        </div>
    };
    dialog::open(Dialog::new(t!("add-effect"), body).html());
}

#[component]
fn Bleeding(sheet: &Sheet) -> Html {
    let draft = use_draft(|| NumberInput::new(Some(sheet.character.effects.bleeding).filter(|&points| points > 0)));
    let who = sheet.who.clone();
    let save = draft.submit(move |input| Some(store::edit(&who, Edit::Afflict(Affliction::Bleeding(input.value()?)))));
    Dialog::new(t!("bleeding"), draft.stepper(t!("points-a-round"), |input| input).first(true).html())
        .submit(t!("save"), save)
        .html()
}

#[component]
fn Hurt(sheet: &Sheet) -> Html {
    let draft = use_draft(|| [0; 2].map(NumberInput::optional));
    let body = html! {
        <>
            <small>{t!("plain-damage-hint")}</small>
            <div class="columns">
                {draft.stepper(t!("wounds-label"), |inputs| &mut inputs[0]).first(true).html()}
                {draft.stepper(t!("bruises-label"), |inputs| &mut inputs[1]).html()}
            </div>
        </>
    };
    let who = sheet.who.clone();
    let save = draft.submit(move |[wounds, bruises]| {
        let done = store::edit(&who, Edit::Hurt(Harm::new(wounds.value()?, bruises.value()?, 0)));
        store::latest_events()
            .iter()
            .filter(|event| done && matches!(event, Event::Shaken { .. }))
            .for_each(|event| toast::show(words::event(event)));
        Some(done)
    });
    Dialog::new(t!("plain-damage"), body).submit(t!("apply"), save).html()
}

#[component]
fn ArrowForm(sheet: &Sheet) -> Html {
    let draft = use_draft(|| (DiceInput::new(None), Arrow::Ordinary));
    let (dice, kind) = draft.get();
    let tried = draft.tried() && !dice.text.trim().is_empty();
    let body = html! {
        <>
            {segments(
                t!("arrow"),
                &[Arrow::Ordinary, Arrow::Piercing],
                Some(&kind),
                draft.on(|form, kind| form.1 = kind),
            )}
            {dice.field(t!("arrow-dice-if-known"), tried, draft.on(|form, text| form.0.text = text)).html()}
        </>
    };
    let who = sheet.who.clone();
    let save = draft.submit(move |(dice, kind)| {
        let arrow = StuckArrow::new(dice.optional()?, *kind == Arrow::Piercing, None);
        Some(store::edit(&who, Edit::Afflict(Affliction::Arrow(arrow))))
    });
    Dialog::new(t!("stuck-arrow"), body).submit(t!("save"), save).html()
}

#[component]
fn ConditionForm(sheet: &Sheet) -> Html {
    let draft = use_draft(|| (String::new(), NumberInput::optional(0)));
    let (text, _) = draft.get();
    let problem = name_problem(&text).filter(|_| draft.tried());
    let body = html! {
        <>
            {Field::new(t!("condition"), &text, draft.on(|form, text| form.0 = text))
                .problem(problem)
                .first(true)
                .html()}
            {draft.stepper(t!("condition-turns"), |form| &mut form.1).hint(Some(t!("condition-hint"))).html()}
        </>
    };
    let who = sheet.who.clone();
    let save = draft.submit(move |(text, turns)| {
        let condition = Condition::new(text.trim().to_owned(), Some(turns.value()?).filter(|&turns| turns > 0));
        name_problem(text).is_none().then(|| store::edit(&who, Edit::Afflict(Affliction::Condition(condition))))
    });
    Dialog::new(t!("condition"), body).submit(t!("save"), save).html()
}
