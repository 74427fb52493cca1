//! What a blow did.

use super::{Harm, Pools, Step};
use crate::basics::Key;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// After halving and layering.
    pub protection: u32,
    pub harm: Harm,
    /// The target's pools afterwards.
    pub pools: Pools,
    /// The value of each worn piece afterwards.
    pub armor: Vec<u32>,
    /// The shield's value afterwards.
    pub shield: u32,
    /// The value of each cover afterwards.
    pub cover: Vec<u32>,
    /// The worn pieces that met the blow, by their place in the target's list.
    pub used: Vec<usize>,
    pub got_through: bool,
    /// Those that hold after it, in the game's order, each with its amount.
    pub states: Vec<(Key, i32)>,
    pub steps: Vec<Step>,
}
