//! The named places of a fight.

use crate::flaw::{distinct, numbers, require};
use crate::{Combatant, Cover, Fight, Id, Name, ValidationError};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub id: Id,
    pub name: Name,
    /// Given on entering, and taken away on leaving.
    pub cover: Option<Cover>,
}

impl Place {
    pub fn new(id: Id, name: Name, cover: Option<Cover>) -> Self {
        Self { id, name, cover }
    }
}

impl Fight {
    pub(crate) fn named_place(&self, id: &Id) -> Option<&Place> {
        self.places.iter().find(|place| place.id == *id)
    }

    pub fn whereabouts(&self, combatant: &Combatant) -> Option<&Place> {
        self.named_place(combatant.at.as_ref()?)
    }

    /// Everyone in this place.
    pub fn those_at(&self, place: &Id) -> Vec<Id> {
        self.combatants.iter().filter(|one| one.at.as_ref() == Some(place)).map(|one| one.id.clone()).collect()
    }

    pub(crate) fn validate_places(&self) -> Result<(), ValidationError> {
        distinct(&self.places.iter().map(|place| place.id.clone()).collect::<Vec<_>>())?;
        for place in &self.places {
            place.id.validate().and(place.name.validate())?;
            if let Some(cover) = &place.cover {
                cover.name.validate().and(numbers(&[cover.value]))?;
                require(cover.held.is_none(), ValidationError::BadId(place.id.clone()))?;
            }
        }
        Ok(())
    }
}
