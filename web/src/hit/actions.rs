//! The buttons under the thumb.

use super::preview::use_preview;
use super::{Plan, Preview, adjust::Adjust, volley};
use crate::fight::{self, Field};
use crate::log;
use crate::route::{Route, Victim};
use crate::shared::Shared;
use crate::store::{self, Store};
use crate::ui::dialog::{self, Dialog};
use crate::ui::{Button, Icon, copy, problem};
use crate::words;
use gambeson_rules::Id;
use gambeson_rules::play::{Action, Command, Means, Strike};
use std::rc::Rc;
use yew::prelude::*;

pub fn buttons(preview: &Preview) -> Html {
    if preview.plan.victim == Victim::Scratch {
        let attacker = preview.plan.attacker.clone();
        let start_over = move || {
            Plan::default().set();
            Route::hit(attacker.clone(), Victim::Scratch).replace();
        };
        return Button::new(t!("clear"), start_over).icon(Icon::CLOSE).class("wide").html();
    }
    html! {
        <>
            {side_button(preview).class("stacked").html()}
            {volley::add_button(preview).html()}
            <Main />
        </>
    }
}

/// A component, so that it changes in the same frame as the result.
#[component]
fn Main() -> Html {
    main_button(&use_preview()).primary().html()
}

fn side_button(preview: &Preview) -> Button {
    let plan = &preview.plan;
    let may_miss = plan.attacker.clone().filter(|_| plan.correcting.is_none() && !plan.is_volley());
    match (preview.outcome.as_ref().ok().map(|(_, report)| report.clone()), may_miss) {
        (Some(report), _) => match report.impact {
            Some(impact) => Button::new(t!("adjust"), dialog::opener(html! { <Adjust {impact} /> })).icon(Icon::EDIT),
            None => Button::new(t!("copy"), move || copy(words::read_aloud(&report))).icon(Icon::COPY),
        },
        (None, Some(attacker)) => {
            let means = preview.means();
            Button::new(t!("miss"), move || _ = miss(&attacker, means.clone())).icon(Icon::CLOSE).once()
        }
        (None, None) => Button::new(t!("adjust"), || ()).icon(Icon::EDIT).enabled(false),
    }
}

fn main_button(preview: &Preview) -> Button {
    let plan = &preview.plan;
    let fighting = plan.attacker.iter().chain(plan.victim.id()).find_map(|id| Field::around(&preview.base, id));
    if let Some(field) = fighting.filter(|_| preview.just_applied().is_some()) {
        return fight::next_button(&field, &preview.base);
    }
    let whole = preview.whole();
    let label = match (&whole, &preview.target) {
        _ if plan.correcting.is_some() => t!("correct"),
        (Some(strikes), _) if plan.is_volley() => {
            t!("labelled", label = t!("apply"), what = t!("blows", count = strikes.len()))
        }
        (_, Some(sheet)) if !plan.is_volley() => t!("apply-to", who = sheet.character.name),
        (_, None) if preview.is_remote() => t!("read-out"),
        _ => t!("apply"),
    };
    let enabled = whole.is_some();
    Button::new(label, move || whole.iter().for_each(|strikes| apply(strikes))).enabled(enabled)
}

pub fn apply(strikes: &[Strike]) {
    let (entered, action) = (Plan::get(), Rc::new(Action::Hit(strikes.to_vec())));
    if let Some((number, _)) = entered.correcting {
        return log::rehearse(number, Some(action));
    }
    let back_to_preview = Callback::from(move |()| {
        Route::hit(entered.attacker.clone(), entered.victim.clone()).go();
        Plan::clone(&entered).set();
    });
    if store::run(Command::Do(action), Some(back_to_preview)) {
        finish();
    }
}

/// The store's change redraws the screen: first the result and the main button, then the rest.
fn finish() {
    let mut plan = Plan { applied: None, ..Plan::clone(&Plan::get()) };
    plan.applied = Some((Store::get().table.head(), Rc::new(plan.clone())));
    (plan.earlier, plan.later, plan.overruled) = (Vec::new(), Vec::new(), false);
    plan.next_blow();
    plan.set_unseen();
}

/// Says whether it was done at once. A miss that the rules forbid asks the game master first.
pub fn miss(attacker: &Id, means: Option<Means>) -> bool {
    let (plan, who) = (Plan::get(), attacker.clone());
    let on_screen = plan.attacker.as_ref() == Some(attacker) && !plan.is_volley();
    let permitted = store::world().permit(attacker, means.as_ref(), on_screen && plan.overruled);
    let overruled = store::world().permit(attacker, means.as_ref(), false).is_err();
    let act = move || {
        let done = store::act(Action::Miss { attacker: who.clone(), means: means.clone(), overruled });
        if done && on_screen {
            finish();
        }
        done
    };
    let Err(refusal) = permitted else { return act() };
    let allow = Button::new(t!("overrule"), dialog::closing(move || _ = act())).primary();
    dialog::open(Dialog::new(t!("miss"), problem(Some(words::refusal(&refusal)))).footer(allow.html()).html());
    false
}
