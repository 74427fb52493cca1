//! Parts are independent once it is known how many blows each took. So each is solved alone over blows, wear and
//! harm, and the parts are joined by binomial convolution. It goes a blow at a time, so that it can pause.

use super::{Barrage, Shot, Struck};
use crate::hit::{Encounter, Layer};

const NEGLIGIBLE: f64 = 1e-18;
/// What a sum of chances may lack by rounding alone.
const ROUNDING: f64 = 1e-13;
/// Numbers held at a time, which makes 12 MB.
const MOST_CELLS: usize = 1_500_000;
/// Multiplications for one blow, which take a few milliseconds.
const MOST_WORK: usize = 8_000_000;
/// What one call of the resolver costs, in multiplications.
const RESOLVING: usize = 200;

/// The chance of each harm that leaves the target standing. What is missing from the sum is the chance to be down.
#[derive(Clone, Default)]
struct Standing {
    /// The harm of the first entry.
    least: usize,
    chances: Vec<f64>,
    total: f64,
}

impl Standing {
    fn of(row: &[f64]) -> Self {
        let least = row.iter().position(|&chance| chance > NEGLIGIBLE).unwrap_or(row.len());
        let end = row.iter().rposition(|&chance| chance > NEGLIGIBLE).map_or(least, |last| last + 1);
        Self { least, chances: row[least..end].to_vec(), total: row[least..end].iter().sum() }
    }

    /// Adds itself to `row`, moved up by `harm` and scaled by `weight`. Gives the work done.
    fn add_to(&self, row: &mut [f64], harm: usize, weight: f64) -> usize {
        let start = self.least.saturating_add(harm);
        let count = row.len().saturating_sub(start).min(self.chances.len());
        // A plain loop, since a build for size leaves an iterator's steps as calls.
        let chances = &self.chances[..count];
        let mut index = 0;
        let Some(row) = row.get_mut(start..start.saturating_add(count)) else { return 1 };
        while index < count {
            row[index] += weight * chances[index];
            index += 1;
        }
        count + 1
    }
}

/// What a blow can do to a part at one stage of wear: the harm, whether it wears further, and the chance.
type Stage = Vec<(usize, bool, f64)>;

/// What is left to spend. Past it, an estimate is the better way.
struct Budget {
    work: usize,
    cells: usize,
}

impl Budget {
    fn spend(&mut self, work: usize) -> Option<()> {
        self.work.checked_sub(work).map(|left| self.work = left)
    }

    fn keep(&mut self, row: &[f64]) -> Option<Standing> {
        let standing = Standing::of(row);
        self.cells = self.cells.checked_sub(standing.chances.len())?;
        self.spend(row.len()).map(|()| standing)
    }
}

/// What stands before several parts, and ties them together if it wears.
#[derive(Clone, Copy)]
struct Shared {
    shield: bool,
    cover: bool,
}

impl Shared {
    fn has(self, layer: Layer) -> bool {
        (self.shield && layer == Layer::Shield) || (self.cover && matches!(layer, Layer::Cover(_)))
    }
}

/// One part alone. Any blow that wears it must leave it the same, so that its stages form one chain.
struct Lane {
    stages: Vec<Stage>,
    /// The part at the stage after those, if it can wear further.
    next: Option<Vec<Shot>>,
    by_wear: Vec<Standing>,
    /// After 0, 1, … blows on it.
    by_blows: Vec<Standing>,
}

impl Lane {
    fn next_stage(&mut self, hits: f64, shared: Shared, budget: &mut Budget) -> Option<()> {
        let Some(mut shots) = self.next.take() else { return Some(()) };
        let mut stage: Stage = Vec::from_iter((hits < 1.0).then_some((0, false, 1.0 - hits)));
        let mut worn: Option<Encounter> = None;
        for Shot { encounter, damages, .. } in &mut shots {
            budget.spend(RESOLVING * damages.len())?;
            for &(damage, chance) in damages.iter() {
                encounter.strike_at_any_health(damage).then_some(())?;
                let (harm, wears) = (encounter.harm_in_all() as usize, encounter.wears());
                if wears {
                    let is_chain = worn.get_or_insert_with(|| encounter.clone()).wear().eq(encounter.wear());
                    (is_chain && !encounter.worn_layers().any(|layer| shared.has(layer))).then_some(())?;
                }
                match stage.iter_mut().rfind(|other| (other.0, other.1) == (harm, wears)) {
                    Some(other) => other.2 += chance * hits,
                    None => stage.push((harm, wears, chance * hits)),
                }
            }
        }
        self.next = worn.map(|worn| {
            shots.iter_mut().for_each(|shot| shot.encounter.wear_as(&worn));
            shots
        });
        self.stages.push(stage);
        Some(())
    }

    fn next_blow(&mut self, points: usize, budget: &mut Budget) -> Option<()> {
        // Held twice for a moment: as rows, and as what is kept of them.
        let cells = Some((self.stages.len() + 1) * points).filter(|cells| 2 * cells <= budget.cells)?;
        budget.spend(cells)?;
        let (mut rows, mut any_wear) = (vec![0.0; cells], vec![0.0; points]);
        for (wear, (standing, stage)) in self.by_wear.iter().zip(&self.stages).enumerate() {
            for &(harm, wears, chance) in stage {
                let row = &mut rows[(wear + usize::from(wears)) * points..][..points];
                budget.spend(standing.add_to(row, harm, chance))?;
            }
        }
        self.by_wear = rows.chunks(points).map(Standing::of).collect();
        self.by_wear.iter().for_each(|standing| _ = standing.add_to(&mut any_wear, 0, 1.0));
        self.by_blows.push(budget.keep(&any_wear)?);
        Some(())
    }
}

/// The parts so far with one more.
struct Join {
    lane: usize,
    /// That a blow on any of them lands on the new one.
    share: f64,
    /// The chance that it takes each number of the blows: a row of Pascal's triangle.
    splits: Vec<f64>,
    by_blows: Vec<Standing>,
}

impl Join {
    fn next_blow(&mut self, so_far: &[Standing], new: &[Standing], points: usize, budget: &mut Budget) -> Option<()> {
        self.splits.push(0.0);
        let mut fewer = 0.0;
        for split in &mut self.splits {
            (*split, fewer) = (*split * (1.0 - self.share) + fewer * self.share, *split);
        }
        let mut row = vec![0.0; points];
        for ((one, other), split) in so_far.iter().rev().zip(new).zip(&self.splits) {
            // The shorter one drives the loop.
            let (one, other) = if one.chances.len() < other.chances.len() { (other, one) } else { (one, other) };
            // Harm past this leaves nobody standing.
            let end = points.saturating_sub(one.least);
            let mut work = 0;
            for (harm, chance) in (other.least..end).zip(&other.chances) {
                if split * chance * one.total > NEGLIGIBLE {
                    work += one.add_to(&mut row, harm, split * chance);
                }
            }
            budget.spend(work)?;
        }
        self.by_blows.push(budget.keep(&row)?);
        Some(())
    }
}

pub(super) struct Solver {
    lanes: Vec<Lane>,
    /// They start from the first lane.
    joins: Vec<Join>,
    budget: Budget,
    down: f64,
    /// The harm that puts the target down.
    points: usize,
    hits: f64,
    shared: Shared,
}

impl Solver {
    pub fn new(barrage: &Barrage, points: usize) -> Self {
        let mut lanes = Vec::<Lane>::new();
        let mut joins = Vec::new();
        let mut joined = 0.0;
        let unhurt = || vec![Standing::of(&[1.0])];
        let struck = || barrage.parts.iter().filter(|part| part.lands > 0.0);
        for Struck { shots, lands: chance, .. } in struck() {
            // Parts alike, such as two legs in one mail, are solved once.
            let lane = lanes.iter().position(|lane| lane.next.as_ref() == Some(shots)).unwrap_or(lanes.len());
            joined += chance;
            if !lanes.is_empty() {
                joins.push(Join { lane, share: chance / joined, splits: vec![1.0], by_blows: unhurt() });
            }
            if lane == lanes.len() {
                lanes.push(Lane {
                    stages: Vec::new(),
                    next: Some(shots.clone()),
                    by_wear: unhurt(),
                    by_blows: unhurt(),
                });
            }
        }
        let count = |has: fn(&Struck) -> bool| struck().filter(|part| has(part)).count();
        let shared = Shared {
            shield: count(|part| part.target.shield > 0) > 1,
            cover: count(|part| !part.target.cover.is_empty()) > 1,
        };
        Self {
            points,
            hits: barrage.hits,
            shared,
            lanes,
            joins,
            budget: Budget { work: 0, cells: MOST_CELLS },
            down: 0.0,
        }
    }

    /// The chance to be down after one blow more. `None` where that would take too much time or memory.
    pub fn next_blow(&mut self) -> Option<f64> {
        let points = self.points;
        let budget = &mut self.budget;
        budget.work = MOST_WORK;
        for lane in &mut self.lanes {
            lane.next_stage(self.hits, self.shared, budget)?;
            lane.next_blow(points, budget)?;
        }
        let mut so_far = &self.lanes.first()?.by_blows;
        for join in &mut self.joins {
            join.next_blow(so_far, &self.lanes[join.lane].by_blows, points, budget)?;
            so_far = &join.by_blows;
        }
        // Until some blow can hurt, what the sum lacks is only rounding.
        if self.lanes.iter().flat_map(|lane| &lane.stages).flatten().any(|&(harm, _, _)| harm > 0) {
            let down = 1.0 - so_far.last()?.total;
            self.down = if down > ROUNDING { down.max(self.down).min(1.0) } else { self.down };
        }
        Some(self.down)
    }
}
