//! Correcting an earlier hit, in the world as it then was. It stands alone, so that no key reaches the live fight.

use crate::editors::blow::{BlowForm, BlowPanel, Past};
use crate::editors::log;
use crate::i18n;
use crate::state::{Route, store};
use crate::ui::{Button, problem};
use gambeson_rules::play::{Action, Event, Refusal, Strike, Table};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The hit's number in the log.
    pub step: u32,
}

/// Each hit of the step, with what came of it. A group's turn has several.
fn hits(number: u32) -> Result<Vec<(BlowForm, Vec<Event>)>, Refusal> {
    let (mut world, log_entries) = store::table().before(number)?;
    let (step, action) =
        log_entries.first().and_then(|step| Some((step, step.action.clone()?))).ok_or(Refusal::OutOfReach)?;
    let mut hits = Vec::new();
    for part in action.parts() {
        let change = world.apply_in(step.fight(), part).unwrap_or_default();
        if let Action::Hit(strikes) = part {
            let (action, place) = (Rc::clone(&action), hits.len());
            let done = move |strikes: Vec<Strike>| {
                log::preview_correction(number, Some(Rc::new(action.with_hit(place, &strikes))))
            };
            let (table, fight) = (Rc::new(Table::new(world.clone())), step.fight().cloned());
            let past = Past {
                table,
                fight,
                label: "correct",
                done: done.into(),
                cancel: Callback::from(|()| Route::Log.go()),
            };
            hits.push((BlowForm::correction(number, strikes, past), change.events.clone()));
        }
        world = world.after(&change);
    }
    if hits.is_empty() { Err(Refusal::OutOfReach) } else { Ok(hits) }
}

#[component]
pub fn Screen(Props { step }: &Props) -> Html {
    let (hits, chosen) = (use_memo(*step, |&step| hits(step)), use_state(|| None::<usize>));
    let content = match (&*hits, *chosen) {
        (Ok(hits), place) if hits.len() == 1 || place.is_some() => {
            return html! { <BlowPanel form={hits[place.unwrap_or(0)].0.clone()} /> };
        }
        (Ok(hits), _) => {
            let row = |(place, (_, events)): (usize, &(BlowForm, Vec<Event>))| {
                let choose = chosen.setter();
                let button = log::told(i18n::headlines(events), Html::default(), move || choose.set(Some(place)))?;
                Some(html! { <li>{button.html()}</li> })
            };
            html! { <><small>{t!("which-blow")}</small><ol class="card log">{for hits.iter().enumerate().filter_map(row)}</ol></> }
        }
        (Err(refusal), _) => problem(Some(i18n::refusal(refusal))),
    };
    html! {
        <section class="screen">
            <header><h1>{t!("correct")}</h1></header>
            <div class="content">{content}</div>
            <footer>{Button::new(t!("log"), || Route::Log.replace()).class("wide").html()}</footer>
        </section>
    }
}
