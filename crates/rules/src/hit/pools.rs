//! The points that a character has, and the harm that takes them.

use crate::basics::is_default;
use crate::basics::{Pairs, limits};
use crate::game::{HouseRules, Pool};
use serde::{Deserialize, Serialize};

/// A number for each of a game's pools but the first, in order of id.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "Pairs<Pool, i32>", into = "Pairs<Pool, i32>")]
pub struct ByPool([(Pool, i32); limits::POOLS - 1]);

impl ByPool {
    pub fn iter(&self) -> impl Iterator<Item = (Pool, i32)> {
        self.0.iter().copied().take_while(|(pool, _)| !pool.0.is_empty())
    }

    pub fn get(&self, pool: Pool) -> Option<i32> {
        self.iter().find(|(other, _)| *other == pool).map(|(_, number)| number)
    }

    /// One that there is no room for is left out.
    pub fn set(&mut self, pool: Pool, number: i32) {
        let place = self.iter().take_while(|(other, _)| *other < pool).count();
        let (is_new, rest) = (self.get(pool).is_none(), &mut self.0[place..]);
        rest.rotate_right(usize::from(is_new && !rest.is_empty()));
        rest.first_mut().into_iter().for_each(|entry| *entry = (pool, number));
    }
}

impl TryFrom<Pairs<Pool, i32>> for ByPool {
    type Error = crate::basics::ValidationError;

    fn try_from(pairs: Pairs<Pool, i32>) -> Result<Self, Self::Error> {
        let mut all = Self::default();
        pairs.iter().filter(|(pool, _)| !pool.0.is_empty()).for_each(|&(pool, number)| all.set(pool, number));
        crate::basics::require(pairs.iter().len() < limits::POOLS, Self::Error::TooMany(limits::POOLS)).map(|()| all)
    }
}

impl From<ByPool> for Pairs<Pool, i32> {
    fn from(all: ByPool) -> Self {
        all.iter().collect()
    }
}

impl std::fmt::Debug for ByPool {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

/// The points that a character has left. Where a pool is by part, they are those of one part, or all added up.
#[derive(Clone, Debug, PartialEq, Eq, Copy, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Pools {
    pub hit_points: i32,
    /// Those of the game's other pools that they have.
    #[serde(default, skip_serializing_if = "is_default")]
    pub others: ByPool,
    /// Some state puts them down.
    #[serde(default, skip_serializing_if = "is_default")]
    pub down: bool,
}

impl Pools {
    /// Those of the standard game. `critical` is `None` where there is no such pool.
    pub fn new(hit_points: i32, critical: Option<i32>) -> Self {
        let mut pools = Self { hit_points, down: critical.unwrap_or(hit_points) == 0, ..Self::default() };
        critical.into_iter().for_each(|points| pools.set(Pool::Critical, points));
        pools
    }

    pub fn is_down(self) -> bool {
        self.down
    }

    /// `None` where they have no such pool.
    pub fn of(&self, pool: Pool) -> Option<i32> {
        if pool == Pool::HitPoints { Some(self.hit_points) } else { self.others.get(pool) }
    }

    /// 0 where they have no such pool.
    pub fn get(&self, pool: Pool) -> i32 {
        self.of(pool).unwrap_or(0)
    }

    pub fn set(&mut self, pool: Pool, points: i32) {
        if pool == Pool::HitPoints { self.hit_points = points } else { self.others.set(pool, points) }
    }

    /// Hit points first.
    pub fn iter(&self) -> impl Iterator<Item = (Pool, i32)> {
        [(Pool::HitPoints, self.hit_points)].into_iter().chain(self.others.iter())
    }

    /// The points that `harm` leaves. Whether they are down stays as it is.
    pub fn after(mut self, harm: Harm, rules: &HouseRules) -> Self {
        let drains = Drains::of(rules, &self);
        let mut left = drains.spread(rules, |pool| self.get(pool));
        drains.take(&mut left, &drains.spread(rules, |pool| harm.on(pool) as i32));
        drains.gather(rules, &left, &mut self);
        self
    }
}

/// Damage dealt, before the pools clamp or spill.
#[derive(Clone, Debug, PartialEq, Eq, Copy, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Harm {
    pub wounds: u32,
    pub bruises: u32,
    /// Dealt straight to other pools than hit points.
    #[serde(default, skip_serializing_if = "is_default")]
    pub others: ByPool,
}

/// No harm is counted as more, so that sums and differences of it fit.
const MOST_HARM: u32 = 1 << 29;

impl Harm {
    pub fn new(wounds: u32, bruises: u32) -> Self {
        Self { wounds, bruises, others: ByPool::default() }
    }

    /// With so much more on `pool`. On hit points, that is wounds.
    pub fn with(mut self, pool: Pool, points: u32) -> Self {
        if pool == Pool::HitPoints {
            self.wounds = self.wounds.saturating_add(points);
        } else if points > 0 {
            self.others.set(pool, self.on(pool).saturating_add(points).min(MOST_HARM) as i32);
        }
        self
    }

    pub fn on(&self, pool: Pool) -> u32 {
        let points = if pool == Pool::HitPoints {
            self.wounds.saturating_add(self.bruises)
        } else {
            self.others.get(pool).unwrap_or(0).max(0) as u32
        };
        points.min(MOST_HARM)
    }

    pub fn plus(self, other: Self) -> Self {
        let sum =
            Self { bruises: self.bruises.saturating_add(other.bruises), ..self.with(Pool::HitPoints, other.wounds) };
        other.others.iter().fold(sum, |sum, (pool, _)| sum.with(pool, other.on(pool)))
    }

    /// On all the pools together.
    pub fn total(self) -> u32 {
        self.others.iter().fold(self.on(Pool::HitPoints), |sum, (pool, _)| sum.saturating_add(self.on(pool)))
    }

    pub(crate) fn is_within_limits(&self) -> bool {
        self.wounds.max(self.bruises) <= limits::VALUE
            && self.others.iter().all(|(_, points)| (1..=limits::VALUE as i32).contains(&points))
    }
}

/// A number for each pool, in the game's order.
pub(crate) type Points = [i32; limits::POOLS];

#[derive(Clone, Copy, Default, PartialEq)]
struct Drain {
    is_there: bool,
    floor: i32,
    spills_into: Option<usize>,
}

/// How one character's pools take harm, in the game's order.
#[derive(Clone, PartialEq)]
pub(crate) struct Drains {
    all: [Drain; limits::POOLS],
    count: usize,
}

impl Drains {
    pub fn of(rules: &HouseRules, pools: &Pools) -> Self {
        let mut all = [Drain::default(); limits::POOLS];
        for (drain, kind) in all.iter_mut().zip(&rules.pools) {
            let into = kind.spills_into.filter(|into| pools.of(*into).is_some());
            let spills_into = rules.pools.iter().position(|other| Some(other.id) == into);
            let floor = if kind.below_zero && spills_into.is_none() { -(limits::VALUE as i32) } else { 0 };
            *drain = Drain { is_there: pools.of(kind.id).is_some(), floor, spills_into };
        }
        Self { all, count: rules.pools.len() }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn spread(&self, rules: &HouseRules, of: impl Fn(Pool) -> i32) -> Points {
        std::array::from_fn(|place| rules.pools.get(place).map_or(0, |kind| of(kind.id)))
    }

    pub fn gather(&self, rules: &HouseRules, left: &Points, pools: &mut Pools) {
        let all = rules.pools.iter().zip(left).zip(&self.all);
        all.filter(|(_, drain)| drain.is_there).for_each(|((kind, points), _)| pools.set(kind.id, *points));
    }

    /// What a pool cannot take spills over, or else is lost.
    #[inline]
    pub fn take(&self, left: &mut Points, harm: &Points) {
        for (first, &points) in harm[..self.count].iter().enumerate() {
            let (mut next, mut points) = (Some(first), points);
            while let Some(place) = next.filter(|place| points > 0 && self.all[*place].is_there) {
                let taken = points.min(left[place].saturating_sub(self.all[place].floor).max(0));
                left[place] -= taken;
                (next, points) = (self.all[place].spills_into, points - taken);
            }
        }
    }
}
