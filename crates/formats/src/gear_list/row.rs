//! The gear in one row.

use super::Cause;
use super::damage;
use super::header::Header;
use super::vocabulary::{Column, DELIVERIES, FLAGS, MATERIALS, PARTS, Words, listed, meaning};
use gambeson_rules::limits::{self, whole_number};
use gambeson_rules::play::Gear;
use gambeson_rules::{Body, Delivery, Id, Manner, Mode, Name, Piece, Shield, Weapon, folded};

/// A row's cells, by column.
pub(super) struct GearRow<'a> {
    pub header: &'a Header,
    pub cells: &'a [String],
}

pub(super) type Read<T> = Result<T, (Column, Cause)>;

impl GearRow<'_> {
    /// People put a dash in a cell that has nothing to say.
    pub(super) fn text(&self, column: Column) -> Option<&str> {
        let text = self.cells.get(self.header.place(column)?)?.as_str();
        let is_dash = column != Column::Name && matches!(text, "-" | "–" | "—");
        if text.is_empty() || is_dash { None } else { Some(text) }
    }

    pub(super) fn needed(&self, column: Column) -> Read<&str> {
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

    /// Each type of blow that it names is a mode.
    pub(super) fn weapon(&self, id: Id, name: Name) -> Read<Gear> {
        let (dice, types) = damage::read(self.needed(Column::Dice)?, self.text(Column::Type))?;
        let delivery = self.choice(Column::Delivery, DELIVERIES, Some(Delivery::Hand))?;
        let piercing = self.choice(Column::Piercing, FLAGS, Some(false))?;
        let modes = types.into_iter().map(|one| Mode::new(dice.clone(), Manner::new(one, delivery, piercing)));
        Ok(Gear::Weapon(Weapon::new(id, name, modes.collect())))
    }

    fn parts(&self, bodies: &[Body]) -> Read<Vec<Id>> {
        let mut parts = Vec::new();
        let is_own = |text: &str| own_part(bodies, text).is_some();
        for text in listed(self.text(Column::Parts).unwrap_or(""), is_own) {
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

    pub(super) fn armor(&self, id: Id, name: Name, bodies: &[Body]) -> Read<Gear> {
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
