//! A list of gear: its columns, what their words can mean, what it imports, and what is wrong with it.

use super::{Worded, dice_error, flaw, list, number_error, part_list};
use gambeson_formats::gear_list::workbook::{LARGEST_WORKBOOK, MOST_CELLS, MOST_UNPACKED, WorkbookError};
use gambeson_formats::gear_list::{
    BadFoe, BadRow, Cause, Column, GearList, Header, LARGEST_LIST, Meaning, Question, Unit,
};
use gambeson_rules::play::Gear;
use gambeson_rules::{Arrow, Delivery, HouseRules, Mode};

const MEGABYTE: usize = 1_000_000;

pub fn too_large() -> String {
    t!("list-too-large", text = LARGEST_LIST / MEGABYTE, workbook = LARGEST_WORKBOOK / MEGABYTE)
}

impl Worded for WorkbookError {
    fn worded(&self) -> String {
        match self {
            Self::TooLarge => too_large(),
            Self::UnpacksTooLarge => t!("workbook-unpacks", limit = MOST_UNPACKED as usize / MEGABYTE),
            Self::TooManyCells => t!("workbook-cells", limit = MOST_CELLS as usize),
            Self::Damaged => t!("workbook-damaged"),
            Self::NoTable => t!("workbook-no-table"),
        }
    }
}

impl Worded for Column {
    fn worded(&self) -> String {
        t!(match self {
            Self::Shots => "magazine",
            Self::Traits => "traits",
            Self::Name => "item-name",
            Self::Dice => "damage-dice",
            Self::Sides => "dice-sides",
            Self::Plus => "dice-plus",
            Self::Type => "damage-type",
            Self::Delivery => "delivery",
            Self::Piercing => "piercing-weapon",
            Self::Protection => "protection",
            Self::Material => "material",
            Self::Parts => "covers-parts",
            Self::Encumbrance => "encumbrance",
            Self::Heavy => "heavy",
            Self::Reach => "shield-reach",
            Self::Skill => "skill",
            Self::Range => "range",
            Self::Cost => "action-points",
            Self::Ammunition => "ammunition",
            Self::Id => "catalogue-id",
        })
    }
}

impl Worded for Meaning {
    fn worded(&self) -> String {
        match self {
            Self::Type(damage_type) => damage_type.worded(),
            Self::Delivery(Delivery::Shot(Arrow::Piercing)) => Arrow::Piercing.worded(),
            Self::Delivery(delivery) => delivery.worded(),
            Self::Material(material) => material.worded(),
            Self::Shield => t!("name-shield"),
            Self::Flag(flag) => t!(if *flag { "yes" } else { "no" }),
            Self::Die => t!("means-die"),
            Self::Ranged => t!("means-ranged"),
            Self::Unit(Unit::Yards) => t!("unit-yards"),
            Self::Unit(Unit::Feet) => t!("unit-feet"),
            Self::Unit(Unit::Metres) => t!("unit-metres"),
            Self::Unit(Unit::Squares) => t!("unit-squares"),
            Self::NoRange => t!("means-no-range"),
            Self::Count(count) => count.to_string(),
            Self::Parts(_) => t!("covers-parts"),
        }
    }
}

fn cause(cause: &Cause) -> String {
    match cause {
        Cause::Empty => t!("cell-empty"),
        Cause::Unknown(word) => t!("cell-unknown", word = word),
        Cause::Number(error) => number_error(*error),
        Cause::Dice(error) => dice_error(error),
        Cause::ValidationError(cause) => flaw(cause),
        Cause::Repeated => t!("row-repeated"),
        Cause::ExtraCells => t!("extra-cells"),
        Cause::NotDice(text) => t!("cell-not-dice", text = text),
        Cause::TwoTypes => t!("cell-two-types"),
        Cause::OpenQuote => t!("open-quote"),
        Cause::NotARange(text) => t!("cell-not-range", text = text),
    }
}

pub fn bad_row(row: &BadRow, list: &GearList) -> String {
    let why = if row.is_for_want_of_a_column(list) { t!("column-lacking") } else { cause(&row.cause) };
    t!("labelled", label = cell(list, row.line, row.meaning), what = why)
}

pub fn bad_foe(row: &BadFoe) -> String {
    t!("labelled", label = t!("list-cell", line = row.line, column = row.column), what = cause(&row.cause))
}

/// "Line 3, Damage".
pub fn cell(list: &GearList, line: usize, column: Column) -> String {
    let heading = list.header_of(line).and_then(|header| header.heading(column));
    t!("list-cell", line = line, column = heading.map_or_else(|| column.worded(), str::to_owned))
}

pub fn question(question: Question, header: &Header) -> String {
    let title = |place: usize| {
        let heading = header.headings.get(place).map(|(text, _)| text.clone()).filter(|text| !text.is_empty());
        heading.unwrap_or_else(|| t!("column-number", number = place + 1))
    };
    match question {
        Question::SplitDice { count, sides } => t!("doubt-split-dice", count = title(count), sides = title(sides)),
        Question::ValueIsProtection { value } => t!("doubt-value", value = title(value)),
    }
}

fn mode_fields(mode: &Mode, rules: &HouseRules) -> String {
    let manner = mode.manner;
    let skill = rules.skills.iter().find(|skill| Some(&skill.id) == mode.skill.as_ref());
    let fields = [
        Some(format!("{} {}", mode.dice.worded(), manner.damage_type.lowered())),
        manner.delivery.adds_bonus().then(|| t!("adds-bonus")),
        Some(Meaning::Delivery(manner.delivery).lowered()),
        manner.piercing.then(|| t!("piercing-weapon").lowered()),
        skill.map(|skill| skill.name.worded()),
        mode.range.map(|range| t!("range-yards", range = range)),
        (mode.cost > 0).then(|| t!("count-of-points", count = mode.cost)),
        (!mode.ammunition.is_empty()).then(|| list(mode.ammunition.iter().map(Worded::worded))),
    ];
    fields.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Its parts as each body that it fits calls them. The bodies are named unless they agree and the usual one is among them.
fn parts_lines(gear: &Gear, rules: &HouseRules) -> Vec<String> {
    let mut wordings: Vec<(String, Vec<String>)> = Vec::new();
    for body in rules.bodies.iter().filter(|body| gear.fits(body)) {
        let parts = part_list(body, &gear.parts());
        match wordings.iter_mut().find(|(other, _)| *other == parts) {
            Some((_, bodies)) => bodies.push(body.name.worded()),
            None => wordings.push((parts, vec![body.name.worded()])),
        }
    }
    let is_plain = wordings.len() == 1 && rules.bodies.first().is_some_and(|usual| gear.fits(usual));
    let line = |(parts, bodies): (String, Vec<String>)| match is_plain {
        true => parts,
        false => t!("chosen-as", what = parts, role = list(bodies)),
    };
    if wordings.is_empty() { vec![t!("fits-no-body")] } else { wordings.into_iter().map(line).collect() }
}

/// All that a list can say of an item, whichever rules are switched on. A weapon has a line for each mode.
pub fn every_field(gear: &Gear, rules: &HouseRules) -> Vec<String> {
    let encumbrance = |points: u32| format!("{} {points}", t!("encumbrance-short"));
    let fields = match gear {
        Gear::Weapon(weapon) => return weapon.modes.iter().map(|mode| mode_fields(mode, rules)).collect(),
        Gear::Piece(piece) => [
            format!("{} {}", piece.material.lowered(), piece.value),
            encumbrance(piece.encumbrance),
            t!(if piece.heavy { "heavy" } else { "not-heavy" }).lowered(),
        ],
        Gear::Shield(shield) => [
            format!("{} {}", t!("name-shield").lowered(), shield.value),
            encumbrance(shield.encumbrance),
            t!("guards-count", count = shield.reach),
        ],
    };
    [vec![fields.join(" · ")], parts_lines(gear, rules)].concat()
}
