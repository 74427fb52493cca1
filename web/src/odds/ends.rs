//! Choosing who strikes whom, and with what.

use super::desk::{ATTACKER, Arm, Desk, Fighter, Setup, TARGET, arms};
use crate::catalogue::Shelf;
use crate::gear;
use crate::platform::intl;
use crate::store::{self, Sheet};
use crate::ui::dialog::{self, Dialog};
use crate::ui::{Button, Icon};
use crate::words::{self, Worded};
use gambeson_rules::Id;
use gambeson_rules::play::World;
use std::rc::Rc;
use yew::prelude::*;

const ROLES: [&str; 2] = ["attacker", "target"];

fn choose_fighter(end: usize) {
    let row = |fighter: Fighter| {
        let (one, ready) = (Rc::clone(&fighter.chosen), (fighter.id == Id::default()).then(|| t!("ready-made")));
        let pieces = one.pieces.iter().filter(|piece| end == TARGET && piece.worn).map(|piece| &piece.name);
        let weapons = one.weapons.iter().filter(|_| end == ATTACKER).map(|weapon| &weapon.name);
        let detail = words::list(ready.into_iter().chain(pieces.chain(weapons).map(Worded::lowered)));
        let take = move |setup: &mut Setup| {
            setup.fighters[end] = fighter.clone();
            if end == ATTACKER { setup.arm = None } else { setup.aim = None }
        };
        Button::new(one.name.worded(), dialog::closing(move || Desk::revise(&take))).row(detail).html()
    };
    dialog::open(Dialog::new(t!(ROLES[end]), Fighter::all(&store::world()).into_iter().map(row).collect()).html());
}

/// A tap that takes up this weapon.
pub fn wield(arm: Arm) -> impl Fn() {
    dialog::closing(move || Desk::revise(&|setup| setup.arm = Some(arm.clone())))
}

fn choose_arm(attacker: &Sheet) {
    let row = |arm: Arm| Button::new(arm.0.worded(), wield(arm.clone())).row(arm.1.worded()).html();
    let (rows, attacker) = (arms(&attacker.character.weapons).into_iter().map(row).collect(), attacker.clone());
    let other = Button::new(t!("another-weapon"), move || gear::offer(&attacker, Shelf::Weapons));
    dialog::open(Dialog::new(t!("best-weapon"), rows).also(other.icon(Icon::ADD).class("wide")).html());
}

/// "2d6+1 cut, bonus +1, aimed at the head".
pub fn manner(setup: &Setup, world: &World) -> String {
    let Some(matchup) = setup.matchup(world) else { return String::new() };
    let aimed = matchup.aim.as_ref().and_then(|aim| matchup.target.body.part(aim));
    let facts = [
        Some(matchup.mode.worded()),
        (matchup.bonus() != 0).then(|| t!("step-bonus", bonus = words::signed(matchup.bonus()))),
        aimed.map(|part| t!("tell-aimed", part = part.name.lowered())),
        (matchup.hit_chance < 1.0).then(|| t!("hits-share", percent = intl::percent(matchup.hit_chance))),
        (matchup.critical_chance > 0.0)
            .then(|| t!("criticals-share", percent = intl::percent(matchup.critical_chance))),
    ];
    let covers =
        matchup.target.covers.iter().map(|one| t!("labelled", label = t!("name-cover").lowered(), what = one.value));
    words::list(facts.into_iter().flatten().chain(covers))
}

pub fn cards(desk: &Desk, setup: &Setup, world: &World) -> Html {
    let (attacker, target) = (setup.sheet(ATTACKER, world), setup.sheet(TARGET, world));
    let picker = |end: usize, name: String| Button::for_role(ROLES[end], name, move || choose_fighter(end)).html();
    let swap = || {
        Desk::revise(&|setup| {
            setup.fighters.swap(ATTACKER, TARGET);
            (setup.arm, setup.aim) = (None, None);
        })
    };
    let (attacker_name, weapon) = (attacker.character.name.worded(), setup.arm(world).map(|(name, _)| name.worded()));
    let altered = setup.fighters[TARGET].is_altered();
    let unfold =
        Button::new(t!(if altered { "what-if-altered" } else { "what-if" }), Desk::tap(|desk| desk.what_if ^= true));
    html! {
        <>
            <div class="pair sides">
                {picker(ATTACKER, attacker_name)}
                {Button::new(t!("swap"), swap).only_icon(Icon::SWAP).html()}
                {picker(TARGET, target.character.name.worded())}
            </div>
            <div class="line">
                {Button::new(weapon.unwrap_or_default(), move || choose_arm(&attacker))
                    .row(manner(setup, world))
                    .icon(Icon::DOWN)
                    .html()}
                {unfold.icon(Icon::EDIT).class("stacked").pressed(desk.what_if).html()}
            </div>
            {desk.what_if.then(|| super::what_if::card(setup, &target, world))}
        </>
    }
}
