//! A map as a fight has left it: with some doors open, and some cover worn.

use super::index::Entry;
use super::{Hex, Map, Point, Shape, Thing, Wall};
use crate::basics::is_default;
use crate::game::WayBarred;
use serde::{Deserialize, Serialize};

/// It is kept with the fight, so that play never rewrites the map.
#[derive(Clone, Debug, PartialEq, Eq, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct MapState {
    /// The ids of doors.
    #[serde(default, skip_serializing_if = "is_default")]
    pub open: Vec<u32>,
    /// The id of a wall or a thing, and what is left of its value. At 0 it is gone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub worn: Vec<(u32, u32)>,
}

impl MapState {
    pub fn left_of(&self, id: u32) -> Option<u32> {
        self.worn.iter().find(|(other, _)| *other == id).map(|(_, left)| *left)
    }

    pub(crate) fn wear(&mut self, id: u32, left: u32) {
        self.worn.retain(|(other, _)| *other != id);
        self.worn.push((id, left));
    }

    /// Whether the wall or the thing is there to hide and to bar.
    pub fn stands(&self, id: u32) -> bool {
        !self.open.contains(&id) && self.left_of(id) != Some(0)
    }
}

#[derive(Clone, Copy)]
pub struct Ground<'a> {
    pub map: &'a Map,
    pub state: &'a MapState,
}

impl<'a> Ground<'a> {
    pub(crate) fn value(&self, id: u32, kind: u32) -> u32 {
        self.state.left_of(id).unwrap_or(self.map.kind(kind).value)
    }

    /// Those that stand near `line`. One may come several times.
    pub(super) fn walls_near(&self, line: [Point; 2], mut visit: impl FnMut(&'a Wall)) {
        self.map.near(line, 0, |entry| {
            if let Entry::Wall(place) = entry
                && self.state.stands(self.map.walls[place as usize].id)
            {
                visit(&self.map.walls[place as usize]);
            }
        });
    }

    pub fn thing_at(&self, cell: Hex) -> Option<&'a Thing> {
        self.map.thing_at(cell).filter(|thing| self.state.stands(thing.id))
    }

    /// The height that someone in this cell stands at.
    pub fn level(&self, cell: Hex) -> u32 {
        self.thing_at(cell).filter(|thing| !thing.shape.is_narrow()).map_or(0, |thing| thing.height)
    }

    /// Refuses a cell that nobody can stand in.
    pub fn has_room(&self, cell: Hex) -> Result<(), WayBarred> {
        if !self.map.contains(cell) {
            return Err(WayBarred::Edge);
        }
        let mut bar = self.thing_at(cell).filter(|thing| thing.shape != Shape::Block).map(|_| WayBarred::Narrow);
        self.walls_near([cell.centre(); 2], |wall| {
            if cell.centre().lies_on(wall.line) {
                bar = Some(wall.bar());
            }
        });
        bar.map_or(Ok(()), Err)
    }
}

impl Wall {
    pub(super) fn bar(&self) -> WayBarred {
        if self.is_door { WayBarred::ClosedDoor } else { WayBarred::Wall }
    }
}

impl Map {
    pub fn thing_at(&self, cell: Hex) -> Option<&Thing> {
        let mut found = None;
        self.near([cell.centre(); 2], 0, |entry| {
            if let Entry::Thing(place) = entry
                && self.things[place as usize].at == cell
            {
                found = Some(&self.things[place as usize]);
            }
        });
        found
    }

    /// The walls and doors within `reach` of `point`, the nearest first.
    pub fn walls_at(&self, point: Point, reach: u32) -> Vec<&Wall> {
        let mut found = Vec::new();
        self.near([point; 2], 2 * reach as i32, |entry| {
            if let Entry::Wall(place) = entry {
                found.push((point.distance(point.onto(self.walls[place as usize].line)), place));
            }
        });
        found.sort_unstable();
        found.dedup();
        found.into_iter().take_while(|(away, _)| *away <= reach).map(|(_, place)| &self.walls[place as usize]).collect()
    }
}
