//! Seeded draws, for what is estimated.

use rand_pcg::{Pcg32, rand_core::Rng};

pub(crate) struct Draws(Pcg32);

impl Draws {
    /// The same question always gets the same answer. These are the generator's own reference constants.
    pub fn seeded() -> Self {
        Self(Pcg32::new(0xcafe_f00d_d15e_a5e5, 0x0a02_bdbf_7bb3_c0a7))
    }

    /// From 0, and under 1.
    pub fn share(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / (f64::from(u32::MAX) + 1.0)
    }

    pub fn below(&mut self, count: usize) -> usize {
        (self.share() * count as f64) as usize
    }
}
