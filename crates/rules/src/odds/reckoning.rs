//! Working out a curve in small steps, so that the caller can pause, show progress or stop.

use super::curve::Tally;
use super::exact::Solver;
use super::simulate::Trial;
use super::{Curve, Lasts, Matchup};
use crate::basics::limits;

/// A chance to be standing that no screen would show.
const SETTLED: f64 = 1e-6;

/// A [`Curve`] in the making. It runs until the target is all but surely down, or to [`limits::BLOWS`].
pub struct Reckoning {
    matchup: Matchup,
    runs: u32,
    blows: usize,
    way: Method,
}

enum Method {
    Unbegun,
    Exact(Box<Solver>, Vec<f64>),
    Estimate(Box<Trial>, Tally),
    Done(Curve),
}

impl Matchup {
    /// Runs that give a margin under 0.01 at any chance.
    pub const FINE: u32 = 10_000;
    /// Runs that are enough to rank by.
    pub const ROUGH: u32 = 1_000;

    /// It is exact where parts are independent and harm simply adds up. With critical hits, saves, points by part, a shield that wears or very many
    /// points, it is estimated from `runs` runs of the real rules. A target that is knocked out counts as down.
    pub fn reckoning(&self, runs: u32) -> Reckoning {
        Reckoning { matchup: self.clone(), runs, blows: limits::BLOWS as usize, way: Method::Unbegun }
    }

    /// As far as this many blows, at once.
    pub(crate) fn curve(&self, blows: usize) -> Curve {
        let mut reckoning = Reckoning { blows, ..self.reckoning(Self::FINE) };
        while !reckoning.is_done() {
            reckoning.advance();
        }
        reckoning.curve().unwrap_or(Curve::foregone(Lasts::Unknown))
    }
}

impl Reckoning {
    pub fn is_done(&self) -> bool {
        matches!(self.way, Method::Done(_))
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        match &self.way {
            Method::Unbegun => 0.0,
            Method::Exact(_, down) => down.len() as f64 / f64::from(limits::BLOWS),
            Method::Estimate(_, tally) => f64::from(tally.runs) / f64::from(self.runs.max(1)),
            Method::Done(_) => 1.0,
        }
    }

    /// The result, or an estimate so far.
    pub fn curve(&self) -> Option<Curve> {
        match &self.way {
            Method::Estimate(_, tally) if tally.runs >= 100 => Some(tally.curve()),
            Method::Done(curve) => Some(curve.clone()),
            _ => None,
        }
    }

    /// One more blow of the exact result, or one more run.
    pub fn advance(&mut self) {
        let next = match &mut self.way {
            Method::Unbegun => self.begin(),
            Method::Exact(work, down) => match work.next_blow() {
                Some(chance) => {
                    down.push(chance);
                    if 1.0 - chance > SETTLED && down.len() < self.blows {
                        return;
                    }
                    Method::Done(Curve::exact(std::mem::take(down)))
                }
                None => self.estimate(),
            },
            Method::Estimate(trial, tally) => {
                tally.add(trial.run(&self.matchup, self.blows));
                if tally.runs < self.runs {
                    return;
                }
                Method::Done(tally.curve())
            }
            Method::Done(_) => return,
        };
        self.way = next;
    }

    fn begin(&self) -> Method {
        let matchup = &self.matchup;
        let Some(barrage) = matchup.barrage() else { return Method::Done(Curve::foregone(Lasts::Unknown)) };
        if matchup.target.is_out(&barrage.rules) {
            return Method::Done(Curve::foregone(Lasts::AlreadyDown));
        }
        if matchup.is_futile(&barrage) {
            return Method::Done(Curve::foregone(Lasts::Forever));
        }
        let points = barrage.points().filter(|_| matchup.criticals() == 0.0);
        points.map_or_else(
            || self.estimate(),
            |points| Method::Exact(Box::new(Solver::new(&barrage, points)), Vec::new()),
        )
    }

    fn estimate(&self) -> Method {
        let tally = Tally::new(self.blows);
        Trial::new(&self.matchup)
            .map_or(Method::Done(Curve::foregone(Lasts::Unknown)), |trial| Method::Estimate(Box::new(trial), tally))
    }
}
