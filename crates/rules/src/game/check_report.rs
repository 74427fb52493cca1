//! A check as it is asked for, and as it came out.

use super::Style;
use super::{CheckPurpose, Critical, Grade, Rating, SkillOrAttribute};
use crate::basics::is_default;
use crate::basics::{Id, ValidationError, numbers};
use crate::dice::Roll;
use serde::{Deserialize, Serialize};

/// All of a check but its roll.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct CheckSpec {
    #[serde(rename = "talent")]
    pub tested: SkillOrAttribute,
    pub modifier: i32,
    /// In place of the house rules' own.
    pub difficulty: Option<u32>,
    #[serde(rename = "stake")]
    pub purpose: CheckPurpose,
}

/// A check that was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct CheckReport {
    pub rating: Rating,
    #[serde(rename = "stake")]
    pub purpose: CheckPurpose,
    pub modifier: i32,
    /// `None` where the check has none.
    pub difficulty: Option<u32>,
    pub roll: Roll,
    /// What the dice came to.
    pub result: i32,
    pub margin: i32,
    pub grade: Grade,
    /// Of a roll on a table.
    #[serde(default, skip_serializing_if = "is_default")]
    pub event: Option<Critical>,
    /// Beforehand, in millionths.
    pub(crate) chance: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub style: Style,
}

/// The game master's request for a check. It stays on the sheet, with its answer, until they put it away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Asked {
    pub id: Id,
    #[serde(rename = "terms")]
    pub check_spec: CheckSpec,
    pub answer: Option<CheckReport>,
}

impl CheckSpec {
    pub fn new(tested: SkillOrAttribute) -> Self {
        Self { tested, modifier: 0, difficulty: None, purpose: CheckPurpose::Plain }
    }

    pub(crate) fn validate(&self) -> Result<(), ValidationError> {
        numbers(&[self.modifier.unsigned_abs(), self.difficulty.unwrap_or(0)])
    }
}

impl CheckReport {
    /// That it would succeed, from 0 to 1.
    pub fn chance(&self) -> f64 {
        f64::from(self.chance) / 1e6
    }

    /// The dice, the rating and the modifier together, as the `over` style adds them.
    pub fn total(&self) -> i32 {
        self.result.saturating_add(self.modifier).saturating_add_unsigned(self.rating.total())
    }
}
