//! The named places of a fight.

use super::{Combatant, Fight};
use crate::basics::{Id, Name, ValidationError, distinct, is_default, numbers, require};
use crate::sheet::Cover;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub id: Id,
    pub name: Name,
    /// It counts in this fight, for those in the place, against blows from outside it.
    pub cover: Option<Cover>,
    /// The players know of it: someone whom they see has been there, or the game master has shown it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_known: bool,
}

impl Place {
    pub fn new(id: Id, name: Name, cover: Option<Cover>) -> Self {
        Self { id, name, cover, is_known: false }
    }
}

impl Fight {
    pub(crate) fn named_place(&self, id: &Id) -> Option<&Place> {
        self.places.iter().find(|place| place.id == *id)
    }

    pub fn whereabouts(&self, combatant: &Combatant) -> Option<&Place> {
        self.named_place(combatant.at.as_ref()?)
    }

    /// The cover that `target` has from their place against `attacker`. With no attacker, the blow comes from outside.
    pub fn place_cover(&self, target: &Id, attacker: Option<&Id>) -> Option<&Cover> {
        let place = self.whereabouts(self.combatant(target)?)?;
        let is_inside =
            attacker.and_then(|id| self.combatant(id)).is_some_and(|one| one.at.as_ref() == Some(&place.id));
        place.cover.as_ref().filter(|_| !is_inside)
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
