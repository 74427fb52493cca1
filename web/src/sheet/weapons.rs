//! The weapons, each one tap from an attack.

use crate::store::Sheet;
use crate::ui::{Button, Icon};
use crate::words::{self, Worded};
use crate::{catalogue::Shelf, gear, hit};
use gambeson_rules::{Derived, Weapon, play::Gear};
use yew::prelude::*;

fn row(sheet: &Sheet, weapon: &Weapon) -> Html {
    let bonus = sheet.character.derived(Derived::DamageBonus, &sheet.rules);
    let adds = bonus != 0 && weapon.modes.iter().any(|mode| mode.manner.delivery.adds_bonus());
    let modes = gear::modes(weapon);
    let detail = if adds { format!("{modes} · {}", t!("step-bonus", bonus = words::signed(bonus))) } else { modes };
    let detail =
        if sheet.character.effects.can_use(&weapon.id) { detail } else { format!("{} · {detail}", t!("unusable")) };
    let (who, id) = (sheet.who.clone(), weapon.id.clone());
    let attack =
        Button::new(t!("labelled", label = t!("attack"), what = weapon.name), move || hit::attack_with(&who, &id));
    html! {
        <li class="line" key={weapon.id.to_string()}>
            {Button::new(weapon.name.worded(), gear::opener(sheet, Gear::Weapon(weapon.clone())))
                .row(detail)
                .class("plain")
                .html()}
            {attack.icon(Icon::SWORD).face(t!("attack").into()).html()}
        </li>
    }
}

#[component]
pub fn Weapons(sheet: &Sheet) -> Html {
    let owner = sheet.clone();
    html! {
        <section class="card stack" aria-label={t!("weapons")}>
            <ul class="stack">{for sheet.character.weapons.iter().map(|weapon| row(sheet, weapon))}</ul>
            {Button::new(t!("add-weapon"), move || gear::offer(&owner, Shelf::Weapons)).icon(Icon::ADD).html()}
        </section>
    }
}
