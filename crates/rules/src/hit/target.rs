//! The struck part, with all that stands before it.

use super::Pools;
use crate::game::Material;

/// A worn piece, at its current value on the struck part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Armor {
    pub value: u32,
    pub material: Material,
}

impl Armor {
    pub fn new(value: u32, material: Material) -> Self {
        Self { value, material }
    }
}

/// A cover that hides the struck part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Barrier {
    pub value: u32,
    /// What a held person wears on that part, from the skin outward.
    pub armor: Vec<Armor>,
}

impl Barrier {
    pub fn new(value: u32, armor: Vec<Armor>) -> Self {
        Self { value, armor }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    /// From the skin outward.
    pub armor: Vec<Armor>,
    /// A piece above 0 is worn on some other part.
    pub armor_elsewhere: bool,
    /// The value of a shield that guards this part, or 0.
    pub shield: u32,
    /// From the target outward.
    pub cover: Vec<Barrier>,
    pub multiplier: u32,
    pub pools: Pools,
}

impl Target {
    /// A bare part.
    pub fn new(pools: Pools) -> Self {
        Self { armor: Vec::new(), armor_elsewhere: false, shield: 0, cover: Vec::new(), multiplier: 1, pools }
    }

    pub(crate) fn wears_armor(&self) -> bool {
        self.armor_elsewhere || self.armor.iter().any(|armor| armor.value > 0)
    }
}
