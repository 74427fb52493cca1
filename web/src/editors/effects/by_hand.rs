//! Setting an effect, or damage that ignores armor, with no blow.

use super::condition::ConditionEditor;
use super::critical_details;
use crate::i18n::Worded;
use crate::state::{Sheet, dialog, toast};
use crate::ui::{Button, Dialog, DiceInput, NumberInput, later, segments, use_draft};
use gambeson_rules::games::{State, Stays};
use gambeson_rules::hit::Harm;
use gambeson_rules::play::{CriticalDetails, Edit};
use gambeson_rules::{Affliction, Arrow, Condition, Lasting, Name, StuckArrow};
use std::rc::Rc;
use yew::prelude::*;

pub fn bleeding(sheet: &Sheet) {
    dialog::open(later! { play, <Bleeding ..sheet.clone() /> });
}

pub fn open(sheet: &Sheet) {
    let form = |id, form: Html| Button::new(t!(id), dialog::opener(form)).html();
    let event = |event: Lasting| {
        if event == Lasting::StuckArrow {
            return form("stuck-arrow", html! { <ArrowEditor ..sheet.clone() /> });
        }
        let bar = sheet.character.why_not_lasting(event, None, &sheet.rules);
        let target = Rc::clone(&sheet.character);
        let sheet = sheet.clone();
        let done = Callback::from(move |critical_details: CriticalDetails| {
            if let Ok(Some(affliction)) = critical_details.affliction(event, &sheet.character, &sheet.rules) {
                sheet.on(Edit::Afflict(affliction))();
            }
        });
        let button =
            Button::new(event.worded(), move || critical_details::ask(event, Rc::clone(&target), done.clone()));
        bar.into_iter().fold(button, |button, bar| button.row(bar.worded()).enabled(false)).html()
    };
    let state = |state: &State| {
        let condition = Condition::new(Name::stock(state.id.as_str()), None);
        Button::new(state.id.worded(), dialog::closing(sheet.on(Edit::Afflict(Affliction::Condition(condition)))))
            .html()
    };
    let body = html! {
        <div class="kinds">
            {form("bleeding", html! { <Bleeding ..sheet.clone() /> })}
            {form("plain-damage", html! { <Hurt ..sheet.clone() /> })}
            {for sheet.rules.lasting_effects().into_iter().filter(|it| *it != Lasting::Bleeding).map(event)}
            {for sheet.rules.states.iter().filter(|it| !it.quiet && !matches!(it.stays, Stays::No | Stays::OnPart)).map(state)}
            {form("condition", html! { <ConditionEditor ..sheet.clone() /> })}
        </div>
    };
    dialog::open(Dialog::new(t!("add-effect"), body).html());
}

#[component]
fn Bleeding(sheet: &Sheet) -> Html {
    let draft = use_draft(|| NumberInput::new(Some(sheet.character.effects.bleeding).filter(|&points| points > 0)));
    let sheet = sheet.clone();
    let save = draft.save(move |input| {
        let points = input.value()?;
        let is_unchanged = points == sheet.character.effects.bleeding;
        Some(if is_unchanged { Ok(Vec::new()) } else { sheet.edit(Edit::Afflict(Affliction::Bleeding(points))) })
    });
    draft
        .dialog(t!("bleeding"), draft.stepper(t!("points-a-round"), |input| input).first(true).html())
        .submit(t!("save"), save)
        .html()
}

#[derive(Clone)]
struct HurtForm {
    wounds: NumberInput,
    bruises: NumberInput,
}

#[component]
fn Hurt(sheet: &Sheet) -> Html {
    let draft = use_draft(|| HurtForm { wounds: NumberInput::optional(0), bruises: NumberInput::optional(0) });
    let body = html! {
        <>
            <small>{t!("plain-damage-hint")}</small>
            <div class="columns">
                {draft.stepper(t!("wounds-label"), |form| &mut form.wounds).first(true).html()}
                {sheet.rules.has_bruises().then(|| draft.stepper(t!("bruises-label"), |form| &mut form.bruises).html())}
            </div>
        </>
    };
    let sheet = sheet.clone();
    let save = draft.save(move |form| {
        let harm = Harm::new(form.wounds.value()?, form.bruises.value()?);
        Some(sheet.edit(Edit::Hurt(harm)).inspect(|events| toast::tell(events)))
    });
    draft.dialog(t!("plain-damage"), body).submit(t!("apply"), save).html()
}

#[derive(Clone)]
struct ArrowForm {
    dice: DiceInput,
    kind: Arrow,
}

#[component]
fn ArrowEditor(sheet: &Sheet) -> Html {
    let draft = use_draft(|| ArrowForm { dice: DiceInput::new(None), kind: Arrow::Ordinary });
    let ArrowForm { dice, kind } = draft.get();
    let tried = draft.tried() && !dice.text.trim().is_empty();
    let kinds = [Arrow::Ordinary, Arrow::Piercing];
    let body = html! {
        <>
            {segments(t!("arrow"), &kinds, Some(&kind), draft.on(|form, kind| form.kind = kind))}
            {dice.field(t!("arrow-dice-if-known"), tried, draft.on(|form, text| form.dice.text = text)).html()}
        </>
    };
    let sheet = sheet.clone();
    let save = draft.save(move |form| {
        let arrow = StuckArrow::new(form.dice.optional()?, form.kind == Arrow::Piercing, None);
        Some(sheet.edit(Edit::Afflict(Affliction::Arrow(arrow))))
    });
    draft.dialog(t!("stuck-arrow"), body).submit(t!("save"), save).html()
}
