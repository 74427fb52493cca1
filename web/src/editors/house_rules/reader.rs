//! Reading a table's cells as they were typed.

use super::tables::{Shape, Table};
use crate::i18n;
use crate::i18n::Worded;
use gambeson_rules::dice::{Dice, Formula};
use gambeson_rules::limits::{self, whole_number};
use gambeson_rules::{Character, Derived, HouseRules, Key, Name};
use std::rc::Rc;

#[derive(Clone)]
pub struct Row {
    /// Its place in the table before editing. `None` for one that was added.
    pub origin: Option<usize>,
    pub cells: Vec<String>,
}

#[derive(Clone)]
pub struct Problem {
    pub row: usize,
    pub column: usize,
    pub text: String,
}

/// The cells as typed, and what is wrong with them.
#[derive(Clone)]
pub struct Reader {
    /// The rules when the editor opened.
    pub was: Rc<HouseRules>,
    pub rows: Vec<Row>,
    pub problems: Vec<Problem>,
}

impl Reader {
    pub fn of(table: &Table, rules: &Rc<HouseRules>) -> Self {
        let mut reader = Self { was: Rc::clone(rules), rows: Vec::new(), problems: Vec::new() };
        reader.fill_from(table, rules);
        reader
    }

    pub fn fill_with_standard(&mut self, table: &Table) {
        let mut standard = self.was.as_shipped();
        // A skill's attribute is read back by the name that the group has for it.
        if table.shape == Shape::Skills {
            standard = standard.edited(|game| game.attributes.clone_from(&self.was.attributes)).unwrap_or(standard);
        }
        self.fill_from(table, &standard);
    }

    fn fill_from(&mut self, table: &Table, rules: &HouseRules) {
        let row = |(origin, cells)| Row { origin: Some(origin), cells };
        self.rows = table.rows(rules).into_iter().enumerate().map(row).collect();
    }

    /// The rules as they were, with these cells in them as far as they can be read.
    pub fn read(&mut self, table: &Table) -> HouseRules {
        let was = Rc::clone(&self.was);
        let read = was.edited(|game| match table.shape {
            Shape::Steps(id) => game.set_table(id.as_str(), &self.steps(id)),
            _ => (table.take)(game, self),
        });
        let read = read.map_err(|error| i18n::game_error(&error));
        if self.problems.is_empty() { self.note((0, usize::MAX), read) } else { read.ok() }
            .unwrap_or(HouseRules::clone(&was))
    }

    pub fn rows(&self) -> std::ops::Range<usize> {
        0..self.rows.len()
    }

    pub fn origin(&self, row: usize) -> Option<usize> {
        self.rows[row].origin
    }

    pub fn text(&self, row: usize, column: usize) -> &str {
        self.rows[row].cells[column].trim()
    }

    pub fn note<T>(&mut self, (row, column): (usize, usize), read: Result<T, String>) -> Option<T> {
        read.map_err(|text| self.problems.push(Problem { row, column, text })).ok()
    }

    pub fn within(&mut self, row: usize, column: usize, least: u32, most: u32) -> u32 {
        let read = whole_number(self.text(row, column), least as i32..=most as i32).map_err(i18n::number_error);
        self.note((row, column), read).map_or(least, i32::unsigned_abs)
    }

    pub fn number(&mut self, row: usize, column: usize) -> u32 {
        self.within(row, column, 0, limits::VALUE)
    }

    fn refuse_repeat(&mut self, row: usize, is_repeat: bool) {
        if is_repeat {
            self.problems.push(Problem { row, column: 0, text: t!("error-repeated") });
        }
    }

    /// From each number on, a value.
    fn steps(&mut self, id: Key) -> Vec<(i32, i32)> {
        let most = limits::VALUE as i32;
        let is_signed =
            self.was.id != HouseRules::STANDARD || self.was.table(id.as_str()).iter().any(|row| row.0.min(row.1) < 0);
        let mut steps: Vec<(i32, i32)> = Vec::new();
        for row in self.rows() {
            let step: (i32, i32) = [0, 1]
                .map(|column| {
                    let read = whole_number(self.text(row, column), if is_signed { -most } else { 0 }..=most);
                    self.note((row, column), read.map_err(i18n::number_error)).unwrap_or(0)
                })
                .into();
            self.refuse_repeat(row, steps.iter().any(|other| other.0 == step.0));
            steps.insert(steps.partition_point(|other| *other < step), step);
        }
        steps
    }

    /// One of `stock` keeps reading in every language.
    pub fn name(&mut self, row: usize, stock: &[Name]) -> Name {
        let text = self.text(row, 0).to_owned();
        self.note((row, 0), i18n::name_problem(&text).map_or(Ok(()), Err));
        self.refuse_repeat(row, (0..row).any(|other| self.text(other, 0) == text));
        stock.iter().find(|name| name.worded() == text).cloned().unwrap_or(Name::Own(text))
    }

    pub fn formula(&mut self, row: usize, derived: Derived, rules: &HouseRules) -> Option<Formula> {
        let read = Formula::parse(self.text(row, 1), &rules.attributes);
        let formula = self.note((row, 1), read.map_err(|error| i18n::dice_error(&error)))?;
        let average = Character::average(Name::stock("nameless"), rules.usual_body(), rules);
        let wrong = i18n::formula_problem(derived, average.value_of(&formula));
        self.note((row, 1), wrong.map_or(Ok(formula), Err))
    }

    pub fn dice(&mut self, row: usize, column: usize) -> Option<Dice> {
        self.note((row, column), self.text(row, column).parse().map_err(|error| i18n::dice_error(&error)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::editors::house_rules::checks::SKILLS;

    #[test]
    fn the_standard_skills_keep_an_attribute_that_was_renamed() {
        let rename = |one: &mut gambeson_rules::Attribute| one.name = Name::own(&format!("Our {}", one.id.as_str()));
        let rules = HouseRules::default().edited(|game| game.attributes.iter_mut().for_each(rename)).unwrap();
        let mut reader = Reader::of(&SKILLS, &Rc::new(rules));
        reader.fill_with_standard(&SKILLS);
        assert_eq!(reader.read(&SKILLS).skills, HouseRules::default().skills);
    }

    #[test]
    fn a_step_is_repeated_however_its_number_is_written() {
        let row = |from: &str| Row { origin: None, cells: vec![from.to_owned(), "1".to_owned()] };
        let mut reader = Reader { was: Rc::default(), rows: vec![row("5"), row("05")], problems: Vec::new() };
        reader.steps(gambeson_rules::Key::new("layering"));
        assert_eq!(Vec::from_iter(reader.problems.iter().map(|problem| problem.row)), [1]);
    }
}
