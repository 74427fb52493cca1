//! Drawing on a map.

use super::{Backdrop, Hex, Map, Point, Shape, Terrain, Thing, Wall, height};
use crate::basics::{Id, Name, ValidationError, limits, require};
use crate::game::{CoverKind, Refusal};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// From its middle to each end, in 120ths of a yard.
const HALF_A_DOOR: u32 = 60;

/// A height is the obstacle's own. That of the thing which a wall is drawn on is added.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum MapEdit {
    Walls {
        lines: Vec<[Point; 2]>,
        kind: CoverKind,
        height: u32,
    },
    Doors {
        lines: Vec<[Point; 2]>,
        kind: CoverKind,
    },
    /// Makes a door of the piece of this wall around the point.
    CutDoor {
        wall: u32,
        at: Point,
        kind: CoverKind,
    },
    /// In place of any in those cells.
    Things {
        cells: Vec<Hex>,
        shape: Shape,
        kind: CoverKind,
        height: u32,
    },
    Paint {
        cells: Vec<Hex>,
        terrain: Terrain,
    },
    /// These three name walls and things by id.
    Erase(Vec<u32>),
    Shift {
        ids: Vec<u32>,
        by: Hex,
    },
    Change {
        ids: Vec<u32>,
        kind: Option<CoverKind>,
        height: Option<u32>,
    },
    /// What lies past the new edge is kept, and is there again when the map grows.
    Resize([u32; 2]),
    Rename(Name),
    /// The map takes its size.
    Backdrop(Option<Backdrop>),
}

impl Point {
    /// Whether it is in the rectangle with these corners.
    pub fn lies_within(self, [one, other]: [Self; 2]) -> bool {
        let spans = |at: i32, one: i32, other: i32| (one.min(other)..=one.max(other)).contains(&at);
        spans(self.x, one.x, other.x) && spans(self.y, one.y, other.y)
    }

    /// The nearest point from which a level or an upright wall passes through no cell's centre.
    pub fn between_cells(self) -> Self {
        Self::new(self.x.div_euclid(60) * 60 + 30, self.y.div_euclid(120) * 120 + 60)
    }
}

impl Backdrop {
    /// Where the top left corner of every picture lies.
    pub const ORIGIN: Point = Point::new(-30, -60);

    /// One that is so many yards wide and high.
    pub fn of_size(picture: Id, yards: [f64; 2]) -> Self {
        Self { picture, corners: [Self::ORIGIN, Self::point(yards)] }
    }

    /// So many yards to the right of the corner, and down. One that is far outside the limits is still outside them.
    pub fn point([right, down]: [f64; 2]) -> Point {
        let whole = |units: f64| units.clamp(-1e6, 1e6).round() as i32;
        Self::ORIGIN + Point::new(whole(120.0 * right), whole(120.0 * down / Point::ROW_RATIO))
    }

    /// Grown or shrunk, so that what now lies under `line` is so many yards long.
    pub fn scaled(&self, [from, to]: [Point; 2], yards: f64) -> Self {
        let (size, factor) = (self.corners[1] - self.corners[0], yards / f64::from(from.distance(to).max(1)));
        Self::of_size(self.picture.clone(), [f64::from(size.x) * factor, f64::from(size.y) * Point::ROW_RATIO * factor])
    }

    /// The columns and rows that it takes.
    pub fn size(&self) -> [u32; 2] {
        let Point { x, y } = self.corners[1];
        [x, y].map(|end| end.max(1).unsigned_abs().div_ceil(120))
    }
}

impl Map {
    /// Where a wall's end goes: on that of another if one is near, or else between the cells.
    pub fn snapped(&self, point: Point) -> Point {
        let ends = self.walls_at(point, 40).into_iter().flat_map(|wall| wall.line);
        ends.filter(|end| end.distance(point) <= 40)
            .min_by_key(|end| end.distance(point))
            .unwrap_or(point.between_cells())
    }

    /// The ids of all that lies whole in the rectangle with these corners.
    pub fn enclosed(&self, corners: [Point; 2]) -> Vec<u32> {
        let holds = |point: &Point| point.lies_within(corners);
        let walls = self.walls.iter().filter(|wall| wall.line.iter().all(holds)).map(|wall| wall.id);
        walls.chain(self.things.iter().filter(|thing| holds(&thing.at.centre())).map(|thing| thing.id)).collect()
    }

    /// The ids of all of the same sort, kind and height as one of these.
    pub fn alike(&self, ids: &[u32]) -> Vec<u32> {
        let walls = self.walls.iter().map(|wall| (wall.id, (wall.kind, wall.height, u8::from(wall.is_door))));
        let all =
            walls.chain(self.things.iter().map(|thing| (thing.id, (thing.kind, thing.height, 2 + thing.shape as u8))));
        let ids: BTreeSet<&u32> = ids.iter().collect();
        let wanted: BTreeSet<_> = all.clone().filter(|(id, _)| ids.contains(id)).map(|(_, sort)| sort).collect();
        all.filter(|(_, sort)| wanted.contains(sort)).map(|(id, _)| id).collect()
    }

    /// Obstacles alone, each with its kind and height, wherever they lie and as high as they are given.
    pub(crate) fn of_obstacles(
        walls: Vec<([Point; 2], (CoverKind, u32))>,
        things: Vec<(Hex, Shape, (CoverKind, u32))>,
    ) -> Self {
        let mut map = Self::new(Name::stock("map"), 1, 1);
        for (line, (kind, height)) in walls {
            map.add_wall(line, height, map.kinds.len() as u32, false);
            map.kinds.push(kind);
        }
        for (at, shape, (kind, height)) in things {
            let id = map.new_id();
            map.things.push(Thing { id, at, shape, height, kind: map.kinds.len() as u32 });
            map.kinds.push(kind);
        }
        map
    }

    /// This map after `edits`, in order.
    pub fn drawn(&self, edits: &[MapEdit]) -> Result<Self, Refusal> {
        self.validate()?;
        let mut map = self.clone();
        for edit in edits {
            let mut next = map.clone();
            next.draw(edit, &map)?;
            next.validate()?;
            map = next;
        }
        Ok(map)
    }

    fn kind_of(&mut self, kind: &CoverKind) -> u32 {
        self.kinds.extend((!self.kinds.contains(kind)).then(|| kind.clone()));
        self.kinds.iter().take_while(|other| *other != kind).count() as u32
    }

    fn new_id(&mut self) -> u32 {
        self.last_id = self.last_id.saturating_add(1);
        self.last_id
    }

    fn level_under(&self, [from, to]: [Point; 2]) -> u32 {
        self.thing_at(from.toward(to, 1, 2).cell())
            .filter(|thing| thing.shape == Shape::Block)
            .map_or(0, |thing| thing.height)
    }

    /// Any of no length is left out.
    fn add_wall(&mut self, line: [Point; 2], height: u32, kind: u32, is_door: bool) {
        if line[0] != line[1] {
            let id = self.new_id();
            self.walls.push(Wall { id, line, height, kind, is_door });
        }
    }

    fn add_walls(
        &mut self,
        lines: &[[Point; 2]],
        kind: &CoverKind,
        height: u32,
        is_door: bool,
        before: &Self,
    ) -> Result<(), Refusal> {
        require(lines.iter().flatten().all(|end| end.is_within_limits()), ValidationError::Map)?;
        let kind = self.kind_of(kind);
        for line in lines {
            self.add_wall(*line, height.saturating_add(before.level_under(*line)), kind, is_door);
        }
        Ok(())
    }

    /// In a level or an upright wall, it lies where a step between two cells goes through its middle.
    fn cut_door(&mut self, id: u32, at: Point, kind: &CoverKind) -> Result<(), Refusal> {
        require(at.is_within_limits(), ValidationError::Map)?;
        let wall = *self.wall(id).ok_or(Refusal::RemovedMeanwhile)?;
        let [from, to] = wall.line;
        let middle = if from.x == to.x {
            at.cell().centre()
        } else if from.y == to.y {
            at.between_cells()
        } else {
            at
        };
        let length = from.distance(to).max(1);
        let along = from.distance(middle.onto(wall.line)).min(length.saturating_sub(HALF_A_DOOR)).max(HALF_A_DOOR);
        let [start, end] = [along - HALF_A_DOOR, length.min(along + HALF_A_DOOR)]
            .map(|part| from.toward(to, part.into(), length.into()));
        self.walls.retain(|other| other.id != id);
        self.add_wall([from, start], wall.height, wall.kind, wall.is_door);
        self.add_wall([end, to], wall.height, wall.kind, wall.is_door);
        let kind = self.kind_of(kind);
        self.add_wall([start, end], wall.height, kind, true);
        Ok(())
    }

    fn paint(&mut self, cell: Hex, terrain: Terrain) {
        let (row, column) = (cell.r as usize, cell.column() as usize);
        self.terrain.resize(self.terrain.len().max(row + 1), String::new());
        let signs = &mut self.terrain[row];
        signs.extend(std::iter::repeat_n('.', (column + 1).saturating_sub(signs.len())));
        signs.replace_range(column..=column, char::from(terrain.sign()).encode_utf8(&mut [0]));
    }

    fn shift(&mut self, ids: &BTreeSet<&u32>, by: Hex, before: &Self) -> Result<(), Refusal> {
        require(by.is_within_limits(), ValidationError::Map)?;
        for wall in self.walls.iter_mut().filter(|wall| ids.contains(&wall.id)) {
            wall.line = wall.line.map(|end| end + by.centre());
        }
        let mut taken = BTreeSet::new();
        for thing in self.things.iter_mut().filter(|thing| ids.contains(&thing.id)) {
            thing.at = thing.at + by;
            require(before.contains(thing.at), ValidationError::Map)?;
            taken.insert(thing.at);
        }
        self.things.retain(|thing| ids.contains(&thing.id) || !taken.contains(&thing.at));
        Ok(())
    }

    /// Only `before` is asked what lies where, since an index would not follow the changes.
    fn draw(&mut self, edit: &MapEdit, before: &Self) -> Result<(), Refusal> {
        let on_map =
            |cells: &[Hex]| -> BTreeSet<Hex> { cells.iter().copied().filter(|cell| before.contains(*cell)).collect() };
        match edit {
            MapEdit::Walls { lines, kind, height } => self.add_walls(lines, kind, *height, false, before)?,
            MapEdit::Doors { lines, kind } => self.add_walls(lines, kind, height::FULL, true, before)?,
            MapEdit::CutDoor { wall, at, kind } => self.cut_door(*wall, *at, kind)?,
            MapEdit::Things { cells, shape, kind, height } => {
                let (cells, kind) = (on_map(cells), self.kind_of(kind));
                self.things.retain(|thing| !cells.contains(&thing.at));
                for at in cells {
                    let id = self.new_id();
                    self.things.push(Thing { id, at, shape: *shape, height: *height, kind });
                }
            }
            MapEdit::Paint { cells, terrain } => {
                on_map(cells)
                    .into_iter()
                    .filter(|cell| before.terrain(*cell) != *terrain)
                    .for_each(|cell| self.paint(cell, *terrain));
            }
            MapEdit::Erase(ids) => {
                let ids: BTreeSet<&u32> = ids.iter().collect();
                self.walls.retain(|wall| !ids.contains(&wall.id));
                self.things.retain(|thing| !ids.contains(&thing.id));
            }
            MapEdit::Shift { ids, by } => self.shift(&ids.iter().collect(), *by, before)?,
            MapEdit::Change { ids, kind, height } => {
                let (ids, kind) = (ids.iter().collect::<BTreeSet<_>>(), kind.as_ref().map(|kind| self.kind_of(kind)));
                for wall in self.walls.iter_mut().filter(|wall| ids.contains(&wall.id)) {
                    wall.kind = kind.unwrap_or(wall.kind);
                    wall.height = height.map_or(wall.height, |own| own.saturating_add(before.level_under(wall.line)));
                }
                for thing in self.things.iter_mut().filter(|thing| ids.contains(&thing.id)) {
                    (thing.kind, thing.height) = (kind.unwrap_or(thing.kind), height.unwrap_or(thing.height));
                }
            }
            MapEdit::Resize(size) => [self.columns, self.rows] = *size,
            MapEdit::Rename(name) => self.name = name.clone(),
            MapEdit::Backdrop(backdrop) => {
                if let Some([columns, rows]) = backdrop.as_ref().map(Backdrop::size) {
                    require(columns.max(rows) <= limits::MAP_SIDE, ValidationError::MapSize)?;
                    (self.columns, self.rows) = (columns, rows);
                }
                self.backdrop.clone_from(backdrop);
            }
        }
        Ok(())
    }
}
