//! What the one whose turn it is can do: attack, miss, or pass the turn on.

use super::initiative;
use crate::i18n;
use crate::i18n::Worded;
use crate::state::live::{self, Playing};
use crate::state::{OpenFight, Route, Sheet, Victim, dialog, store, toast, view};
use crate::ui::{Button, Dialog, problem};
use gambeson_rules::play::{Action, Event, Means, Order, World};
use gambeson_rules::{Combatant, Fight, Id};
use yew::prelude::*;

fn state_of(world: &World, combatant: &Combatant) -> String {
    if let Some(how) = combatant.withdrawal {
        return how.worded();
    }
    let Some(Sheet { character, rules, .. }) = Sheet::of(world, &combatant.id) else {
        let glimpsed = world.glimpses().get(&combatant.id).map(|glimpse| i18n::health(glimpse));
        return glimpsed.unwrap_or_else(|| t!(if combatant.down { "down" } else { "own-phone" }));
    };
    let pools = character.pools(&rules);
    if pools.is_down() {
        return t!("down");
    }
    let hit_points = format!("{} {}", t!("hit-points").lowered(), pools.hit_points);
    i18n::list([hit_points].into_iter().chain(i18n::critical_left(&character, &rules)))
}

/// Between rounds, nobody is next until the new order is known.
pub fn next_up(fight: &Fight, world: &World) -> Option<Id> {
    world.next_up(fight).filter(|_| !fight.is_between_rounds())
}

/// For a player: whose turn it is, and whether theirs is next.
pub fn news(fight: &Fight, playing: &Playing, world: &World) -> Vec<String> {
    let is_own = |id: &Id| playing.own.contains(id);
    if fight.turn.as_ref().is_some_and(is_own) {
        return vec![t!("your-turn")];
    }
    let acting = fight.turn.as_ref().and_then(|id| world.name(id).ok()).map(|who| t!("event-turn", who = who));
    next_up(fight, world).filter(is_own).map(|_| t!("you-are-next")).into_iter().chain(acting).collect()
}

pub fn attack(open: &OpenFight) {
    open.fight.turn.iter().for_each(|attacker| attack_by(open, attacker, None));
}

/// Asks for the target.
pub fn attack_by(OpenFight { fight, .. }: &OpenFight, attacker: &Id, weapon: Option<&Id>) {
    let world = store::world();
    let name = |id| world.name(id).map(Worded::worded).unwrap_or_default();
    let buttons = world.targets(fight, attacker).into_iter().enumerate().map(|(place, target)| {
        let victim = Some(Victim::Character(target.id.clone()));
        let hit = Route::Hit { attacker: Some(attacker.clone()), victim, weapon: weapon.cloned(), by_turn: false };
        let detail = format!("{} · {}", target.side.worded(), state_of(&world, target));
        Button::new(name(&target.id), move || hit.go()).row(detail).first(place == 0).html()
    });
    let body = html! { <div class="kinds">{for buttons}</div> };
    dialog::open(Dialog::new(t!("attacks-whom", who = name(attacker)), body).html());
}

pub fn overrule_label() -> String {
    t!(if live::now().playing.is_some() { "ask-to-overrule" } else { "overrule" })
}

/// A miss that the rules forbid asks the game master first, unless they have `allowed` it already.
pub fn record_miss(attacker: &Id, means: Option<Means>, allowed: bool, done: Callback<Vec<Event>>) {
    let forbidden = store::world().permit(attacker, means.as_ref(), false).err();
    let action = Action::Miss { attacker: attacker.clone(), means, overruled: forbidden.is_some() };
    let record =
        move || _ = store::succeeded(store::attempt(action.clone()).inspect(|events| done.emit(events.clone())));
    let Some(refusal) = forbidden.filter(|_| !allowed) else { return record() };
    let allow = Button::new(overrule_label(), dialog::closing(record)).primary();
    dialog::open(Dialog::new(t!("miss"), problem(Some(i18n::refusal(&refusal)))).also(allow).html());
}

pub fn miss(open: &OpenFight) {
    if let Some(attacker) = &open.fight.turn {
        record_miss(attacker, None, false, Callback::from(|events: Vec<Event>| toast::tell(&events)));
    }
}

/// A fight starts by asking for any initiative that is missing.
pub fn next(open: &OpenFight) {
    if open.fight.awaits_initiative() {
        return initiative::open_to_start(open);
    }
    hand_on(open, Order::Next);
}

/// Gives an order that moves the turn, and tells what came of it.
pub fn hand_on(open: &OpenFight, order: Order) {
    let mut news = match open.order(order) {
        Ok(events) => events,
        Err(refusal) => return toast::show(i18n::refusal(&refusal)),
    };
    if matches!(view::now().route, Route::Hit { .. }) {
        Route::Fight(Some(open.id.clone())).go();
    }
    news.retain(|event| !shows_in_the_list(event));
    toast::tell(&news);
    let now = open.in_world(&store::world());
    if now.fight.is_between_rounds() && live::now().playing.is_none() {
        initiative::open_to_start(&now);
    }
}

fn shows_in_the_list(event: &Event) -> bool {
    matches!(
        event,
        Event::TurnStarted { .. }
            | Event::RoundStarted { .. }
            | Event::RoundOver { .. }
            | Event::Delayed { .. }
            | Event::Absent { .. }
            | Event::PassedOver { down: true, .. }
    )
}

pub fn next_button(open: &OpenFight, world: &World) -> Button {
    let up = world.next_up(&open.fight).and_then(|id| world.name(&id).ok().map(Worded::worded));
    let label = match up {
        _ if live::now().playing.is_some() => t!("end-my-turn"),
        Some(who) => t!("labelled", label = t!("next"), what = who),
        None => t!("next"),
    };
    let id = open.id.clone();
    Button::new(label, move || OpenFight::of(&store::world(), &id).iter().for_each(next)).class("next").once()
}
