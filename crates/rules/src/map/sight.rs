//! What hides each part of a body from one place.

use super::index::Entry;
use super::{Facing, Ground, Hex, Point, Share, Thing, Wall, crossing};
use crate::game::{Hand, Part, PartKind};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

/// No part, and no lean, is further than this from its cell's centre.
const SPREAD: i32 = 120;
/// The same for someone who is not prone, which is also how wide they are as cover.
const UPRIGHT_SPREAD: i32 = 40;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Copy, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Stance {
    #[default]
    Standing,
    Crouching,
    Prone,
}

/// In tenths of a yard.
struct Heights {
    eye: u32,
    head: u32,
    trunk: u32,
    legs: u32,
    top: u32,
}

impl Stance {
    pub const ALL: [Self; 3] = [Self::Standing, Self::Crouching, Self::Prone];

    fn heights(self) -> Heights {
        match self {
            Self::Standing => Heights { eye: 15, head: 17, trunk: 12, legs: 5, top: 18 },
            Self::Crouching => Heights { eye: 11, head: 11, trunk: 8, legs: 3, top: 12 },
            Self::Prone => Heights { eye: 3, head: 2, trunk: 2, legs: 2, top: 3 },
        }
    }
}

/// Someone as the map has them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Figure {
    pub at: Hex,
    pub facing: Facing,
    pub stance: Stance,
    /// By a mount.
    pub raised: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocker<'a> {
    Wall(&'a Wall),
    Thing(&'a Thing),
    /// Their place among the people who were given.
    Person(usize),
}

/// A blocker, with what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InTheWay<'a> {
    pub blocker: Blocker<'a>,
    pub value: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sight<'a> {
    pub distance: u32,
    pub from_behind: bool,
    /// From some view, some part is hidden by nothing but people.
    pub is_seen: bool,
    /// For each part, from the target outward.
    pub cover: Vec<Vec<InTheWay<'a>>>,
}

/// Who looks at whom, past whom.
#[derive(Clone, Copy)]
pub struct Looking<'a> {
    pub from: Figure,
    /// The centre of an area does not.
    pub leans: bool,
    pub target: Figure,
    pub parts: &'a [Part],
    pub people: &'a [Figure],
    pub person_value: u32,
}

#[derive(Clone, Copy)]
struct Raised {
    point: Point,
    height: u32,
}

/// Something that may hide a part.
struct Candidate<'a> {
    what: InTheWay<'a>,
    height: u32,
    /// Its value before any wear, so that the cells of one car stay one cover.
    whole: u32,
    /// A wall has only the first two.
    corners: [Point; 6],
}

impl Figure {
    /// With their feet, or if they lie, their head.
    pub(crate) fn takes_up(&self, cell: Hex) -> bool {
        self.at == cell || (self.stance == Stance::Prone && self.at.next(self.facing) == cell)
    }

    /// How far a line to a part of theirs can stray from that to their centre.
    fn spread(&self) -> i32 {
        if self.stance == Stance::Prone { SPREAD } else { UPRIGHT_SPREAD }
    }

    /// Whether someone in the cell `person` can be cover against an attacker in the cell `from`.
    pub(crate) fn may_be_hidden_by(&self, person: Hex, from: Hex) -> bool {
        let farthest = from.distance(self.at) + if self.stance == Stance::Prone { 2 } else { 0 };
        let (start, way) = (from.centre(), self.at.centre() - from.centre());
        let width = i64::from(self.spread() + UPRIGHT_SPREAD) * i64::from(way.x.abs() + way.y.abs());
        way.cross(person.centre() - start).abs() <= width
            && person != self.at
            && (2..=farthest).contains(&person.distance(from))
    }

    fn place_of(&self, part: &Part) -> Raised {
        let heights = self.stance.heights();
        let ahead = if self.stance == Stance::Prone { self.facing.ahead() } else { Point::default() };
        let corner = match part.side() {
            Hand::Right => self.facing.right_corner(),
            Hand::Left => self.facing.turned(3).right_corner(),
            Hand::Neither => Point::default(),
        };
        let (offset, height) = match part.kind {
            PartKind::Head => (ahead, heights.head),
            _ if part.below_waist => (corner.over(4), heights.legs),
            PartKind::Limb => (ahead.over(2) + corner.over(2), heights.trunk),
            PartKind::Trunk => (ahead.over(2), heights.trunk),
        };
        Raised { point: self.at.centre() + offset, height }
    }
}

impl Candidate<'_> {
    /// The place nearest the part at which it hides it.
    fn hides(&self, eye: Raised, part: Raised) -> Option<Share> {
        let rise = i64::from(part.height) - i64::from(eye.height);
        let above_eye = i64::from(self.height) - i64::from(eye.height);
        let hides = |at: &Share| 0 < at.part && at.part < at.whole && rise * at.part <= above_eye * at.whole;
        let sides = if matches!(self.what.blocker, Blocker::Wall(_)) { 1 } else { 6 };
        let crossings = (0..sides)
            .filter_map(|side| crossing([eye.point, part.point], [self.corners[side], self.corners[(side + 1) % 6]]));
        crossings.filter(hides).max_by(|one, other| one.compare(*other))
    }

    fn counts_as_one_with(&self, at: Share, other: &Self, others_place: Share) -> bool {
        match (self.what.blocker, other.what.blocker) {
            (Blocker::Wall(_), Blocker::Wall(_)) => at.compare(others_place) == Ordering::Equal,
            (Blocker::Thing(_), Blocker::Thing(_)) => (self.height, self.whole) == (other.height, other.whole),
            _ => false,
        }
    }
}

fn cover_of<'a>(eye: Raised, part: Raised, candidates: &[Candidate<'a>]) -> Vec<InTheWay<'a>> {
    let mut met: Vec<(Share, &Candidate)> =
        candidates.iter().filter_map(|one| Some((one.hides(eye, part)?, one))).collect();
    met.sort_by(|(at, one), (others_place, other)| {
        others_place.compare(*at).then(other.what.value.cmp(&one.what.value))
    });
    let counts = |place: &usize| {
        let (at, one) = met[*place];
        !met[..*place].iter().any(|(others_place, other)| one.counts_as_one_with(at, other, *others_place))
    };
    (0..met.len()).filter(counts).map(|place| met[place].1.what).collect()
}

impl<'a> Ground<'a> {
    /// Those that lie between the two, or at either.
    fn candidates(&self, looking: &Looking) -> Vec<Candidate<'a>> {
        let (from, target) = (looking.from.at, looking.target.at);
        let (start, way) = (from.centre(), target.centre() - from.centre());
        let width = i64::from(looking.target.spread()) * i64::from(way.x.abs() + way.y.abs());
        let is_beside = |corners: &[Point; 6]| {
            let sides = corners.map(|corner| way.cross(corner - start));
            sides.iter().all(|side| *side > width) || sides.iter().all(|side| *side < -width)
        };
        let mut entries = Vec::with_capacity(64);
        self.map.near([start, target.centre()], SPREAD, |entry| entries.push(entry));
        entries.sort_unstable();
        entries.dedup();

        let likeness = |thing: &Thing| (thing.height, self.map.kind(thing.kind).value);
        let underfoot = self.thing_at(from).filter(|thing| !thing.shape.is_narrow()).map(likeness);
        let candidate = |blocker, value, height, corners| Candidate {
            what: InTheWay { blocker, value },
            height,
            whole: value,
            corners,
        };
        let of_map = entries.into_iter().filter_map(|entry| match entry {
            Entry::Wall(place) => {
                let wall = Some(&self.map.walls[place as usize]).filter(|wall| self.state.stands(wall.id))?;
                let [one, other] = wall.line;
                Some(candidate(
                    Blocker::Wall(wall),
                    self.value(wall.id, wall.kind),
                    wall.height,
                    [one, other, one, other, one, other],
                ))
            }
            Entry::Thing(place) => {
                let thing = &self.map.things[place as usize];
                let counts = self.state.stands(thing.id) && thing.at != target && Some(likeness(thing)) != underfoot;
                let corners = thing.at.corners(if thing.shape.is_narrow() { 4 } else { 1 });
                counts.then(|| Candidate {
                    whole: likeness(thing).1,
                    ..candidate(Blocker::Thing(thing), self.value(thing.id, thing.kind), thing.height, corners)
                })
            }
        });
        let mut all: Vec<Candidate> = of_map.filter(|one| !is_beside(&one.corners)).collect();
        for (place, person) in looking.people.iter().enumerate() {
            if looking.target.may_be_hidden_by(person.at, from) {
                let top = self.level(person.at) + person.raised + person.stance.heights().top;
                all.push(candidate(Blocker::Person(place), looking.person_value, top, person.at.corners(2)));
            }
        }
        all
    }

    /// What a wall would cut off from its figure is put at the centre.
    fn held_in(figure: &Figure, level: u32, place: Raised, candidates: &[Candidate]) -> Raised {
        let (centre, height) = (figure.at.centre(), place.height + level + figure.raised);
        let cuts_off = |one: &Candidate| match one.what.blocker {
            Blocker::Wall(wall) if wall.height >= height => {
                crossing([centre, place.point], wall.line).is_some() || place.point.lies_on(wall.line)
            }
            _ => false,
        };
        let is_cut_off = place.point != centre && candidates.iter().any(cuts_off);
        Raised { point: if is_cut_off { centre } else { place.point }, height }
    }

    /// Of the attacker's views, the one that leaves the fewest parts hidden.
    pub fn sight(&self, looking: &Looking) -> Sight<'a> {
        let Looking { from, target, .. } = looking;
        let candidates = self.candidates(looking);
        let [own_level, targets_level] = [from.at, target.at].map(|cell| self.level(cell));
        let place = |part| Self::held_in(target, targets_level, target.place_of(part), &candidates);
        let parts: Vec<Raised> = looking.parts.iter().map(place).collect();
        let facing = from.at.facing_to(target.at);
        let leans = [Point::default(), facing.right_corner().over(2), facing.turned(3).right_corner().over(2)];

        let hidden = |cover: &[Vec<InTheWay>]| cover.iter().filter(|covers| !covers.is_empty()).count();
        let (mut best, mut is_seen): (Option<Vec<_>>, bool) = (None, false);
        for lean in &leans[..if looking.leans { 3 } else { 1 }] {
            let eye = Raised { point: from.at.centre() + *lean, height: from.stance.heights().eye };
            let eye = Self::held_in(from, own_level, eye, &candidates);
            let cover: Vec<_> = parts.iter().map(|part| cover_of(eye, *part, &candidates)).collect();
            is_seen |= cover.iter().any(|covers| covers.iter().all(|one| matches!(one.blocker, Blocker::Person(_))));
            if best.as_ref().is_none_or(|best| hidden(&cover) < hidden(best)) {
                best = Some(cover);
            }
            if best.as_ref().is_some_and(|best| hidden(best) == 0) {
                break;
            }
        }
        Sight {
            distance: from.at.distance(target.at),
            from_behind: target.facing.ahead().dot(from.at.centre() - target.at.centre()) < 0,
            is_seen,
            cover: best.unwrap_or_default(),
        }
    }
}
