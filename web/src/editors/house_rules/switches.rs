//! Each house-rule switch, with a blow that shows what it does.

use super::example::{self, Example};
use crate::state::store;
use crate::ui::Button;
use gambeson_rules::games::Game;
use gambeson_rules::hit::DamageType;
use gambeson_rules::hit::Piercing::{Arrow, Weapon};
use gambeson_rules::{AttackRoll, HouseRules, InitiativeWhen, Key, Material, Setting, Ties};
use yew::prelude::*;

pub struct Switch {
    /// Message ids: its title, then its options.
    ids: &'static [&'static str],
    pub get: fn(&Game) -> usize,
    set: fn(&mut Game, usize),
    example: fn(&HouseRules) -> String,
}

const ON: Setting = Setting::Switch(true);
const OFF: Setting = Setting::Switch(false);

fn choice(id: &str) -> Setting {
    Setting::Choice(Key::new(id))
}

/// The first value is the standard one.
macro_rules! switch {
    ($title:literal: option $option:literal; $($value:expr => $id:literal),+; $example:expr) => {
        Switch {
            ids: &[$title, $($id),+],
            get: |game| [$($value),+].iter().position(|value| game.option($option).is_some_and(|it| it.value() == *value)).unwrap_or(0),
            set: |game, index| game.set_option($option, [$($value),+][index]),
            example: $example,
        }
    };
    ($title:literal: $($field:ident).+; $($value:expr => $id:literal),+; $example:expr) => {
        Switch {
            ids: &[$title, $($id),+],
            get: |game| [$($value),+].iter().position(|value| *value == game.$($field).+).unwrap_or(0),
            set: |game, index| game.$($field).+ = [$($value),+][index],
            example: $example,
        }
    };
}

pub const WORN_LAYERS: Switch = switch! {
    "switch-worn-layers": option "worn_layers"; OFF => "best-piece", ON => "all-layered";
    |rules| Example(16, DamageType::Stab, None, &[(6, Material::Soft), (10, Material::Flexible)], 0).told(rules)
};
pub const HALVING: [Switch; 4] = [
    switch! {
        "switch-armor-rounding": option "armor_rounding"; choice("up") => "round-up", choice("down") => "round-down";
        |rules| Example(9, DamageType::Cut, None, &[(5, Material::Soft)], 0).told(rules)
    },
    switch! {
        "switch-damage-rounding": option "damage_rounding"; choice("up") => "round-up", choice("down") => "round-down";
        |rules| Example(9, DamageType::Stab, Some(Arrow), &[(4, Material::Rigid)], 0).told(rules)
    },
    switch! {
        "switch-stack": option "halvings_stack"; OFF => "no", ON => "yes";
        |rules| Example(9, DamageType::Blunt, Some(Weapon), &[(12, Material::Flexible)], 0).told(rules)
    },
    switch! {
        "switch-piercing": option "piercing_halves"; choice("each") => "each-layer", choice("total") => "the-total";
        |rules| Example(14, DamageType::Stab, Some(Weapon), &[(10, Material::Rigid)], 8).told(rules)
    },
];
pub const CAP: Switch = switch! {
    "switch-cap": option "cap_layer_bonus"; OFF => "no", ON => "yes";
    |rules| Example(9, DamageType::Stab, None, &[(2, Material::Soft)], 2).told(rules)
};
pub const RESULT: [Switch; 3] = [
    switch! {
        "switch-bruising": option "bruising"; ON => "yes", OFF => "no";
        |rules| Example(8, DamageType::Cut, None, &[(10, Material::Rigid)], 0).told(rules)
    },
    switch! {
        "switch-wear": option "wear";
        choice("armor") => "name-armor", choice("armor_and_shield") => "armor-and-shield", choice("off") => "none";
        |rules| Example(16, DamageType::Cut, None, &[(6, Material::Rigid)], 6).told(rules)
    },
    switch! { "critical-hit-points": option "critical_pool"; ON => "yes", OFF => "no"; example::average },
];
pub const WOUND_LEVELS: Switch = switch! {
    "wound-levels": option "wound_levels"; OFF => "no", ON => "yes"; example::wounded
};
const INITIATIVE: Switch = switch! {
    "switch-initiative": turns.initiative_when;
    InitiativeWhen::Once => "initiative-once", InitiativeWhen::EachRound => "initiative-each-round";
    example::round_end
};
pub const TURNS: [Switch; 2] = [
    INITIATIVE,
    switch! {
        "switch-ties": turns.ties; Ties::Order => "ties-order", Ties::TieBreak => "name-dexterity", Ties::Party => "party";
        example::ties
    },
];

pub const ATTACK_ROLL: Switch = switch! {
    "attack-roll": attack.roll;
    AttackRoll::Off => "roll-off", AttackRoll::Passive => "roll-passive", AttackRoll::Rolled => "roll-rolled";
    example::attack_roll
};
pub const CHECKS: [Switch; 3] = [
    ATTACK_ROLL,
    switch! { "check-style": option "check_style"; choice("over") => "style-over", choice("under") => "style-under"; super::checks::example },
    switch! { "switch-prone": option "prone_penalty"; ON => "yes", OFF => "no"; example::prone },
];

pub const OF_ANY_GAME: [Switch; 2] = [ATTACK_ROLL, INITIATIVE];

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
                store::succeeded(store::revise_rules(|game| (self.set)(game, index)));
            };
            Button::new(t!(id), choose).pressed(index == (self.get)(rules)).html()
        };
        html! {
            <section class="card stack">
                <h2>{t!(self.ids[0])}</h2>
                <div class="segments" role="group" aria-label={t!(self.ids[0])}>
                    {for self.ids[1..].iter().enumerate().map(option)}
                </div>
                <small>{t!("labelled", label = t!("source-usual"), what = t!(self.ids[1 + (self.get)(&rules.as_shipped())]))}</small>
                {example::line((self.example)(rules))}
            </section>
        }
    }
}

#[test]
fn the_log_words_each_option_as_its_switch_does() {
    use crate::i18n::Worded;
    use gambeson_rules::games::RuleChange;
    crate::i18n::speak_english();
    let standard = HouseRules::default();
    let mut options = 0;
    for (switch, index) in all().flat_map(|switch| (1..switch.ids.len() - 1).map(move |index| (switch, index))) {
        let changed = standard.edited(|game| (switch.set)(game, index)).unwrap();
        for (old, new) in [(&standard, &changed), (&changed, &standard)] {
            if let [change @ (RuleChange::Option { .. } | RuleChange::AttackRoll(_))] = &new.changes_from(old)[..] {
                assert_eq!(change.worded(), switch.told(new));
                options += 1;
            }
        }
    }
    assert_eq!(options, 30);
}
