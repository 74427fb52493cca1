//! The way to a cell over the bare ground, remembered for each cell that is gone to.

use super::memory::Memo;
use crate::game::MapRules;
use crate::map::{Facing, Ground, Hex, Map, MapState, Walker};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// No more cells are kept in all the slopes together, whatever the size of the map.
const MOST_CELLS: usize = 4_000_000;
pub(super) const NO_WAY: u32 = u32::MAX;

#[derive(Clone, Copy, Default)]
pub(crate) struct Step {
    is_known: bool,
    /// With every door open. `None` where the way is barred even then.
    pub cost: Option<u16>,
    pub has_door: bool,
    /// A move can end in the cell that it enters.
    pub has_room: bool,
}

/// The cost from each cell to one goal, worked out only as far as has been asked.
struct Slope {
    costs: Vec<u32>,
    edge: BinaryHeap<Reverse<(u32, Hex)>>,
}

/// A map on which some things are broken.
pub(crate) struct Floor {
    size: [i32; 2],
    /// With every door open, and with every one closed.
    states: [MapState; 2],
    steps: Vec<[Step; 6]>,
    slopes: Vec<Slope>,
    goals: Memo<Hex, usize>,
}

#[derive(Default)]
pub(crate) struct Routes {
    /// By the number of what is broken.
    floors: Memo<u32, Floor>,
    /// By cell, who is there while a move is sought.
    pub crowd: Vec<Occupant>,
    pub path: Vec<Hex>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Occupant {
    #[default]
    Nobody,
    /// Someone who can be passed.
    Other,
    Foe,
}

impl Routes {
    fn cells(&self) -> usize {
        self.floors.values().map(|floor| floor.steps.len() * (12 + floor.slopes.len())).sum()
    }

    pub fn size(&self) -> usize {
        self.cells() / 40
    }

    /// It is to be given back.
    pub fn take_floor(&mut self, breaches: u32, broken: &[u32], map: &Map) -> Floor {
        if self.cells() > MOST_CELLS {
            self.floors.clear();
        }
        self.floors.remove(&breaches).unwrap_or_else(|| {
            let closed = MapState { open: Vec::new(), worn: broken.iter().map(|id| (*id, 0)).collect() };
            let open = MapState {
                open: map.walls().iter().filter(|wall| wall.is_door).map(|wall| wall.id).collect(),
                ..closed.clone()
            };
            let size = map.size().map(|side| side as i32);
            let steps = vec![Default::default(); (size[0] * size[1]) as usize];
            self.crowd.resize(steps.len(), Occupant::Nobody);
            Floor { size, states: [open, closed], steps, slopes: Vec::new(), goals: Memo::default() }
        })
    }

    pub fn give_back(&mut self, breaches: u32, floor: Floor) {
        self.floors.insert(breaches, floor);
    }
}

impl Floor {
    /// `None` off the map.
    pub fn place_of(&self, cell: Hex) -> Option<usize> {
        let (column, [columns, rows]) = (cell.column(), self.size);
        (column >= 0 && column < columns && cell.r >= 0 && cell.r < rows).then(|| (cell.r * columns + column) as usize)
    }

    /// From the cell at `place`, which is `from`.
    pub fn step(&mut self, place: usize, from: Hex, facing: Facing, map: &Map, rules: &MapRules) -> Step {
        let step = &mut self.steps[place][facing.number()];
        if !step.is_known {
            let ([open, closed], to) = (self.states.each_ref().map(|state| Ground { map, state }), from.next(facing));
            let cost = Walker { ground: open, rules, foes: Vec::new(), taken: Vec::new() }.step(from, to).ok();
            let has_door = cost.is_some() && !self.states[0].open.is_empty() && closed.door_between(from, to).is_some();
            *step = Step {
                is_known: true,
                cost: cost.map(|cost| cost as u16),
                has_door,
                has_room: open.has_room(to).is_ok(),
            };
        }
        *step
    }

    /// The number of the slope to `goal`, which is then right for every cell that is no farther from it than `from`.
    pub fn slope(&mut self, goal: Hex, from: Hex, map: &Map, rules: &MapRules) -> Option<usize> {
        let (end, start) = self.place_of(goal).zip(self.place_of(from))?;
        let number = *self.goals.entry(goal).or_insert(self.slopes.len());
        if number == self.slopes.len() {
            self.slopes
                .push(Slope { costs: vec![NO_WAY; self.steps.len()], edge: BinaryHeap::from([Reverse((0, goal))]) });
            self.slopes[number].costs[end] = 0;
        }
        while let Some(&Reverse((cost, cell))) = self.slopes[number].edge.peek()
            && cost <= self.slopes[number].costs[start]
        {
            self.slopes[number].edge.pop();
            for facing in Facing::ALL {
                let other = cell.next(facing);
                let Some(place) = self.place_of(other).filter(|place| self.slopes[number].costs[*place] > cost) else {
                    continue;
                };
                let step = self.step(place, other, facing.turned(3), map, rules);
                let whole = step
                    .cost
                    .map_or(NO_WAY, |own| cost + u32::from(own) + if step.has_door { rules.handling } else { 0 });
                let slope = &mut self.slopes[number];
                if whole < slope.costs[place] {
                    slope.costs[place] = whole;
                    slope.edge.push(Reverse((whole, other)));
                }
            }
        }
        (self.slopes[number].costs[start] != NO_WAY).then_some(number)
    }

    pub fn cost(&self, slope: usize, place: usize) -> u32 {
        self.slopes[slope].costs[place]
    }
}
