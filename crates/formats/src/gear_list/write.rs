//! Gear as CSV.

use super::parts::PartNames;
use super::row::AMMUNITION_SEPARATOR;
use super::vocabulary::{
    COLUMNS, Column, DELIVERIES, FLAGS, Language, MATERIALS, PARTS, SHOTS, TYPES, Words, listed, word,
};
use super::{Hints, Meaning, cells, damage, game_words, traits};
use gambeson_rules::games::Bearer;
use gambeson_rules::hit::DamageType;
use gambeson_rules::play::Gear;
use gambeson_rules::{Body, HouseRules, Id, Material, Mode, Name, Piece, Shield, Traits, Weapon};
use std::collections::BTreeMap;

const WEAPON_COLUMNS: &[Column] = &[Column::Name, Column::Dice, Column::Type, Column::Delivery, Column::Piercing];
const HANDLING_COLUMNS: &[Column] = &[Column::Skill, Column::Range, Column::Cost, Column::Ammunition];
const ARMOR_COLUMNS: &[Column] = &[
    Column::Name,
    Column::Protection,
    Column::Material,
    Column::Parts,
    Column::Encumbrance,
    Column::Heavy,
    Column::Reach,
];

/// A table of the weapons among `items`, and one of the armor, where there is any.
///
/// `language` is `en`, `hu` or `ru`, and `spell` words a name in it. Spreadsheets in the last two expect semicolons.
pub fn write(rules: &HouseRules, items: &[Gear], language: &str, spell: &dyn Fn(&Name) -> String) -> String {
    let language = match language {
        "hu" => Language::Hungarian,
        "ru" => Language::Russian,
        _ => Language::English,
    };
    let mut hints = Hints::default();
    hints.rules = rules.clone();
    let wording = Wording { language, rules, part_names: PartNames::new(&rules.bodies, &hints), spell };
    let identity = |item: &Gear| (matches!(item, Gear::Weapon(_)), spell(item.name()).to_lowercase());
    let mut namesakes = BTreeMap::<_, usize>::new();
    items.iter().for_each(|item| *namesakes.entry(identity(item)).or_default() += 1);
    let mut weapons = Vec::new();
    let mut armor = Vec::new();
    for item in items {
        let id = if namesakes[&identity(item)] > 1 { item.id().to_string() } else { String::new() };
        let with_id = |row: Vec<String>| [row, vec![id.clone()]].concat();
        match item {
            Gear::Weapon(weapon) => {
                weapons.extend(weapon.modes.iter().map(|mode| with_id(wording.mode(weapon, mode))));
            }
            Gear::Piece(piece) => armor.push(with_id(wording.piece(piece))),
            Gear::Shield(shield) => armor.push(with_id(wording.shield(shield))),
        }
    }
    let rows = [
        wording.table(WEAPON_COLUMNS, &[HANDLING_COLUMNS, &[Column::Shots], &[Column::Traits], &[Column::Id]], weapons),
        wording.table(ARMOR_COLUMNS, &[&[Column::Traits], &[Column::Id]], armor),
    ]
    .concat();
    let separator = if language == Language::English { b',' } else { b';' };
    // The byte-order mark is how a spreadsheet knows UTF-8.
    format!("\u{feff}{}", cells::write(&rows, separator))
}

/// Turns gear into rows, in one language.
struct Wording<'a> {
    language: Language,
    rules: &'a HouseRules,
    part_names: PartNames<'a>,
    spell: &'a dyn Fn(&Name) -> String,
}

impl Wording<'_> {
    fn word<T: PartialEq>(&self, words: &Words<T>, value: T) -> String {
        word(words, value, self.language).unwrap_or_default().to_owned()
    }

    /// The rows under their header. Each group of `further` columns is left out where no row fills it.
    fn table(&self, columns: &[Column], further: &[&[Column]], mut rows: Vec<Vec<String>>) -> Vec<Vec<String>> {
        let mut columns = columns.to_vec();
        for group in further {
            let places = columns.len()..columns.len() + group.len();
            if rows.iter().all(|row| row[places.clone()].iter().all(String::is_empty)) {
                rows.iter_mut().for_each(|row| drop(row.drain(places.clone())));
            } else {
                columns.extend(*group);
            }
        }
        for place in (0..columns.len()).rev() {
            if !self.is_in_game(columns[place], rows.iter().any(|row| !row[place].is_empty())) {
                columns.remove(place);
                rows.iter_mut().for_each(|row| drop(row.remove(place)));
            }
        }
        if !rows.is_empty() {
            rows.insert(0, columns.iter().map(|&column| self.word(COLUMNS, column)).collect());
        }
        rows
    }

    /// A game with no materials still has that column for its shields.
    fn is_in_game(&self, column: Column, is_filled: bool) -> bool {
        match column {
            Column::Type => self.rules.damage_types.len() > 1,
            Column::Piercing => self.rules.has_armor_piercing(),
            Column::Heavy => self.rules.in_play_reads("relief"),
            Column::Material => is_filled,
            Column::Reach => is_filled || self.rules.hit.shields,
            _ => true,
        }
    }

    fn damage_type(&self, one: DamageType) -> String {
        let reads_back = |text: &str| {
            listed(text, |_| false) == [text]
                && !text.contains('(')
                && game_words::damage_type(self.rules, text) == Some(one)
        };
        game_words::write(self.rules, one.0.as_str(), self.language, word(TYPES, one, self.language), reads_back)
    }

    fn material(&self, one: Material) -> String {
        let reads_back = |text: &str| Column::Material.usual_meaning(text, self.rules) == Some(Meaning::Material(one));
        game_words::write(
            self.rules,
            one.0.as_str(),
            self.language,
            word(MATERIALS, Some(one), self.language),
            reads_back,
        )
    }

    fn traits(&self, all: &Traits, bearer: Bearer) -> String {
        traits::write(all, bearer, self.rules, self.language, |one| self.damage_type(one))
    }

    fn mode(&self, weapon: &Weapon, mode: &Mode) -> Vec<String> {
        let die = match self.language {
            Language::English => "d",
            Language::Hungarian => "k",
            Language::Russian => "к",
        };
        let shot = word(SHOTS, mode.manner.delivery, self.language).filter(|_| weapon.magazine.is_some());
        vec![
            (self.spell)(&weapon.name),
            damage::write(&mode.dice, die),
            self.damage_type(mode.manner.damage_type),
            shot.map_or_else(|| self.word(DELIVERIES, mode.manner.delivery), str::to_owned),
            self.word(FLAGS, mode.manner.piercing),
            self.rules
                .skills
                .iter()
                .find(|skill| Some(&skill.id) == mode.skill.as_ref())
                .map(|skill| (self.spell)(&skill.name))
                .unwrap_or_default(),
            mode.range.map(|range| range.to_string()).unwrap_or_default(),
            if mode.cost == 0 { String::new() } else { mode.cost.to_string() },
            mode.ammunition
                .iter()
                .map(|it| (self.spell)(&it.name))
                .collect::<Vec<_>>()
                .join(&format!(" {AMMUNITION_SEPARATOR} ")),
            weapon.magazine.map(|magazine| magazine.holds.to_string()).unwrap_or_default(),
            self.traits(&mode.traits, Bearer::Weapon),
        ]
    }

    fn piece(&self, piece: &Piece) -> Vec<String> {
        vec![
            (self.spell)(&piece.name),
            piece.value.to_string(),
            self.material(piece.material),
            self.parts(&piece.parts()),
            piece.encumbrance.to_string(),
            self.word(FLAGS, piece.heavy),
            String::new(),
            self.traits(&piece.traits, Bearer::Piece),
        ]
    }

    fn shield(&self, shield: &Shield) -> Vec<String> {
        vec![
            (self.spell)(&shield.name),
            shield.value.to_string(),
            self.word(MATERIALS, None),
            self.parts(&shield.guarded),
            shield.encumbrance.to_string(),
            String::new(),
            shield.reach.to_string(),
            String::new(),
        ]
    }

    fn parts(&self, ids: &[Id]) -> String {
        let names: Vec<String> = ids.iter().map(|id| self.part(id)).collect();
        let cell = names.join(", ");
        // A body of the group's own may have a "Head" too, and then the cell says whose.
        let is_clear = self.part_names.read(&cell).as_deref() == Ok(ids);
        let fits = |body: &&Body| matches!(body.name, Name::Own(_)) && ids.iter().all(|id| body.part(id).is_some());
        match self.rules.bodies.iter().find(fits).filter(|_| !is_clear) {
            Some(body) => format!("{cell} [{}]", (self.spell)(&body.name)),
            None => cell,
        }
    }

    fn part(&self, id: &Id) -> String {
        let usual = word(PARTS, id.as_str(), self.language);
        match self.rules.bodies.iter().find_map(|body| body.part(id)).map(|part| &part.name) {
            Some(Name::Stock(_)) => {
                let reads_back = |text: &str| self.part_names.read(text).is_ok_and(|ids| ids == [id.clone()]);
                game_words::write(self.rules, id.as_str(), self.language, usual, reads_back)
            }
            _ if let Some(usual) = usual => usual.to_owned(),
            Some(own) => (self.spell)(own),
            None => id.to_string(),
        }
    }
}
