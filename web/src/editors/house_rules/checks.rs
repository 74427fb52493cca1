//! The tables of checks: their dice, their numbers, and the list of skills.

use super::reader::Reader;
use super::tables::{Shape, Table, number, set_number};
use crate::i18n;
use crate::i18n::Worded;
use crate::platform::random;
use gambeson_rules::{CheckKind, HouseRules, Part, Skill, ValidationError};

/// In the column of defences.
pub const YES: &str = "✓";
pub const NO: &str = "–";

pub fn example(rules: &HouseRules) -> String {
    let rating = rules.average() + 3;
    let odds = rules.check().of(rating).odds().unwrap_or_default();
    t!("example-check", rating = rating, chance = i18n::chance(odds.success))
}

fn totals(totals: &[i32]) -> String {
    i18n::list(totals.iter().map(i32::to_string))
}

fn read_dice(dice: &mut CheckKind, reader: &mut Reader, column: usize) {
    let mut totals = |row| {
        let read = Part::read_numbers(reader.text(row, column)).map_err(i18n::number_error);
        reader.note((row, column), read).map(|totals| totals.into_iter().map(|total| total as i32).collect::<Vec<_>>())
    };
    let (Some(critical), Some(fumble), Some(thrown)) = (totals(1), totals(2), reader.dice(0, column)) else { return };
    let mut new = dice.clone();
    (new.dice, new.critical, new.fumble) = (thrown, critical, fumble);
    let (row, problem) = match new.validate() {
        Ok(()) => return *dice = new,
        Err(flaw @ ValidationError::ImpossibleTotal(total)) if new.critical.contains(&total) => (1, i18n::flaw(&flaw)),
        Err(ValidationError::TooMany(_)) => (0, t!("too-many-results")),
        Err(flaw) => (2, i18n::flaw(&flaw)),
    };
    reader.note::<()>((row, column), Err(problem));
}

pub const DICE: Table = Table {
    ids: &["check-dice", "item-name", "style-over", "style-under"],
    shape: Shape::Texts,
    cells: |rules| {
        let (over, under) = (&rules.checks[0], rules.checks.get(1).unwrap_or(&rules.checks[0]));
        vec![
            vec![t!("nav-dice"), over.dice.worded(), under.dice.worded()],
            vec![t!("critical-roll"), totals(&over.critical), totals(&under.critical)],
            vec![t!("fumble"), totals(&over.fumble), totals(&under.fumble)],
        ]
    },
    take: |rules, reader| {
        rules.checks.iter_mut().zip([1, 2]).for_each(|(kind, column)| read_dice(kind, reader, column));
    },
    example,
};

pub const NUMBERS: Table = Table {
    ids: &["check-numbers", "item-name", "source-number"],
    shape: Shape::Numbers,
    cells: |rules| {
        let rows = [
            ("usual-difficulty", rules.checks[0].difficulty.unwrap_or(0)),
            ("passive-base", number(rules, "passive")),
            ("range-penalty", number(rules, "range_penalty")),
        ];
        rows.map(|(id, number)| vec![t!(id), number.to_string()]).into()
    },
    take: |rules, reader| {
        rules.checks[0].difficulty = Some(reader.number(0, 1));
        set_number(rules, "passive", reader.number(1, 1));
        set_number(rules, "range_penalty", reader.number(2, 1));
    },
    example,
};

pub const SKILLS: Table = Table {
    ids: &["skills", "item-name", "attribute", "name-defence"],
    shape: Shape::Skills,
    cells: |rules| {
        let row = |skill: &Skill| {
            let attribute = skill.attribute.as_ref().map_or(NO.to_owned(), |id| i18n::attribute(rules, id.as_str()));
            vec![skill.name.worded(), attribute, if skill.is_defence { YES } else { NO }.to_owned()]
        };
        rules.skills.iter().map(row).collect()
    },
    take: |rules, reader| {
        let stock = reader.was.as_shipped().skills.clone();
        let known: Vec<_> = stock.iter().map(|skill| skill.name.clone()).collect();
        let mut skills: Vec<Skill> = Vec::new();
        for row in reader.rows() {
            let name = reader.name(row, &known);
            // A skill keeps its id, and so its levels, by its name or else by its row.
            let is_free = |old: &&Skill| skills.iter().all(|taken| taken.id != old.id);
            let namesake = rules.skills.iter().chain(&stock).filter(is_free).find(|old| old.name == name);
            let is_renamed = |old: &&Skill| reader.rows().all(|row| reader.text(row, 0) != old.name.worded());
            let origin = reader.origin(row).and_then(|at| rules.skills.get(at)).filter(is_free).filter(is_renamed);
            let id = namesake.or(origin).map_or_else(random::id, |old| old.id.clone());
            let attribute = rules.attributes.iter().find(|one| one.name.worded() == reader.text(row, 1));
            let mut skill = Skill::new(id, name, attribute.map(|one| one.id.clone()));
            skill.is_defence = reader.text(row, 2) == YES;
            skills.push(skill);
        }
        rules.skills = skills;
    },
    example,
};
