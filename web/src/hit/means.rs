//! The first row: what the blow is dealt with.

use super::{Plan, Preview};
use crate::shared::Shared;
use crate::store::Sheet;
use crate::ui::dialog::{self, Dialog};
use crate::ui::{Button, segments};
use crate::words::Worded;
use gambeson_rules::hit::DamageType;
use gambeson_rules::{Arrow, Delivery, Weapon};
use yew::prelude::*;

/// What a direct blow can be dealt with: its name, what is special about it, its delivery, and whether it pierces.
const SORTS: [(&str, &str, Delivery, bool); 5] = [
    ("plain-weapon", "plain-weapon-hint", Delivery::Hand, false),
    ("piercing-weapon", "piercing-weapon-hint", Delivery::Hand, true),
    ("arrow-ordinary", "arrow-ordinary-hint", Delivery::Shot(Arrow::Ordinary), false),
    ("arrow-piercing", "arrow-piercing-hint", Delivery::Shot(Arrow::Piercing), false),
    ("name-bare_hands", "bare-hands-hint", Delivery::BareHands, false),
];

pub fn row(preview: &Preview) -> Html {
    let plan = &preview.plan;
    let open = || {
        let preview = Preview::now();
        dialog::open(Dialog::new(t!("dealt-with"), choices(&preview.plan, preview.attacker.as_ref())).html());
    };
    let Some((weapon, mode)) = preview.weapon() else {
        let sort = SORTS.iter().position(|sort| (sort.2, sort.3) == (plan.delivery, plan.piercing)).unwrap_or(0);
        let picker = Button::new(t!(SORTS[sort].0), open).picker().class(if sort > 0 { "sort on" } else { "sort" });
        let types = segments(t!("damage-type"), DamageType::ALL, plan.damage_type.as_ref(), set_type.into());
        return html! { <div class="means">{types}{picker.html()}</div> };
    };
    let dice = preview.manner().filter(|manner| matches!(manner.delivery, Delivery::Shot(_))).and(preview.dice());
    let label = dice.iter().fold(weapon.name.worded(), |name, dice| format!("{name} {}", dice.worded()));
    let detail = match preview.manner().map(|manner| manner.delivery) {
        Some(Delivery::Shot(arrow)) => {
            let choose = |arrow| Plan::revise(|plan| plan.arrow = Some(arrow));
            segments(t!("arrow"), &[Arrow::Ordinary, Arrow::Piercing], Some(&arrow), choose.into())
        }
        _ => modes(weapon, mode),
    };
    html! { <div class="means armed">{Button::new(label, open).picker().class("sort").html()}{detail}</div> }
}

pub fn set_type(damage_type: DamageType) {
    // Naming the type right after Apply starts another blow, which must not inherit an arrow.
    let begins_anew = Plan::get().applied.is_some();
    Plan::revise(|plan| {
        plan.damage_type = Some(damage_type);
        let clashes = match plan.delivery {
            Delivery::BareHands => damage_type != DamageType::Blunt,
            Delivery::Shot(_) => damage_type != DamageType::Stab,
            _ => false,
        };
        if clashes || begins_anew {
            (plan.delivery, plan.piercing, plan.dice) = (Delivery::Hand, false, None);
        }
    });
}

/// Up to three fit in the row. The rest are in the list of weapons.
fn modes(weapon: &Weapon, chosen: usize) -> Html {
    let first = chosen.saturating_sub(2);
    let buttons = weapon.modes.iter().enumerate().skip(first).take(3).map(|(index, mode)| {
        let id = weapon.id.clone();
        let thrown = mode.manner.delivery == Delivery::Thrown;
        let label = if thrown { t!("thrown") } else { mode.manner.damage_type.worded() };
        let detail = [
            Some(mode.dice.worded()),
            thrown.then(|| mode.manner.damage_type.lowered()),
            mode.manner.piercing.then(|| t!("piercing-short")),
        ];
        let detail = detail.into_iter().flatten().collect::<Vec<_>>().join(" ");
        let button = Button::new(label, Plan::tap(move |plan| plan.wield(Some((id.clone(), index)))));
        button.with(html! { <small>{detail}</small> }).class("stacked").pressed(index == chosen).html()
    });
    html! { <div class="segments" role="group" aria-label={t!("damage-type")}>{for buttons}</div> }
}

fn choices(plan: &Plan, attacker: Option<&Sheet>) -> Html {
    let weapons = attacker.iter().flat_map(|sheet| &sheet.character.weapons).flat_map(|weapon| {
        weapon.modes.iter().enumerate().map(|(index, mode)| {
            let choice = Some((weapon.id.clone(), index));
            let chosen = choice == plan.weapon;
            let wield = dialog::closing(Plan::tap(move |plan| plan.wield(choice.clone())));
            Button::new(weapon.name.worded(), wield).row(mode.worded()).pressed(chosen).html()
        })
    });
    let sorts = SORTS.iter().map(|&(name, hint, delivery, piercing)| {
        let choose = Plan::tap(move |plan| {
            if plan.weapon.is_some() {
                plan.wield(None);
            }
            (plan.delivery, plan.piercing) = (delivery, piercing);
            match delivery {
                Delivery::BareHands => plan.damage_type = Some(DamageType::Blunt),
                Delivery::Shot(_) => plan.damage_type = Some(DamageType::Stab),
                _ => {}
            }
        });
        let chosen = plan.weapon.is_none() && (plan.delivery, plan.piercing) == (delivery, piercing);
        Button::new(t!(name), dialog::closing(choose)).row(t!(hint)).pressed(chosen).html()
    });
    html! { <>{for weapons}{attacker.map(|_| html! { <h3>{t!("something-else")}</h3> })}{for sorts}</> }
}
