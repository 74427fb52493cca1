//! The kinds of thing that a game tells apart, each known by its id there.

use crate::basics::{Key, Name, Pairs, ValidationError, limits, listable, numbers, require};
use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $kind:ident { $($(#[$note:meta])* $name:ident = $id:literal),* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, BorshSerialize, BorshDeserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(transparent)]
        pub struct $kind(pub Key);

        #[allow(non_upper_case_globals)]
        impl $kind {
            $($(#[$note])* pub const $name: Self = Self::new($id);)*

            pub const fn new(id: &str) -> Self { Self(Key::new(id)) }

            pub fn name(&self) -> Name { self.0.name() }
        }
    )*};
}

ids! {
    /// The constants are those of the standard game.
    DamageType { Cut = "cut", Stab = "stab", Blunt = "blunt" }
    /// The constants are those of the standard game. In a game that has none, it is the default.
    Material { Soft = "soft", Flexible = "flexible", Rigid = "rigid" }
    /// A row of the table of critical events.
    Critical {}
    Pool {
        /// Every game's first, which takes wounds and bruises.
        HitPoints = "hit_points",
        /// The standard game's second.
        Critical = "critical"
    }
    /// A value that follows from attributes. The constants are those that the engine uses where a game has them.
    Derived { HitPoints = "hit_points", ActionPoints = "action_points", DamageBonus = "damage_bonus" }
    /// What a check is for: one of these, or else the id of the save or the table that is rolled.
    CheckPurpose {
        Plain = "plain",
        /// Its total is recorded, to lighten heavy armor.
        Armor = "armor"
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, BorshSerialize, BorshDeserialize, Serialize, Deserialize,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Arrow {
    #[default]
    Ordinary,
    Piercing,
}

/// How a blow reaches its target.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, BorshSerialize, BorshDeserialize, Serialize, Deserialize,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Delivery {
    #[default]
    Hand,
    /// Teeth, claws and horns.
    Natural,
    BareHands,
    /// Also slung.
    Thrown,
    /// From a bow, a crossbow or a gun, with its kind of ammunition.
    Shot(Arrow),
}

impl Delivery {
    pub fn is_ranged(self) -> bool {
        matches!(self, Self::Thrown | Self::Shot(_))
    }

    pub fn adds_bonus(self) -> bool {
        matches!(self, Self::Hand | Self::Natural | Self::BareHands)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, BorshSerialize, BorshDeserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "a whole number, or a list of damage types")]
pub enum TraitValue {
    /// A mark is 1.
    Number(i32),
    /// It is 1 against these, and 0 against any other.
    Types(Vec<DamageType>),
}

/// Of a weapon, a blow, a piece, a material, a part or a character.
pub type Traits = Pairs<Key, TraitValue>;

impl Traits {
    /// By how much the attack roll succeeded. A blow has it in any game.
    pub const MARGIN: Key = Key::new("margin");

    /// 0 where it is not there.
    pub fn against(&self, id: Key, damage_type: DamageType) -> i32 {
        match self.get(&id) {
            Some(TraitValue::Number(number)) => *number,
            Some(TraitValue::Types(types)) => types.contains(&damage_type).into(),
            None => 0,
        }
    }

    pub fn number(&self, id: Key) -> i32 {
        self.against(id, DamageType::default())
    }

    /// 0 removes it.
    pub fn set(&mut self, id: Key, number: i32) {
        self.remove(&id);
        self.extend((number != 0).then_some((id, TraitValue::Number(number))));
    }

    pub fn add_all(&mut self, other: &Self) {
        self.extend(other.iter().cloned());
    }

    pub(crate) fn validate(&self) -> Result<(), ValidationError> {
        listable(self.iter().len())?;
        self.iter().try_for_each(|(_, value)| match value {
            TraitValue::Number(number) => numbers(&[number.unsigned_abs()]),
            TraitValue::Types(types) => require(types.len() <= limits::LIST, ValidationError::TooMany(limits::LIST)),
        })
    }
}
