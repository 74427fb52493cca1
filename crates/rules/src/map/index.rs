//! Finding the walls and things near a line, however many are far from it.

use super::{Map, Point};
use std::cell::OnceCell;

/// The side of a square of the index.
const SQUARE: i32 = 240;

/// A place in a map's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Entry {
    Wall(u32),
    Thing(u32),
}

/// What reaches into each square.
#[derive(Debug, Default)]
pub(super) struct Index {
    /// The numbers of the first square and of the last.
    first: Point,
    last: Point,
    squares: Vec<Vec<Entry>>,
}

/// It is built when it is first asked for, and is no part of a map's value. A copy is about to be changed, so it has none.
#[derive(Debug, Default)]
pub(super) struct LazyIndex(OnceCell<Index>);

impl Clone for LazyIndex {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PartialEq for LazyIndex {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for LazyIndex {}

impl Index {
    fn of(map: &Map) -> Self {
        let walls = map.walls.iter().zip(0..).map(|(wall, place)| (wall.line, 0, Entry::Wall(place)));
        let things = map.things.iter().zip(0..).map(|(thing, place)| ([thing.at.centre(); 2], 80, Entry::Thing(place)));
        let all = walls.chain(things);
        let mut index = Self::default();
        for Point { x, y } in all.clone().flat_map(|(line, ..)| line) {
            let (x, y) = (x.div_euclid(SQUARE), y.div_euclid(SQUARE));
            index.first = Point::new(index.first.x.min(x - 1), index.first.y.min(y - 1));
            index.last = Point::new(index.last.x.max(x + 1), index.last.y.max(y + 1));
        }
        let mut squares = vec![Vec::new(); index.place(index.last.x, index.last.y) + 1];
        for (line, margin, entry) in all {
            index.along(line, margin, |square| squares[square].push(entry));
        }
        Self { squares, ..index }
    }

    fn place(&self, column: i32, row: i32) -> usize {
        ((row - self.first.y) * (self.last.x - self.first.x + 1) + column - self.first.x) as usize
    }

    /// Each square that has a point within `margin` of `line`, in both coordinates.
    fn along(&self, [from, to]: [Point; 2], margin: i32, mut visit: impl FnMut(usize)) {
        let [top, bottom] = if from.y <= to.y { [from, to] } else { [to, from] };
        let squares = |least: i32, most: i32, first: i32, last: i32| {
            (least - margin).div_euclid(SQUARE).max(first)..=(most + margin).div_euclid(SQUARE).min(last)
        };
        for row in squares(top.y, bottom.y, self.first.y, self.last.y) {
            let x_at =
                |y: i32| top.toward(bottom, (y.clamp(top.y, bottom.y) - top.y).into(), (bottom.y - top.y).into()).x;
            let [one, other] = if top.y == bottom.y {
                [top.x, bottom.x]
            } else {
                [row * SQUARE - margin, (row + 1) * SQUARE + margin].map(x_at)
            };
            // One more for rounding.
            for column in squares(one.min(other) - 1, one.max(other) + 1, self.first.x, self.last.x) {
                visit(self.place(column, row));
            }
        }
    }
}

impl Map {
    /// All that comes within `margin` of `line`, and some more. An entry may come several times.
    pub(super) fn near(&self, line: [Point; 2], margin: i32, mut visit: impl FnMut(Entry)) {
        let index = self.index.0.get_or_init(|| Index::of(self));
        index.along(line, margin, |square| index.squares[square].iter().copied().for_each(&mut visit));
    }
}
