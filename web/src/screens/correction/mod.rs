//! Correcting an earlier hit, in the world as it then was. It stands alone, so that no key reaches the live fight.

use crate::editors::blow::{BlowForm, BlowPanel};
use crate::i18n;
use crate::state::{Route, store};
use crate::ui::{Button, problem};
use gambeson_rules::play::{Action, Refusal};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The hit's number in the log.
    pub step: u32,
}

fn form(step: u32) -> Result<BlowForm, Refusal> {
    let (past, log_entries) = store::table().before(step)?;
    let step = log_entries.first().ok_or(Refusal::OutOfReach)?;
    match step.action.as_deref() {
        Some(Action::Hit(strikes)) => Ok(BlowForm::correction(step, strikes, past)),
        _ => Err(Refusal::OutOfReach),
    }
}

#[component]
pub fn Screen(Props { step }: &Props) -> Html {
    match &*use_memo(*step, |&step| form(step)) {
        Ok(form) => html! { <BlowPanel form={form.clone()} /> },
        Err(refusal) => html! {
            <section class="screen">
                <header><h1>{t!("correct")}</h1></header>
                <div class="content">{problem(Some(i18n::refusal(refusal)))}</div>
                <footer>{Button::new(t!("log"), || Route::Log.replace()).class("wide").html()}</footer>
            </section>
        },
    }
}
