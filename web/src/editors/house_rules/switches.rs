//! Each house-rule switch, with a blow that shows what it does.

use super::example::{self, Example};
use crate::state::store;
use crate::ui::Button;
use gambeson_rules::Material::{Flexible, Rigid, Soft};
use gambeson_rules::hit::DamageType::{Blunt, Cut, Stab};
use gambeson_rules::hit::Piercing::{Arrow, Weapon};
use gambeson_rules::{AttackRoll, HouseRules, InitiativeWhen, PiercingHalves, Rounding, Style, Ties, Wear};
use yew::prelude::*;

pub struct Switch {
    /// Message ids: its title, then its options.
    ids: &'static [&'static str],
    pub get: fn(&HouseRules) -> usize,
    set: fn(&mut HouseRules, usize),
    example: fn(&HouseRules) -> String,
}

/// The first value is the standard one.
macro_rules! switch {
    ($title:literal: $($field:ident).+; $($value:expr => $id:literal),+; $example:expr) => {
        Switch {
            ids: &[$title, $($id),+],
            get: |rules| [$($value),+].iter().position(|value| *value == rules.$($field).+).unwrap_or(0),
            set: |rules, index| rules.$($field).+ = [$($value),+][index],
            example: $example,
        }
    };
}

pub const WORN_LAYERS: Switch = switch! {
    "switch-worn-layers": worn_layers; false => "best-piece", true => "all-layered";
    |rules| Example(16, Stab, None, &[(6, Soft), (10, Flexible)], 0).told(rules)
};
pub const HALVING: [Switch; 4] = [
    switch! {
        "switch-armor-rounding": armor_rounding; Rounding::Up => "round-up", Rounding::Down => "round-down";
        |rules| Example(9, Cut, None, &[(5, Soft)], 0).told(rules)
    },
    switch! {
        "switch-damage-rounding": damage_rounding; Rounding::Up => "round-up", Rounding::Down => "round-down";
        |rules| Example(9, Stab, Some(Arrow), &[(4, Rigid)], 0).told(rules)
    },
    switch! {
        "switch-stack": halvings_stack; false => "no", true => "yes";
        |rules| Example(9, Blunt, Some(Weapon), &[(12, Flexible)], 0).told(rules)
    },
    switch! {
        "switch-piercing": piercing_halves; PiercingHalves::Each => "each-layer", PiercingHalves::Total => "the-total";
        |rules| Example(14, Stab, Some(Weapon), &[(10, Rigid)], 8).told(rules)
    },
];
pub const CAP: Switch = switch! {
    "switch-cap": cap_layer_bonus; false => "no", true => "yes";
    |rules| Example(9, Stab, None, &[(2, Soft)], 2).told(rules)
};
pub const RESULT: [Switch; 3] = [
    switch! {
        "switch-bruising": bruising; true => "yes", false => "no";
        |rules| Example(8, Cut, None, &[(10, Rigid)], 0).told(rules)
    },
    switch! {
        "switch-wear": wear;
        Wear::Armor => "name-armor", Wear::ArmorAndShield => "armor-and-shield", Wear::Off => "none";
        |rules| Example(16, Cut, None, &[(6, Rigid)], 6).told(rules)
    },
    switch! { "critical-hit-points": critical_pool; true => "yes", false => "no"; example::average },
];
pub const WOUND_LEVELS: Switch = switch! {
    "wound-levels": wound_levels.on; false => "no", true => "yes"; example::wounded
};
pub const TURNS: [Switch; 2] = [
    switch! {
        "switch-initiative": initiative_when;
        InitiativeWhen::Once => "initiative-once", InitiativeWhen::EachRound => "initiative-each-round";
        example::round_end
    },
    switch! {
        "switch-ties": ties; Ties::Order => "ties-order", Ties::Dexterity => "name-dexterity", Ties::Party => "party";
        example::ties
    },
];

pub const CHECKS: [Switch; 2] = [
    switch! {
        "attack-roll": attack_roll;
        AttackRoll::Off => "roll-off", AttackRoll::Passive => "roll-passive", AttackRoll::Rolled => "roll-rolled";
        example::attack_roll
    },
    switch! { "check-style": checks.style; Style::Over => "style-over", Style::Under => "style-under"; super::checks::example },
];

/// In the order of the reference.
pub fn all() -> impl Iterator<Item = &'static Switch> {
    const GROUPS: [&[Switch]; 7] = [&[WORN_LAYERS], &HALVING, &[CAP], &RESULT, &[WOUND_LEVELS], &TURNS, &CHECKS];
    GROUPS.into_iter().flatten()
}

impl Switch {
    pub fn told(&self, rules: &HouseRules) -> String {
        t!("labelled", label = t!(self.ids[0]), what = t!(self.ids[1 + (self.get)(rules)]).to_lowercase())
    }

    pub fn card(&'static self, rules: &HouseRules) -> Html {
        let option = |(index, id): (usize, &&str)| {
            let choose = move || {
                store::act(store::rules_revision(store::world().rules(), |rules| (self.set)(rules, index)));
            };
            Button::new(t!(id), choose).pressed(index == (self.get)(rules)).html()
        };
        html! {
            <section class="card stack">
                <h2>{t!(self.ids[0])}</h2>
                <div class="segments" role="group" aria-label={t!(self.ids[0])}>
                    {for self.ids[1..].iter().enumerate().map(option)}
                </div>
                <small>{t!("labelled", label = t!("preset-standard"), what = t!(self.ids[1]))}</small>
                {example::line((self.example)(rules))}
            </section>
        }
    }
}
