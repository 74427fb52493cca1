//! The chance to be down after each blow, and what it comes to.

use crate::basics::limits;

/// Standard deviations in a 95% half-width.
const SURE: f64 = 1.96;

#[derive(Clone, Debug, PartialEq)]
pub struct Curve {
    /// After 1, 2, … blows. Past its end the chance stays as it is.
    pub(crate) down: Vec<f64>,
    /// For an estimate.
    runs: Option<u32>,
    /// Where there is nothing to work out.
    foregone: Option<Lasts>,
}

/// How many blows a target takes to go down, on average.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lasts {
    Blows(f64),
    /// More than this, since they may still stand after [`limits::BLOWS`].
    Over(f64),
    /// No blow can hurt them.
    Forever,
    /// They are down before the first blow.
    AlreadyDown,
    /// The dice have more than [`limits::RESULTS`] results.
    Unknown,
}

impl Lasts {
    /// To rank by.
    pub fn blows(self) -> f64 {
        match self {
            Self::Blows(blows) | Self::Over(blows) => blows,
            Self::AlreadyDown => 0.0,
            Self::Forever | Self::Unknown => f64::INFINITY,
        }
    }
}

impl Curve {
    pub(super) fn exact(down: Vec<f64>) -> Self {
        Self { down, runs: None, foregone: None }
    }

    pub(super) fn foregone(lasts: Lasts) -> Self {
        Self { down: Vec::new(), runs: None, foregone: Some(lasts) }
    }

    pub fn down_after(&self, blows: u32) -> f64 {
        let at_first = if self.foregone == Some(Lasts::AlreadyDown) { 1.0 } else { 0.0 };
        self.down[..self.down.len().min(blows as usize)].last().copied().unwrap_or(at_first)
    }

    /// The fewest blows after which the target is down with at least this chance.
    pub fn blows_for(&self, chance: f64) -> Option<u32> {
        // An exact half may come out a rounding error short.
        self.down.iter().position(|&down| down + 1e-12 >= chance).map(|index| index as u32 + 1)
    }

    pub fn lasts(&self) -> Lasts {
        let Some((last, before)) = self.down.split_last() else { return self.foregone.unwrap_or(Lasts::Unknown) };
        let mean = 1.0 + before.iter().map(|down| 1.0 - down).sum::<f64>();
        if self.down.len() >= limits::BLOWS as usize && *last < 0.999 { Lasts::Over(mean) } else { Lasts::Blows(mean) }
    }

    /// For an estimate, the widest 95% half-width of [`Curve::down_after`].
    pub fn margin(&self) -> Option<f64> {
        let runs = f64::from(self.runs?);
        // Agresti and Coull's interval, which is not 0 where nobody fell.
        let chances = self.down.iter().map(|down| (down * runs + 2.0) / (runs + 4.0));
        Some(SURE * (chances.map(|chance| chance * (1.0 - chance)).fold(0.0, f64::max) / runs).sqrt())
    }

    /// For an estimate, the 95% half-width of [`Curve::lasts`].
    pub fn margin_of_blows(&self) -> Option<f64> {
        let runs = f64::from(self.runs?);
        let mean = self.lasts().blows();
        let before = self.down.split_last()?.1.iter().zip(1..);
        let square = 1.0 + before.map(|(down, blow)| f64::from(2 * blow + 1) * (1.0 - down)).sum::<f64>();
        Some(SURE * ((square - mean * mean).max(0.0) / runs).sqrt())
    }
}

/// How many runs ended at each blow.
pub(super) struct Tally {
    falls: Vec<u32>,
    pub runs: u32,
}

impl Tally {
    pub fn new(blows: usize) -> Self {
        Self { falls: vec![0; blows], runs: 0 }
    }

    /// `fall` counts blows from 0, and is `None` where the target stood to the end.
    pub fn add(&mut self, fall: Option<usize>) {
        self.runs += 1;
        fall.into_iter().for_each(|blow| self.falls[blow] += 1);
    }

    pub fn curve(&self) -> Curve {
        let mut fallen = 0;
        let mut down = Vec::new();
        for falls in &self.falls {
            fallen += falls;
            down.push(f64::from(fallen) / f64::from(self.runs));
        }
        Curve { down, runs: Some(self.runs), foregone: None }
    }
}
