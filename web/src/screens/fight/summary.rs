//! What a fight has left: wounds, lasting effects and repairs due.

use crate::editors::copy::copy;
use crate::editors::{backup, share};
use crate::i18n;
use crate::i18n::Worded;
use crate::state::{OpenFight, Route, store};
use crate::ui::{Button, Icon};
use gambeson_rules::play::{Aftermath, World};
use gambeson_rules::{HouseRules, Pool};
use yew::prelude::*;

fn lines(Aftermath { character, left, full, harm, repairs, .. }: &Aftermath, rules: &HouseRules) -> Vec<String> {
    let health = i18n::list([i18n::hit_points(character, rules)].into_iter().chain(harm.map(i18n::harm)));
    let critical = left.critical.zip(full.critical).filter(|(left, full)| left < full);
    let labelled =
        |id, items: Vec<String>| (!items.is_empty()).then(|| t!("labelled", label = t!(id), what = items.join("; ")));
    let lines = [
        left.is_down().then(|| t!("down")),
        Some(health),
        critical.map(|(left, full)| t!("pool-spoken", pool = Pool::Critical, left = left, full = full)),
        labelled("effects", i18n::effect_tags(character, rules)),
        labelled("repairs-due", repairs.iter().map(|gear| i18n::repair_due(gear, &character.body)).collect()),
    ];
    lines.into_iter().flatten().collect()
}

fn heading(open: &OpenFight) -> String {
    i18n::list([open.fight.name.worded(), t!("rounds", count = open.fight.round)])
}

pub fn card(open: &OpenFight, world: &World) -> Html {
    let entry = |one: &Aftermath| {
        let lines = lines(one, world.rules()).into_iter().map(|line| html! { <p>{line}</p> });
        let href = Route::Sheet(Some(one.id.clone())).href();
        html! { <li class="titled"><a href={href}>{one.character.name.worded()}{Icon::SHEET.html()}</a>{for lines}</li> }
    };
    let sheets = open.sheets(world);
    let lasting = sheets.iter().filter(|sheet| !sheet.character.extra);
    let send = lasting.map(|one| share::sheet_button(one).icon(Icon::SHARE).face(one.character.name.worded().into()));
    html! {
        <>
            <section class="card stack">
                <p>{t!("keep-a-copy")}</p>
                <div class="kinds">{for send.chain([backup::button().face(t!("back-up").into())]).map(Button::html)}</div>
            </section>
            <section class="card stack summary">
                <h2>{heading(open)}</h2>
                <ul class="stack">{for world.aftermath(&open.fight).iter().map(entry)}</ul>
            </section>
        </>
    }
}

pub fn copy_button(open: &OpenFight) -> Button {
    let open = open.clone();
    let text = move || {
        let world = store::world();
        let mut text = heading(&open);
        for one in world.aftermath(&open.fight) {
            text += &format!("\n{}\n  {}", one.character.name.worded(), lines(&one, world.rules()).join("\n  "));
        }
        copy(text);
    };
    Button::new(t!("copy-summary"), text)
}
