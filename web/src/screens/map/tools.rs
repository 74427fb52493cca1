//! The tools of drawing, and the edits that a stroke of each comes to.

use super::camera::Touch;
use super::desk::Scene;
use super::ground::{cell, line, path};
use crate::state::store;
use gambeson_rules::catalogue::Stuff;
use gambeson_rules::maps::{Hex, Map, MapAction, MapEdit, Point, Shape, Terrain, height};
use gambeson_rules::{CoverKind, HouseRules};
use yew::prelude::*;

/// From a wall, in 120ths of a yard, within which a tap is on it.
const ON_A_WALL: u32 = 45;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Pan,
    Select,
    Wall,
    Room,
    Door,
    Thing,
    Tree,
    Ground,
    Erase,
    /// Marks a known length on the picture.
    Scale,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Brush {
    pub tool: Tool,
    pub kind: CoverKind,
    pub height: u32,
    pub is_narrow: bool,
    pub terrain: Terrain,
}

fn obstacles_at(map: &Map, point: Point) -> Vec<u32> {
    let walls = map.walls_at(point, ON_A_WALL).into_iter().map(|wall| wall.id);
    walls.chain(map.thing_at(point.cell()).map(|thing| thing.id)).collect()
}

fn sides([one, other]: [Point; 2]) -> Vec<[Point; 2]> {
    let corners = [one, Point::new(other.x, one.y), other, Point::new(one.x, other.y)];
    if one.x == other.x || one.y == other.y {
        vec![[one, other]]
    } else {
        (0..4).map(|side| [corners[side], corners[(side + 1) % 4]]).collect()
    }
}

fn cells_along(stroke: &[Point]) -> Vec<Hex> {
    let ends = stroke.iter().zip(stroke.iter().skip(1).chain(stroke.last()));
    ends.flat_map(|(from, to)| from.cell().line_to(to.cell())).collect()
}

fn ends(stroke: &[Point]) -> Option<[Point; 2]> {
    Some([*stroke.first()?, *stroke.last()?])
}

impl Brush {
    /// With what that tool is mostly used for.
    pub fn new(tool: Tool, is_narrow: bool, rules: &HouseRules) -> Self {
        let (stuff, height) = match (tool, is_narrow) {
            (Tool::Door, _) => (Stuff::Door, height::FULL),
            (Tool::Thing, false) => (Stuff::Boulder, height::LOW),
            (Tool::Tree, false) => (Stuff::Tree, 80),
            (Tool::Tree, true) => (Stuff::SmallTree, 60),
            _ => (Stuff::Stone, height::FULL),
        };
        Self { tool, kind: stuff.kind(rules), height, is_narrow, terrain: Terrain::Water }
    }

    /// Whether it takes two points, and so a drag or two taps.
    fn draws_lines(&self) -> bool {
        matches!(self.tool, Tool::Wall | Tool::Room | Tool::Door | Tool::Scale)
    }

    fn edits(&self, map: &Map, stroke: &[Point]) -> Vec<MapEdit> {
        let Some(line) = ends(stroke).map(|ends| ends.map(|end| map.snapped(end))) else { return Vec::new() };
        let (kind, height, cells) = (self.kind.clone(), self.height, cells_along(stroke));
        let things = |wide, narrow| MapEdit::Things {
            cells: cells.clone(),
            shape: if self.is_narrow { narrow } else { wide },
            kind: kind.clone(),
            height,
        };
        vec![match self.tool {
            Tool::Pan | Tool::Select | Tool::Scale => return Vec::new(),
            _ if self.draws_lines() && line[0] == line[1] => return Vec::new(),
            Tool::Wall => MapEdit::Walls { lines: vec![line], kind, height },
            Tool::Door => MapEdit::Doors { lines: vec![line], kind },
            Tool::Room => {
                let floor = MapEdit::Paint {
                    cells: map.cells().filter(|cell| cell.centre().lies_within(line)).collect(),
                    terrain: Terrain::Floor,
                };
                return [MapEdit::Walls { lines: sides(line), kind, height }]
                    .into_iter()
                    .chain(map.backdrop().is_none().then_some(floor))
                    .collect();
            }
            Tool::Thing => things(Shape::Block, Shape::Post),
            Tool::Tree => things(Shape::Tree, Shape::SmallTree),
            Tool::Ground => MapEdit::Paint { cells, terrain: self.terrain },
            Tool::Erase if stroke.len() == 1 => {
                MapEdit::Erase(obstacles_at(map, stroke[0]).into_iter().take(1).collect())
            }
            Tool::Erase => MapEdit::Erase(stroke.iter().flat_map(|point| obstacles_at(map, *point)).collect()),
        }]
    }
}

impl Scene<'_> {
    pub fn draw(&self, edits: Vec<MapEdit>) {
        if !edits.is_empty() {
            store::succeeded(self.open.on_map(MapAction::Draw(edits)));
        }
    }

    /// Those of the selection that are still there.
    pub fn selected(&self) -> Vec<u32> {
        let map = self.board.ground.map;
        self.desk.selection.iter().copied().filter(|id| map.wall(*id).is_some() || map.thing(*id).is_some()).collect()
    }

    /// How far a stroke that begins on the selection moves it.
    fn shift(&self, [from, to]: [Point; 2]) -> Option<Hex> {
        obstacles_at(self.board.ground.map, from)
            .iter()
            .any(|id| self.desk.selection.contains(id))
            .then(|| to.cell() - from.cell())
    }

    fn finish(&self, brush: &Brush, stroke: &[Point]) {
        let map = self.board.ground.map;
        self.change(|desk| desk.stroke.clear());
        match (brush.tool, ends(stroke)) {
            (Tool::Scale, Some(line)) if line[0] != line[1] => super::file::ask_for_length(self, line),
            (Tool::Select, Some(line)) => match self.shift(line) {
                Some(by) => self.draw(vec![MapEdit::Shift { ids: self.selected(), by }]),
                None => self.change(|desk| desk.selection = map.enclosed(line)),
            },
            _ => self.draw(brush.edits(map, stroke)),
        }
    }

    fn tap_with(&self, brush: &Brush, at: Point) {
        let map = self.board.ground.map;
        // The keyboard taps a cell's centre, which is further from a wall.
        let wall = map
            .walls_at(at, if self.desk.cursor.is_some() { 2 * ON_A_WALL } else { ON_A_WALL })
            .first()
            .map(|wall| wall.id);
        match (brush.tool, &self.desk.stroke[..]) {
            (Tool::Select, _) => self.change(|desk| match obstacles_at(map, at).first().copied().or(wall) {
                Some(id) if desk.selection.contains(&id) => desk.selection.retain(|other| *other != id),
                Some(id) => desk.selection.push(id),
                None => desk.selection.clear(),
            }),
            (Tool::Door, []) if let Some(wall) = wall => {
                self.draw(vec![MapEdit::CutDoor { wall, at, kind: brush.kind.clone() }])
            }
            (_, [first]) if brush.draws_lines() => self.finish(brush, &[*first, at]),
            _ if brush.draws_lines() => self.change(|desk| desk.stroke = vec![at]),
            _ => self.finish(brush, &[at]),
        }
    }

    pub fn touch_with(&self, brush: &Brush, touch: Touch) {
        let so_far = |from, to| {
            let is_begun =
                self.desk.stroke.first() == Some(&from) && !brush.draws_lines() && brush.tool != Tool::Select;
            if is_begun { [&self.desk.stroke[..], &[to]].concat() } else { vec![from, to] }
        };
        match touch {
            Touch::Cancel => self.change(|desk| desk.stroke.clear()),
            Touch::Tap(at) => self.tap_with(brush, at),
            Touch::Drag { from, to } => self.change(|desk| desk.stroke = so_far(from, to)),
            Touch::Drop { from, to } => self.finish(brush, &so_far(from, to)),
        }
    }
}

fn outlines(map: &Map, ids: &[u32], by: Hex) -> String {
    let wall = |id| map.wall(id).map(|wall| line(&wall.line.map(|end| end + by.centre())));
    ids.iter().filter_map(|id| wall(*id).or_else(|| Some(cell(map.thing(*id)?.at + by)))).collect()
}

/// The selection, and what the stroke would do.
pub fn sketch(scene: &Scene) -> Html {
    let (Some(brush), map, stroke) = (&scene.desk.brush, scene.board.ground.map, &scene.desk.stroke) else {
        return Html::default();
    };
    let lines = |lines: &[[Point; 2]]| path("stroke", lines.iter().map(|ends| line(ends)).collect());
    let shift = ends(stroke).and_then(|line| scene.shift(line)).filter(|_| brush.tool == Tool::Select);
    let planned = match (brush.tool, ends(stroke)) {
        (_, None) => Html::default(),
        (Tool::Select, Some(corners)) => {
            path("band", sides(corners).iter().filter(|_| shift.is_none()).map(|ends| line(ends)).collect())
        }
        (Tool::Scale, Some(ends)) => lines(&[ends]),
        (_, Some([first, _])) => match brush.edits(map, stroke).first() {
            Some(MapEdit::Walls { lines: all, .. } | MapEdit::Doors { lines: all, .. }) => lines(all),
            Some(MapEdit::Things { cells, .. } | MapEdit::Paint { cells, .. }) => {
                path("reach", cells.iter().copied().map(cell).collect())
            }
            Some(MapEdit::Erase(ids)) => path("selected", outlines(map, ids, Hex::default())),
            _ => lines(&[[map.snapped(first); 2]]),
        },
    };
    html! { <>{path("selected", outlines(map, &scene.desk.selection, shift.unwrap_or_default()))}{planned}</> }
}
