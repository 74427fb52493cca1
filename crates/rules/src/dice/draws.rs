//! Seeded draws, for what is estimated.

use rand_pcg::rand_core::SeedableRng;
use rand_pcg::{Pcg32, rand_core::Rng};

pub(crate) struct Draws(Pcg32);

impl Draws {
    /// The same question always gets the same answer. These are the generator's own reference constants.
    pub fn seeded() -> Self {
        Self(Pcg32::new(0xcafe_f00d_d15e_a5e5, 0x0a02_bdbf_7bb3_c0a7))
    }

    /// Each run has draws of its own, so that any can be played again alone.
    pub fn of_run(seed: u32, run: u32) -> Self {
        Self(Pcg32::seed_from_u64(u64::from(seed) << 32 | u64::from(run)))
    }

    /// From 0, and under 1.
    pub fn share(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / (f64::from(u32::MAX) + 1.0)
    }

    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }
}

/// Picks by the running sums of some chances.
pub(crate) struct Wheel(Vec<f64>);

impl Wheel {
    pub fn of(chances: impl Iterator<Item = f64>) -> Self {
        let mut sums = Vec::new();
        chances.for_each(|chance| sums.push(sums.last().unwrap_or(&0.0) + chance));
        Self(sums)
    }

    pub fn spin(&self, draws: &mut Draws) -> usize {
        self.at(draws.share())
    }

    /// `share` of the way round.
    pub fn at(&self, share: f64) -> usize {
        let share = share * self.0.last().unwrap_or(&0.0);
        self.0.partition_point(|&sum| sum <= share).min(self.0.len() - 1)
    }
}
