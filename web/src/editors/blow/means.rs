//! The first row: what the blow is dealt with.

use super::BlowForm;
use super::form::{Arms, Message, Preview};
use crate::i18n::Worded;
use crate::state::dialog;
use crate::ui::{Button, Dialog, segments};
use gambeson_rules::hit::DamageType;
use gambeson_rules::{Arrow, Delivery, Id, Weapon};
use yew::prelude::*;

/// What a blow that someone tells of can be dealt with.
struct Sort {
    /// Message ids.
    name: &'static str,
    hint: &'static str,
    delivery: Delivery,
    piercing: bool,
}

const SORTS: [Sort; 5] = [
    Sort { name: "plain-weapon", hint: "plain-weapon-hint", delivery: Delivery::Hand, piercing: false },
    Sort { name: "piercing-weapon", hint: "piercing-weapon-hint", delivery: Delivery::Hand, piercing: true },
    Sort {
        name: "arrow-ordinary",
        hint: "arrow-ordinary-hint",
        delivery: Delivery::Shot(Arrow::Ordinary),
        piercing: false,
    },
    Sort {
        name: "arrow-piercing",
        hint: "arrow-piercing-hint",
        delivery: Delivery::Shot(Arrow::Piercing),
        piercing: false,
    },
    Sort { name: "name-bare_hands", hint: "bare-hands-hint", delivery: Delivery::BareHands, piercing: false },
];

impl Sort {
    fn is_chosen(&self, preview: &Preview) -> bool {
        preview.weapon().is_none() && preview.told() == (self.delivery, self.piercing)
    }
}

fn wield(weapon: &Id, mode: usize, arrow: Option<Arrow>) -> Message {
    Message::Arms(Arms::Weapon { id: weapon.clone(), mode, arrow })
}

pub fn row(form: &BlowForm, preview: &Preview) -> Html {
    let Some((weapon, mode)) = preview.weapon() else {
        let sort = SORTS.iter().position(|sort| sort.is_chosen(preview)).unwrap_or(0);
        let picker = Button::new(t!(SORTS[sort].name), form.does(choose)).picker();
        let chosen = preview.form.blow.damage_type;
        let types = segments(t!("damage-type"), DamageType::ALL, chosen.as_ref(), form.on(Message::DamageType));
        return html! { <div class="means">{types}{picker.class(if sort > 0 { "sort on" } else { "sort" }).html()}</div> };
    };
    let (label, detail) = match preview.manner().map(|manner| manner.delivery) {
        Some(Delivery::Shot(arrow)) => {
            let id = weapon.id.clone();
            let nock = form.on(move |arrow| wield(&id, mode, Some(arrow)));
            let label = format!("{} {}", weapon.name.worded(), weapon.modes[mode].dice.worded());
            (label, segments(t!("arrow"), &[Arrow::Ordinary, Arrow::Piercing], Some(&arrow), nock))
        }
        _ => (weapon.name.worded(), modes(form, weapon, mode)),
    };
    html! { <div class="means armed">{Button::new(label, form.does(choose)).picker().class("sort").html()}{detail}</div> }
}

/// Up to three fit in the row. The rest are in the list of weapons.
fn modes(form: &BlowForm, weapon: &Weapon, chosen: usize) -> Html {
    let first = chosen.saturating_sub(2);
    let buttons = weapon.modes.iter().enumerate().skip(first).take(3).map(|(index, mode)| {
        let thrown = mode.manner.delivery == Delivery::Thrown;
        let label = if thrown { t!("thrown") } else { mode.manner.damage_type.worded() };
        let detail = [
            Some(mode.dice.worded()),
            thrown.then(|| mode.manner.damage_type.lowered()),
            mode.manner.piercing.then(|| t!("piercing-short")),
        ];
        let detail = detail.into_iter().flatten().collect::<Vec<_>>().join(" ");
        let button = Button::new(label, form.tap(wield(&weapon.id, index, None)));
        button.with(html! { <small>{detail}</small> }).class("stacked").pressed(index == chosen).html()
    });
    html! { <div class="segments" role="group" aria-label={t!("damage-type")}>{for buttons}</div> }
}

fn choose(form: &BlowForm) {
    let preview = form.preview();
    let mut rows = Vec::new();
    if let Some(attacker) = &preview.attacker {
        for weapon in &attacker.character.weapons {
            for (index, mode) in weapon.modes.iter().enumerate() {
                let button =
                    Button::new(weapon.name.worded(), dialog::closing(form.tap(wield(&weapon.id, index, None))));
                rows.push(button.row(mode.worded()).pressed(preview.weapon() == Some((weapon, index))).html());
            }
        }
        rows.push(html! { <h3>{t!("something-else")}</h3> });
    }
    for sort in &SORTS {
        let tell = form.tap(Message::Arms(Arms::Told { delivery: sort.delivery, piercing: sort.piercing }));
        let button = Button::new(t!(sort.name), dialog::closing(tell));
        rows.push(button.row(t!(sort.hint)).pressed(sort.is_chosen(&preview)).html());
    }
    dialog::open(Dialog::new(t!("dealt-with"), rows.into_iter().collect()).html());
}
