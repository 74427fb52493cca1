//! Skills, and the rating that a character has in one.

use crate::basics::is_default;
use crate::basics::{Id, Key, Name, ValidationError, distinct};
use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, BorshSerialize, BorshDeserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub id: Id,
    pub name: Name,
    pub attribute: Option<Id>,
    #[serde(default)]
    pub is_defence: bool,
}

/// What a check is made of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, BorshSerialize, BorshDeserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum SkillOrAttribute {
    Attribute(Id),
    Skill(Id),
    /// One of the game's defences.
    Defence(Key),
}

/// A rating, and how it is made up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Rating {
    pub name: Name,
    /// As it now stands.
    pub attribute: Option<(Name, u32)>,
    /// `None` for an attribute alone.
    pub level: Option<u32>,
    /// Where the game's formula gives another total than their sum.
    #[serde(default, skip_serializing_if = "is_default")]
    pub worked_out: Option<u32>,
}

impl Skill {
    /// The id of the skill that lightens heavy armor.
    pub const ARMOR: &str = "wearing_armor";
    /// The id of the skill that pulls arrows.
    pub const HEALING: &str = "healing";

    pub fn new(id: Id, name: Name, attribute: Option<Id>) -> Self {
        Self { id, name, attribute, is_defence: false }
    }

    pub(crate) fn validate_all(skills: &[Self]) -> Result<(), ValidationError> {
        distinct(&skills.iter().map(|skill| skill.id.clone()).collect::<Vec<_>>())?;
        skills.iter().try_for_each(|skill| skill.id.validate().and(skill.name.validate()))
    }
}

impl Rating {
    pub fn total(&self) -> u32 {
        let sum = self.attribute.as_ref().map_or(0, |(_, value)| *value).saturating_add(self.level.unwrap_or(0));
        self.worked_out.unwrap_or(sum)
    }

    pub(crate) fn bare(name: Name, total: u32) -> Self {
        Self { name, attribute: None, level: Some(total), worked_out: None }
    }
}
