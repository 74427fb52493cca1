//! What a backup holds of a campaign besides its records and its log.

use gambeson_rules::dice::Dice;
use gambeson_rules::{Id, Name, ValidationError};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Campaign {
    /// The same in each of its backups, and on each device where one was restored.
    pub identity: Id,
    pub name: Option<String>,
    pub dice: Vec<NamedDice>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct NamedDice {
    pub name: String,
    pub dice: Dice,
}

impl Campaign {
    pub(crate) fn validate(&self) -> Result<(), ValidationError> {
        self.identity.validate()?;
        self.dice.iter().try_for_each(|named| Name::own(&named.name).validate())
    }
}
