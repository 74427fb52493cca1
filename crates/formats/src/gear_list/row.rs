//! The gear in one row.

use super::cells::Row;
use super::header::Header;
use super::parts::PartNames;
use super::stock::Given;
use super::vocabulary::listed;
use super::{Cause, Column, Hints, Meaning, Unit, damage, range, traits};
use gambeson_rules::Mention;
use gambeson_rules::games::Bearer;
use gambeson_rules::hit::DamageType;
use gambeson_rules::limits::{self, whole_number};
use gambeson_rules::play::Gear;
use gambeson_rules::{
    Arrow, Delivery, HouseRules, Id, Look, Magazine, Manner, Material, Mode, Name, Piece, Shield, Traits, Weapon,
};

/// Not a comma, which a name such as "Arrows, barbed" has.
pub(super) const AMMUNITION_SEPARATOR: &str = "/";

/// A row's cells, by column.
pub(super) struct GearRow<'a> {
    pub header: &'a Header,
    pub row: &'a Row,
    pub hints: &'a Hints,
    pub part_names: &'a PartNames<'a>,
    /// The one that the table's other ranges are in.
    pub common_unit: Option<Unit>,
}

pub(super) type Read<T> = Result<T, (Column, Cause)>;

impl<'a> GearRow<'a> {
    pub(super) fn gear(&self) -> Read<Gear> {
        if self.row.has_open_quote {
            return Err((Column::Name, Cause::OpenQuote));
        }
        if self.row.cells.iter().skip(self.header.headings.len()).any(|cell| !cell.is_empty()) {
            return Err((Column::Name, Cause::ExtraCells));
        }
        let id = Id::from(self.row.line.to_string().as_str());
        let name = Name::own(self.text(Column::Name).ok_or((Column::Name, Cause::Empty))?);
        if self.is_weapon() { self.weapon(id, name) } else { self.armor(id, name) }
    }

    fn is_weapon(&self) -> bool {
        !self.header.has(Column::Protection) || self.text(Column::Dice).is_some()
    }

    /// Every word that its item needs and the vocabulary lacks.
    pub(super) fn strange_words(&self) -> Vec<(Column, String)> {
        let whole = |column| self.text(column).map(|word| (column, word));
        let each = |column, cell| listed(cell, |_| false).into_iter().map(move |word| (column, word));
        let damage = self.damage();
        let mut words = Vec::new();
        if self.is_weapon() {
            words.extend(damage.strange_letter().map(|letter| (Column::Dice, letter)));
            words.extend(each(Column::Type, damage.types.as_deref().unwrap_or_default()));
            for column in [Column::Type, Column::Delivery] {
                words.extend(each(column, self.text(column).unwrap_or_default()));
            }
            words.extend(whole(Column::Piercing));
            let units = range::telling_words(self.text(Column::Range).unwrap_or_default());
            words.extend(units.map(|word| (Column::Range, word)));
        } else {
            words.extend([Column::Material, Column::Heavy].into_iter().filter_map(whole));
            let parts = self.part_names.strange_words(self.text(Column::Parts).unwrap_or_default());
            words.extend(parts.into_iter().map(|word| (Column::Parts, word)));
        }
        words.retain(|(column, _)| *column != Column::Type || self.only_type().is_none());
        words.retain(|(column, word)| column.usual_meaning(word, &self.hints.rules).is_none());
        words.into_iter().map(|(column, word)| (column, word.to_owned())).collect()
    }

    /// The columns in which it takes [`Hints::for_all`].
    pub(super) fn unsaid(&self) -> Vec<Column> {
        let is_empty = |column| self.text(column).is_none();
        let questions = if self.is_weapon() {
            let has_dice = !is_empty(Column::Dice);
            let has_no_unit = |cell| range::has_number(cell) && range::unit(cell, self.hints).is_none();
            [
                (Column::Type, has_dice && !self.has_type()),
                (Column::Delivery, self.may_be_ranged()),
                (Column::Range, self.text(Column::Range).is_some_and(has_no_unit) && self.headed_unit().is_none()),
            ]
        } else if is_empty(Column::Protection) {
            return Vec::new();
        } else {
            let is_shield = self.material() == Ok(Meaning::Shield);
            [
                (Column::Material, is_empty(Column::Material) && !self.hints.rules.materials.is_empty()),
                (Column::Parts, is_empty(Column::Parts) && !is_shield),
                (Column::Reach, is_empty(Column::Parts) && is_empty(Column::Reach) && is_shield),
            ]
        };
        questions.into_iter().filter(|(_, is_unsaid)| *is_unsaid).map(|(column, _)| column).collect()
    }

    /// What the row itself says of its item. An empty cell says "none", or the usual value.
    pub(super) fn given(&self) -> Given {
        let is_given = |&column: &Column| {
            let is_there = self.header.has(column) || self.text(column).is_some();
            match column {
                Column::Type => self.has_type(),
                Column::Delivery => is_there || self.delivery_in_range().is_some(),
                Column::Piercing => is_there || self.damage().is_piercing,
                Column::Skill => is_there && self.unknown_skill().is_none(),
                Column::Range => is_there && self.text(column).is_none_or(range::has_number),
                Column::Material | Column::Reach => self.text(column).is_some(),
                Column::Parts => is_there && !self.unsaid().contains(&column),
                _ => is_there,
            }
        };
        let columns = Column::ALL.iter().copied().filter(is_given).collect();
        Given { id: self.text(Column::Id).map(str::to_owned), columns }
    }

    pub(super) fn text(&self, column: Column) -> Option<&'a str> {
        let text = match self.hints.cells.get(&(self.row.line, column)) {
            Some(corrected) => Some(corrected.trim()),
            // A name may be a dash.
            None if column == Column::Name => self.row.cells.get(self.header.place(column)?).map(String::as_str),
            None => self.row.cell(self.header.place(column)?),
        };
        text.filter(|text| !text.is_empty())
    }

    fn word(&self, column: Column, word: &str) -> Read<Meaning> {
        self.hints.meaning(column, word).ok_or_else(|| (column, Cause::Unknown(word.to_owned())))
    }

    fn for_all(&self, column: Column) -> Option<&'a Meaning> {
        self.hints.for_all.get(&column)
    }

    fn material(&self) -> Read<Meaning> {
        let column = Column::Material;
        match self.text(column) {
            Some(word) => self.word(column, word),
            None if self.hints.rules.materials.is_empty() => Ok(Meaning::Material(Material::default())),
            None => self.for_all(column).cloned().ok_or((column, Cause::Empty)),
        }
    }

    fn traits(&self, bearer: Bearer) -> Read<Traits> {
        let cell = self.text(Column::Traits).unwrap_or_default();
        traits::read(cell, bearer, &self.hints.rules).map_err(|cause| (Column::Traits, cause))
    }

    /// By the first number, as in "30+1 (3)".
    fn magazine(&self) -> Read<Option<Magazine>> {
        let cell = self.text(Column::Shots).unwrap_or_default();
        let digits = cell.split(|sign: char| !sign.is_ascii_digit()).next().filter(|digits| !digits.is_empty());
        let holds = whole_number(digits.unwrap_or("0"), 0..=limits::VALUE as i32);
        let holds = holds.map_err(|error| (Column::Shots, error.into()))?.unsigned_abs();
        Ok((holds > 0).then(|| Magazine::full(holds)))
    }

    fn flag(&self, column: Column, otherwise: bool) -> Read<bool> {
        self.text(column).map_or(Ok(otherwise), |word| Ok(self.word(column, word)? == Meaning::Flag(true)))
    }

    /// A spreadsheet may add zeros after the point.
    fn number(&self, column: Column, otherwise: Option<u32>) -> Read<u32> {
        let Some(text) = self.text(column) else { return otherwise.ok_or((column, Cause::Empty)) };
        let whole = super::cells::without_zeros(text);
        // Books print encumbrance as the penalty that it is.
        let least = if column == Column::Encumbrance { -(limits::VALUE as i32) } else { 0 };
        let number = whole_number(whole, least..=limits::VALUE as i32).map_err(|error| (column, error.into()))?;
        Ok(number.unsigned_abs())
    }

    fn damage(&self) -> damage::Cell {
        let dice = self.text(Column::Dice).unwrap_or_default();
        damage::Cell::of(&damage::joined(dice, self.text(Column::Sides))).plus(self.text(Column::Plus))
    }

    fn only_type(&self) -> Option<DamageType> {
        if let [only] = self.hints.rules.damage_types[..] { Some(only) } else { None }
    }

    fn types(&self, damage: &damage::Cell) -> Read<Vec<DamageType>> {
        if let Some(only) = self.only_type() {
            return Ok(vec![only]);
        }
        match (damage.types_with(self.text(Column::Type), self.hints)?, self.for_all(Column::Type)) {
            (Some(types), _) => Ok(types),
            (None, Some(&Meaning::Type(said))) => Ok(vec![said]),
            (None, _) => Err((Column::Type, Cause::Empty)),
        }
    }

    fn has_type(&self) -> bool {
        self.only_type().is_some() || self.text(Column::Type).is_some() || self.damage().types.is_some()
    }

    /// A column of ranges may say "melee", or "thrown 20/60".
    fn delivery_in_range(&self) -> Option<Meaning> {
        range::words(self.text(Column::Range)?).find_map(super::hints::delivery)
    }

    /// It has a range or ammunition, and nothing says how it is used.
    fn may_be_ranged(&self) -> bool {
        let reaches =
            self.text(Column::Range).is_some_and(range::has_number) || self.text(Column::Ammunition).is_some();
        reaches && !self.header.has(Column::Delivery) && self.delivery_in_range().is_none()
    }

    fn uses(&self) -> Read<Vec<Meaning>> {
        let words = listed(self.text(Column::Delivery).unwrap_or_default(), |_| false);
        if !words.is_empty() {
            return words.into_iter().map(|word| self.word(Column::Delivery, word)).collect();
        }
        let said = self.for_all(Column::Delivery).filter(|_| self.may_be_ranged()).cloned();
        Ok(vec![said.or_else(|| self.delivery_in_range()).unwrap_or(Meaning::Delivery(Delivery::Hand))])
    }

    fn headed_unit(&self) -> Option<Unit> {
        range::unit(self.header.heading(Column::Range)?, self.hints)
    }

    fn range(&self) -> Read<Option<u32>> {
        let said = if let Some(&Meaning::Unit(unit)) = self.for_all(Column::Range) { Some(unit) } else { None };
        let unit = self.headed_unit().or(said).or(self.common_unit).unwrap_or(Unit::Yards);
        let cell = self.text(Column::Range).unwrap_or_default();
        range::read(cell, unit, self.hints).map_err(|cause| (Column::Range, cause))
    }

    /// Each type of blow that it names is a mode, in each use that it names.
    fn weapon(&self, id: Id, name: Name) -> Read<Gear> {
        self.text(Column::Dice).ok_or((Column::Dice, Cause::Empty))?;
        let damage = self.damage();
        let dice = damage.dice(self.hints).map_err(|cause| (Column::Dice, cause))?;
        let types = self.types(&damage)?;
        let traits = self.traits(Bearer::Weapon)?;
        let uses = self.uses()?;
        let piercing = self.flag(Column::Piercing, false)? || damage.is_piercing;
        let cost = self.number(Column::Cost, Some(0))?;
        let range = self.range()?;
        let listed = self.text(Column::Ammunition).unwrap_or_default().split(AMMUNITION_SEPARATOR).map(str::trim);
        let names = listed.filter(|name| name.contains(char::is_alphabetic)).map(Name::own);
        let ammunition: Vec<Mention> = names.map(Mention::name_only).collect();
        let mut modes: Vec<Mode> = Vec::new();
        for (used, &damage_type) in uses.iter().flat_map(|used| types.iter().map(move |one| (used, one))) {
            let delivery = delivery(used, damage_type, &self.hints.rules);
            let mut mode = Mode::new(dice.clone(), Manner::new(damage_type, delivery, piercing));
            mode.traits.clone_from(&traits);
            mode.skill = self.text(Column::Skill).and_then(|word| self.hints.skill(word));
            mode.range = range;
            mode.cost = cost;
            mode.ammunition.clone_from(&ammunition);
            if !modes.contains(&mode) {
                modes.push(mode);
            }
        }
        Ok(Gear::Weapon(Weapon { magazine: self.magazine()?, ..Weapon::new(id, name, modes) }))
    }

    /// The weapon is read without it.
    pub(super) fn unknown_skill(&self) -> Option<&'a str> {
        self.text(Column::Skill).filter(|word| self.is_weapon() && self.hints.skill(word).is_none())
    }

    fn armor(&self, id: Id, name: Name) -> Read<Gear> {
        let value = self.number(Column::Protection, None)?;
        let material = self.material()?;
        let parts = self.part_names.read(self.text(Column::Parts).unwrap_or_default());
        let parts = parts.map_err(|word| (Column::Parts, Cause::Unknown(word)))?;
        let encumbrance = self.number(Column::Encumbrance, Some(0))?;
        let Meaning::Material(material) = material else {
            let said = if let Some(&Meaning::Count(count)) = self.for_all(Column::Reach) { Some(count) } else { None };
            let reach = self.number(Column::Reach, if parts.is_empty() { said } else { Some(parts.len() as u32) })?;
            let mut shield = Shield::new(id, name, value, reach);
            shield.guarded = parts;
            shield.encumbrance = encumbrance;
            return Ok(Gear::Shield(shield));
        };
        let parts = match (self.text(Column::Parts), self.for_all(Column::Parts)) {
            (None, Some(Meaning::Parts(said))) => said,
            _ if parts.is_empty() => return Err((Column::Parts, Cause::Empty)),
            _ => &parts,
        };
        let mut piece = Piece::new(id, name, value, material, parts);
        piece.encumbrance = encumbrance;
        piece.heavy = self.flag(Column::Heavy, self.hints.rules.look_of(material) != Look::Soft)?;
        piece.traits = self.traits(Bearer::Piece)?;
        Ok(Gear::Piece(piece))
    }
}

/// What is "ranged" and of a type that none of the game's samples shoots is thrown or slung.
fn delivery(used: &Meaning, damage_type: DamageType, rules: &HouseRules) -> Delivery {
    let modes = rules.samples.weapons.iter().flat_map(|weapon| &weapon.modes);
    let mut shots = modes.filter(|mode| matches!(mode.delivery, Delivery::Shot(_))).peekable();
    match used {
        Meaning::Delivery(delivery) => *delivery,
        _ if shots.peek().is_none() || shots.any(|mode| mode.damage_type == damage_type) => {
            Delivery::Shot(Arrow::Ordinary)
        }
        _ => Delivery::Thrown,
    }
}
