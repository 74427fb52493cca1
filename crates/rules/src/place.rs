//! The named places of a fight.

use crate::flaw::{distinct, numbers, require};
use crate::{Combatant, Cover, Fight, Flaw, Id, Name};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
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

    pub(crate) fn check_places(&self) -> Result<(), Flaw> {
        distinct(&self.places.iter().map(|place| place.id.clone()).collect::<Vec<_>>())?;
        for place in &self.places {
            place.id.check().and(place.name.check())?;
            if let Some(cover) = &place.cover {
                cover.name.check().and(numbers(&[cover.value]))?;
                require(cover.held.is_none(), Flaw::BadId(place.id.clone()))?;
            }
        }
        Ok(())
    }
}
