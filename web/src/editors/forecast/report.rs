//! All that a forecast says.

use super::{Depth, Shown, danger_tag, rounds, tactics, use_forecast};
use crate::i18n::forecast::{self as words, share};
use crate::i18n::{self, Worded};
use crate::platform::intl;
use crate::state::store::{self, use_world};
use crate::state::{OpenFight, toast};
use crate::ui::Button;
use gambeson_rules::Side;
use gambeson_rules::forecast::{Fate, Outlook, Tip};
use gambeson_rules::play::World;
use yew::prelude::*;

/// It is SVG, since the CSP allows no inline style.
fn risk(chance: f64) -> Html {
    html! { <svg class="bar risk" aria-hidden="true"><rect width={format!("{}%", (chance * 100.0) as u32)} height="100%" rx="3" /></svg> }
}

fn fates(outlook: &Outlook, world: &World) -> Html {
    let name = |fate: &Fate| world.name(&fate.who).map(Worded::worded).unwrap_or_default();
    let row = |fate: &Fate| {
        let worse = [("is-maimed", fate.maimed), ("is-killed", fate.killed)];
        let worse = i18n::list(worse.into_iter().filter_map(|(id, chance)| Some(t!(id, chance = share(chance?)))));
        html! { <li><b>{name(fate)}</b>{risk(fate.down)}<b>{share(fate.down)}</b>{(!worse.is_empty()).then(|| html! { <small>{worse}</small> })}</li> }
    };
    let worst = outlook.worst_foe().map(|foe| t!("worst-foe", who = name(foe), harm = intl::decimal(foe.harm)));
    html! {
        <section class="card stack" aria-label={t!("goes-down")}>
            <h2>{t!("goes-down")}</h2>
            <ul class="fates">{for outlook.fates.iter().filter(|fate| fate.side == Side::Party).map(row)}</ul>
            {worst.map(|worst| html! { <small>{worst}</small> })}
        </section>
    }
}

fn tips(shown: &Shown) -> Html {
    let row = |(Tip { what_if, action }, chance): &(Tip, Option<f64>)| {
        let (action, said) = (action.clone(), what_if.worded());
        let apply = move || _ = store::act(action.clone()).then(|| toast::show(t!("tip-applied", what = said)));
        let button = Button::new(what_if.worded(), apply).class("row plain").once();
        html! { <li>{button.with_aside(chance.map_or_else(|| "…".to_owned(), share)).html()}</li> }
    };
    html! {
        if !shown.tips.is_empty() || !shown.is_done {
            <section class="card stack tips" aria-label={t!("what-would-tip")}>
                <h2>{t!("what-would-tip")}</h2>
                <small>{t!("tips-hint")}</small>
                <ul class="ruled">{for shown.tips.iter().map(row)}</ul>
            </section>
        }
    }
}

#[component]
pub fn Report(open: &OpenFight) -> Html {
    let (shown, world) = (use_forecast(open, Depth::Whole), use_world());
    let outlook = match &shown.outlook {
        Some(Ok(outlook)) => outlook,
        Some(Err(why)) => return html! { <p class="empty">{why.worded()}</p> },
        None => return Html::default(),
    };
    let (is_decided, assumed) = (outlook.stalemate.is_none(), words::assumed(&shown.assumed, &world));
    html! {
        <div class="forecast" aria-busy={(!shown.is_done).to_string()} data-runs={outlook.runs.to_string()}>
            <section class="card stack lead">
                <p><b>{words::headline(outlook)}</b>{danger_tag(outlook).filter(|_| shown.has_headline)}</p>
                <small>{is_decided.then(|| words::spread(outlook) + " ")}{t!("played-times", count = outlook.runs)}</small>
                if !shown.assumed.left_out.is_empty() || !shown.assumed.unarmed.is_empty() {
                    <small>{t!("not-all-played")}</small>
                }
            </section>
            if is_decided {
                {fates(outlook, &world)}
                {tips(&shown)}
                {rounds::card(outlook, &open.fight)}
            }
            <section class="card stack assumed" aria-label={t!("what-it-assumes")}>
                <h2>{t!("what-it-assumes")}</h2>
                {for assumed.into_iter().map(|line| html! { <p>{line}</p> })}
                {for tactics::lines(open, shown.assumed.is_on_a_map, &world)}
                <small>{t!("tactics-always")}</small>
            </section>
        </div>
    }
}
