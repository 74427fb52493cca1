//! A player's cards: the connection, what waits, and the party.

use super::{entrance, relays};
use crate::editors::{share, table};
use crate::i18n::Worded;
use crate::state::live::{self, playing, use_live};
use crate::state::store;
use crate::state::store::use_world;
use crate::state::{Sheet, preferences};
use crate::ui::check;
use crate::{i18n, platform};
use gambeson_live::Standing;
use gambeson_live::access::PublicSheet;
use std::rc::Rc;
use yew::prelude::*;

fn outbox() -> Html {
    let waiting = live::log().unwrap_or_default().into_iter().filter_map(|log_entry| {
        let state = t!(if live::is_held(log_entry.number)? { "held" } else { "unconfirmed" });
        Some(html! { <li>{i18n::story(&log_entry.events)}{" "}<span class="tag mark waiting">{state}</span></li> })
    });
    let waiting: Vec<Html> = waiting.collect();
    html! {
        if !waiting.is_empty() {
            <section class="card stack"><h2>{t!("outbox")}</h2><ol class="stack">{for waiting}</ol></section>
        }
    }
}

#[component]
pub fn Cards() -> Html {
    let live = use_live();
    let world = use_world();
    preferences::use_changes();
    let Some(seat) = &live.playing else { return Html::default() };
    let standing =
        if seat.standing == Standing::Live && !live.is_connected() { Standing::Apart } else { seat.standing };
    let vibrate = Callback::from(|vibrates| {
        playing::set_vibrates(vibrates);
        preferences::note_change();
    });
    let known = store::public_sheets();
    let party: Vec<_> = known.values().filter(|one| one.is_friend()).collect();
    let friend = |one: &&Rc<PublicSheet>| html! { <li class="line"><span>{one.name.worded()}</span><b>{i18n::health(one)}</b></li> };
    html! {
        <>
            {seat.is_admitted.then(|| relays::trouble(&live, None))}
            if matches!(standing, Standing::Live | Standing::Apart) {
                <section class="card stack">
                    <p>{standing.worded()}</p>
                    if platform::can_vibrate() && !seat.watches {
                        {check(t!("vibrate"), playing::vibrates(), vibrate)}
                    }
                </section>
            }
            if platform::is_plain_http() && !seat.own.is_empty() {
                <section class="card stack">
                    <p>{t!("plain-http")}</p>
                    {for Sheet::lasting(&world).iter().map(|sheet| share::sheet_button(sheet).html())}
                </section>
            }
            {outbox()}
            if !party.is_empty() {
                <section class="card stack"><h2>{t!("the-party")}</h2><ul class="stack">{for party.iter().map(friend)}</ul></section>
            }
            {relays::card(&live, None)}
            {seat.is_admitted.then(|| table::leave_button(seat).html())}
            <entrance::Joining />
        </>
    }
}
