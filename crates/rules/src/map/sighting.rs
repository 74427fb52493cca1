//! What the map says of one blow. The blow keeps it, so that moving someone later changes no past hit.

use super::{Hex, MapState};
use crate::basics::{ValidationError, is_default, limits, numbers, require};

use crate::sheet::{Character, Cover};
use serde::{Deserialize, Serialize};

/// A cover that the map gives.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Shelter {
    pub cover: Cover,
    /// The id of the wall or the thing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub obstacle: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Sighting {
    /// In yards.
    pub distance: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub from_behind: bool,
    pub is_seen: bool,
    /// Of an area attack, which is seen from there.
    #[serde(default, skip_serializing_if = "is_default")]
    pub centre: Option<Hex>,
    /// Those that hide any one part stand in order, from the target outward.
    pub shelters: Vec<Shelter>,
}

impl Sighting {
    pub(crate) fn validate(&self) -> Result<(), ValidationError> {
        require(self.shelters.len() <= limits::WALLS, ValidationError::TooMany(limits::WALLS))?;
        self.shelters.iter().try_for_each(|one| one.cover.name.validate().and(numbers(&[one.cover.value])))
    }

    /// Makes `sheet` what the blow meets. Earlier hits of the same attack may have worn a cover down.
    pub fn shelter(&self, sheet: &mut Character, state: Option<&MapState>) {
        for Shelter { cover, obstacle } in &self.shelters {
            let left = obstacle.and_then(|id| state?.left_of(id));
            sheet.covers.push(Cover { value: left.unwrap_or(cover.value).min(cover.value), ..cover.clone() });
        }
        for shield in sheet.shields.iter_mut().filter(|_| self.from_behind) {
            shield.guarded.clear();
        }
    }
}
