//! The first row: what the blow is dealt with.

use super::BlowForm;
use super::form::{Arms, Message, Preview};

use crate::i18n::Worded;
use crate::state::dialog;
use crate::ui::{Button, Dialog, segments};
use gambeson_rules::hit::DamageType;
use gambeson_rules::{Arrow, Delivery, HouseRules, Id, Item, Key, Weapon};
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
    fn message(&self) -> Message {
        Message::Arms(Arms::Told { delivery: self.delivery, piercing: self.piercing })
    }

    /// Whether the game tells it from a plain weapon.
    fn is_in(&self, preview: &Preview) -> bool {
        let rules = preview.world.rules();
        match self.delivery {
            Delivery::BareHands => rules.hit_reads(Key::new("unarmed")),
            Delivery::Shot(Arrow::Ordinary) => rules.id == HouseRules::STANDARD,
            Delivery::Hand if !self.piercing => true,
            _ => rules.has_armor_piercing(),
        }
    }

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
        let picker = Button::new(t!(SORTS[sort].name), form.does(choose)).picker().key("G");
        let chosen = preview.form.blow.damage_type;
        let kind = |&kind: &DamageType| {
            let button = Button::new(kind.worded(), form.tap(Message::DamageType(kind))).pressed(chosen == Some(kind));
            super::keys::TYPES
                .iter()
                .filter(|(_, other)| *other == kind)
                .fold(button, |button, (key, _)| button.key(key))
                .html()
        };
        let types = match &preview.world.rules().damage_types[..] {
            [_] => Html::default(),
            few @ ([_, _] | [_, _, _]) => {
                html! { <div class="segments" role="group" aria-label={t!("damage-type")}>{for few.iter().map(kind)}</div> }
            }
            many => {
                let button = |&kind: &DamageType| {
                    Button::new(kind.worded(), dialog::closing(form.tap(Message::DamageType(kind))))
                        .pressed(chosen == Some(kind))
                        .html()
                };
                let list =
                    Dialog::new(t!("damage-type"), html! { <div class="kinds">{for many.iter().map(button)}</div> });
                Button::new(chosen.map_or_else(|| t!("damage-type"), |it| it.worded()), dialog::opener(list.html()))
                    .picker()
                    .class("wide")
                    .html()
            }
        };
        if !preview.world.rules().has_armor_piercing() && preview.attacker.is_none() {
            return html! { <div class="means">{types}</div> };
        }
        return html! { <div class="means">{types}{picker.class(if sort > 0 { "sort on" } else { "sort" }).html()}</div> };
    };
    let with_dice = format!("{} {}", weapon.name.worded(), weapon.modes[mode].dice.worded());
    let (label, detail) = match preview.manner().map(|manner| manner.delivery) {
        Some(Delivery::Shot(_)) if let Some(magazine) = weapon.magazine => {
            let reload = preview.attacker.as_ref().filter(|_| !preview.form.is_correction());
            let reload = reload.and_then(|sheet| (super::IN_PLAY.now()?.reload)(sheet, weapon));
            let left = html! { <small>{format!("{} / {}", magazine.left(), magazine.holds)}</small> };
            (
                with_dice,
                reload
                    .unwrap_or_else(|| Button::new(t!("reload-weapon"), || ()).enabled(false))
                    .with(left)
                    .class("stacked wide")
                    .html(),
            )
        }
        _ if let Some(quiver) = quiver(form, preview, weapon, mode) => (with_dice, quiver),
        Some(Delivery::Shot(arrow)) if preview.world.rules().has_armor_piercing() => {
            let id = weapon.id.clone();
            let nock = form.on(move |arrow| wield(&id, mode, Some(arrow)));
            (with_dice, segments(t!("arrow"), &[Arrow::Ordinary, Arrow::Piercing], Some(&arrow), nock))
        }
        _ => (weapon.name.worded(), modes(form, weapon, mode)),
    };
    html! { <div class="means armed">{Button::new(label, form.does(choose)).picker().key("G").class("sort").html()}{detail}</div> }
}

/// A short way to the arrows, for a blow that someone tells of.
pub fn arrow_chips(form: &BlowForm, preview: &Preview) -> Vec<Html> {
    let is_open = preview.weapon().is_none() && SORTS[0].is_chosen(preview) && preview.just_applied().is_none();
    let arrows =
        SORTS.iter().filter(|sort| is_open && sort.is_in(preview) && matches!(sort.delivery, Delivery::Shot(_)));
    arrows.map(|sort| Button::new(t!(sort.name), form.tap(sort.message())).html()).collect()
}

/// What the attacker has to shoot, where the weapon counts that.
fn quiver(form: &BlowForm, preview: &Preview, weapon: &Weapon, mode: usize) -> Option<Html> {
    // As the earlier blows of a volley have left them.
    let attacker = preview.world.character(preview.attacker_id.as_ref()?).ok()?;
    let chosen = preview.attack_source()?.ammunition(attacker)?;
    let items: Vec<&Item> = attacker.ammunition_for(&weapon.modes[mode]).collect();
    let load = |item: &Item| Message::Arms(Arms::Loaded { id: weapon.id.clone(), mode, ammunition: item.id.clone() });
    let button = |item: &&Item| {
        let left = html! { <small>{format!("× {}", item.count)}</small> };
        Button::new(item.name.worded(), form.tap(load(item)))
            .with(left)
            .class("stacked")
            .pressed(item.id == chosen.id)
            .html()
    };
    Some(
        html! { <div class="segments quiver" role="group" aria-label={t!("ammunition")}>{for items.iter().map(button)}</div> },
    )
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
    let has_own_hands = preview.own_hands().is_some();
    for sort in
        SORTS.iter().filter(|sort| sort.is_in(&preview) && (sort.delivery != Delivery::BareHands || !has_own_hands))
    {
        let tell = form.tap(sort.message());
        let button = Button::new(t!(sort.name), dialog::closing(tell));
        rows.push(
            button
                .row(if preview.world.rules().id == HouseRules::STANDARD { t!(sort.hint) } else { String::new() })
                .pressed(sort.is_chosen(&preview))
                .html(),
        );
    }
    dialog::open(Dialog::new(t!("dealt-with"), rows.into_iter().collect()).html());
}
