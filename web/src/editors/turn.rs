//! What the one whose turn it is can do besides attacking: move, miss, or pass the turn on.

use super::initiative;
use crate::i18n;
use crate::i18n::Worded;
use crate::state::{OpenFight, Route, Sheet, dialog, live, store, toast, view};
use crate::ui::{Button, Dialog, problem, select_or_none};
use gambeson_rules::play::{
    Action, Attack, AttackOption, AttackSource, CombatantEvent, DamageRoll, Event, FightAction, FightEvent, Refusal,
    World,
};
use gambeson_rules::{Combatant, Fight, Id};
use std::collections::BTreeSet;
use yew::prelude::*;

/// Between rounds, nobody is next until the new order is known.
pub fn next_up(fight: &Fight, world: &World) -> Option<Id> {
    world.next_up(fight).filter(|_| !fight.is_between_rounds())
}

/// For a player: whose turn it is, and whether theirs is next.
pub fn news(fight: &Fight, own: &BTreeSet<Id>, world: &World) -> Vec<String> {
    let is_own = |id: &Id| own.contains(id);
    if fight.turn.as_ref().is_some_and(is_own) {
        return vec![t!("your-turn")];
    }
    let acting = fight.turn.as_ref().and_then(|id| world.name(id).ok()).map(|who| t!("event-turn", who = who));
    next_up(fight, world).filter(is_own).map(|_| t!("you-are-next")).into_iter().chain(acting).collect()
}

/// Moves one combatant. `None` where the fight has no places.
pub fn place_picker(open: &OpenFight, mover: &Combatant, label: String) -> Option<Html> {
    let places = &open.fight.places;
    let named = places.iter().map(|place| (place.id.clone(), place.name.worded()));
    let (moving, who) = (open.clone(), mover.id.clone());
    let go = move |place| moving.on(FightAction::Go(vec![who.clone()], place))();
    (!places.is_empty()).then(|| select_or_none(label, t!("no-place"), named, mover.at.as_ref(), go.into()))
}

pub fn overrule_label() -> String {
    t!(if live::now().playing.is_some() { "ask-to-overrule" } else { "overrule" })
}

/// A miss that the rules forbid asks the game master first, unless they have `allowed` it already.
pub fn record_miss(attacker: &Id, attack_source: Option<AttackSource>, allowed: bool, done: Callback<Vec<Event>>) {
    let attack = attack_source.clone().map(|source| Attack::new(Some(attacker.clone()), source, DamageRoll::Missed));
    let (world, shown) = (store::world(), view::now().fight(&store::world()).map(|open| open.id));
    let forbidden = world
        .permit(attacker, attack.as_ref(), false)
        .and(world.permit_cost(attacker, attack_source.as_ref(), shown.as_ref()))
        .err();
    let (attacker, overruled) = (attacker.clone(), forbidden.is_some());
    let action = move || Action::Miss { attacker: attacker.clone(), attack_source: attack_source.clone(), overruled };
    let record = move || _ = store::succeeded(store::attempt(action()).inspect(|events| done.emit(events.clone())));
    let Some(refusal) = forbidden.filter(|_| !allowed) else { return record() };
    ask_to_overrule(t!("miss"), &refusal, record);
}

pub fn ask_to_overrule(title: String, refusal: &Refusal, overrule: impl Fn() + 'static) {
    let allow = Button::new(overrule_label(), dialog::closing(overrule)).primary();
    dialog::open(Dialog::new(title, problem(Some(i18n::refusal(refusal)))).also(allow).html());
}

/// A miss costs what a hit does. So where some attack of theirs has a cost, it asks which one missed.
pub fn miss(open: &OpenFight) {
    let Some(attacker) = open.fight.turn.clone() else { return };
    let record = move |attack_source| {
        record_miss(&attacker, attack_source, false, Callback::from(|events: Vec<Event>| toast::tell(&events)))
    };
    let Some(Sheet { character, .. }) = open.fight.turn.as_ref().and_then(|id| Sheet::of(&store::world(), id)) else {
        return record(None);
    };
    let mut ways = character.attack_options();
    let has_cost = ways.iter().any(AttackOption::has_cost);
    if !has_cost || ways.len() == 1 {
        return record(ways.pop().filter(|_| has_cost).map(|way| way.attack_source));
    }
    let button = |(place, AttackOption { weapon, mode, ammunition, attack_source, .. }): (usize, AttackOption)| {
        let what = ammunition.map_or_else(|| mode.worded(), |item| format!("{} × {}", item.name.worded(), item.count));
        let cost = (mode.cost > 0).then(|| t!("count-of-points", count = mode.cost));
        let record = record.clone();
        let tap = dialog::closing(move || record(Some(attack_source.clone())));
        Button::new(weapon.name.worded(), tap).row(i18n::list([what].into_iter().chain(cost))).first(place == 0).html()
    };
    dialog::open(Dialog::new(t!("miss"), ways.into_iter().enumerate().map(button).collect()).html());
}

/// A fight starts by asking for any initiative that is missing.
pub fn next(open: &OpenFight) {
    if open.fight.awaits_initiative() {
        return initiative::open_to_start(open);
    }
    hand_on(open, FightAction::Next);
}

/// Gives an order that moves the turn, and tells what came of it.
pub fn hand_on(open: &OpenFight, order: FightAction) {
    if live::has_just_passed_the_turn() {
        return toast::show(t!("turn-just-passed"));
    }
    match open.order(order) {
        Ok(events) => tell_of_handover(open, events),
        Err(refusal) => toast::show(i18n::refusal(&refusal)),
    }
}

/// Leads back to the fight, and asks for the next round's initiative if that is due.
pub fn tell_of_handover(open: &OpenFight, mut news: Vec<Event>) {
    if matches!(view::now().route, Route::Hit { .. } | Route::Group) {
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
        Event::Combatant { what: CombatantEvent::TurnStarted, .. }
            | Event::Fight(FightEvent::RoundStarted { .. })
            | Event::Fight(FightEvent::RoundOver { .. })
            | Event::Combatant { what: CombatantEvent::Delayed, .. }
            | Event::Combatant { what: CombatantEvent::Absent { .. }, .. }
            | Event::Combatant { what: CombatantEvent::PassedOver { down: true, .. }, .. }
    )
}

/// `None` unless several of a group are to act now.
pub fn group_button(open: &OpenFight, world: &World) -> Option<Button> {
    let count = Some(world.acting_group(&open.id).len()).filter(|count| *count > 0 && live::now().playing.is_none())?;
    Some(Button::new(t!("all-attack", count = count), || Route::Group.go()).key("G").primary())
}

pub fn next_button(open: &OpenFight, world: &World) -> Button {
    let up = world.next_up(&open.fight).and_then(|id| world.name(&id).ok().map(Worded::worded));
    let label = match up {
        _ if live::now().playing.is_some() => t!("end-my-turn"),
        Some(who) => t!("labelled", label = t!("next"), what = who),
        None => t!("next"),
    };
    let id = open.id.clone();
    Button::new(label, move || OpenFight::of(&store::world(), &id).iter().for_each(next)).class("next").key("N").once()
}
