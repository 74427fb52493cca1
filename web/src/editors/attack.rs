//! Beginning an attack in a fight: at whom?

use super::blow;
use super::several::{Who, without_a_sheet};
use crate::i18n;
use crate::i18n::Worded;
use crate::platform::parts::deferred;
use crate::state::{OpenFight, Route, Sheet, Victim, dialog, later, store};
use crate::ui::{Button, Dialog};
use gambeson_rules::play::World;
use gambeson_rules::{Combatant, Id};
use yew::prelude::*;

fn state_of(world: &World, combatant: &Combatant) -> String {
    if let Some(how) = combatant.withdrawal {
        return how.worded();
    }
    let Some(Sheet { character, rules, .. }) = Sheet::of(world, &combatant.id) else {
        return without_a_sheet(&combatant.id, combatant.down);
    };
    let pools = character.pools(&rules);
    if pools.is_down() {
        return t!("down");
    }
    let hit_points = format!("{} {}", t!("hit-points").lowered(), pools.hit_points);
    i18n::list([hit_points].into_iter().chain(i18n::critical_left(pools, character.full_pools(&rules))))
}

pub fn by_turn(open: &OpenFight) {
    open.fight.turn.iter().for_each(|attacker| by(open, attacker, None));
}

pub fn by(open: &OpenFight, attacker: &Id, weapon: Option<&Id>) {
    type Attacking = (OpenFight, Id, Option<Id>);
    let ask = deferred!(play, |(open, who, weapon)| ask_whom(&open, &who, weapon.as_ref()), fn(Attacking));
    later::call(ask, (open.clone(), attacker.clone(), weapon.cloned()));
}

fn ask_whom(OpenFight { fight, .. }: &OpenFight, attacker: &Id, weapon: Option<&Id>) {
    let world = store::world();
    let name = |id| world.name(id).map(Worded::worded).unwrap_or_default();
    let hit = |target: &Combatant| {
        let victim = Some(Victim::Character(target.id.clone()));
        Route::Hit { attacker: Some(attacker.clone()), victim, weapon: weapon.cloned(), by_turn: false }
    };
    let targets = world.targets(fight, attacker);
    let buttons = targets.iter().enumerate().map(|(place, target)| {
        let hit = hit(target);
        let whereabouts = fight.whereabouts(target).map_or_else(|| target.side.worded(), |place| place.name.worded());
        let detail = format!("{whereabouts} · {}", state_of(&world, target));
        Button::new(name(&target.id), move || hit.go()).row(detail).first(place == 0).html()
    });
    let several = targets.get(1).map(|_| {
        let hit = hit(targets[0]);
        let everyone: Vec<Who> =
            targets.iter().filter_map(|one| Who::of(&world, Some(fight), one.id.clone())).collect();
        Button::new(t!("several-targets"), move || blow::begin_area(&hit, everyone.clone())).class("wide")
    });
    let body = html! { <div class="kinds">{for buttons}</div> };
    dialog::open(Dialog::new(t!("attacks-whom", who = name(attacker)), body).also_if(several).html());
}
