//! The live table's most pressing call, over whichever screen is open.

use crate::editors::table;
use crate::i18n::Worded;
use crate::state::Route;
use crate::state::live::{joining, use_live};
use crate::state::store::use_world;
use crate::state::view::use_view;
use crate::ui::{Button, Icon, later};
use yew::prelude::*;

#[component]
pub fn Calls() -> Html {
    let live = use_live();
    let was_turned_away = joining::use_turned_away().is_some();
    let may_call = live.hosting.is_some() || live.playing.is_some() || was_turned_away;
    if may_call {
        later! { live, <MostPressing /> }
    } else {
        Html::default()
    }
}

#[component]
fn MostPressing() -> Html {
    let live = use_live();
    let world = use_world();
    crate::state::preferences::use_changes();
    let view = use_view();
    let turned_away = joining::use_turned_away()
        .map(|why| table::Call::new(why.worded(), vec![table::close_button(|| joining::note_turned_away(None))]));
    // The Table screen lists them all.
    let calls = if view.route == Route::Table { Vec::new() } else { table::calls(&live, &world) };
    let mut calls: Vec<_> = turned_away.into_iter().chain(calls).collect();
    // A notice that was there before the blow was begun has been seen, and would only hide its first row.
    let seen = use_memo(view.visit.number, |_| Vec::from_iter(calls.iter().map(|call| call.text().to_owned())));
    let is_seen =
        |call: &table::Call| !view.has_panes() && call.is_notice && seen.iter().any(|text| text == call.text());
    calls.retain(|call| !(view.route.has_keypad() && (call.can_wait || is_seen(call))));
    // It must not move a keypad under a finger.
    let floats = view.has_panes() || view.route.has_keypad();
    // On a phone it then hides who strikes whom, so a question can be put off until another screen is opened.
    let put_off = use_state(|| None);
    let first = calls.first().filter(|call| floats && !view.has_panes() && call.is_a_question());
    let first = first.map(|call| (view.visit.number, call.text().to_owned()));
    if first.is_some() && first == *put_off {
        calls.clear();
    }
    let not_now =
        first.is_some().then(|| Button::new(t!("not-now"), move || put_off.set(first.clone())).only_icon(Icon::UP));
    let others = calls.len().saturating_sub(1);
    let more = (others > 0).then(|| Button::new(t!("and-more", count = others), || Route::Table.go()).class("plain"));
    html! {
        <aside class={classes!("calls", floats.then_some("floating"))} hidden={calls.is_empty()} aria-label={t!("nav-table")}>
            {calls.into_iter().next().map(|call| call.also(more).also(not_now).html())}
        </aside>
    }
}
