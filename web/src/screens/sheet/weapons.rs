//! The weapons, each one tap from an attack.

use crate::editors::gear::{Holder, Shelf};
use crate::editors::{attack, gear};
use crate::i18n;
use crate::i18n::Worded;
use crate::state::{OpenFight, Route, Sheet, Victim, live, store, view};
use crate::ui::{Button, Icon};
use gambeson_rules::play::Gear;
use gambeson_rules::{Derived, Id, Weapon};
use yew::prelude::*;

/// The target is the same as in this attacker's last attack, and is on another device otherwise. In a running
/// fight the others are known, so it asks.
pub fn attack_with(attacker: &Id, weapon: &Id) {
    if let Some(open) = OpenFight::around(&store::world(), attacker, None) {
        return attack::by(&open, attacker, Some(weapon));
    }
    let last = view::now().last_attack.clone().filter(|last| last.attacker == *attacker);
    let victim = Some(last.map_or(Victim::Elsewhere, |last| last.victim));
    Route::Hit { attacker: Some(attacker.clone()), victim, weapon: Some(weapon.clone()), by_turn: false }.go();
}

fn row(sheet: &Sheet, weapon: &Weapon) -> Html {
    let bonus = i18n::derived_value(&sheet.character, Derived::DamageBonus, &sheet.rules);
    let adds =
        !matches!(bonus.as_str(), "0" | "+0") && weapon.modes.iter().any(|mode| mode.manner.delivery.adds_bonus());
    let modes = i18n::modes(weapon);
    let detail = if adds { format!("{modes} · {}", t!("step-bonus", bonus = bonus)) } else { modes };
    let handled = weapon.modes.first().map(|mode| i18n::handling(mode, Some(&sheet.character), &sheet.rules));
    let detail = handled
        .into_iter()
        .filter(|facts| !facts.is_empty())
        .fold(detail, |detail, facts| format!("{detail} · {facts}"));
    let detail =
        if sheet.character.effects.can_use(&weapon.id) { detail } else { format!("{} · {detail}", t!("unusable")) };
    let detail = weapon.magazine.iter().fold(detail, |detail, it| format!("{} / {} · {detail}", it.left(), it.holds));
    let who = sheet.who.clone();
    let id = weapon.id.clone();
    let attack = Button::new(t!("labelled", label = t!("attack"), what = weapon.name), move || attack_with(&who, &id));
    html! {
        <li class="card line" key={weapon.id.to_string()}>
            {Button::new(weapon.name.worded(), gear::opener(&Holder::Wearer(sheet.wearer()), Gear::Weapon(weapon.clone())))
                .row(detail)
                .class("plain")
                .html()}
            {gear::reload_button(sheet, weapon).filter(|_| live::now().acts_for(&sheet.who)).map(|it| it.only_icon(Icon::REDO).html())}
            {live::now().acts_for(&sheet.who).then(|| attack.only_icon(Icon::SWORD).html())}
        </li>
    }
}

#[component]
pub fn Weapons(sheet: &Sheet) -> Html {
    let weapons = &sheet.character.weapons;
    html! { <ul class="weapons" aria-label={t!("weapons")} hidden={weapons.is_empty()}>{for weapons.iter().map(|weapon| row(sheet, weapon))}</ul> }
}

pub fn add_button(sheet: &Sheet) -> Html {
    Button::new(t!("add-weapon"), gear::offer(&sheet.wearer(), Shelf::Weapons)).icon(Icon::ADD).html()
}
