//! Correcting a step: its new value, and what would follow from it.

use crate::i18n;
use crate::i18n::Worded;
use crate::state::store::use_table;
use crate::state::{Route, dialog, store, view};
use crate::ui::{Button, Dialog, NumberInput, later, problem, use_draft};
use gambeson_rules::play::{Action, Command, CorrectionPreview, Event, Record, Touched};
use gambeson_rules::{HouseRules, Mention, limits};
use std::rc::Rc;
use yew::prelude::*;

/// `None` for a step that can only be removed.
pub fn button(number: u32, action: &Rc<Action>) -> Option<Button> {
    if action.parts().iter().any(|part| matches!(part, Action::Hit(_))) {
        return Some(Button::new(t!("correct"), move || Route::Correct(number).go()));
    }
    action.amount()?;
    Some(Button::new(t!("correct"), dialog::opener(html! { <Amount {number} action={Rc::clone(action)} /> })))
}

#[derive(Properties, PartialEq)]
struct Props {
    number: u32,
    action: Rc<Action>,
}

#[component]
fn Amount(Props { number, action }: &Props) -> Html {
    let most = if matches!(**action, Action::Hand { .. }) { limits::COUNT } else { limits::VALUE };
    let draft = use_draft(|| NumberInput::new(action.amount()).at_most(most));
    let number = *number;
    let action = Rc::clone(action);
    let corrected = move |input: &NumberInput| action.with_amount(input.value()?);
    let go_on = draft.answer(corrected, move |action| preview_correction(number, Some(Rc::new(action))));
    Dialog::new(t!("correct"), draft.stepper(t!("right-number"), |input| input).first(true).html())
        .submit(t!("go-on"), go_on)
        .html()
}

/// Shows what replacing or removing the step would change, and offers to do it.
pub fn preview_correction(number: u32, action: Option<Rc<Action>>) {
    dialog::open(later! { play, <Confirm {number} {action} /> });
}

#[derive(Properties, PartialEq)]
struct ConfirmProps {
    number: u32,
    action: Option<Rc<Action>>,
}

/// It follows the table, so that Confirm does what it lists.
#[component]
fn Confirm(ConfirmProps { number, action }: &ConfirmProps) -> Html {
    let table = use_table();
    let title = t!(if action.is_some() { "correct" } else { "remove" });
    let correction = match table.preview_correction(*number, action.as_ref()) {
        Ok(correction) => correction,
        Err(refused) => return Dialog::new(title, problem(Some(i18n::correction_refused(&refused)))).html(),
    };
    let command = Command::Correct(*number, action.clone());
    let confirm = move |()| {
        if store::succeeded(store::run(command.clone(), None)) {
            // Back must not lead to a correction that has been made.
            if matches!(view::now().route, Route::Correct(_)) { Route::Log.replace() } else { Route::Log.go() }
        }
    };
    Dialog::new(title, changes(&correction, table.world().rules())).submit(t!("confirm"), confirm.into()).html()
}

fn changes(correction: &CorrectionPreview, rules: &HouseRules) -> Html {
    let told = |events: &[Event]| if events.is_empty() { t!("nothing-happens") } else { i18n::story(events) };
    let stories = correction.differences.iter().map(|(was, is)| (told(was), told(is))).filter(|(was, is)| was != is);
    let character = |touched: &Touched| {
        let (Some(Record::Character(was)), Some(Record::Character(is))) = (&touched.before, &touched.after) else {
            return None;
        };
        let others = [
            (was.pieces != is.pieces || was.shields != is.shields, "armor-changes"),
            (was.effects != is.effects, "effects-change"),
            (was.items != is.items || was.counters != is.counters, "pack-changes"),
        ];
        let others = others.into_iter().filter(|(differs, _)| *differs).map(|(_, id)| t!(id));
        let facts = i18n::list([i18n::pools_line(was.pools(rules), is.pools(rules))].into_iter().chain(others));
        Some(html! { <p><b>{is.name.worded()}</b>{": "}{facts}</p> })
    };
    let warning = |id, who: Vec<&Mention>| {
        let names = i18n::list(who.iter().map(|one| one.worded()));
        (!who.is_empty()).then(|| html! { <p class="meanwhile">{t!(id, who = names)}</p> })
    };
    html! {
        <>
            <small>{t!("correction-hint")}</small>
            {warning("turns-stay-lost", correction.lost_turns().collect())}
            {warning("would-act-twice", correction.act_twice.iter().collect())}
            {warning("would-lose-a-turn", correction.lose_a_turn.iter().collect())}
            {for stories.map(|(was, is)| html! { <p class="card difference"><del>{was}</del><ins>{is}</ins></p> })}
            {for correction.change.records.iter().filter_map(character)}
        </>
    }
}
