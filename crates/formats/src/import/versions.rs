//! What a world remembers of its imports and exports, as [bookkeeping](Bookkeeping): the versions of each sheet that
//! have left it or reached it, and the items that the last invitation brought.

use crate::json;
use gambeson_rules::play::{Bookkeeping, Record, World};
use gambeson_rules::{Character, Id};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// The id of the record that lists the catalogue's records which the last invitation brought.
pub(crate) const INVITED: &str = "invited-items";

#[derive(Clone, Debug, PartialEq, Eq, Copy, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum SentOrReceived {
    Sent,
    Received,
}

/// A sheet as it once was sent, from this world or another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct SheetVersion {
    pub id: Id,
    /// Higher for one that this world learnt of later.
    pub rank: u32,
    /// `None` where only the id is known.
    pub sheet: Option<Rc<Character>>,
}

/// Those sent and those received are records apart, since Undo takes back an import and cannot take back a sending.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Versions {
    /// The record that descends from them.
    pub of: Id,
    pub passage: SentOrReceived,
    /// The latest first.
    pub list: Vec<SheetVersion>,
}

impl SentOrReceived {
    pub const ALL: [Self; 2] = [Self::Sent, Self::Received];

    /// The id of the record with the versions `of` another.
    pub fn record_id(self, of: &Id) -> Id {
        let prefix = match self {
            Self::Sent => "sent-",
            Self::Received => "received-",
        };
        // The end, since that is where a copy's id differs.
        let too_many = (prefix.len() + of.as_str().len()).saturating_sub(Id::LONGEST);
        prefix.chars().chain(of.as_str().chars().skip(too_many)).collect::<String>().as_str().into()
    }
}

pub(super) fn keep(about: Option<Id>, value: &impl Serialize) -> Record {
    Record::Bookkeeping(Rc::new(Bookkeeping { about, data: json::as_tree(value) }))
}

fn kept<T: DeserializeOwned>(record: &Record) -> Option<T> {
    let Record::Bookkeeping(bookkeeping) = record else { return None };
    json::read_tree(&bookkeeping.data).ok()
}

/// The record that this is bookkeeping about.
pub(crate) fn subject_of(record: &Record) -> Option<&Id> {
    if let Record::Bookkeeping(bookkeeping) = record { bookkeeping.about.as_ref() } else { None }
}

impl Versions {
    /// A sheet that could not be kept is no ancestor, and is known only by its id.
    pub fn read(record: &Record) -> Option<Self> {
        let mut versions: Self = kept(record)?;
        for version in &mut versions.list {
            version.sheet.take_if(|sheet| sheet.validate().is_err());
        }
        Some(versions)
    }

    pub fn record(self) -> (Id, Record) {
        (self.passage.record_id(&self.of), keep(Some(self.of.clone()), &self))
    }
}

/// The latest first.
pub(crate) fn versions(world: &World, of: &Id, passage: SentOrReceived) -> Vec<SheetVersion> {
    world.record(&passage.record_id(of)).and_then(Versions::read).map(|versions| versions.list).unwrap_or_default()
}

/// As [`World::under_ids`], with each record's versions following it.
pub fn under_ids(world: &World, new: impl Fn(&Id) -> Id) -> World {
    let refiled = |(id, record): (&Id, &Record)| {
        let moved = subject_of(record).filter(|of| new(of) != **of).and_then(|_| Versions::read(record));
        moved.map_or_else(
            || (id.clone(), record.clone()),
            |versions| Versions { of: new(&versions.of), ..versions }.record(),
        )
    };
    world.under_ids(&new).records().map(refiled).collect()
}

pub(crate) fn invited_items(world: &World) -> Vec<Id> {
    world.record(&INVITED.into()).and_then(kept).unwrap_or_default()
}

pub(crate) fn invited_items_record(ids: &[Id]) -> Record {
    keep(None, &ids)
}
