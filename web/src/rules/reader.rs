//! Reading a table's cells as they were typed.

use super::tables::Table;
use crate::store;
use crate::words::{self, Worded};
use gambeson_rules::dice::{Dice, Formula};
use gambeson_rules::limits::{self, whole_number};
use gambeson_rules::{Attribute, Derived, HouseRules, Name};

/// The cells as typed, and what is wrong with them.
#[derive(Clone)]
pub struct Reader {
    /// Each with its place in the table before editing.
    pub rows: Vec<(Option<usize>, Vec<String>)>,
    pub problems: Vec<((usize, usize), String)>,
}

impl Reader {
    pub fn of(table: &Table, rules: &HouseRules) -> Self {
        Self { rows: (0..).map(Some).zip((table.rows)(rules)).collect(), problems: Vec::new() }
    }

    /// The rules with these cells in them, as far as they can be read.
    pub fn read(&mut self, table: &Table) -> HouseRules {
        let mut rules = HouseRules::clone(store::world().rules());
        (table.take)(&mut rules, self);
        rules
    }

    pub fn rows(&self) -> std::ops::Range<usize> {
        0..self.rows.len()
    }

    pub fn origin(&self, row: usize) -> Option<usize> {
        self.rows[row].0
    }

    pub fn text(&self, row: usize, column: usize) -> &str {
        self.rows[row].1[column].trim()
    }

    fn note<T>(&mut self, cell: (usize, usize), read: Result<T, String>) -> Option<T> {
        read.map_err(|problem| self.problems.push((cell, problem))).ok()
    }

    pub fn within(&mut self, row: usize, column: usize, least: u32, most: u32) -> u32 {
        let read = whole_number(self.text(row, column), least as i32..=most as i32).map_err(words::number_error);
        self.note((row, column), read).map_or(least, i32::unsigned_abs)
    }

    pub fn number(&mut self, row: usize, column: usize) -> u32 {
        self.within(row, column, 0, limits::VALUE)
    }

    fn refuse_repeat(&mut self, row: usize) {
        if (0..row).any(|other| self.text(other, 0) == self.text(row, 0)) {
            self.problems.push(((row, 0), t!("error-repeated")));
        }
    }

    /// From each number on, a value.
    pub fn steps(&mut self) -> Vec<(u32, u32)> {
        let mut steps: Vec<(u32, u32)> = Vec::new();
        for row in self.rows() {
            let step = (self.number(row, 0), self.number(row, 1));
            self.refuse_repeat(row);
            steps.insert(steps.partition_point(|other| *other < step), step);
        }
        steps
    }

    /// One of `stock` keeps reading in every language.
    pub fn name(&mut self, row: usize, stock: &[Name]) -> Name {
        let text = self.text(row, 0).to_owned();
        self.note((row, 0), words::name_problem(&text).map_or(Ok(()), Err));
        self.refuse_repeat(row);
        stock.iter().find(|name| name.worded() == text).cloned().unwrap_or(Name::Own(text))
    }

    pub fn formula(&mut self, row: usize, derived: Derived, rules: &HouseRules) -> Option<Formula> {
        let read = Formula::parse(self.text(row, 1), &rules.attributes);
        let read = read.and_then(|formula| Ok((formula.value(&|_| Attribute::AVERAGE)?, formula)));
        let (value, formula) = self.note((row, 1), read.map_err(|error| words::dice_error(&error)))?;
        let least = *derived.range().start();
        self.note(
            (row, 1),
            if value < least { Err(t!("error-too-low", value = value, least = least)) } else { Ok(formula) },
        )
    }

    pub fn dice(&mut self, row: usize) -> Option<Dice> {
        self.note((row, 1), self.text(row, 1).parse().map_err(|error| words::dice_error(&error)))
    }
}
