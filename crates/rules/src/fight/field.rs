//! What a fight keeps of its map: where everyone stands, and what lies there.

use super::{Board, Fight, Origin, Surroundings};
use crate::attack::Strike;
use crate::basics::is_default;
use crate::basics::{Id, Name, ValidationError, limits, require};
use crate::map::{Facing, Hex, MapState, Sighting, Stance};
use serde::{Deserialize, Serialize};

/// Where one combatant is.
#[derive(Clone, Debug, PartialEq, Eq, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Spot {
    pub at: Hex,
    /// Someone prone faces where their head lies.
    pub facing: Facing,
    /// It is prone just when their sheet has them prone or down.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stance: Stance,
    /// What they have spent on moving in this turn, where that is counted in yards.
    #[serde(default, skip_serializing_if = "is_default")]
    pub walked: u32,
    /// They share the cell of their mount, or of their holder.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rides: Option<Id>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub held_by: Option<Id>,
    /// Someone of the party sees them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_seen: bool,
}

impl Spot {
    /// Whom they move with.
    pub fn carrier(&self) -> Option<&Id> {
        self.held_by.as_ref().or(self.rides.as_ref())
    }
}

/// A weapon on the ground. It is still on its owner's sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Dropped {
    pub owner: Id,
    pub weapon: Id,
    pub name: Name,
    pub at: Hex,
    /// The party has seen it fall, or its cell since.
    pub is_seen: bool,
}

/// The rules of a map. A hit reaches them only through the [`Field`] that it is on, so a program that has met no map
/// needs none of their code.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MapCode {
    pub sighting: fn(&dyn Surroundings, &Fight, Origin, &Id) -> Option<Sighting>,
    pub settle: fn(&mut Fight, &Earlier, &mut dyn Surroundings),
}

/// What an action began from, and its blows.
pub(crate) struct Earlier<'a> {
    pub fight: Option<&'a Fight>,
    pub world: &'a dyn Surroundings,
    pub strikes: &'a [&'a Strike],
}

impl Default for MapCode {
    fn default() -> Self {
        Self {
            sighting: |world, fight, origin, target| Board::of(world, fight)?.sighting(origin, target),
            settle: super::settle::settle,
        }
    }
}

impl PartialEq for MapCode {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for MapCode {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Field {
    /// The id of its record, which is this fight's own.
    pub map: Id,
    #[serde(default, skip_serializing_if = "is_default")]
    pub state: MapState,
    #[serde(default, skip_serializing_if = "is_default")]
    pub dropped: Vec<Dropped>,
    #[serde(skip)]
    pub(crate) code: MapCode,
}

impl Field {
    pub fn new(map: Id, state: MapState, dropped: Vec<Dropped>) -> Self {
        Self { map, state, dropped, code: MapCode::default() }
    }
}

impl Fight {
    pub fn spot(&self, who: &Id) -> Option<&Spot> {
        self.combatant(who)?.spot.as_deref()
    }

    pub(crate) fn spot_mut(&mut self, who: &Id) -> Option<&mut Spot> {
        self.combatants.iter_mut().find(|one| one.id == *who)?.spot.as_deref_mut()
    }

    /// Leaves it with no map, and nobody on one.
    pub fn leave_map(&mut self) {
        self.field = None;
        for one in &mut self.combatants {
            (one.spot, one.last_seen, one.is_unmet) = (None, None, false);
        }
    }

    /// Gives each combatant whom the map names, and the map itself, a new id.
    pub(crate) fn rename_on_map(&mut self, rename: &dyn Fn(&mut Id)) {
        for spot in self.combatants.iter_mut().filter_map(|one| one.spot.as_deref_mut()) {
            spot.rides.iter_mut().chain(&mut spot.held_by).for_each(rename);
        }
        if let Some(field) = &mut self.field {
            field.dropped.iter_mut().map(|one| &mut one.owner).chain([&mut field.map]).for_each(rename);
        }
    }

    pub(crate) fn validate_field(&self) -> Result<(), ValidationError> {
        let mut is_sound = true;
        for one in &self.combatants {
            is_sound &= one.spot.as_ref().is_none_or(|spot| self.field.is_some() && spot.at.is_within_limits());
            is_sound &= one.last_seen.is_none_or(Hex::is_within_limits);
        }
        if let Some(field) = &self.field {
            is_sound &= field.dropped.iter().all(|one| one.at.is_within_limits() && one.name.validate().is_ok());
            is_sound &= field.state.worn.iter().all(|(_, left)| *left <= limits::VALUE);
        }
        require(is_sound, ValidationError::Map)
    }
}
