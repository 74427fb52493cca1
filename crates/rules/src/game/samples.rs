//! A game's gear, characters and fight to start from, as its file has them. Each id is also the key of a name.

use super::{DamageType, Delivery, Material, Traits};
use crate::basics::{Id, Key, Pairs};
use crate::dice::Dice;
use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Samples {
    pub pieces: Vec<SamplePiece>,
    pub shields: Vec<SamplePiece>,
    pub weapons: Vec<SampleWeapon>,
    /// The first is the one that a new campaign opens on.
    pub characters: Vec<SampleCharacter>,
    pub fight: Vec<SampleFighter>,
    /// Which of the maps that are shipped the fight is put on.
    pub map: Key,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct SamplePiece {
    pub id: Id,
    pub value: u32,
    pub material: Material,
    pub encumbrance: u32,
    pub parts: Vec<Id>,
    pub traits: Traits,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct SampleWeapon {
    pub id: Id,
    /// Shots between two reloads.
    pub holds: u32,
    /// The key of the name of what it shoots.
    pub ammunition: Key,
    pub modes: Vec<SampleMode>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct SampleMode {
    pub dice: Dice,
    #[serde(rename = "type")]
    pub damage_type: DamageType,
    pub delivery: Delivery,
    pub armor_piercing: bool,
    pub skill: Option<Id>,
    pub range: Option<u32>,
    pub cost: u32,
    pub traits: Traits,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct SampleCharacter {
    pub id: Key,
    /// Without it, the usual one.
    pub body: Key,
    /// In the game's order.
    pub attributes: Vec<u32>,
    pub skills: Pairs<Key, u32>,
    pub gear: Vec<Id>,
    /// Armor that grows on every part.
    pub hide: u32,
    pub items: Pairs<Key, u32>,
    pub counters: Pairs<Key, u32>,
    pub traits: Traits,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct SampleFighter {
    pub character: Key,
    pub party: bool,
    /// One for each copy.
    pub initiatives: Vec<u32>,
}
