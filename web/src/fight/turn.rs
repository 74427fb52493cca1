//! What the one whose turn it is can do: attack, miss, or pass the turn on.

use super::{Field, initiative};
use crate::route::{Route, Victim};
use crate::store::{self, Sheet};
use crate::ui::dialog::{self, Dialog};
use crate::ui::{Button, toast};
use crate::words::{self, Worded};
use crate::{hit, shared::Shared, shell};
use gambeson_rules::play::{Event, Order, World};
use gambeson_rules::{Combatant, Stage};
use yew::prelude::*;

/// Asks for the target, with the other sides first and those who are down last.
pub fn attack(Field { fight, .. }: &Field) {
    let Some(attacker) = fight.turn.as_ref().and_then(|turn| fight.combatant(turn)) else { return };
    let world = store::world();
    let pools = |target: &Combatant| Sheet::of(&world, &target.id).map(|sheet| sheet.character.pools(&sheet.rules));
    let rank = |target: &Combatant| {
        2 * u8::from(pools(target).is_some_and(|pools| pools.is_down())) + u8::from(target.side == attacker.side)
    };
    let others = fight.combatants.iter().filter(|target| target.id != attacker.id);
    let ranked = (0..4).flat_map(|wanted| others.clone().filter(move |target| rank(target) == wanted));
    let buttons = ranked.enumerate().map(|(index, target)| {
        let state = match pools(target) {
            Some(pools) if pools.is_down() => t!("down"),
            Some(pools) => {
                let critical =
                    world.character(&target.id).ok().and_then(|one| words::critical_left(one, world.rules()));
                words::list(
                    [format!("{} {}", t!("hit-points").lowered(), pools.hit_points)].into_iter().chain(critical),
                )
            }
            None => t!("own-phone"),
        };
        let (by, at) = (attacker.id.clone(), target.id.clone());
        let label = world.name(&target.id).map(Worded::worded).unwrap_or_default();
        let button = Button::new(label, move || hit::begin(Some(by.clone()), Victim::Character(at.clone())));
        button.row(format!("{} · {state}", target.side.worded())).first(index == 0).html()
    });
    let title = t!("attacks-whom", who = world.name(&attacker.id).map(Worded::worded).unwrap_or_default());
    dialog::open(Dialog::new(title, html! { <div class="kinds">{for buttons}</div> }).html());
}

pub fn miss(field: &Field) {
    if field.fight.turn.as_ref().is_some_and(|attacker| hit::miss(attacker, None)) {
        toast::show(words::story(&store::latest_events()));
    }
}

/// A fight starts by asking for any initiative that is missing.
pub fn next(field: &Field) {
    let unranked = field.fight.combatants.iter().any(|combatant| combatant.initiative.is_none());
    if field.fight.stage == Stage::Prepared && unranked {
        return initiative::open(field, true);
    }
    if field.order(Order::Next) {
        if matches!(*Route::get(), Route::Hit { .. }) {
            Route::Fight(Some(field.id.clone())).go();
        }
        if shell::is_wide() {
            hit::pass_to(store::world().fight(&field.id).ok().and_then(|fight| fight.turn.clone()));
        }
        let mut news = store::latest_events();
        news.retain(|event| {
            !matches!(
                event,
                Event::TurnStarted { .. } | Event::RoundStarted { .. } | Event::PassedOver { down: true, .. }
            )
        });
        if !news.is_empty() {
            toast::show(words::story(&news));
        }
    }
}

pub fn next_button(field: &Field, world: &World) -> Button {
    let up = world.next_up(&field.fight).and_then(|id| world.name(&id).ok().map(Worded::worded));
    let field = field.clone();
    Button::new(up.map_or_else(|| t!("next"), |who| t!("labelled", label = t!("next"), what = who)), move || {
        next(&field)
    })
    .class("next")
    .once()
}
