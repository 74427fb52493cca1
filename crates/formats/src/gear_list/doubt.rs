//! Tables that can be read in two ways. None of their rows is read until the user says which.

use super::cells::Row;
use super::contents::{all, all_numbers};
use super::vocabulary::{COUNTS, PRICES, heading_meanings, is_among};
use super::{Column, Header, Hints, damage};

/// A question about a table, to [answer](Hints::answer) with yes or no.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    /// That of the table's header.
    pub line: usize,
    /// The rows that wait for the answer.
    pub rows: usize,
    pub question: Question,
}

/// Its numbers are places in [`Header::headings`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Question {
    #[error("columns {} and {} may be the count of dice and their sides", .count + 1, .sides + 1)]
    SplitDice { count: usize, sides: usize },
    #[error("column {} may be the protection, or a price", .value + 1)]
    ValueIsProtection { value: usize },
}

impl Doubt {
    pub(super) fn about(header: &Header, rows: &[Row], hints: &Hints) -> Option<Self> {
        let question = split_dice(header, rows, hints).or_else(|| value(header, rows, hints))?;
        Some(Self { line: header.line, rows: rows.len(), question })
    }
}

impl Hints {
    pub fn answer(&mut self, doubt: &Doubt, header: &Header, yes: bool) {
        let mut tell = |place, column| self.tell(doubt.line, place, column);
        match doubt.question {
            Question::SplitDice { count, sides } if yes => {
                tell(count, Some(Column::Dice));
                tell(sides, Some(Column::Sides));
            }
            Question::SplitDice { count, sides } => {
                tell(if header.place(Column::Dice) == Some(count) { sides } else { count }, None);
            }
            Question::ValueIsProtection { value } => tell(value, yes.then_some(Column::Protection)),
        }
    }
}

fn is_sides(cell: &str) -> bool {
    let sides = cell.trim_start_matches(char::is_alphabetic).split(['+', '-']).next().unwrap_or_default();
    matches!(sides.trim(), "2" | "3" | "4" | "6" | "8" | "10" | "12" | "20" | "100")
}

fn split_dice(header: &Header, rows: &[Row], hints: &Hints) -> Option<Question> {
    let dice = header.place(Column::Dice).filter(|_| !header.has(Column::Sides))?;
    let is_count = |place| all(rows, place, |cell| damage::count(cell).is_some());
    let (counts, has_sides) = (is_count(dice), all(rows, dice, is_sides));
    let is_of_dice = |place: usize| {
        let heading = &header.headings[place].0;
        let names_dice = heading_meanings(heading).iter().any(|(_, column)| *column == Column::Dice);
        names_dice || heading == "#" || is_among(COUNTS, heading)
    };
    // "d8" is good dice by itself, so a number that only stands beside it raises no doubt.
    let is_suspect = |place: &usize| is_of_dice(*place) || (counts && place.abs_diff(dice) == 1);
    header.open_places(hints).filter(is_suspect).find_map(|other| {
        let after = (counts && all(rows, other, is_sides)).then_some(Question::SplitDice { count: dice, sides: other });
        let before = (has_sides && is_count(other)).then_some(Question::SplitDice { count: other, sides: dice });
        if other > dice { after.or(before) } else { before.or(after) }
    })
}

/// "Value" is the protection if no other column could be.
fn value(header: &Header, rows: &[Row], hints: &Hints) -> Option<Question> {
    let value = header.place(Column::Protection).filter(|&place| header.is_vague(place, hints))?;
    let has_a_price = header.headings.iter().any(|(heading, _)| is_among(PRICES, heading));
    let has_a_rival = header.open_places(hints).any(|place| all_numbers(rows, place));
    (has_a_rival && !has_a_price).then_some(Question::ValueIsProtection { value })
}
