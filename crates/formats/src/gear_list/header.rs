//! A header: which column means what.

use super::row::GearRow;
use super::vocabulary::{COLUMNS, Column, Language, heading_meanings, word};
use super::{BadRow, Cause};
use gambeson_rules::play::Gear;
use gambeson_rules::{Body, Id, Name, limits};

pub(super) struct Header(Vec<Heading>);

struct Heading {
    text: String,
    /// `None` where it is not read.
    column: Option<Column>,
}

impl Header {
    /// A header names a name, and damage or protection. Of two columns alike, the plainer heading is read.
    pub(super) fn of(cells: &[String]) -> Option<Self> {
        // A row with a number in it is data, which spares most rows the search.
        if cells.iter().any(|cell| cell.parse::<u32>().is_ok()) {
            return None;
        }
        let cells = &cells[..cells.len().min(limits::LIST)];
        let mut claims = Vec::new();
        for (place, cell) in cells.iter().enumerate() {
            claims.extend(heading_meanings(cell).iter().map(|&(fit, column)| (fit, column, place)));
        }
        if claims.len() < 2 {
            return None;
        }
        claims.sort_unstable();
        let mut header = Self(cells.iter().map(|cell| Heading { text: cell.clone(), column: None }).collect());
        for (_, column, place) in claims {
            if !header.has(column) {
                header.0[place].column.get_or_insert(column);
            }
        }
        let names_a_value = header.has(Column::Dice) || header.has(Column::Protection);
        (header.has(Column::Name) && names_a_value).then_some(header)
    }

    pub(super) fn place(&self, column: Column) -> Option<usize> {
        self.0.iter().position(|heading| heading.column == Some(column))
    }

    fn has(&self, column: Column) -> bool {
        self.place(column).is_some()
    }

    pub(super) fn unknown(&self) -> impl Iterator<Item = String> {
        let unread = self.0.iter().filter(|heading| heading.column.is_none() && !heading.text.is_empty());
        unread.map(|heading| heading.text.clone())
    }

    fn bad(&self, line: usize, column: Column, cause: Cause) -> BadRow {
        let heading = match self.place(column) {
            Some(place) => &self.0[place].text,
            None => word(COLUMNS, column, Language::English).unwrap_or_default(),
        };
        BadRow { line, column: heading.to_owned(), cause }
    }

    pub(super) fn bad_name(&self, line: usize, cause: Cause) -> BadRow {
        self.bad(line, Column::Name, cause)
    }

    pub(super) fn gear(&self, line: usize, cells: &[String], bodies: &[Body]) -> Result<Gear, BadRow> {
        let row = GearRow { header: self, cells };
        if cells.iter().skip(self.0.len()).any(|cell| !cell.is_empty()) {
            return Err(self.bad_name(line, Cause::ExtraCells));
        }
        let is_weapon = !self.has(Column::Protection) || row.text(Column::Dice).is_some();
        let gear = row.needed(Column::Name).and_then(|name| {
            let id = Id::from(line.to_string().as_str());
            let name = Name::own(name);
            if is_weapon { row.weapon(id, name) } else { row.armor(id, name, bodies) }
        });
        gear.map_err(|(column, cause)| self.bad(line, column, cause))
    }
}
