//! Skills, and the rating that a character has in one.

use crate::basics::{Attribute, Id, Name, ValidationError, distinct};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub id: Id,
    pub name: Name,
    pub attribute: Option<Id>,
    pub is_defence: bool,
}

/// What a check is made of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum SkillOrAttribute {
    Attribute(Id),
    Skill(Id),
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
}

/// The sample list: each key, with its attribute.
const SKILLS: [(&str, &str); 16] = [
    ("swords", Attribute::DEXTERITY),
    ("axes_and_maces", Attribute::STRENGTH),
    ("polearms", Attribute::DEXTERITY),
    ("brawling", Attribute::STRENGTH),
    ("bows", Attribute::PERCEPTION),
    ("throwing", Attribute::DEXTERITY),
    ("dodge", Attribute::DEXTERITY),
    ("parry", Attribute::DEXTERITY),
    (Skill::ARMOR, Attribute::STRENGTH),
    (Skill::HEALING, Attribute::INTELLIGENCE),
    ("athletics", Attribute::STRENGTH),
    ("stealth", Attribute::DEXTERITY),
    ("riding", Attribute::DEXTERITY),
    ("tracking", Attribute::PERCEPTION),
    ("lore", Attribute::INTELLIGENCE),
    ("persuasion", Attribute::INTELLIGENCE),
];

impl Skill {
    /// The id of the skill that lightens heavy armor.
    pub const ARMOR: &str = "wearing_armor";
    /// The id of the skill that pulls arrows.
    pub const HEALING: &str = "healing";

    pub fn new(id: Id, name: Name, attribute: Option<Id>) -> Self {
        Self { id, name, attribute, is_defence: false }
    }

    pub(crate) fn stock() -> Vec<Self> {
        let skill = |(key, attribute): (&str, &str)| Self {
            is_defence: matches!(key, "dodge" | "parry"),
            ..Self::new(key.into(), Name::stock(key), Some(attribute.into()))
        };
        SKILLS.map(skill).into()
    }

    pub(crate) fn are_stock(skills: &[Self]) -> bool {
        skills == Self::stock()
    }

    pub(crate) fn validate_all(skills: &[Self]) -> Result<(), ValidationError> {
        distinct(&skills.iter().map(|skill| skill.id.clone()).collect::<Vec<_>>())?;
        skills.iter().try_for_each(|skill| skill.id.validate().and(skill.name.validate()))
    }
}

impl SkillOrAttribute {
    /// What stands in where there is no skill for an attack or a defence.
    pub fn dexterity() -> Self {
        Self::Attribute(Attribute::DEXTERITY.into())
    }
}

impl Rating {
    pub fn total(&self) -> u32 {
        self.attribute.as_ref().map_or(0, |(_, value)| *value).saturating_add(self.level.unwrap_or(0))
    }
}
