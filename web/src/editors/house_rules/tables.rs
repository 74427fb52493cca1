//! Each table of the house rules: as rows of text, and back.

use super::example::{self, Example};
use super::reader::Reader;
use crate::i18n::Worded;
use crate::platform::random;
use crate::{i18n, ui};
use gambeson_rules::games::{Game, MaterialKind, Script};
use gambeson_rules::hit::DamageType;
use gambeson_rules::{
    ArmorSkill, Attribute, CoverKind, Derived, HouseRules, Key, Material, Setting, TraitValue, Traits, limits,
};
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
    /// The rows of the game's table with this id, which can be added and removed.
    Steps(Key),
    /// Rows that begin with a name. They can be added, and removed past the first `fixed`.
    Names { fixed: usize },
    /// Rows of a name, an attribute and a mark, which can be added and removed.
    Skills,
}

impl Shape {
    /// For a table whose rows can be added and removed, how many of the first cannot.
    pub fn fixed_rows(self) -> Option<usize> {
        match self {
            Self::Steps(_) | Self::Skills => Some(0),
            Self::Names { fixed } => Some(fixed),
            Self::Numbers | Self::Texts | Self::Halves => None,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Table {
    /// Message ids: its title, then its columns.
    pub ids: &'static [&'static str],
    pub shape: Shape,

    pub cells: fn(&HouseRules) -> Vec<Vec<String>>,
    pub take: fn(&mut Game, &mut Reader),
    pub example: fn(&HouseRules) -> String,
}

impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        (self.ids, self.shape) == (other.ids, other.shape)
    }
}

impl Table {
    /// One of the game's tables of steps, with these messages.
    const fn steps(id: Key, ids: &'static [&'static str], example: fn(&HouseRules) -> String) -> Self {
        Self { ids, shape: Shape::Steps(id), cells: |_| Vec::new(), take: |_, _| (), example }
    }

    pub fn title(&self) -> String {
        match self.shape {
            Shape::Steps(id) if self.ids[0].is_empty() => id.worded(),
            _ => t!(self.ids[0]),
        }
    }

    pub fn rows(&self, rules: &HouseRules) -> Vec<Vec<String>> {
        let Shape::Steps(id) = self.shape else { return (self.cells)(rules) };
        rules.table(id.as_str()).iter().map(|(from, value)| vec![from.to_string(), value.to_string()]).collect()
    }

    pub fn headings(&self) -> Vec<String> {
        self.ids[1..].iter().map(|id| t!(id)).collect()
    }

    pub fn html(&self, rules: &HouseRules) -> Html {
        ui::table(self.headings(), self.rows(rules))
    }
}

fn row(label: String, numbers: &[u32]) -> Vec<String> {
    let mut row = vec![label];
    row.extend(numbers.iter().map(u32::to_string));
    row
}

fn skill(rules: &HouseRules, id: &str, value: u32, skill: fn(u32) -> ArmorSkill) -> String {
    format!("{} {value}. {}", t!(id), t!("skill-reduction", reduction = skill(value).reduction(rules)))
}

pub const COVERS: Table = Table {
    ids: &["name-cover", "item-name", "protection"],
    shape: Shape::Names { fixed: 0 },
    cells: |rules| rules.covers.iter().map(|kind| row(kind.name.worded(), &[kind.value])).collect(),
    take: |rules, reader| {
        let known: Vec<_> = reader.was.as_shipped().covers.iter().map(|kind| kind.name.clone()).collect();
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
    cells: |rules| vec![row(t!("name-held_person"), &[rules.held_person])],
    take: |rules, reader| rules.held_person = reader.number(0, 1),
    example: |rules| {
        let person = (t!("name-held_person").lowered(), rules.held_person);
        Example(16, DamageType::Stab, None, &[(4, Material::Soft)], 0).behind(rules, Some(person))
    },
};

const WEAK: Key = Key::new("weak");
const TYPES: [DamageType; 3] = [DamageType::Cut, DamageType::Stab, DamageType::Blunt];

pub const HALVING: Table = Table {
    ids: &["on-halving", "material", "cut", "stab", "blunt"],
    shape: Shape::Halves,
    cells: |rules| {
        let row = |material: &MaterialKind| {
            let cell = |kind| if material.traits.against(WEAK, kind) != 0 { HALF } else { "1" }.to_owned();
            [material.id.worded()].into_iter().chain(TYPES.map(cell)).collect()
        };
        rules.materials.iter().map(row).collect()
    },
    take: |game, reader| {
        for (row, material) in reader.rows().zip(&mut game.materials) {
            let weak: Vec<DamageType> =
                (1..).zip(TYPES).filter(|(column, _)| reader.text(row, *column) == HALF).map(|it| it.1).collect();
            material.traits.set(WEAK, 0);
            material.traits.add_all(&Traits::from_iter((!weak.is_empty()).then_some((WEAK, TraitValue::Types(weak)))));
        }
    },
    example: |rules| Example(8, DamageType::Blunt, None, &[(6, Material::Flexible)], 0).told(rules),
};

pub const LAYERING: Table =
    Table::steps(Key::new("layering"), &["on-layering", "difference-from", "layer-bonus"], |rules| {
        Example(18, DamageType::Cut, None, &[(10, Material::Flexible)], 8).told(rules)
    });

pub const SKILL_CHECKS: Table =
    Table::steps(Key::new("armor_by_check"), &["skill-by-check", "check-from", "reduction"], |rules| {
        skill(rules, "skill-check", 15, ArmorSkill::Check)
    });

pub const SKILL_LEVELS: Table =
    Table::steps(Key::new("armor_by_level"), &["skill-by-level", "level-from", "reduction"], |rules| {
        skill(rules, "skill-level", 5, ArmorSkill::Level)
    });

pub const CRITICALS: Table = Table {
    ids: &["on-criticals", "critical-hit", "faces"],
    shape: Shape::Numbers,
    cells: |rules| {
        let faces = |event| rules.critical_faces().filter(|(_, other)| *other == event).count() as u32;
        rules.critical_events().iter().map(|event| row(event.id.worded(), &[faces(event.id)])).collect()
    },
    take: |rules, reader| {
        for table in rules.events.iter_mut().filter(|table| table.id == rules.attack.critical_events) {
            table.dice = None;
            for (row, event) in reader.rows().zip(&mut table.rows) {
                (event.rolls, event.faces) = ([0; 2], reader.within(row, 1, 0, limits::LIST as u32));
            }
        }
    },
    example: |rules| match rules.critical_faces().last() {
        Some((sides, event)) => t!("example-die", sides = sides, event = event.lowered()),
        None => t!("no-criticals"),
    },
};

pub const STUN: Table = Table {
    ids: &["stun", "effects", "turns-missed"],
    shape: Shape::Numbers,
    cells: |rules| vec![row(t!("stun"), &[rules.stun_turns()])],
    take: |rules, reader| set_number(rules, "stun_turns", reader.within(0, 1, 1, limits::VALUE)),
    example: |rules| t!("effect-stun", count = rules.stun_turns()),
};

pub const ATTRIBUTES: Table = Table {
    ids: &["attributes", "item-name"],
    // The rules need the first five, by whatever name.
    shape: Shape::Names { fixed: 5 },
    cells: |rules| rules.attributes.iter().map(|attribute| vec![attribute.name.worded()]).collect(),
    take: |rules, reader| {
        let known: Vec<_> = reader.was.as_shipped().attributes.iter().map(|attribute| attribute.name.clone()).collect();
        let id = |origin: Option<usize>| {
            origin.and_then(|at| rules.attributes.get(at)).map_or_else(random::id, |old| old.id.clone())
        };
        rules.attributes =
            reader.rows().map(|row| Attribute::new(id(reader.origin(row)), reader.name(row, &known))).collect();
    },
    example: |rules| {
        format!("{} = {}", Derived::HitPoints.worded(), i18n::formula(rules.formula(Derived::HitPoints), rules))
    },
};

pub const FORMULAS: Table = Table {
    ids: &["formulas", "item-name", "source-formula"],
    shape: Shape::Texts,
    cells: |rules| {
        let formulas =
            rules.derived.iter().map(|value| vec![value.id.worded(), i18n::formula(rules.formula(value.id), rules)]);
        formulas.chain([vec![t!("initiative-dice"), rules.turns.initiative.worded()]]).collect()
    },
    take: |rules, reader| {
        let was = std::rc::Rc::clone(&reader.was);
        for (row, value) in rules.derived.iter_mut().enumerate() {
            // One that is more than arithmetic is not shown, and stays unless another is typed.
            let stays = was.formula(value.id).is_none() && reader.text(row, 1).is_empty();
            let typed = if stays { None } else { reader.formula(row, value.id, &was) };
            if let Some(formula) = typed.filter(|typed| Some(typed) != was.formula(value.id)) {
                value.formula = Script::of(&formula);
            }
        }
        reader.dice(rules.derived.len(), 1).into_iter().for_each(|dice| rules.turns.initiative = dice);
    },
    example: example::average,
};

/// The game's tables behind each row, by wound level from 1.
const BY_LEVEL: [&str; 5] =
    ["lost_up_to", "dexterity_less", "dexterity_divisor", "intelligence_divisor", "faint_penalty"];

pub const WOUND_LEVELS: Table = Table {
    ids: &["wound-levels", "wound-levels", "level-scratch", "level-light", "level-serious", "level-critical"],
    shape: Shape::Numbers,
    cells: |rules| {
        let of = |id, sign: &str| i18n::attribute(rules, id) + sign;
        let labels = [
            t!("lost-up-to"),
            of(Attribute::DEXTERITY, " −"),
            of(Attribute::DEXTERITY, " ÷"),
            of(Attribute::INTELLIGENCE, " ÷"),
            t!("faint-penalty"),
        ];
        let cell = |id, level| match rules.table(id).iter().rfind(|(from, _)| *from <= level) {
            Some((_, value @ 0..)) => value.to_string(),
            _ => "–".to_owned(),
        };
        labels
            .into_iter()
            .zip(BY_LEVEL)
            .map(|(label, id)| [label].into_iter().chain((1..=4).map(|level| cell(id, level))).collect())
            .collect()
    },
    take: |game, reader| {
        let mut least = 0;
        let levels = [1, 2, 3, 4].map(|column| {
            least = reader.within(0, column, least, 100);
            let has_no_check = matches!(reader.text(4, column), "" | "–" | "-");
            let [less, dexterity, intelligence] =
                [(1, 0), (2, 1), (3, 1)].map(|(row, least)| reader.within(row, column, least, limits::VALUE) as i32);
            [
                least as i32,
                less,
                dexterity,
                intelligence,
                if has_no_check { -1 } else { reader.number(4, column) as i32 },
            ]
        });
        for (row, id) in BY_LEVEL.into_iter().enumerate() {
            game.set_table(id, &Vec::from_iter((1..).zip(levels.map(|level| level[row]))));
        }
    },
    example: |rules| {
        let in_force = rules.edited(|game| game.set_option("wound_levels", Setting::Switch(true)));
        example::wounded(in_force.as_ref().unwrap_or(rules))
    },
};

pub const HEAVY_HITS: Table = Table {
    ids: &["heavy-hits", "item-name", "source-number"],
    shape: Shape::Numbers,
    cells: |rules| {
        let rows = [("head-multiplier", "head_multiplier"), ("heavy-above", "heavy"), ("worse-above", "worse")];
        rows.map(|(label, id)| row(t!(label), &[number(rules, id)])).into()
    },
    take: |game, reader| {
        set_number(game, "head_multiplier", reader.number(0, 1));
        set_number(game, "heavy", reader.number(1, 1));
        set_number(game, "worse", reader.within(2, 1, number(game, "heavy"), limits::VALUE));
    },
    example: |rules| {
        let [heavy, worse] = ["heavy", "worse"].map(|id| rules.average() + number(rules, id));
        t!("example-heavy", heavy = heavy, worse = worse)
    },
};

/// An option that is a number.
pub(super) fn number(game: &Game, id: &str) -> u32 {
    if let Some(Setting::Number(number)) = game.option(id).map(|it| it.value()) { number.unsigned_abs() } else { 0 }
}

pub(super) fn set_number(game: &mut Game, id: &str, number: u32) {
    game.set_option(id, Setting::Number(number as i32));
}

/// Each of its tables of steps, and its cover.
pub fn of_any_game(rules: &HouseRules) -> impl Iterator<Item = Table> {
    let steps = rules
        .tables
        .iter()
        .map(|table| Table::steps(table.id, &["", "steps-from", "source-number"], |_| String::new()));
    steps.chain([COVERS, HELD].map(|table| Table { example: |_| String::new(), ..table }))
}
