//! Choosing who strikes whom, and with what.

use super::comparison::{Arm, Comparison, Message, Role, Setup, SetupChange, Source};
use super::handle;
use crate::editors::gear;
use crate::editors::gear::Shelf;
use crate::i18n;
use crate::i18n::Worded;
use crate::platform::intl;
use crate::state::{Sheet, Wearer, dialog, live, store};
use crate::ui::{Button, Dialog, Icon};
use gambeson_rules::play::World;
use gambeson_rules::{Name, catalogue};
use std::rc::Rc;
use yew::prelude::*;

fn message_id(role: Role) -> &'static str {
    match role {
        Role::Attacker => "attacker",
        Role::Target => "target",
    }
}

/// The characters at hand, and then the ready-made ones that they are not.
fn sources(world: &World) -> Vec<Source> {
    let at_hand = Sheet::at_hand(world);
    let ready =
        catalogue::characters_of(store::world().rules()).into_iter().map(|ready| Source::ReadyMade(Rc::new(ready)));
    let ready = ready.filter(|ready| at_hand.iter().all(|sheet| sheet.character != ready.character(world)));
    let at_table = at_hand.iter().map(|sheet| Source::AtTable(sheet.who.clone(), Rc::clone(&sheet.character)));
    at_table.chain(ready).collect()
}

fn choose_fighter(role: Role) {
    let world = store::world();
    let row = |source: Source| {
        let character = source.character(&world);
        let gear: Vec<&Name> = match role {
            Role::Attacker => character.weapons.iter().map(|weapon| &weapon.name).collect(),
            Role::Target => character.pieces.iter().filter(|piece| piece.worn).map(|piece| &piece.name).collect(),
        };
        let ready = matches!(source, Source::ReadyMade(_)).then(|| t!("ready-made"));
        let detail = i18n::list(ready.into_iter().chain(gear.iter().map(Worded::lowered)));
        let take = dialog::closing(handle::changes(SetupChange::Choose(role, source)));
        Button::new(character.name.worded(), take).row(detail).html()
    };
    dialog::open(Dialog::new(t!(message_id(role)), sources(&world).into_iter().map(row).collect()).html());
}

pub fn wield_button(arm: Arm) -> Button {
    let wield = dialog::closing(handle::changes(SetupChange::Wield(arm.clone())));
    Button::new(arm.name.worded(), wield).row(arm.mode.worded())
}

fn choose_arm(attacker: &Wearer) {
    let rows = Arm::all(&attacker.character.weapons, &attacker.rules)
        .into_iter()
        .map(|arm| wield_button(arm).html())
        .collect();
    let other = Button::new(t!("another-weapon"), gear::offer(attacker, Shelf::Weapons));
    dialog::open(Dialog::new(t!("best-weapon"), rows).also(other.icon(Icon::ADD).class("wide")).html());
}

/// "2d6+1 cut, bonus +1, aimed at the head".
pub fn manner(setup: &Setup, world: &World) -> String {
    let Some(matchup) = setup.matchup(world) else { return String::new() };
    let aimed = matchup.aim.as_ref().and_then(|aim| matchup.target.body.part(aim));
    let facts = [
        Some(matchup.mode.worded()),
        (matchup.bonus() != 0).then(|| t!("step-bonus", bonus = i18n::signed(matchup.bonus()))),
        aimed.map(|part| t!("tell-aimed", part = part.name.lowered())),
        (matchup.hits() < 1.0).then(|| t!("hits-share", percent = intl::percent(matchup.hits()))),
        (matchup.critical_chance > 0.0)
            .then(|| t!("criticals-share", percent = intl::percent(matchup.critical_chance))),
    ];
    let covers =
        matchup.target.covers.iter().map(|one| t!("labelled", label = t!("name-cover").lowered(), what = one.value));
    i18n::list(facts.into_iter().flatten().chain(covers))
}

pub fn cards(comparison: &Comparison, setup: &Setup, world: &World) -> Html {
    let attacker = handle::wearer(setup, Role::Attacker, world);
    let target = handle::wearer(setup, Role::Target, world);
    let picker = |role: Role, wearer: &Wearer| {
        Button::for_role(message_id(role), wearer.character.name.worded(), move || choose_fighter(role)).html()
    };
    let sides = html! {
        <div class="pair sides">
            {picker(Role::Attacker, &attacker)}
            {Button::new(t!("swap"), handle::changes(SetupChange::Swap)).only_icon(Icon::SWAP).html()}
            {picker(Role::Target, &target)}
        </div>
    };
    let weapon = setup.arm(world).map(|arm| arm.name.worded()).unwrap_or_default();
    let weapon = Button::new(weapon, move || choose_arm(&attacker)).row(manner(setup, world));
    let what_if = if setup.target.is_altered() { "what-if-altered" } else { "what-if" };
    let what_if = Button::new(t!(what_if), handle::tap(Message::ToggleWhatIf));
    html! {
        <>
            {sides}
            if live::now().playing.is_some() && matches!(setup.target.source, Source::ReadyMade(_)) {
                <p class="meanwhile">{t!("odds-not-your-foe")}</p>
            }
            <div class="line">
                {weapon.icon(Icon::DOWN).html()}
                {what_if.icon(Icon::EDIT).class("stacked").pressed(comparison.what_if_is_open).html()}
            </div>
            {comparison.what_if_is_open.then(|| super::what_if::card(setup, &target, world))}
        </>
    }
}
