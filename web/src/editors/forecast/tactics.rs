//! The tactics that a fight's forecast assumes. They are kept on this device.

use crate::i18n::{Worded, forecast as words};
use crate::platform::{campaign, preference};
use crate::state::store::use_world;
use crate::state::{OpenFight, dialog, preferences};
use crate::ui::{Button, Dialog, check, select, select_or_none, use_draft};
use gambeson_rules::forecast::{NamedAttack, Tactic, Tactics, Targeting};
use gambeson_rules::play::World;
use gambeson_rules::{Character, Id, Side};
use yew::prelude::*;

fn name_of(fight: &Id) -> String {
    campaign::own(&format!("tactics-{fight}"))
}

pub fn of(fight: &Id) -> Tactics {
    preference::read(&name_of(fight)).and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
}

/// A line for each side, and for each who has tactics of their own.
pub(super) fn lines(open: &OpenFight, is_on_a_map: bool, world: &World) -> Vec<Html> {
    let tactics = of(&open.id);
    let line = |who: String, tactic, sheet| html! { <p><b>{who}</b>{": "}{words::tactic(tactic, sheet, is_on_a_map, world)}</p> };
    let sides = [(Side::Party, &tactics.party), (Side::Foes, &tactics.foes)]
        .map(|(side, tactic)| line(side.worded(), tactic, None));
    let own = tactics.own.iter().filter(|(who, _)| open.fight.position(who).is_some()).filter_map(|(who, tactic)| {
        let sheet = world.character(who).ok()?;
        Some(line(sheet.name.worded(), tactic, Some(sheet)))
    });
    sides.into_iter().chain(own).collect()
}

/// The weapon and the mode, and the aim once there is one.
fn attack(tactic: &Tactic, sheet: &Character, world: &World, set: &Callback<Tactic>) -> Html {
    let modes = sheet.weapons.iter().flat_map(|weapon| {
        let named = move |(mode, it): (usize, &gambeson_rules::Mode)| {
            (
                NamedAttack { weapon: weapon.id.clone(), mode, aim: None },
                format!("{} {}", weapon.name.worded(), it.worded()),
            )
        };
        weapon.modes.iter().enumerate().map(named)
    });
    let chosen = tactic.attack.clone().map(|attack| NamedAttack { aim: None, ..attack });
    let (was, aiming) = (tactic.clone(), tactic.clone());
    let aim = move |aim| Tactic {
        attack: aiming.attack.clone().map(|attack| NamedAttack { aim, ..attack }),
        ..aiming.clone()
    };
    let mut parts: Vec<(Id, String)> = Vec::new();
    for part in world.rules().bodies.iter().flat_map(|body| &body.parts) {
        parts.extend(parts.iter().all(|(id, _)| *id != part.id).then(|| (part.id.clone(), part.name.worded())));
    }
    html! {
        <>
            {select_or_none(t!("name-weapon"), t!("attack-best"), modes, chosen.as_ref(), set.reform(move |attack| Tactic { attack, ..was.clone() }))}
            if let Some(named) = &tactic.attack {
                {select_or_none(t!("aim"), t!("no-aim"), parts, named.aim.as_ref(), set.reform(aim))}
            }
        </>
    }
}

/// Each change counts at once.
#[component]
pub fn Editor(opened: &OpenFight) -> Html {
    preferences::use_changes();
    let (world, chosen) = (use_world(), use_draft(|| 0));
    let open = opened.in_world(&world);
    let (tactics, is_on_a_map) = (of(&open.id), open.fight.field.is_some());
    let fighters = open.fight.combatants.iter().filter(|one| one.side != Side::Others && one.guest.is_none());
    let holders: Vec<(Side, Option<Id>)> = [(Side::Party, None), (Side::Foes, None)]
        .into_iter()
        .chain(fighters.map(|one| (one.side, Some(one.id.clone()))))
        .collect();
    let (side, who) = holders.get(chosen.get()).unwrap_or(&holders[0]).clone();
    let name = |(side, who): &(Side, Option<Id>)| {
        who.as_ref().and_then(|who| world.name(who).ok()).map_or_else(|| t!("all-of", side = side), Worded::worded)
    };
    let tactic = tactics.of(&who.clone().unwrap_or_default(), side).clone();
    let sheet = who.as_ref().and_then(|who| world.character(who).ok());
    let (id, forgotten) = (open.id.clone(), open.id.clone());
    let set = Callback::from(move |tactic: Tactic| {
        let mut tactics = of(&id);
        match &who {
            Some(who) => tactics.own.insert(who.clone(), tactic),
            None if side == Side::Party => tactics.party = tactic,
            None => tactics.foes = tactic,
        }
        preferences::set(&name_of(&id), &serde_json::to_string(&tactics).unwrap_or_default());
    });
    let foes = holders.iter().filter(|(other, _)| side.opposes(*other)).filter_map(|(_, who)| who.clone());
    let targets: Vec<Targeting> =
        [Targeting::Usual, Targeting::Weakest].into_iter().chain(foes.map(Targeting::Named)).collect();
    let names = targets.iter().map(|target| words::targeting(target, is_on_a_map, &world)).collect();
    let place = targets.iter().position(|target| *target == tactic.target).unwrap_or(0);
    let [aimed, holding, fleeing] = [(); 3].map(|()| tactic.clone());
    let body = html! {
        <>
            {select(t!("tactics-of"), holders.iter().map(name).collect(), chosen.get(), chosen.on(|old, new| *old = new))}
            {select(t!("tactic-target"), names, place, set.reform(move |place: usize| Tactic { target: targets[place].clone(), ..aimed.clone() }))}
            <>{sheet.map(|sheet| attack(&tactic, sheet, &world, &set))}</>
            if is_on_a_map {
                {check(t!("holds-the-place"), tactic.holds_the_place, set.reform(move |holds_the_place| Tactic { holds_the_place, ..holding.clone() }))}
            }
            {check(t!("flees-at-half"), tactic.flees, set.reform(move |flees| Tactic { flees, ..fleeing.clone() }))}
            <small>{t!("tactics-always")}</small>
        </>
    };
    let usual = Button::new(t!("usual-tactics"), move || preferences::set(&name_of(&forgotten), ""))
        .enabled(tactics != Tactics::default());
    Dialog::new(t!("tactics"), body).also(usual).also(Button::new(t!("done"), dialog::close).primary()).html()
}
