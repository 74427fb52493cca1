//! The struck part, with all that stands before it.

use super::Pools;
use crate::basics::Id;
use crate::game::{DamageType, HouseRules, Input, Material, Owner, Part, PartKind, Traits, What};

/// A worn piece, at its current value on the struck part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Armor {
    pub value: u32,
    pub material: Material,
    pub traits: Traits,
}

impl Armor {
    pub fn new(value: u32, material: Material) -> Self {
        Self { value, material, traits: Traits::default() }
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
    /// The pools when unhurt.
    pub full: Pools,
    pub traits: Traits,
    /// `None` for harm that falls on no part.
    pub(crate) part: Option<(PartKind, Traits)>,
    /// What the game reads of their sheet. An attribute that is not here is average.
    pub(crate) known: Vec<(What, i32)>,
}

impl Target {
    /// A bare part of someone who is unhurt.
    pub fn new(pools: Pools) -> Self {
        Self {
            armor: Vec::new(),
            armor_elsewhere: false,
            shield: 0,
            cover: Vec::new(),
            multiplier: 1,
            pools,
            full: pools,
            traits: Traits::default(),
            part: None,
            known: Vec::new(),
        }
    }

    /// Has it be this part.
    pub fn set_part(&mut self, part: &Part) {
        self.part = Some((part.kind, part.traits.clone()));
        self.multiplier = part.multiplier;
    }

    pub fn set_attribute(&mut self, id: &Id, value: u32) {
        self.known.insert(0, (What::Attribute(id.clone()), value as i32));
    }

    /// Of someone who has no sheet, from the attributes that are known.
    fn derived(&self, id: crate::game::Derived, damage_type: DamageType, rules: &HouseRules) -> i32 {
        let attribute = |id: &Id| {
            let known = self.known.iter().find(|(what, _)| matches!(what, What::Attribute(other) if other == id));
            known.map_or(rules.average(), |(_, value)| value.unsigned_abs())
        };
        let by_script = || rules.derived_value(id)?.formula.value(&|input| self.value(input, damage_type, rules));
        let (least, most) = rules.range_of(id).into_inner();
        rules
            .formula(id)
            .map_or_else(by_script, |formula| formula.value(&attribute).ok())
            .unwrap_or(0)
            .clamp(least, most)
    }

    pub(crate) fn value(&self, input: &Input, damage_type: DamageType, rules: &HouseRules) -> i32 {
        let known = self.known.iter().find(|(what, _)| *what == input.what).map(|(_, value)| *value);
        match &input.what {
            _ if input.fact() == "multiplier" => self.multiplier as i32,
            _ if input.owner == Owner::Part => {
                self.part.as_ref().map_or(0, |(kind, traits)| kind.value(traits, input, damage_type))
            }
            _ if input.fact() == "armored" => {
                (self.armor_elsewhere || self.armor.iter().any(|armor| armor.value > 0)).into()
            }
            What::Trait(id) => self.traits.against(*id, damage_type),
            What::Left(pool) => self.pools.get(*pool),
            What::Most(pool) => self.full.get(*pool),
            What::Has(pool) => self.pools.of(*pool).is_some().into(),
            What::Attribute(_) => known.unwrap_or(rules.average() as i32),
            What::Derived(id) => known.unwrap_or_else(|| self.derived(*id, damage_type, rules)),
            _ => known.unwrap_or(0),
        }
    }
}

impl PartKind {
    /// What a formula reads of a part of this kind that has these traits.
    pub(crate) fn value(self, traits: &Traits, input: &Input, damage_type: DamageType) -> i32 {
        match (&input.what, input.fact(), self) {
            (What::Trait(id), ..) => traits.against(*id, damage_type),
            (_, "head", Self::Head) | (_, "trunk", Self::Trunk) | (_, "limb", Self::Limb) => 1,
            _ => 0,
        }
    }
}
