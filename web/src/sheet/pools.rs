//! Both pools and the action points.

use super::by_hand::ByHand;
use crate::store::Sheet;
use crate::ui::dialog::{self, Dialog};
use crate::ui::{Button, bar, tag};
use crate::words::{self, Worded};
use gambeson_rules::play::Edit;
use gambeson_rules::{Derived, Pool, hit::Harm};
use yew::prelude::*;

#[component]
pub fn PoolsCard(sheet: &Sheet) -> Html {
    let Sheet { character, rules, .. } = sheet;
    let (left, full, damage) = (character.pools(rules), character.full_pools(rules), character.damage);
    let pool = |pool: Pool, label: &str, bruised: u32| {
        let (left, full) = (left.get(pool), full.get(pool));
        let face =
            html! { <><span>{t!(label)}</span><b>{format!("{left} / {full}")}</b>{bar(pool, left, bruised, full)}</> };
        let open = dialog::opener(html! { <ByHand ..sheet.clone() /> });
        Button::new(t!("pool-spoken", pool = pool, left = left, full = full), open)
            .face(face)
            .class("pool plain")
            .html()
    };
    html! {
        <section class="card pools">
            {pool(Pool::HitPoints, "hit-points", damage.bruises)}
            {full.critical.map(|_| pool(Pool::Critical, "critical-short", 0))}
            {action_points(sheet)}
            if left != full {
                <p class="taken">
                    {left.is_down().then(|| tag(t!("down")))}
                    {character
                        .wound_level(rules)
                        .map(|level| tag(words::wound_level(level)))}
                    if left.hit_points < full.hit_points {
                        <small>{words::harm(Harm::new(damage.wounds, damage.bruises, 0))}</small>
                    }
                </p>
            }
        </section>
    }
}

/// Those left, as a button to spend them.
pub fn action_points(sheet: &Sheet) -> Html {
    let (points, sheet) = (sheet.character.action_points(&sheet.rules), sheet.clone());
    let spend = Button::new(t!("labelled", label = Derived::ActionPoints, what = points), move || {
        dialog::open(spending(&sheet))
    });
    spend.face(html! { <><b>{points}</b><small>{t!("action-points-short")}</small></> }).class("stat plain").html()
}

fn spending(sheet: &Sheet) -> Html {
    let left = sheet.character.action_points(&sheet.rules);
    let full = sheet.character.full_action_points(&sheet.rules);
    let leave = |label, points| Button::new(label, dialog::closing(sheet.on(Edit::ActionPoints(points))));
    let body = html! {
        <>
            <p>{t!("spend-how-many", left = left, full = full)}</p>
            <div class="numbers">{for (1..=left.min(12)).map(|cost| leave(cost.to_string(), left - cost).html())}</div>
        </>
    };
    Dialog::new(Derived::ActionPoints.worded(), body)
        .footer(leave(t!("refill"), full).primary().enabled(left < full).html())
        .html()
}
