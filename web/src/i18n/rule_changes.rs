//! Which rule has changed, in the words of the screens that change it.

use super::{Worded, list};
use gambeson_rules::games::RuleChange;
use gambeson_rules::{AttackRoll, HouseRules, Key, Setting};

/// The standard game's options, and as `option.setting` those of their settings that are not yes or no.
const OPTIONS: [(&str, &str); 25] = [
    ("worn_layers", "switch-worn-layers"),
    ("worn_layers.off", "best-piece"),
    ("worn_layers.on", "all-layered"),
    ("armor_rounding", "switch-armor-rounding"),
    ("armor_rounding.up", "round-up"),
    ("armor_rounding.down", "round-down"),
    ("damage_rounding", "switch-damage-rounding"),
    ("damage_rounding.up", "round-up"),
    ("damage_rounding.down", "round-down"),
    ("halvings_stack", "switch-stack"),
    ("piercing_halves", "switch-piercing"),
    ("piercing_halves.each", "each-layer"),
    ("piercing_halves.total", "the-total"),
    ("cap_layer_bonus", "switch-cap"),
    ("bruising", "switch-bruising"),
    ("wear", "switch-wear"),
    ("wear.armor", "name-armor"),
    ("wear.armor_and_shield", "armor-and-shield"),
    ("wear.off", "none"),
    ("critical_pool", "critical-hit-points"),
    ("wound_levels", "wound-levels"),
    ("check_style", "check-style"),
    ("check_style.over", "style-over"),
    ("check_style.under", "style-under"),
    ("prone_penalty", "switch-prone"),
];

const SECTIONS: [(&str, &str); 25] = [
    ("attributes", "attributes"),
    ("attribute_range", "attributes"),
    ("derived", "formulas"),
    ("skills", "skills"),
    ("rating", "rating"),
    ("options", "section-options"),
    ("tables", "section-tables"),
    ("damage_types", "damage-type"),
    ("materials", "material"),
    ("traits", "traits"),
    ("bodies", "body"),
    ("covers", "name-cover"),
    ("held_person", "name-held_person"),
    ("pools", "pool"),
    ("checks", "check-numbers"),
    ("attack", "attack"),
    ("hit", "stage-blow"),
    ("states", "effects"),
    ("in_play", "effects"),
    ("saves", "section-saves"),
    ("events", "on-criticals"),
    ("turns", "on-turns"),
    ("map", "name-map"),
    ("words", "section-words"),
    ("samples", "ready-made"),
];

fn looked_up(table: &[(&str, &str)], key: &str) -> Option<String> {
    table.iter().find(|(other, _)| *other == key).map(|(_, id)| t!(id))
}

/// A top-level key of a game's file.
pub fn section(key: &str) -> String {
    looked_up(&SECTIONS, key).map_or_else(|| key.to_owned(), |word| word.lowered())
}

impl Worded for Setting {
    fn worded(&self) -> String {
        match self {
            Self::Switch(is_on) => t!(if *is_on { "yes" } else { "no" }),
            Self::Number(number) => number.to_string(),
            Self::Choice(id) => id.worded(),
        }
    }
}

fn option(id: Key, to: Setting) -> [String; 2] {
    let standard = |key: &str| looked_up(&OPTIONS, key).filter(|_| super::game().id == HouseRules::STANDARD);
    let setting = match &to {
        Setting::Switch(true) => "on",
        Setting::Switch(false) | Setting::Number(_) => "off",
        Setting::Choice(choice) => choice.as_str(),
    };
    let name = standard(id.as_str()).unwrap_or_else(|| id.worded());
    [name, standard(&format!("{id}.{setting}")).unwrap_or_else(|| to.worded())]
}

impl Worded for RuleChange {
    fn worded(&self) -> String {
        let [label, what] = match self {
            Self::Option { id, to } => option(*id, *to),
            Self::AttackRoll(roll) => [
                t!("attack-roll"),
                t!(match roll {
                    AttackRoll::Off => "roll-off",
                    AttackRoll::Passive => "roll-passive",
                    AttackRoll::Rolled => "roll-rolled",
                }),
            ],
            Self::Section(key) => return section(key),
        };
        t!("labelled", label = label, what = what.lowered())
    }
}

pub(super) fn told(changes: &[RuleChange]) -> String {
    let mut words: Vec<String> = changes.iter().map(Worded::worded).collect();
    words.dedup();
    if words.is_empty() { t!("event-rules") } else { t!("event-rules-in", what = list(words)) }
}
