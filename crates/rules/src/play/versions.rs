//! The versions of a sheet that have left this table or reached it, from which a sheet that comes back is merged.

use super::{Change, Record, Refusal, World};
use crate::flaw::listable;
use crate::{Character, Id, ValidationError};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum SentOrReceived {
    Sent,
    Received,
}

/// A sheet as it once was sent, by this table or another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Version {
    pub id: Id,
    /// Higher for one that this table learnt of later.
    pub rank: u32,
    /// `None` where only the id is known.
    pub sheet: Option<Rc<Character>>,
}

impl Version {
    pub fn new(id: Id, rank: u32, sheet: Option<Rc<Character>>) -> Self {
        Self { id, rank, sheet }
    }
}

/// The two passages are records apart, since Undo takes back an import and cannot take back a sending.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Versions {
    /// The record that descends from them.
    pub of: Id,
    pub passage: SentOrReceived,
    /// The latest first.
    pub list: Vec<Version>,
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

impl Versions {
    pub fn new(of: Id, passage: SentOrReceived, list: Vec<Version>) -> Self {
        Self { of, passage, list }
    }

    pub fn record(self) -> (Id, Record) {
        (self.passage.record_id(&self.of), Record::Versions(Rc::new(self)))
    }

    pub(super) fn validate(&self) -> Result<(), ValidationError> {
        listable(self.list.len())?;
        self.list.iter().try_for_each(|version| {
            version.id.validate()?;
            version.sheet.iter().try_for_each(|sheet| sheet.validate_all_but_body())
        })
    }
}

impl World {
    /// The latest first.
    pub fn versions(&self, of: &Id, passage: SentOrReceived) -> &[Version] {
        match self.record(&passage.record_id(of)) {
            Some(Record::Versions(versions)) => &versions.list,
            _ => &[],
        }
    }

    pub(super) fn noted(&self, notes: &[(Id, Record)]) -> Result<Change, Refusal> {
        let mut later = self.clone();
        for (id, record) in notes {
            if !record.is_bookkeeping() || self.record(id).is_some_and(|other| !other.is_bookkeeping()) {
                return Err(Refusal::IdTaken);
            }
            id.validate().and_then(|()| record.validate()).and_then(|()| self.validate_filing(id, record))?;
            later.set(id, Some(record.clone()));
        }
        let records = self.differences(&later);
        if records.is_empty() { Err(Refusal::NoChange) } else { Ok(Change { events: Vec::new(), records }) }
    }

    pub(super) fn forget_versions(&mut self, of: &Id) {
        for id in SentOrReceived::ALL.map(|passage| passage.record_id(of)) {
            if matches!(self.record(&id), Some(Record::Versions(_))) {
                self.set(&id, None);
            }
        }
    }
}
