//! The gear in one row.

use super::header::Header;
use super::parts::PartNames;
use super::vocabulary::listed;
use super::{Cause, Column, Hints, Meaning, damage};
use gambeson_rules::Mention;
use gambeson_rules::limits::{self, whole_number};
use gambeson_rules::play::Gear;
use gambeson_rules::{Delivery, Id, Manner, Mode, Name, Piece, Shield, Weapon};

/// Not a comma, which a name such as "Arrows, barbed" has.
pub(super) const AMMUNITION_SEPARATOR: &str = "/";

/// A row's cells, by column.
pub(super) struct GearRow<'a> {
    pub header: &'a Header,
    pub cells: &'a [String],
    pub hints: &'a Hints,
    pub part_names: &'a PartNames<'a>,
}

pub(super) type Read<T> = Result<T, (Column, Cause)>;

impl<'a> GearRow<'a> {
    pub(super) fn gear(&self, line: usize) -> Read<Gear> {
        if self.cells.iter().skip(self.header.headings.len()).any(|cell| !cell.is_empty()) {
            return Err((Column::Name, Cause::ExtraCells));
        }
        let id = Id::from(line.to_string().as_str());
        let name = Name::own(self.needed(Column::Name)?);
        if self.is_weapon() { self.weapon(id, name) } else { self.armor(id, name) }
    }

    fn is_weapon(&self) -> bool {
        !self.header.has(Column::Protection) || self.text(Column::Dice).is_some()
    }

    /// Every word that its item needs and the vocabulary lacks.
    pub(super) fn strange_words(&self) -> Vec<(Column, &'a str)> {
        let whole = |column| self.text(column).map(|word| (column, word));
        let mut words = Vec::new();
        if self.is_weapon() {
            let beside_dice = self.text(Column::Dice).and_then(|cell| damage::split(cell).1);
            let types = beside_dice.into_iter().chain(self.text(Column::Type)).flat_map(|cell| listed(cell, |_| false));
            let letter = self.text(Column::Dice).and_then(|cell| damage::strange_letter(damage::split(cell).0));
            words.extend(letter.map(|letter| (Column::Dice, letter)));
            words.extend(types.map(|word| (Column::Type, word)));
            words.extend([Column::Delivery, Column::Piercing].into_iter().filter_map(whole));
        } else {
            words.extend([Column::Material, Column::Heavy].into_iter().filter_map(whole));
            let parts = self.part_names.strange_words(self.text(Column::Parts).unwrap_or_default());
            words.extend(parts.into_iter().map(|word| (Column::Parts, word)));
        }
        words.retain(|(column, word)| column.usual_meaning(word).is_none());
        words
    }

    /// People put a dash in a cell that has nothing to say.
    fn text(&self, column: Column) -> Option<&'a str> {
        let text = self.cells.get(self.header.place(column)?)?.as_str();
        let is_dash = column != Column::Name && matches!(text, "-" | "–" | "—");
        if text.is_empty() || is_dash { None } else { Some(text) }
    }

    fn needed(&self, column: Column) -> Read<&str> {
        self.text(column).ok_or((column, Cause::Empty))
    }

    /// `None` where the cell is empty.
    fn meaning(&self, column: Column) -> Read<Option<Meaning>> {
        let meaning = |text: &str| self.hints.meaning(column, text).ok_or((column, Cause::Unknown(text.to_owned())));
        self.text(column).map(meaning).transpose()
    }

    fn flag(&self, column: Column, otherwise: bool) -> Read<bool> {
        Ok(self.meaning(column)?.map_or(otherwise, |meaning| meaning == Meaning::Flag(true)))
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
    fn weapon(&self, id: Id, name: Name) -> Read<Gear> {
        let (dice, types) = damage::read(self.needed(Column::Dice)?, self.text(Column::Type), self.hints)?;
        let delivery = match self.meaning(Column::Delivery)? {
            Some(Meaning::Delivery(delivery)) => delivery,
            _ => Delivery::Hand,
        };
        let piercing = self.flag(Column::Piercing, false)?;
        let cost = self.number(Column::Cost, Some(0))?;
        let range = self.range()?;
        let mode = |damage_type| {
            let mut mode = Mode::new(dice.clone(), Manner::new(damage_type, delivery, piercing));
            mode.skill = self.text(Column::Skill).and_then(|word| self.hints.skill(word));
            mode.range = range;
            mode.cost = cost;
            let listed = self.text(Column::Ammunition).unwrap_or_default().split(AMMUNITION_SEPARATOR).map(str::trim);
            mode.ammunition = listed
                .filter(|name| name.contains(char::is_alphabetic))
                .map(Name::own)
                .map(Mention::name_only)
                .collect();
            mode
        };
        Ok(Gear::Weapon(Weapon::new(id, name, types.into_iter().map(mode).collect())))
    }

    /// The first number of the cell, as in "20/60" and "30 m". A word such as "melee" is no range.
    fn range(&self) -> Read<Option<u32>> {
        let mut numbers = self.text(Column::Range).unwrap_or_default().split(|sign: char| !sign.is_ascii_digit());
        let first =
            numbers.find(|digits| !digits.is_empty()).map(|digits| whole_number(digits, 0..=limits::VALUE as i32));
        Ok(first.transpose().map_err(|error| (Column::Range, error.into()))?.map(i32::unsigned_abs))
    }

    /// The weapon is read without it.
    pub(super) fn unknown_skill(&self) -> Option<&'a str> {
        self.text(Column::Skill).filter(|word| self.is_weapon() && self.hints.skill(word).is_none())
    }

    fn armor(&self, id: Id, name: Name) -> Read<Gear> {
        let value = self.number(Column::Protection, None)?;
        let material = self.meaning(Column::Material)?.ok_or((Column::Material, Cause::Empty))?;
        let parts = self.part_names.read(self.text(Column::Parts).unwrap_or_default());
        let parts = parts.map_err(|word| (Column::Parts, Cause::Unknown(word)))?;
        let encumbrance = self.number(Column::Encumbrance, Some(0))?;
        let Meaning::Material(material) = material else {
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
        piece.heavy = self.flag(Column::Heavy, piece.heavy)?;
        Ok(Gear::Piece(piece))
    }
}
