//! The chances of any dice: exact where the work is bounded, and otherwise estimated.

use super::Dice;
use super::Draws;
use std::collections::BTreeMap;

/// Dice thrown for an estimate, over all its rolls.
const THROWS: usize = 400_000;
const MOST_ROLLS: usize = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Distribution {
    /// Each result with its chance, the lowest first.
    pub chances: Vec<(i32, f64)>,
    /// For an estimate, how many rolls it was made from.
    pub rolls: Option<u32>,
}

impl Distribution {
    pub fn at_least(&self, least: i32) -> f64 {
        let reaching = self.chances.iter().filter(|(result, _)| *result >= least);
        reaching.fold(0.0, |sum, (_, chance)| sum + chance).min(1.0)
    }

    pub fn mean(&self) -> f64 {
        self.chances.iter().map(|&(result, chance)| f64::from(result) * chance).sum()
    }
}

impl Dice {
    /// The same dice always get the same estimate.
    pub fn distribution(&self) -> Distribution {
        if let Some(chances) = self.chances() {
            return Distribution { chances, rolls: None };
        }
        let rolls = (THROWS / self.sides().len().max(1)).min(MOST_ROLLS) as u32;
        let mut draws = Draws::seeded();
        let mut counts = BTreeMap::<i32, u32>::new();
        for _ in 0..rolls {
            if let Some(result) = self.total(&self.throw(&mut |sides| draws.below(sides as usize) as u32 + 1)) {
                *counts.entry(result).or_default() += 1;
            }
        }
        let chances = counts.into_iter().map(|(result, count)| (result, f64::from(count) / f64::from(rolls)));
        Distribution { chances: chances.collect(), rolls: Some(rolls) }
    }
}
