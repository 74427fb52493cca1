//! Steps, what they cost, and the cheapest way from cell to cell.

use super::{Facing, Ground, Hex, height, touches};
use crate::game::{MapRules, WayBarred};
use pathfinding::prelude::{astar, dijkstra_reach};

/// The cells that are entered, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Path {
    pub cells: Vec<Hex>,
    pub cost: u32,
}

/// The ground as one person can cross it.
pub struct Walker<'a> {
    pub ground: Ground<'a>,
    pub rules: &'a MapRules,
    /// The cells of standing foes.
    pub foes: Vec<Hex>,
    /// Everyone else's, theirs too.
    pub taken: Vec<Hex>,
}

impl Ground<'_> {
    /// Whether a step to the next cell is a climb.
    pub fn climbs(&self, from: Hex, to: Hex) -> Result<bool, WayBarred> {
        if !self.map.contains(to) {
            return Err(WayBarred::Edge);
        }
        let thing = self.thing_at(to);
        if thing.is_some_and(|thing| thing.shape.is_narrow()) {
            return Err(WayBarred::Narrow);
        }
        let levels = [self.level(from), thing.map_or(0, |thing| thing.height)];
        let (lower, upper) = (levels[0].min(levels[1]), levels[0].max(levels[1]));
        let mut climbs = if upper - lower > height::LOW { Err(WayBarred::TooHigh) } else { Ok(upper > lower) };
        let line = [from.centre(), to.centre()];
        self.walls_near(line, |wall| {
            if wall.height > lower && touches(line, wall.line) {
                climbs = match wall.is_door || wall.height - lower > height::LOW {
                    true => Err(wall.bar()),
                    // A wall through a cell's centre is climbed once, on the way in.
                    false => climbs.map(|climbs| climbs || !line[0].lies_on(wall.line)),
                };
            }
        });
        climbs
    }

    /// Whether `cell` is this one, or the next with nothing that bars the way.
    pub(crate) fn is_beside(&self, at: Hex, cell: Hex) -> bool {
        at == cell || (at.distance(cell) == 1 && self.climbs(at, cell).is_ok())
    }

    /// One that is closed, and bars the step to the next cell.
    pub(crate) fn door_between(&self, from: Hex, to: Hex) -> Option<u32> {
        let (line, mut door) = ([from.centre(), to.centre()], None);
        self.walls_near(line, |wall| door = door.or((wall.is_door && touches(line, wall.line)).then_some(wall.id)));
        door
    }

    /// The head of someone who falls goes where it was rolled, or else to the next cell round that is empty, level and
    /// not behind a wall.
    pub(crate) fn lying(&self, at: Hex, rolled: Facing, is_taken: &dyn Fn(Hex) -> bool) -> Facing {
        let has_room = |facing: &Facing| {
            let cell = at.next(*facing);
            !is_taken(cell) && self.climbs(at, cell) == Ok(false) && self.has_room(cell).is_ok()
        };
        (0..6).map(|sixths| rolled.turned(sixths)).find(has_room).unwrap_or(rolled)
    }

    /// Where something lands that flies so far, or until what bars the way.
    pub(crate) fn thrown(&self, from: Hex, facing: Facing, yards: u32) -> Hex {
        let (mut cell, mut landed) = (from, from);
        for _ in 0..yards {
            if self.climbs(cell, cell.next(facing)).is_err() {
                break;
            }
            cell = cell.next(facing);
            landed = self.has_room(cell).map_or(landed, |()| cell);
        }
        landed
    }
}

impl Walker<'_> {
    /// The cost of a step to the next cell.
    pub fn step(&self, from: Hex, to: Hex) -> Result<u32, WayBarred> {
        let climbs = self.ground.climbs(from, to)?;
        if self.foes.contains(&to) {
            return Err(WayBarred::Foe);
        }
        let plain = if self.ground.map.terrain(to).is_slow() { self.rules.rough_step } else { self.rules.step };
        Ok(plain + if climbs { self.rules.climb } else { 0 })
    }

    pub fn may_end_in(&self, cell: Hex) -> Result<(), WayBarred> {
        self.ground.has_room(cell)?;
        if self.taken.contains(&cell) { Err(WayBarred::Taken) } else { Ok(()) }
    }

    fn steps(&self, from: Hex) -> impl Iterator<Item = (Hex, u32)> + use<'_> {
        from.neighbours().into_iter().filter_map(move |to| Some((to, self.step(from, to).ok()?)))
    }

    /// Each cell that a move can end in, with its cost, the cheapest first. `from` is among them.
    pub fn reach(&self, from: Hex) -> impl Iterator<Item = (Hex, u32)> + use<'_> {
        let reached = dijkstra_reach(&from, |cell| self.steps(*cell)).map(|item| (item.node, item.total_cost));
        reached.filter(|(cell, _)| self.may_end_in(*cell).is_ok())
    }

    /// Where there is none, the first thing that bars the straight way.
    pub fn path(&self, from: Hex, to: Hex) -> Result<Path, WayBarred> {
        self.may_end_in(to)?;
        let least = |cell: &Hex| cell.distance(to) * self.rules.step.min(self.rules.rough_step);
        if let Some((cells, cost)) = astar(&from, |cell| self.steps(*cell), least, |cell| *cell == to) {
            return Ok(Path { cells: cells[1..].to_vec(), cost });
        }
        let straight = from.line_to(to).zip(from.line_to(to).skip(1));
        let bars = straight.filter_map(|(one, next)| self.step(one, next).err());
        Err(bars.min_by_key(|bar| *bar == WayBarred::Edge).unwrap_or(WayBarred::Wall))
    }

    /// The nearest cell with room: one that can be walked to, if there is such.
    pub(crate) fn free_near(&self, cell: Hex) -> Option<Hex> {
        let [columns, rows] = self.ground.map.size();
        let walked = self.ground.has_room(cell).ok().and_then(|()| self.reach(cell).next());
        let mut around = (0..columns + rows).flat_map(|distance| cell.ring(distance));
        walked.map(|(free, _)| free).or_else(|| around.find(|other| self.may_end_in(*other).is_ok()))
    }
}
