//! A table of events as people paste it: a line for each row, with its numbers first.

use crate::basics::{Key, limits};
use crate::dice::Dice;
use crate::game::{Critical, EventRow, Game, Part, Text};

/// The number, from 1, of a line that comes before any row and has numbers that cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadRow(pub usize);

/// The first and the last number, and the rest of the line.
fn numbered(line: &str) -> Option<Result<([i32; 2], &str), ()>> {
    let line = line.trim_start_matches(['|', ' ', '\t']);
    line.starts_with(|sign: char| sign.is_ascii_digit()).then_some(())?;
    let end =
        line.find(|sign: char| !sign.is_ascii_digit() && sign != ' ' && !limits::is_minus(sign)).unwrap_or(line.len());
    let (numbers, rest) = line.split_at(end);
    // "12+" reaches as high as the dice do.
    let is_open = rest.starts_with('+');
    let numbers =
        Part::read_numbers(numbers.trim_end_matches(|sign| sign == ' ' || limits::is_minus(sign))).map_err(drop);
    Some(numbers.and_then(|all| {
        let (first, last) = all.first().zip(all.last()).ok_or(())?;
        let words = rest.trim_start_matches(['+', '.', ':', ')', ',', ';', '|', '\t', ' ']);
        Ok(([*first as i32, if is_open { limits::SIDES as i32 } else { *last as i32 }], words))
    }))
}

impl Game {
    /// The rows of a table, as [`Game::paste_events`] reads them.
    pub fn events_as_text(&self, table: Key, language: &str) -> String {
        let line = |row: &EventRow| {
            let [first, last] = row.rolls;
            let numbers = if first == last { first.to_string() } else { format!("{first}-{last}") };
            let texts = [&self.words.names, &self.words.lines]
                .map(|kind| kind.get(row.id.0.as_str()).and_then(|text| text.spoken(language)));
            format!("{numbers} {}\n", texts.into_iter().flatten().collect::<Vec<_>>().join(": "))
        };
        self.events.iter().filter(|other| other.id == table).flat_map(|table| &table.rows).map(line).collect()
    }

    /// Gives a table these dice and rows. A row's name ends at a colon, a tab or a bar, and the rest says what it does.
    /// A line with no number goes on with the row before it, or is a heading. A row whose numbers stay keeps its effects.
    pub fn paste_events(&mut self, table: Key, dice: Dice, text: &str, language: &str) -> Result<(), BadRow> {
        let mut pasted: Vec<([i32; 2], String)> = Vec::new();
        for (place, line) in text.lines().enumerate().filter(|(_, line)| line.contains(char::is_alphanumeric)) {
            match (numbered(line), pasted.last_mut()) {
                (Some(row), _) => {
                    pasted.push(row.map(|(rolls, words)| (rolls, words.to_owned())).map_err(|()| BadRow(place + 1))?)
                }
                (None, Some((_, words))) => words.extend([" ", line.trim()]),
                (None, None) => {}
            }
        }
        let Some(table) = self.events.iter_mut().find(|other| other.id == table) else { return Ok(()) };
        let old = std::mem::take(&mut table.rows);
        let words = &mut self.words;
        for row in &old {
            [&mut words.names, &mut words.lines].into_iter().for_each(|kind| _ = kind.remove(&row.id.0.to_string()));
        }
        let stem: String = table.id.as_str().chars().take(Key::LONGEST - 5).collect();
        for ([first, last], text) in pasted {
            let rolls = [first, last.min(*dice.range().end().max(&first))];
            let new = || EventRow { id: Critical::new(&format!("{stem}_{first}")), rolls, ..EventRow::default() };
            let row = old.iter().find(|row| row.rolls == rolls).cloned().unwrap_or_else(new);
            let (name, rest) = text.split_once([':', '\t', '|']).unwrap_or((&text, ""));
            for (kind, text) in [(&mut words.names, name), (&mut words.lines, rest)] {
                let text = text.trim_matches(['|', ' ', '\t']);
                kind.extend(
                    (!text.is_empty())
                        .then(|| (row.id.0.to_string(), Text::from_iter([(language.to_owned(), text.to_owned())]))),
                );
            }
            table.rows.push(row);
        }
        table.dice = Some(dice);
        Ok(())
    }
}
