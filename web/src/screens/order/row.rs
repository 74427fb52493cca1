//! One line of the order, with as much as this seat sees.

use crate::i18n;
use crate::i18n::Worded;
use crate::state::live::Playing;
use crate::state::{Route, Sheet, dialog, store};
use crate::ui::{Icon, bar, harm_tag, place_tag, tag};
use gambeson_live::access::PublicState;
use gambeson_rules::play::World;
use gambeson_rules::{Combatant, Fight, Id, Pool};
use yew::prelude::*;

/// How hurt someone is.
#[derive(PartialEq)]
enum Health {
    Unknown,
    Points { left: i32, full: i32 },
    Word(String),
}

/// Their tags, and their points or a word for them.
fn condition(id: &Id, world: &World) -> (Vec<String>, Health) {
    if let Some(Sheet { character, rules, .. }) = Sheet::of(world, id) {
        let (left, full) = (character.pools(&rules), character.full_pools(&rules));
        let tags = left.is_down().then(|| t!("down")).into_iter().chain(i18n::critical_left(left, full));
        let tags = tags.chain(i18n::effect_tags(&character, &rules)).collect();
        return (tags, Health::Points { left: left.hit_points, full: full.hit_points });
    }
    let known = store::public_sheets();
    let Some(public_sheet) = known.get(id) else { return (Vec::new(), Health::Unknown) };
    let health = match &public_sheet.state {
        PublicState::Friend { left, full, .. } => Health::Points { left: left.hit_points, full: full.hit_points },
        _ => Health::Word(i18n::health(public_sheet)),
    };
    (i18n::public_sheet_tags(public_sheet, world.rules()), health)
}

#[derive(Properties, PartialEq)]
struct Props {
    name: String,
    /// The address of their sheet, where it is seen.
    sheet: Option<String>,
    /// Or else who they are, if a tap shows how they look.
    seen: Option<Id>,
    /// What they hold.
    arms: String,
    has_acted: bool,
    turn: Option<String>,
    place: Option<String>,
    effects: Vec<String>,
    states: Vec<String>,
    health: Health,
}

/// A component, so that a hit draws only the lines that it changes.
#[component]
fn Line(Props { name, sheet, seen, arms, has_acted, turn, place, effects, states, health }: &Props) -> Html {
    let health = match health {
        Health::Unknown => Html::default(),
        &Health::Points { left, full } => html! {
            <span class="points"><span><b>{left}</b>{format!(" / {full}")}</span>{bar(Pool::HitPoints, left, 0, full)}</span>
        },
        Health::Word(word) => html! { <small class="points">{word}</small> },
    };
    let look =
        seen.clone().map(|who| move |_: MouseEvent| dialog::open(html! { <super::looks::Looks who={who.clone()} /> }));
    html! {
        <@{if sheet.is_some() { "a" } else if look.is_some() { "button" } else { "div" }} href={sheet.clone()} onclick={look}>
            <span class="acted">
                if *has_acted {
                    {Icon::CHECK.html()}<span class="unseen">{t!("has-acted")}</span>
                }
            </span>
            <span class="named">
                <b>{name}</b>{" "}
                <>
                    {turn.as_ref().map(|turn| html! { <span class="tag turn">{turn}</span> })}
                    {place.clone().map(place_tag)}
                    {for effects.iter().cloned().map(harm_tag)}
                    {for states.iter().cloned().map(tag)}
                </>
                if !arms.is_empty() {
                    <small class="arms">{arms}</small>
                }
            </span>
            {health}
        </@>
    }
}

fn inside(
    id: &Id,
    has_acted: bool,
    turn: Option<String>,
    place: Option<String>,
    states: Vec<String>,
    playing: &Playing,
    world: &World,
) -> Html {
    let (effects, health) = condition(id, world);
    let sheet_covers = world.character(id).into_iter().flat_map(|one| &one.covers).map(|cover| &cover.name);
    let known = store::public_sheets();
    let glimpsed_covers = known.get(id).into_iter().flat_map(|public_sheet| &public_sheet.covers);
    let states: Vec<String> =
        states.into_iter().chain(sheet_covers.chain(glimpsed_covers).map(Worded::worded)).collect();
    let name = world.name(id).map(Worded::worded).unwrap_or_default();
    let sheet = world.character(id).is_ok().then(|| Route::Sheet(Some(id.clone())).href());
    let seen = Some(id.clone()).filter(|id| sheet.is_none() && !playing.watches && known.contains_key(id));
    let foe = known.get(id).filter(|sheet| !sheet.is_friend()).map(|foe| &foe.looks);
    let arms = foe.into_iter().flat_map(|looks| looks.weapon.iter().chain(looks.shield.iter().map(|(name, _)| name)));
    let arms = i18n::list(arms.map(Worded::lowered));
    html! { <Line {name} {sheet} {seen} {arms} {has_acted} {turn} {place} {effects} {states} {health} /> }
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
    let is_only_a_name = world.character(id).is_err() && !world.is_remote(id);
    let states = [
        fight.is_delaying(id).then(|| t!("delaying")),
        fight.is_unaware(one).then(|| t!("unaware")),
        one.withdrawal.map(|how| how.worded()),
        (is_only_a_name && one.down).then(|| t!("down")),
        (is_only_a_name && one.stun > 0).then(|| t!("sign-stunned")),
    ];
    let has_acted = fight.has_acted(id);
    let place = fight.whereabouts(one).map(i18n::place);

    html! {
        <li
            key={id.as_str()}
            class={classes!("combatant", has_acted.then_some("had"), (!world.fights_on(one)).then_some("down"))}
            aria-current={is_acting.then_some("true")}
        >
            {inside(id, has_acted, turn, place, states.into_iter().flatten().collect(), playing, world)}
        </li>
    }
}

/// One of the party, between fights.
pub fn at_rest(id: &Id, playing: &Playing, world: &World) -> Html {
    html! {
        <li key={id.as_str()} class="combatant">
            {inside(id, false, None, None, Vec::new(), playing, world)}
        </li>
    }
}
