//! The pages of the reference. Their slugs are addresses, so they never change.

use crate::editors::house_rules::checks;
use crate::editors::house_rules::switches::{self, Switch};
use crate::editors::house_rules::tables::{self, Table};
use gambeson_rules::HouseRules;

pub struct Section {
    pub slug: &'static str,
    /// Message ids.
    pub title: &'static str,
    pub text: &'static str,
    pub ruling: &'static str,
    pub switches: &'static [Switch],
    pub tables: &'static [Table],
}

const fn section(ids: [&'static str; 4], switches: &'static [Switch], tables: &'static [Table]) -> Section {
    Section { slug: ids[0], title: ids[1], text: ids[2], ruling: ids[3], switches, tables }
}

pub static SECTIONS: [Section; 14] = [
    section(["location", "on-location", "text-location", "ruling-location"], &[], &[]),
    section(["damage", "on-damage", "text-damage", "ruling-damage"], &[], &[]),
    section(
        ["protection", "on-protection", "text-protection", "ruling-protection"],
        &[switches::WORN_LAYERS],
        &[tables::COVERS, tables::HELD],
    ),
    section(["halving", "on-halving", "text-halving", "ruling-halving"], &switches::HALVING, &[tables::HALVING]),
    section(["layering", "on-layering", "text-layering", "ruling-layering"], &[switches::CAP], &[tables::LAYERING]),
    section(["result", "on-result", "text-result", "ruling-result"], &switches::RESULT, &[]),
    section(
        ["encumbrance", "encumbrance", "text-encumbrance", "ruling-encumbrance"],
        &[],
        &[tables::SKILL_CHECKS, tables::SKILL_LEVELS],
    ),
    section(
        ["criticals", "on-criticals", "text-criticals", "ruling-criticals"],
        &[],
        &[tables::CRITICALS, tables::STUN],
    ),
    section(
        ["characters", "characters", "text-characters", "ruling-characters"],
        &[],
        &[tables::ATTRIBUTES, tables::FORMULAS],
    ),
    section(
        ["wounds", "wound-levels", "text-wounds", "ruling-wounds"],
        &[switches::WOUND_LEVELS],
        &[tables::WOUND_LEVELS, tables::HEAVY_HITS],
    ),
    section(["turns", "on-turns", "text-turns", "ruling-turns"], &switches::TURNS, &[]),
    section(
        ["checks", "on-checks", "text-checks", "ruling-checks"],
        &switches::CHECKS,
        &[checks::DICE, checks::NUMBERS, checks::SKILLS],
    ),
    section(["belongings", "on-belongings", "text-belongings", "ruling-belongings"], &[], &[]),
    section(["dice", "nav-dice", "text-dice", "ruling-dice"], &[], &[]),
];

impl Section {
    /// Whether the group's bodies are shown and edited on it.
    pub fn has_bodies(&self) -> bool {
        self.slug == "location"
    }

    pub fn differs(&self, rules: &HouseRules, standard: &HouseRules) -> bool {
        self.switches.iter().any(|switch| (switch.get)(rules) != (switch.get)(standard))
            || self.tables.iter().any(|table| table.rows(rules) != table.rows(standard))
            || (self.has_bodies() && rules.bodies != standard.bodies)
    }
}
