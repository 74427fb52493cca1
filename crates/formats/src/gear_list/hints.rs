//! What the user says about a list, where the vocabulary does not know or is wrong.

use super::vocabulary::{DELIVERIES, FLAGS, MATERIALS, PARTS, SKILLS, TYPES, meaning};
use super::{CodePage, Column};
use gambeson_rules::hit::DamageType;
use gambeson_rules::{Delivery, Id, Material, folded};
use std::collections::BTreeMap;

/// What a word in a cell can mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Meaning {
    Type(DamageType),
    Delivery(Delivery),
    Material(Material),
    /// In the column of materials.
    Shield,
    Flag(bool),
    Parts(Vec<Id>),
    /// In the column of dice: the `d` of `2d6`.
    Die,
}

impl Column {
    /// All that a word here can mean. The parts are not listed, since they are the body's.
    pub fn meanings(self) -> Vec<Meaning> {
        match self {
            Self::Type => TYPES.iter().map(|(one, _)| Meaning::Type(*one)).collect(),
            Self::Delivery => DELIVERIES.iter().map(|(one, _)| Meaning::Delivery(*one)).collect(),
            Self::Material => MATERIALS.iter().map(|(one, _)| one.map_or(Meaning::Shield, Meaning::Material)).collect(),
            Self::Dice => vec![Meaning::Die],
            Self::Piercing | Self::Heavy => FLAGS.iter().map(|(one, _)| Meaning::Flag(*one)).collect(),
            _ => Vec::new(),
        }
    }

    /// By the vocabulary alone.
    pub(super) fn usual_meaning(self, word: &str) -> Option<Meaning> {
        match self {
            Self::Type => meaning(TYPES, word).map(Meaning::Type),
            Self::Delivery => meaning(DELIVERIES, word).map(Meaning::Delivery),
            Self::Material => meaning(MATERIALS, word).map(|one| one.map_or(Meaning::Shield, Meaning::Material)),
            Self::Piercing | Self::Heavy => meaning(FLAGS, word).map(Meaning::Flag),
            Self::Parts => meaning(PARTS, word).map(|ids| Meaning::Parts(ids.split(' ').map(Id::from).collect())),
            _ => None,
        }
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
    /// For text that is not Unicode.
    pub code_page: Option<CodePage>,
    pub header: HeaderRow,
    /// By [`super::Header::line`] and the column's place. `None` is not read.
    pub columns: BTreeMap<(usize, usize), Option<Column>>,
    /// The [`gambeson_rules::Body::id`] of the body that the armor is for, where several have parts of those names.
    pub body: Option<Id>,
    /// The group's skills, each with a name by which a cell may call it. Left empty, they are the sample skills.
    pub skills: Vec<(Id, String)>,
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

    /// For another text, in which the words still mean the same.
    pub fn forget_places(&mut self) {
        self.header = HeaderRow::Found;
        self.columns.clear();
    }

    pub fn definition(&self, column: Column, word: &str) -> Option<&Meaning> {
        if self.words.is_empty() { None } else { self.words.get(&(column, key(word))) }
    }

    pub(super) fn skill(&self, word: &str) -> Option<Id> {
        let own = self.skills.iter().find(|(_, name)| key(name) == key(word)).map(|(id, _)| id.clone());
        let is_kept = |id: &Id| self.skills.is_empty() || self.skills.iter().any(|(own, _)| own == id);
        own.or_else(|| meaning(SKILLS, word).map(Id::from).filter(is_kept))
    }

    pub(super) fn meaning(&self, column: Column, word: &str) -> Option<Meaning> {
        self.definition(column, word).cloned().or_else(|| column.usual_meaning(word))
    }
}

/// Folding may leave nothing of a word that is only a sign, such as a tick.
pub(super) fn key(word: &str) -> String {
    Some(folded(word)).filter(|folded| !folded.is_empty()).unwrap_or_else(|| word.to_owned())
}
