//! The attributes that a sheet has and a formula can name.

use super::{Id, Name};
use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};

/// A base attribute. The house rules list them, so a group can add its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, BorshSerialize, BorshDeserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Attribute {
    pub id: Id,
    pub name: Name,
}

/// What a formula may call each stock attribute, in English, Hungarian and Russian. The first is its id.
const SPELLINGS: [&[&str]; 5] = [
    &[Attribute::STRENGTH, "str", "erő", "сила", "сил"],
    &[Attribute::DEXTERITY, "dex", "ügyesség", "ügy", "ловкость", "лов"],
    &[Attribute::HEALTH, "egészség", "egs", "здоровье", "здор"],
    &[Attribute::PERCEPTION, "per", "észlelés", "восприятие", "восп"],
    &[Attribute::INTELLIGENCE, "int", "intelligencia", "интеллект", "инт"],
];

impl Attribute {
    pub const STRENGTH: &str = "strength";
    pub const DEXTERITY: &str = "dexterity";
    pub const HEALTH: &str = "health";
    pub const PERCEPTION: &str = "perception";
    pub const INTELLIGENCE: &str = "intelligence";
    /// Those whose checks hurt while an arrow is stuck.
    pub const STRAINING: &[&str] = &[Self::STRENGTH, Self::DEXTERITY, Self::HEALTH];
    /// What a character has in an attribute that their sheet does not list.
    pub const AVERAGE: u32 = 5;

    pub fn new(id: Id, name: Name) -> Self {
        Self { id, name }
    }

    pub(crate) fn spellings(&self) -> impl Iterator<Item = &str> {
        let stock =
            SPELLINGS.iter().filter(|words| words[0] == self.id.as_str()).flat_map(|words| words.iter().copied());
        std::iter::once(self.name.text()).chain(stock)
    }
}
