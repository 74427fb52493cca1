//! What the user says about a list, where the vocabulary does not know or is wrong.

use super::vocabulary::{DELIVERIES, FLAGS, IS_RANGED, MATERIALS, SHOTS, SKILLS, UNITS, exactly, meaning, parts};
use super::{Column, Encoding, Unit, game_words};
use gambeson_rules::hit::DamageType;
use gambeson_rules::{Delivery, HouseRules, Id, Key, Material, folded};
use std::collections::BTreeMap;

/// What a word in a cell can mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Meaning {
    Type(DamageType),
    Delivery(Delivery),
    /// Shot if the game's samples shoot its type, and otherwise thrown.
    Ranged,
    Material(Material),
    /// In the column of materials.
    Shield,
    Flag(bool),
    Parts(Vec<Id>),
    /// In the column of dice: the `d` of `2d6`.
    Die,
    /// In the column of ranges.
    Unit(Unit),
    /// In the column of ranges, for a word such as the "ST" of "3 × ST".
    NoRange,
    /// Of the parts that a shield can guard.
    Count(u32),
}

impl Column {
    /// All that a word here can mean in this game. The parts are not listed, since they are the body's.
    pub fn meanings(self, rules: &HouseRules) -> Vec<Meaning> {
        match self {
            Self::Type => rules.damage_types.iter().copied().map(Meaning::Type).collect(),
            Self::Delivery => DELIVERIES.iter().map(|(one, _)| Meaning::Delivery(*one)).collect(),
            Self::Material => {
                rules.materials.iter().map(|kind| Meaning::Material(kind.id)).chain([Meaning::Shield]).collect()
            }
            Self::Range => UNITS.iter().map(|(one, _)| Meaning::Unit(*one)).chain([Meaning::NoRange]).collect(),
            Self::Reach => (1..=6).map(Meaning::Count).collect(),
            Self::Dice => vec![Meaning::Die],
            Self::Piercing | Self::Heavy => FLAGS.iter().map(|(one, _)| Meaning::Flag(*one)).collect(),
            _ => Vec::new(),
        }
    }

    /// By the vocabulary and the game alone.
    pub(super) fn usual_meaning(self, word: &str, rules: &HouseRules) -> Option<Meaning> {
        match self {
            Self::Type => game_words::damage_type(rules, word).map(Meaning::Type),
            Self::Delivery => delivery(word),
            Self::Material if meaning(MATERIALS, word) == Some(None) => Some(Meaning::Shield),
            Self::Material if rules.materials.is_empty() => Some(Meaning::Material(Material::default())),
            Self::Material => game_words::material(rules, word).map(Meaning::Material),
            Self::Piercing | Self::Heavy => meaning(FLAGS, word).map(Meaning::Flag),
            Self::Parts => parts(word).map(|ids| Meaning::Parts(ids.split(' ').map(Id::from).collect())),
            Self::Range if matches!(word, "'" | "’" | "′") => Some(Meaning::Unit(Unit::Feet)),
            Self::Range => exactly(UNITS, word).map(Meaning::Unit),
            _ => None,
        }
    }
}

/// It is the same in every game.
pub(super) fn delivery(word: &str) -> Option<Meaning> {
    meaning(DELIVERIES, word).or_else(|| meaning(SHOTS, word)).map(Meaning::Delivery).or_else(|| use_in_phrase(word))
}

/// As in "Simple melee weapons" and "Ranged (thrown)".
fn use_in_phrase(phrase: &str) -> Option<Meaning> {
    let mut classes: Vec<bool> = phrase.split(' ').filter_map(|word| exactly(IS_RANGED, word)).collect();
    let mut uses: Vec<Delivery> = phrase.split(' ').filter_map(|word| exactly(DELIVERIES, word)).collect();
    classes.dedup();
    uses.dedup();
    match (&classes[..], &uses[..]) {
        ([true], []) => Some(Meaning::Ranged),
        ([false], []) => Some(Meaning::Delivery(Delivery::Hand)),
        ([is_ranged], [one]) if one.is_ranged() == *is_ranged => Some(Meaning::Delivery(*one)),
        _ => None,
    }
}

/// Where the headings are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HeaderRow {
    /// Wherever the vocabulary finds them.
    #[default]
    Found,
    /// In the row that begins on this line. What comes before it is skipped.
    At(usize),
    /// The first row is an item already.
    Missing,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    /// The campaign's game, whose damage types, materials and traits the list has.
    pub rules: HouseRules,
    /// For text that is not Unicode.
    pub encoding: Option<&'static Encoding>,
    pub header: HeaderRow,
    /// By [`super::Header::line`] and the column's place. `None` is not read.
    pub columns: BTreeMap<(usize, usize), Option<Column>>,
    /// The [`gambeson_rules::Body::id`] of the body that the armor is for, where several have parts of those names.
    pub body: Option<Id>,
    /// The group's skills, each with a name by which a cell may call it. Left empty, they are the game's.
    pub skills: Vec<(Id, String)>,
    /// One value for every row that has none, in the columns of [`super::GearList::unsaid`]. Under
    /// [`Column::Range`] it is the unit.
    pub for_all: BTreeMap<Column, Meaning>,
    /// Cells that the user has corrected, by line.
    pub cells: BTreeMap<(usize, Column), String>,
    words: BTreeMap<(Column, String), Meaning>,
}

impl Hints {
    /// For every row that has this word in this column, in any case. `None` takes the meaning back.
    pub fn define(&mut self, column: Column, word: &str, meaning: Option<Meaning>) {
        match meaning {
            Some(meaning) => self.words.insert((column, key(word)), meaning),
            None => self.words.remove(&(column, key(word))),
        };
    }

    /// What a column of the table under the header on `line` holds. No other column there holds it too.
    pub fn tell(&mut self, line: usize, place: usize, column: Option<Column>) {
        self.columns.retain(|(other, _), said| *other != line || column.is_none() || *said != column);
        self.columns.insert((line, place), column);
    }

    /// For another text, in which the words still mean the same.
    pub fn forget_places(&mut self) {
        self.header = HeaderRow::Found;
        self.columns.clear();
        self.for_all.clear();
        self.cells.clear();
    }

    pub fn definition(&self, column: Column, word: &str) -> Option<&Meaning> {
        if self.words.is_empty() { None } else { self.words.get(&(column, key(word))) }
    }

    pub(super) fn skill(&self, word: &str) -> Option<Id> {
        let own = self.skills.iter().find(|(_, name)| key(name) == key(word)).map(|(id, _)| id.clone());
        let all = || self.rules.skills.iter().map(|skill| &skill.id);
        let is_kept = |id: &Id| match self.skills.is_empty() {
            true => all().any(|own| own == id),
            false => self.skills.iter().any(|(own, _)| own == id),
        };
        let of_game = || game_words::find(&self.rules, all().map(|id| Key::new(id.as_str())), word).map(|id| id.id());
        own.or_else(|| of_game().filter(is_kept)).or_else(|| meaning(SKILLS, word).map(Id::from).filter(is_kept))
    }

    pub(super) fn meaning(&self, column: Column, word: &str) -> Option<Meaning> {
        self.definition(column, word).cloned().or_else(|| column.usual_meaning(word, &self.rules))
    }
}

/// Folding may leave nothing of a word that is only a sign, such as a tick.
pub(super) fn key(word: &str) -> String {
    Some(folded(word)).filter(|folded| !folded.is_empty()).unwrap_or_else(|| word.to_owned())
}
