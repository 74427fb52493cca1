//! A header, and the gear in one row under it.

use super::vocabulary::{COLUMNS, Column, DELIVERIES, FLAGS, Language, MATERIALS, PARTS, TYPES, Words, meaning, word};
use super::{BadRow, Cause};
use gambeson_rules::limits::{self, whole_number};
use gambeson_rules::play::Gear;
use gambeson_rules::{Body, Delivery, Id, Manner, Mode, Name, Piece, Shield, Weapon, folded};

pub(super) struct Header(Vec<Heading>);

struct Heading {
    text: String,
    /// `None` where it is not read.
    column: Option<Column>,
}

impl Header {
    /// A header names a name, and damage or protection. Of two columns alike, the first is read.
    pub(super) fn of(cells: &[String]) -> Option<Self> {
        // A row with a number in it is data, which spares most rows the search.
        if cells.iter().any(|cell| cell.parse::<u32>().is_ok()) {
            return None;
        }
        let mut header = Self(Vec::new());
        for cell in cells.iter().take(limits::LIST) {
            let column = meaning(COLUMNS, cell).filter(|&column| !header.has(column));
            header.0.push(Heading { text: cell.clone(), column });
        }
        let names_a_value = header.has(Column::Dice) || header.has(Column::Protection);
        (header.has(Column::Name) && names_a_value).then_some(header)
    }

    fn place(&self, column: Column) -> Option<usize> {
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

/// A row's cells, by column.
struct GearRow<'a> {
    header: &'a Header,
    cells: &'a [String],
}

type Read<T> = Result<T, (Column, Cause)>;

impl GearRow<'_> {
    /// People put a dash in a cell that has nothing to say.
    fn text(&self, column: Column) -> Option<&str> {
        let text = self.cells.get(self.header.place(column)?)?.as_str();
        let is_dash = column != Column::Name && matches!(text, "-" | "–" | "—");
        if text.is_empty() || is_dash { None } else { Some(text) }
    }

    fn needed(&self, column: Column) -> Read<&str> {
        self.text(column).ok_or((column, Cause::Empty))
    }

    fn choice<T: Copy>(&self, column: Column, words: &Words<T>, otherwise: Option<T>) -> Read<T> {
        match self.text(column) {
            Some(text) => meaning(words, text).ok_or((column, Cause::Unknown(text.to_owned()))),
            None => otherwise.ok_or((column, Cause::Empty)),
        }
    }

    /// A spreadsheet may add zeros after the point.
    fn number(&self, column: Column, otherwise: Option<u32>) -> Read<u32> {
        let Some(text) = self.text(column) else { return otherwise.ok_or((column, Cause::Empty)) };
        let whole = match text.split_once(['.', ',']) {
            Some((whole, "0" | "00")) => whole,
            _ => text,
        };
        // Books print encumbrance as the penalty that it is.
        let least = if column == Column::Encumbrance { -(limits::VALUE as i32) } else { 0 };
        let number = whole_number(whole, least..=limits::VALUE as i32).map_err(|error| (column, error.into()))?;
        Ok(number.unsigned_abs())
    }

    fn weapon(&self, id: Id, name: Name) -> Read<Gear> {
        let dice = self.needed(Column::Dice)?.parse().map_err(|error| (Column::Dice, Cause::Dice(error)))?;
        let manner = Manner::new(
            self.choice(Column::Type, TYPES, None)?,
            self.choice(Column::Delivery, DELIVERIES, Some(Delivery::Hand))?,
            self.choice(Column::Piercing, FLAGS, Some(false))?,
        );
        Ok(Gear::Weapon(Weapon::new(id, name, vec![Mode::new(dice, manner)])))
    }

    fn parts(&self, bodies: &[Body]) -> Read<Vec<Id>> {
        let mut parts = Vec::new();
        let words = self.text(Column::Parts).unwrap_or("").split([',', ';', '+', '/']).map(str::trim);
        for text in words.filter(|text| !text.is_empty()) {
            let ids = meaning(PARTS, text).or_else(|| own_part(bodies, text));
            let ids = ids.ok_or((Column::Parts, Cause::Unknown(text.to_owned())))?;
            for id in ids.split(' ').map(Id::from) {
                if !parts.contains(&id) {
                    parts.push(id);
                }
            }
        }
        Ok(parts)
    }

    fn armor(&self, id: Id, name: Name, bodies: &[Body]) -> Read<Gear> {
        let value = self.number(Column::Protection, None)?;
        let material = self.choice(Column::Material, MATERIALS, None)?;
        let parts = self.parts(bodies)?;
        let encumbrance = self.number(Column::Encumbrance, Some(0))?;
        let Some(material) = material else {
            let parts_named = (!parts.is_empty()).then_some(parts.len() as u32);
            let reach = self.number(Column::Reach, parts_named)?;
            let mut shield = Shield::new(id, name, value, reach);
            shield.guarded = parts;
            shield.encumbrance = encumbrance;
            return Ok(Gear::Shield(shield));
        };
        self.needed(Column::Parts)?;
        let mut piece = Piece::new(id, name, value, material, &parts);
        piece.encumbrance = encumbrance;
        piece.heavy = self.choice(Column::Heavy, FLAGS, Some(piece.heavy))?;
        Ok(Gear::Piece(piece))
    }
}

/// The id of the part that a group has given this name.
fn own_part<'a>(bodies: &'a [Body], name: &str) -> Option<&'a str> {
    let mut parts = bodies.iter().flat_map(|body| &body.parts);
    let part = parts.find(|part| matches!(&part.name, Name::Own(own) if folded(own) == folded(name)))?;
    Some(part.id.as_str())
}
