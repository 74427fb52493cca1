//! A map as it is drawn and saved.

use super::index::LazyIndex;
use super::{Backdrop, Hex, Point};
use crate::basics::{Name, ValidationError, is_default, limits, listable, numbers, require};
use crate::game::CoverKind;
use serde::{Deserialize, Serialize};

/// Heights are in tenths of a yard, from the ground.
pub mod height {
    pub const LOW: u32 = 10;
    pub const CHEST: u32 = 14;
    pub const FULL: u32 = 30;
}

#[derive(Clone, Debug, PartialEq, Eq, Copy, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Terrain {
    #[default]
    Grass,
    Road,
    Floor,
    Planks,
    Rough,
    Water,
}

impl Terrain {
    pub const ALL: [Self; 6] = [Self::Grass, Self::Road, Self::Floor, Self::Planks, Self::Rough, Self::Water];
    const SIGNS: [u8; 6] = *b".:_=,~";

    pub(crate) fn sign(self) -> u8 {
        Self::SIGNS[self as usize]
    }

    pub(crate) fn of_sign(sign: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|terrain| terrain.sign() == sign)
    }

    pub fn is_slow(self) -> bool {
        matches!(self, Self::Rough | Self::Water)
    }
}

/// A map has thousands, so each is saved as a short list: id, from, to, height, kind, and whether it is a door.
type WallRow = (u32, Point, Point, u32, u32, bool);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(from = "WallRow", into = "WallRow")]
pub struct Wall {
    pub id: u32,
    pub line: [Point; 2],
    pub height: u32,
    /// For [`Map::kind`].
    pub kind: u32,
    pub is_door: bool,
}

impl From<WallRow> for Wall {
    fn from((id, from, to, height, kind, is_door): WallRow) -> Self {
        Self { id, line: [from, to], height, kind, is_door }
    }
}

impl From<Wall> for WallRow {
    fn from(wall: Wall) -> Self {
        (wall.id, wall.line[0], wall.line[1], wall.height, wall.kind, wall.is_door)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Copy, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Shape {
    /// It fills its cell, and can be stood on.
    Block,
    Post,
    Tree,
    SmallTree,
}

impl Shape {
    /// A quarter of its cell across. Nobody stands there.
    pub fn is_narrow(self) -> bool {
        matches!(self, Self::Post | Self::SmallTree)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Copy, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Thing {
    pub id: u32,
    pub at: Hex,
    pub shape: Shape,
    pub height: u32,
    /// For [`Map::kind`].
    pub kind: u32,
}

/// It is changed only by [`Map::drawn`], so that its index holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Map {
    pub(super) name: Name,
    /// It stands in the list of maps, and is no fight's own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) is_kept: bool,
    pub(super) columns: u32,
    pub(super) rows: u32,
    /// A sign for each cell of a row: `.` grass, `:` road, `_` floor, `=` planks, `,` rough, `~` water. The rest is grass.
    pub(super) terrain: Vec<String>,
    pub(super) kinds: Vec<CoverKind>,
    /// Walls and things share one count of ids, and stand in its order.
    pub(super) last_id: u32,
    pub(super) walls: Vec<Wall>,
    pub(super) things: Vec<Thing>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) backdrop: Option<Backdrop>,
    #[serde(skip)]
    pub(super) index: LazyIndex,
}

impl Map {
    /// Bare grass.
    pub fn new(name: Name, columns: u32, rows: u32) -> Self {
        Self {
            name,
            is_kept: false,
            columns,
            rows,
            terrain: Vec::new(),
            kinds: Vec::new(),
            last_id: 0,
            walls: Vec::new(),
            things: Vec::new(),
            backdrop: None,
            index: LazyIndex::default(),
        }
    }

    pub fn name(&self) -> &Name {
        &self.name
    }

    pub fn is_kept(&self) -> bool {
        self.is_kept
    }

    /// For the list of maps, or else for a fight.
    pub fn copy(&self, name: Name, is_kept: bool) -> Self {
        Self { name, is_kept, ..self.clone() }
    }

    /// Columns and rows.
    pub fn size(&self) -> [u32; 2] {
        [self.columns, self.rows]
    }

    pub fn walls(&self) -> &[Wall] {
        &self.walls
    }

    pub fn things(&self) -> &[Thing] {
        &self.things
    }

    pub fn backdrop(&self) -> Option<&Backdrop> {
        self.backdrop.as_ref()
    }

    pub fn kind(&self, kind: u32) -> &CoverKind {
        &self.kinds[kind as usize]
    }

    pub fn wall(&self, id: u32) -> Option<&Wall> {
        self.walls.binary_search_by_key(&id, |wall| wall.id).ok().map(|place| &self.walls[place])
    }

    pub fn thing(&self, id: u32) -> Option<&Thing> {
        self.things.binary_search_by_key(&id, |thing| thing.id).ok().map(|place| &self.things[place])
    }

    pub fn contains(&self, cell: Hex) -> bool {
        cell.is_within_limits()
            && (0..self.rows as i32).contains(&cell.r)
            && (0..self.columns as i32).contains(&cell.column())
    }

    pub fn terrain(&self, cell: Hex) -> Terrain {
        let sign = self.terrain.get(cell.r as usize).and_then(|row| row.as_bytes().get(cell.column() as usize));
        sign.and_then(|sign| Terrain::of_sign(*sign)).unwrap_or_default()
    }

    /// Row by row.
    pub fn cells(&self) -> impl Iterator<Item = Hex> + use<> {
        let columns = self.columns as i32;
        (0..self.rows as i32).flat_map(move |row| (0..columns).map(move |column| Hex::at(column, row)))
    }

    /// Finds the first flaw, if there is one.
    pub fn validate(&self) -> Result<(), ValidationError> {
        let side = 1..=limits::MAP_SIDE;
        self.name.validate()?;
        require(side.contains(&self.columns) && side.contains(&self.rows), ValidationError::MapSize)?;
        let most = self.walls.len().max(self.things.len());
        require(most <= limits::WALLS, ValidationError::TooMany(limits::WALLS))?;
        listable(self.kinds.len())?;
        self.kinds.iter().try_for_each(|kind| kind.name.validate().and(numbers(&[kind.value])))?;
        let is_sound =
            |id, height, kind| id <= self.last_id && height <= limits::VALUE && (kind as usize) < self.kinds.len();
        let has_place = |[from, to]: [Point; 2]| from.is_within_limits() && to.is_within_limits();
        let is_sound = self.walls.iter().all(|wall| is_sound(wall.id, wall.height, wall.kind) && has_place(wall.line))
            && self
                .things
                .iter()
                .all(|thing| is_sound(thing.id, thing.height, thing.kind) && thing.at.is_within_limits())
            && self.walls.is_sorted_by(|one, next| one.id < next.id)
            && self.things.is_sorted_by(|one, next| one.id < next.id)
            && self.terrain.len() <= limits::MAP_SIDE as usize
            && self.terrain.iter().all(|row| row.len() <= limits::MAP_SIDE as usize && row.is_ascii())
            && self.backdrop.iter().all(|backdrop| has_place(backdrop.corners) && backdrop.picture.validate().is_ok());
        require(is_sound, ValidationError::Map)
    }
}
