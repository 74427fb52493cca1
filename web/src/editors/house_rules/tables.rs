//! Each table of the house rules: as rows of text, and back.

use super::example::{self, Example};
use super::reader::Reader;
use crate::i18n::Worded;
use crate::platform::random;
use crate::{i18n, ui};
use gambeson_rules::hit::{Critical, DamageType};
use gambeson_rules::{ArmorSkill, Attribute, CoverKind, Derived, HouseRules, Material, limits};
use yew::prelude::*;

pub const HALF: &str = "½";

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// The first column is labels, and the rest numbers.
    Numbers,
    /// Labels, then text.
    Texts,
    /// Labels, then a choice between a half and the whole.
    Halves,
    /// Rows of numbers, which can be added and removed.
    Steps,
    /// Rows that begin with a name. They can be added, and removed past the first `fixed`.
    Names { fixed: usize },
    /// Rows of a name, an attribute and a mark, which can be added and removed.
    Skills,
}

impl Shape {
    /// For a table whose rows can be added and removed, how many of the first cannot.
    pub fn fixed_rows(self) -> Option<usize> {
        match self {
            Self::Steps | Self::Skills => Some(0),
            Self::Names { fixed } => Some(fixed),
            Self::Numbers | Self::Texts | Self::Halves => None,
        }
    }
}

pub struct Table {
    /// Message ids: its title, then its columns.
    pub ids: &'static [&'static str],
    pub shape: Shape,
    pub rows: fn(&HouseRules) -> Vec<Vec<String>>,
    pub take: fn(&mut HouseRules, &mut Reader),
    pub example: fn(&HouseRules) -> String,
}

impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        self.ids == other.ids
    }
}

impl Table {
    pub fn headings(&self) -> Vec<String> {
        self.ids[1..].iter().map(|id| t!(id)).collect()
    }

    pub fn html(&self, rules: &HouseRules) -> Html {
        ui::table(self.headings(), (self.rows)(rules))
    }
}

fn row(label: String, numbers: &[u32]) -> Vec<String> {
    let mut row = vec![label];
    row.extend(numbers.iter().map(u32::to_string));
    row
}

fn steps(table: &[(u32, u32)]) -> Vec<Vec<String>> {
    table.iter().map(|&(from, value)| row(from.to_string(), &[value])).collect()
}

fn skill(rules: &HouseRules, id: &str, value: u32, skill: fn(u32) -> ArmorSkill) -> String {
    format!("{} {value}. {}", t!(id), t!("skill-reduction", reduction = skill(value).reduction(rules)))
}

pub const COVERS: Table = Table {
    ids: &["name-cover", "item-name", "protection"],
    shape: Shape::Names { fixed: 0 },
    rows: |rules| rules.covers.iter().map(|kind| row(kind.name.worded(), &[kind.value])).collect(),
    take: |rules, reader| {
        let known: Vec<_> = HouseRules::default().covers.into_iter().map(|kind| kind.name).collect();
        rules.covers =
            reader.rows().map(|row| CoverKind::new(reader.name(row, &known), reader.number(row, 1))).collect();
    },
    example: |rules| {
        let cover = rules.covers.last().map(|kind| (kind.name.lowered(), kind.value));
        Example(24, DamageType::Stab, None, &[(10, Material::Flexible)], 0).behind(rules, cover)
    },
};

pub const HELD: Table = Table {
    ids: &["name-held_person", "name-cover", "protection"],
    shape: Shape::Numbers,
    rows: |rules| vec![row(t!("name-held_person"), &[rules.held_person])],
    take: |rules, reader| rules.held_person = reader.number(0, 1),
    example: |rules| {
        let person = (t!("name-held_person").lowered(), rules.held_person);
        Example(16, DamageType::Stab, None, &[(4, Material::Soft)], 0).behind(rules, Some(person))
    },
};

pub const HALVING: Table = Table {
    ids: &["on-halving", "material", "cut", "stab", "blunt"],
    shape: Shape::Halves,
    rows: |rules| {
        let cell = |material, kind| if rules.halving.contains(&(material, kind)) { HALF } else { "1" }.to_owned();
        let row = |&material: &Material| {
            [material.worded()].into_iter().chain(DamageType::ALL.iter().map(|&kind| cell(material, kind))).collect()
        };
        Material::ALL.iter().map(row).collect()
    },
    take: |rules, reader| {
        let cells = (0..9).filter(|index| reader.text(index / 3, index % 3 + 1) == HALF);
        rules.halving = cells.map(|index| (Material::ALL[index / 3], DamageType::ALL[index % 3])).collect();
    },
    example: |rules| Example(8, DamageType::Blunt, None, &[(6, Material::Flexible)], 0).told(rules),
};

pub const LAYERING: Table = Table {
    ids: &["on-layering", "difference-from", "layer-bonus"],
    shape: Shape::Steps,
    rows: |rules| steps(&rules.layering),
    take: |rules, reader| rules.layering = reader.steps(),
    example: |rules| Example(18, DamageType::Cut, None, &[(10, Material::Flexible)], 8).told(rules),
};

pub const SKILL_CHECKS: Table = Table {
    ids: &["skill-by-check", "check-from", "reduction"],
    shape: Shape::Steps,
    rows: |rules| steps(&rules.skill_checks),
    take: |rules, reader| rules.skill_checks = reader.steps(),
    example: |rules| skill(rules, "skill-check", 15, ArmorSkill::Check),
};

pub const SKILL_LEVELS: Table = Table {
    ids: &["skill-by-level", "level-from", "reduction"],
    shape: Shape::Steps,
    rows: |rules| steps(&rules.skill_levels),
    take: |rules, reader| rules.skill_levels = reader.steps(),
    example: |rules| skill(rules, "skill-level", 5, ArmorSkill::Level),
};

pub const CRITICALS: Table = Table {
    ids: &["on-criticals", "critical-hit", "faces"],
    shape: Shape::Numbers,
    rows: |rules| {
        let faces = |event| rules.critical_faces().filter(|(_, other)| *other == event).count() as u32;
        Critical::ALL.iter().map(|&event| row(event.worded(), &[faces(event)])).collect()
    },
    take: |rules, reader| {
        rules.criticals =
            reader.rows().map(|row| (Critical::ALL[row], reader.within(row, 1, 0, limits::LIST as u32))).collect()
    },
    example: |rules| match rules.critical_faces().last() {
        Some((sides, event)) => t!("example-die", sides = sides, event = event.lowered()),
        None => t!("no-criticals"),
    },
};

pub const STUN: Table = Table {
    ids: &["stun", "effects", "turns-missed"],
    shape: Shape::Numbers,
    rows: |rules| vec![row(t!("stun"), &[rules.stun_turns])],
    take: |rules, reader| rules.stun_turns = reader.within(0, 1, 1, limits::VALUE),
    example: |rules| t!("effect-stun", count = rules.stun_turns),
};

pub const ATTRIBUTES: Table = Table {
    ids: &["attributes", "item-name"],
    // The rules need the first five, by whatever name.
    shape: Shape::Names { fixed: 5 },
    rows: |rules| rules.attributes.iter().map(|attribute| vec![attribute.name.worded()]).collect(),
    take: |rules, reader| {
        let known: Vec<_> = HouseRules::default().attributes.into_iter().map(|attribute| attribute.name).collect();
        let id = |origin: Option<usize>| {
            origin.and_then(|at| rules.attributes.get(at)).map_or_else(random::id, |old| old.id.clone())
        };
        rules.attributes =
            reader.rows().map(|row| Attribute::new(id(reader.origin(row)), reader.name(row, &known))).collect();
    },
    example: |rules| {
        format!("{} = {}", Derived::HitPoints.worded(), i18n::formula(rules.formulas.get(&Derived::HitPoints), rules))
    },
};

pub const FORMULAS: Table = Table {
    ids: &["formulas", "item-name", "source-formula"],
    shape: Shape::Texts,
    rows: |rules| {
        let formulas = Derived::ALL
            .iter()
            .map(|derived| vec![derived.worded(), i18n::formula(rules.formulas.get(derived), rules)]);
        formulas.chain([vec![t!("initiative-dice"), rules.initiative.worded()]]).collect()
    },
    take: |rules, reader| {
        for (row, &derived) in Derived::ALL.iter().enumerate() {
            reader.formula(row, derived, rules).map(|formula| rules.formulas.insert(derived, formula));
        }
        reader.dice(Derived::ALL.len(), 1).into_iter().for_each(|dice| rules.initiative = dice);
    },
    example: example::average,
};

pub const WOUND_LEVELS: Table = Table {
    ids: &["wound-levels", "wound-levels", "level-scratch", "level-light", "level-serious", "level-critical"],
    shape: Shape::Numbers,
    rows: |rules| {
        let of = |id, sign: &str| i18n::attribute(rules, id) + sign;
        let mut rows = [
            t!("lost-up-to"),
            of(Attribute::DEXTERITY, " −"),
            of(Attribute::DEXTERITY, " ÷"),
            of(Attribute::INTELLIGENCE, " ÷"),
            t!("faint-penalty"),
        ]
        .map(|label| vec![label]);
        for level in &rules.wound_levels.levels {
            let numbers = [level.up_to, level.dexterity_less, level.dexterity_divisor, level.intelligence_divisor];
            rows.iter_mut().zip(numbers).for_each(|(row, number)| row.push(number.to_string()));
            rows[4].push(level.faint.map_or("–".to_owned(), |penalty| penalty.to_string()));
        }
        rows.into()
    },
    take: |rules, reader| {
        let mut least = 0;
        for (level, column) in rules.wound_levels.levels.iter_mut().zip(1..) {
            least = reader.within(0, column, least, 100);
            level.up_to = least;
            level.dexterity_less = reader.number(1, column);
            level.dexterity_divisor = reader.within(2, column, 1, limits::VALUE);
            level.intelligence_divisor = reader.within(3, column, 1, limits::VALUE);
            level.faint = (!matches!(reader.text(4, column), "" | "–" | "-")).then(|| reader.number(4, column));
        }
    },
    example: |rules| {
        let mut in_force = rules.clone();
        in_force.wound_levels.on = true;
        example::wounded(&in_force)
    },
};

pub const HEAVY_HITS: Table = Table {
    ids: &["heavy-hits", "item-name", "source-number"],
    shape: Shape::Numbers,
    rows: |rules| {
        let table = &rules.wound_levels;
        vec![
            row(t!("head-multiplier"), &[table.head_multiplier]),
            row(t!("heavy-above"), &[table.heavy]),
            row(t!("worse-above"), &[table.worse]),
        ]
    },
    take: |rules, reader| {
        let table = &mut rules.wound_levels;
        table.head_multiplier = reader.number(0, 1);
        table.heavy = reader.number(1, 1);
        table.worse = reader.within(2, 1, table.heavy, limits::VALUE);
    },
    example: |rules| {
        let [heavy, worse] = rules.wound_levels.thresholds(Attribute::AVERAGE);
        t!("example-heavy", heavy = heavy, worse = worse)
    },
};
