//! Cells, points, facings, and where two lines cross.

use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::ops::{Add, Sub};

/// A pointy-topped cell, a yard across, in axial coordinates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Hex {
    pub q: i32,
    pub r: i32,
}

/// `x` is in 120ths of a yard, and `y`, downward, in 120ths of a row. Lines cross in these units as they do on the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

/// 0 to 5, clockwise from east.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(from = "u8")]
pub struct Facing(u8);

macro_rules! pair {
    ($kind:ident, $first:ident, $second:ident) => {
        impl $kind {
            pub const fn new($first: i32, $second: i32) -> Self {
                Self { $first, $second }
            }
        }

        impl From<[i32; 2]> for $kind {
            fn from([$first, $second]: [i32; 2]) -> Self {
                Self { $first, $second }
            }
        }

        impl From<$kind> for [i32; 2] {
            fn from(pair: $kind) -> Self {
                [pair.$first, pair.$second]
            }
        }

        impl Add for $kind {
            type Output = Self;

            fn add(self, other: Self) -> Self {
                Self::new(self.$first + other.$first, self.$second + other.$second)
            }
        }

        impl Sub for $kind {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                Self::new(self.$first - other.$first, self.$second - other.$second)
            }
        }
    };
}

pair!(Hex, q, r);
pair!(Point, x, y);

impl Hex {
    /// No coordinate of a cell is further from 0.
    pub const FARTHEST: i32 = 400;

    /// Odd rows stand half a cell to the right.
    pub fn at(column: i32, row: i32) -> Self {
        Self::new(column - row.div_euclid(2), row)
    }

    pub fn column(self) -> i32 {
        self.q + self.r.div_euclid(2)
    }

    pub fn is_within_limits(self) -> bool {
        self.q.unsigned_abs().max(self.r.unsigned_abs()) <= Self::FARTHEST as u32
    }

    pub fn centre(self) -> Point {
        Point::new(120 * self.q + 60 * self.r, 120 * self.r)
    }

    /// In cells, which are yards.
    pub fn distance(self, other: Self) -> u32 {
        let Self { q, r } = self - other;
        (q.unsigned_abs() + r.unsigned_abs() + (q + r).unsigned_abs()) / 2
    }

    pub fn next(self, facing: Facing) -> Self {
        self + [[1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]][facing.number()].into()
    }

    pub fn neighbours(self) -> [Self; 6] {
        Facing::ALL.map(|facing| self.next(facing))
    }

    /// The nearest facing, and the clockwise one on a tie.
    pub fn facing_to(self, other: Self) -> Facing {
        let nearness = |facing: Facing| facing.ahead().dot(other.centre() - self.centre());
        let is_nearest =
            |one: &Facing| nearness(*one) >= nearness(one.turned(-1)) && nearness(*one) > nearness(one.turned(1));
        Facing::ALL.into_iter().find(is_nearest).unwrap_or_default()
    }

    /// Its corners, at one `share`th of the size.
    pub fn corners(self, share: i32) -> [Point; 6] {
        Facing::ALL.map(|facing| self.centre() + facing.right_corner().over(share))
    }

    /// The cells along the straight line to `other`, with both ends.
    pub fn line_to(self, other: Self) -> impl Iterator<Item = Self> {
        let (steps, way) = (self.distance(other) as i32, other.centre() - self.centre());
        (0..=steps).map(move |step| (self.centre() + Point::new(way.x * step, way.y * step).over(steps.max(1))).cell())
    }

    /// The cells just `distance` away.
    pub fn ring(self, distance: u32) -> impl Iterator<Item = Self> {
        let mut cell = self + Self::new(0, -(distance as i32));
        (0..(6 * distance).max(1)).map(move |step| {
            let next = cell.next(Facing::from((step / distance.max(1)) as u8));
            std::mem::replace(&mut cell, next)
        })
    }
}

impl Point {
    /// No coordinate of a point is further from 0.
    pub const FARTHEST: i32 = 180 * Hex::FARTHEST;

    /// On the ground, a unit of `y` is this many of `x`. No rule uses it.
    pub const ROW_RATIO: f64 = 0.866_025_403_784_438_6;

    pub fn is_within_limits(self) -> bool {
        self.x.unsigned_abs().max(self.y.unsigned_abs()) <= Self::FARTHEST as u32
    }

    /// The cell that it lies in.
    pub fn cell(self) -> Hex {
        let row = (self.y + 60).div_euclid(120);
        let in_row = |r: i32| Hex::new((self.x - 60 * r + 60).div_euclid(120), r);
        let away = |cell: &Hex| (cell.centre() - self).square();
        [row, row - 1, row + 1].map(in_row).into_iter().min_by_key(away).unwrap_or_default()
    }

    pub(crate) fn over(self, divisor: i32) -> Self {
        Self::new(self.x / divisor, self.y / divisor)
    }

    /// Four times the product that gives angles on the ground.
    pub(crate) fn dot(self, other: Self) -> i64 {
        4 * i64::from(self.x) * i64::from(other.x) + 3 * i64::from(self.y) * i64::from(other.y)
    }

    pub(crate) fn square(self) -> i64 {
        self.dot(self)
    }

    /// On the ground, in 120ths of a yard.
    pub fn distance(self, other: Self) -> u32 {
        ((self - other).square() / 4).isqrt() as u32
    }

    pub(crate) fn cross(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.y) - i64::from(self.y) * i64::from(other.x)
    }

    pub(crate) fn lies_on(self, [from, to]: [Self; 2]) -> bool {
        (from - self).cross(to - self) == 0 && (from - self).dot(to - self) <= 0
    }

    /// The point of `line` that is nearest.
    pub fn onto(self, [from, to]: [Self; 2]) -> Self {
        let whole = (to - from).square().max(1);
        from.toward(to, (self - from).dot(to - from).clamp(0, whole), whole)
    }

    pub(crate) fn toward(self, other: Self, part: i64, whole: i64) -> Self {
        let share = |length: i32| (2 * i64::from(length) * part + whole).div_euclid(2 * whole) as i32;
        self + Self::new(share(other.x - self.x), share(other.y - self.y))
    }
}

impl From<u8> for Facing {
    fn from(number: u8) -> Self {
        Self(number % 6)
    }
}

impl Facing {
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub fn number(self) -> usize {
        self.0.into()
    }

    /// Clockwise.
    pub fn turned(self, sixths: i32) -> Self {
        Self((i32::from(self.0) + sixths).rem_euclid(6) as u8)
    }

    /// From a cell's centre to that of the next.
    pub fn ahead(self) -> Point {
        Hex::default().next(self).centre()
    }

    /// From a cell's centre to the corner on the right hand.
    pub(crate) fn right_corner(self) -> Point {
        [[0, 80], [-60, 40], [-60, -40], [0, -80], [60, -40], [60, 40]][self.number()].into()
    }
}

/// How far along a line, from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Share {
    pub part: i64,
    /// Above 0.
    pub whole: i64,
}

impl Share {
    pub fn compare(self, other: Self) -> Ordering {
        (i128::from(self.part) * i128::from(other.whole)).cmp(&(i128::from(other.part) * i128::from(self.whole)))
    }
}

/// Where `line` crosses or touches `other`, ends included. One that runs along it does not.
pub(crate) fn crossing([start, end]: [Point; 2], [from, to]: [Point; 2]) -> Option<Share> {
    let (way, side, offset) = (end - start, to - from, from - start);
    let sign = way.cross(side).signum();
    let [whole, part, of_other] = [way.cross(side), offset.cross(side), offset.cross(way)].map(|area| area * sign);
    (whole > 0 && (0..=whole).contains(&part) && (0..=whole).contains(&of_other)).then_some(Share { part, whole })
}

/// Whether two lines have any point in common.
pub(crate) fn touches(line: [Point; 2], other: [Point; 2]) -> bool {
    crossing(line, other).is_some() || line.iter().any(|end| end.lies_on(other)) || other[0].lies_on(line)
}
