//! The pools and the action points.

use super::damage::DamageEditor;
use crate::i18n;
use crate::i18n::Worded;
use crate::state::store::use_world;
use crate::state::{Wearer, dialog, store};
use crate::ui::{Button, Dialog, bar, harm_tag, later, track};
use gambeson_rules::games::PoolKind;
use gambeson_rules::hit::Blow;
use gambeson_rules::play::Edit;
use gambeson_rules::{Character, Derived, Part, Pool};
use yew::prelude::*;

#[component]
pub fn PoolsCard(wearer: &Wearer) -> Html {
    let Wearer { character, rules, .. } = wearer;
    let worst = character.worst_part(rules);
    let left = character.pools_on(worst, rules);
    let full = character.full_pools_on(worst, rules);
    let pool = |kind: &PoolKind| {
        let (pool, left, full) = (kind.id, left.of(kind.id)?, full.get(kind.id));
        let bruised = if pool == Pool::HitPoints { character.damage.bruises } else { 0 };
        let name = i18n::list(
            [i18n::short(pool.0.as_str())]
                .into_iter()
                .chain(worst.filter(|_| kind.by_part).map(|part| part.name.lowered())),
        );
        let drawn = if kind.boxes > 0 { track(left, full, kind.boxes) } else { bar(pool, left, bruised, full) };
        let face = html! { <><span>{name}</span><b>{format!("{left} / {full}")}</b>{drawn}</> };
        let open = dialog::opener(later! { play, <DamageEditor ..wearer.clone() /> });
        let button = Button::new(t!("pool-spoken", pool = pool, left = left, full = full), open);
        Some(button.face(face).class("pool plain").html())
    };
    html! {
        <section class="card pools">
            {for rules.pools.iter().filter_map(pool)}
            {action_points(wearer)}
            if left != full {
                <p class="taken">
                    {left.is_down().then(|| harm_tag(t!("down")))}
                    {for i18n::state_tags(character, rules).into_iter().map(harm_tag)}
                    {character.damage.harm().map(|harm| html! { <small>{i18n::harm(harm)}</small> })}
                </p>
            }
        </section>
    }
}

/// Those left, as a button to spend them.
pub fn action_points(wearer: &Wearer) -> Html {
    if !wearer.rules.has_action_points() {
        return Html::default();
    }
    let points = wearer.character.action_points(&wearer.rules);
    let open = dialog::opener(later! { play, <Spending ..wearer.clone() /> });
    let spend = Button::new(t!("labelled", label = Derived::ActionPoints, what = points), open);
    spend
        .face(html! { <><b>{points}</b><small>{Derived::ActionPoints.lowered()}</small></> })
        .class("stat plain")
        .html()
}

#[component]
fn Spending(opened: &Wearer) -> Html {
    let wearer = opened.in_world(&use_world());
    let left = wearer.character.action_points(&wearer.rules);
    let full = wearer.character.full_action_points(&wearer.rules);
    let button = |label, edit| Button::new(label, dialog::closing(wearer.on(edit)));
    let costs = (1..=left.min(12)).map(|cost| button(cost.to_string(), Edit::Spend(cost)).html());
    let body = html! {
        <><small>{t!("help-action-points")}</small><p>{t!("spend-how-many", left = left, full = full)}</p><div class="numbers">{for costs}</div></>
    };
    let refill = button(t!("refill"), Edit::ActionPoints(full)).primary().enabled(left < full);
    Dialog::new(Derived::ActionPoints.worded(), body).also(refill).html()
}

/// The number on a part of their figure: all that protects it, as the blow's figure shows it until it has a type.
pub fn protection(character: &Character, part: &Part) -> u32 {
    store::world().protection(character, part, &Blow::new(0, Default::default()), false)
}
