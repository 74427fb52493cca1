//! Correcting a step: its new value, and what would follow from it.

use crate::hit;
use crate::route::Route;
use crate::shared::Shared;
use crate::store::{self, Store};
use crate::ui::dialog::{self, Dialog};
use crate::ui::{Button, NumberInput, problem, use_draft};
use crate::words::{self, Worded};
use gambeson_rules::Affliction;
use gambeson_rules::play::{Action, Command, Edit, Event, Record, Rehearsal, Touched};
use std::rc::Rc;
use yew::prelude::*;

/// The one number of a simple step.
fn amount(action: &mut Action) -> Option<&mut u32> {
    match action {
        Action::Edit(_, Edit::Heal(_, points) | Edit::ActionPoints(points)) => Some(points),
        Action::Edit(_, Edit::Afflict(Affliction::Bleeding(number) | Affliction::Stun(number))) => Some(number),
        Action::Edit(_, Edit::Hurt(harm)) => Some(if harm.wounds > 0 { &mut harm.wounds } else { &mut harm.bruises }),
        _ => None,
    }
}

/// `None` for a step that can only be removed.
pub fn button(number: u32, action: &Rc<Action>) -> Option<Button> {
    let action = Rc::clone(action);
    if let Action::Hit(strikes) = &*action {
        let strikes = strikes.clone();
        return Some(Button::new(t!("correct"), move || hit::correct(number, &strikes)));
    }
    amount(&mut Action::clone(&action))?;
    Some(Button::new(t!("correct"), dialog::opener(html! { <Amount {number} {action} /> })))
}

#[derive(Properties, PartialEq)]
struct Props {
    number: u32,
    action: Rc<Action>,
}

#[component]
fn Amount(Props { number, action }: &Props) -> Html {
    let draft = use_draft(|| NumberInput::new(amount(&mut Action::clone(action)).copied()));
    let (number, action) = (*number, Rc::clone(action));
    let go_on = draft.submit(move |input| {
        let mut action = Action::clone(&action);
        *amount(&mut action)? = input.value()?;
        rehearse(number, Some(Rc::new(action)));
        Some(false)
    });
    Dialog::new(t!("correct"), draft.stepper(t!("right-number"), |input| input).first(true).html())
        .submit(t!("go-on"), go_on)
        .html()
}

/// Shows what replacing or removing the step would change, and offers to do it.
pub fn rehearse(number: u32, action: Option<Rc<Action>>) {
    let title = t!(if action.is_some() { "correct" } else { "remove" });
    let dialog = match Store::get().table.rehearse(number, action.as_ref()) {
        Err(refusal) => Dialog::new(title, problem(Some(words::refusal(&refusal)))),
        Ok(rehearsal) => {
            let confirm = move |()| {
                if store::run(Command::Correct(number, action.clone()), None) {
                    Route::Log.go();
                }
            };
            Dialog::new(title, changes(&rehearsal)).submit(t!("confirm"), confirm.into())
        }
    };
    dialog::open(dialog.html());
}

fn changes(rehearsal: &Rehearsal) -> Html {
    let rules = Rc::clone(store::world().rules());
    let told = |events: &[Event]| if events.is_empty() { t!("nothing-happens") } else { words::story(events) };
    let stories = rehearsal.differences.iter().map(|(was, is)| (told(was), told(is))).filter(|(was, is)| was != is);
    let character = |touched: &Touched| {
        let (Some(Record::Character(was)), Some(Record::Character(is))) = (&touched.before, &touched.after) else {
            return None;
        };
        let others = [(was.pieces != is.pieces, "armor-changes"), (was.effects != is.effects, "effects-change")];
        let others = others.into_iter().filter(|(differs, _)| *differs).map(|(_, id)| t!(id));
        let facts = words::list([words::pools_line(was.pools(&rules), is.pools(&rules))].into_iter().chain(others));
        Some(html! { <p><b>{is.name.worded()}</b>{": "}{facts}</p> })
    };
    html! {
        <>
            <small>{t!("correction-hint")}</small>
            {for stories.map(|(was, is)| html! { <p class="card difference"><del>{was}</del><ins>{is}</ins></p> })}
            {for rehearsal.change.records.iter().filter_map(character)}
        </>
    }
}
