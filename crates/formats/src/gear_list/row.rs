//! A header, and the gear in one row under it.

use super::vocabulary::{COLUMNS, Column, DELIVERIES, FLAGS, MATERIALS, PARTS, TYPES, Words, meaning, word};
use super::{BadRow, Cause};
use gambeson_rules::limits::{self, whole_number};
use gambeson_rules::play::Gear;
use gambeson_rules::{Body, Delivery, Id, Manner, Mode, Name, Piece, Shield, Weapon, folded};

pub(super) struct Header(Vec<(String, Option<Column>)>);

impl Header {
    /// A header names a name, and damage or protection. Of two columns alike, the first is read.
    pub(super) fn of(cells: &[String]) -> Option<Self> {
        let mut header = Self(Vec::new());
        // A row with a number in it is data, which spares most rows the search.
        for cell in cells.iter().take(limits::LIST).filter(|_| !cells.iter().any(|cell| cell.parse::<u32>().is_ok())) {
            header.0.push((cell.clone(), meaning(COLUMNS, cell).filter(|&column| header.place(column).is_none())));
        }
        header.place(Column::Name).and(header.place(Column::Dice).or(header.place(Column::Protection))).map(|_| header)
    }

    fn place(&self, column: Column) -> Option<usize> {
        self.0.iter().position(|(_, other)| *other == Some(column))
    }

    pub(super) fn unknown(&self) -> impl Iterator<Item = String> {
        self.0.iter().filter(|(text, column)| column.is_none() && !text.is_empty()).map(|(text, _)| text.clone())
    }

    fn bad(&self, line: usize, column: Column, cause: Cause) -> BadRow {
        let heading = self.place(column).map(|place| self.0[place].0.as_str()).or(word(COLUMNS, column, 0));
        BadRow { line, column: heading.unwrap_or_default().to_owned(), cause }
    }

    pub(super) fn bad_name(&self, line: usize, cause: Cause) -> BadRow {
        self.bad(line, Column::Name, cause)
    }

    pub(super) fn gear(&self, line: usize, cells: &[String], bodies: &[Body]) -> Result<Gear, BadRow> {
        let row = Row { header: self, cells };
        if cells.iter().skip(self.0.len()).any(|cell| !cell.is_empty()) {
            return Err(self.bad_name(line, Cause::ExtraCells));
        }
        let is_weapon = self.place(Column::Protection).is_none() || row.text(Column::Dice).is_some();
        let gear = row.needed(Column::Name).and_then(|name| {
            let (id, name) = (line.to_string().as_str().into(), Name::own(name));
            if is_weapon { row.weapon(id, name) } else { row.armor(id, name, bodies) }
        });
        gear.map_err(|(column, cause)| self.bad(line, column, cause))
    }
}

struct Row<'a> {
    header: &'a Header,
    cells: &'a [String],
}

type Read<T> = Result<T, (Column, Cause)>;

impl Row<'_> {
    /// People put a dash in a cell that has nothing to say.
    fn text(&self, column: Column) -> Option<&str> {
        let text = self.cells.get(self.header.place(column)?)?.as_str();
        Some(text).filter(|text| !text.is_empty() && (column == Column::Name || !matches!(*text, "-" | "–" | "—")))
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
        let whole = text
            .split_once(['.', ','])
            .filter(|(_, zeros)| matches!(*zeros, "0" | "00"))
            .map_or(text, |(whole, _)| whole);
        // Books print encumbrance as the penalty that it is.
        let least = if column == Column::Encumbrance { -(limits::VALUE as i32) } else { 0 };
        whole_number(whole, least..=limits::VALUE as i32).map(i32::unsigned_abs).map_err(|error| (column, error.into()))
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
            let named = |name: &Name| matches!(name, Name::Own(own) if folded(own) == folded(text));
            let own = || Some(bodies.iter().flat_map(|body| &body.parts).find(|part| named(&part.name))?.id.as_str());
            let ids = meaning(PARTS, text).or_else(own).ok_or((Column::Parts, Cause::Unknown(text.to_owned())))?;
            for id in ids.split(' ').map(Id::from) {
                parts.extend((!parts.contains(&id)).then_some(id));
            }
        }
        Ok(parts)
    }

    fn armor(&self, id: Id, name: Name, bodies: &[Body]) -> Read<Gear> {
        let (value, material) =
            (self.number(Column::Protection, None)?, self.choice(Column::Material, MATERIALS, None)?);
        let (parts, encumbrance) = (self.parts(bodies)?, self.number(Column::Encumbrance, Some(0))?);
        let Some(material) = material else {
            let reach = self.number(Column::Reach, Some(parts.len() as u32).filter(|&count| count > 0))?;
            let mut shield = Shield::new(id, name, value, reach);
            (shield.guarded, shield.encumbrance) = (parts, encumbrance);
            return Ok(Gear::Shield(shield));
        };
        self.needed(Column::Parts)?;
        let mut piece = Piece::new(id, name, value, material, &parts);
        (piece.encumbrance, piece.heavy) = (encumbrance, self.choice(Column::Heavy, FLAGS, Some(piece.heavy))?);
        Ok(Gear::Piece(piece))
    }
}
