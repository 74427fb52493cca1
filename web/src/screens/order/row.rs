//! One line of the order, with as much as this seat sees.

use crate::i18n;
use crate::i18n::Worded;
use crate::state::live::Playing;
use crate::state::{Route, Sheet};
use crate::ui::{Icon, bar, tag};
use gambeson_rules::play::{Bearing, World};
use gambeson_rules::{Combatant, Fight, Id, Pool};
use yew::prelude::*;

/// Their tags, and their points or a word for them.
fn condition(id: &Id, world: &World) -> (Vec<String>, Html) {
    let points = |left: u32, full: u32| {
        html! {
            <span class="points"><span><b>{left}</b>{format!(" / {full}")}</span>{bar(Pool::HitPoints, left, 0, full)}</span>
        }
    };
    if let Some(Sheet { character, rules, .. }) = Sheet::of(world, id) {
        let left = character.pools(&rules);
        let tags = left.is_down().then(|| t!("down")).into_iter().chain(i18n::critical_left(&character, &rules));
        let covers = character.covers.iter().map(|cover| cover.name.worded());
        let tags = tags.chain(i18n::effect_tags(&character, &rules)).chain(covers).collect();
        return (tags, points(left.hit_points, character.full_pools(&rules).hit_points));
    }
    let Some(glimpse) = world.glimpses().get(id) else { return Default::default() };
    let health = match &glimpse.state {
        Bearing::Friend { left, full, .. } => points(left.hit_points, full.hit_points),
        _ => html! { <small class="points">{i18n::health(glimpse)}</small> },
    };
    (i18n::glimpse_tags(glimpse, world.rules()), health)
}

fn inside(id: &Id, mark: Html, turn: Option<String>, states: Vec<String>, world: &World) -> Html {
    let (tags, health) = condition(id, world);
    let parts = html! {
        <>
            <span class="acted">{mark}</span>
            <span class="named">
                <b>{world.name(id).map(Worded::worded).unwrap_or_default()}</b>{" "}
                {turn.map(|turn| html! { <span class="tag turn">{turn}</span> })}
                {for states.into_iter().chain(tags).map(tag)}
            </span>
            {health}
        </>
    };
    match world.character(id) {
        Ok(_) => html! { <a href={Route::Sheet(Some(id.clone())).href()}>{parts}</a> },
        Err(_) => html! { <div>{parts}</div> },
    }
}

pub fn combatant(one: &Combatant, fight: &Fight, next: Option<&Id>, playing: &Playing, world: &World) -> Html {
    let id = &one.id;
    let is_own = playing.own.contains(id);
    let is_acting = fight.turn.as_ref() == Some(id);
    let turn = match (is_own, is_acting) {
        (true, true) => Some(t!("your-turn")),
        (true, false) => (next == Some(id)).then(|| t!("you-are-next")),
        (false, _) => None,
    };
    let is_only_a_name = world.character(id).is_err() && !world.glimpses().contains_key(id);
    let states = [
        fight.is_delaying(id).then(|| t!("delaying")),
        fight.is_unaware(one).then(|| t!("unaware")),
        one.withdrawal.map(|how| how.worded()),
        (is_only_a_name && one.down).then(|| t!("down")),
        (is_only_a_name && one.stun > 0).then(|| t!("sign-stunned")),
    ];
    let has_acted = fight.has_acted(id);
    let mark = has_acted.then(|| html! { <>{Icon::CHECK.html()}<span class="unseen">{t!("has-acted")}</span></> });
    html! {
        <li
            key={id.as_str()}
            class={classes!("combatant", is_own.then_some("own"), has_acted.then_some("had"), (!world.fights_on(one)).then_some("down"))}
            aria-current={is_acting.then_some("true")}
        >
            {inside(id, mark.unwrap_or_default(), turn, states.into_iter().flatten().collect(), world)}
        </li>
    }
}

/// One of the party, between fights.
pub fn at_rest(id: &Id, playing: &Playing, world: &World) -> Html {
    html! {
        <li key={id.as_str()} class={classes!("combatant", playing.own.contains(id).then_some("own"))}>
            {inside(id, Html::default(), None, Vec::new(), world)}
        </li>
    }
}
