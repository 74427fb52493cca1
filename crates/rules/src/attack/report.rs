//! The account of one blow.

use super::{AttackRollResult, RolledAttack};
use crate::basics::{Id, Mention, Name, is_default};
use crate::game::{Critical, Material, Suffered, Trauma};
use crate::hit::{Delivery, Harm, Layer, Pools, Step};
use serde::{Deserialize, Serialize};

/// One blow, from its dice to its result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Report {
    #[serde(rename = "swing")]
    pub rolled_attack: RolledAttack,
    pub landing: Landing,
    /// `None` where the target is on another device.
    pub impact: Option<Impact>,
    /// That target, where they are a guest in a fight.
    pub guest: Option<Mention>,
    #[serde(default, skip_serializing_if = "is_default")]
    #[serde(rename = "contest")]
    pub roll_result: Option<Box<AttackRollResult>>,
    /// It is a further hit of the attack before it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub follows: bool,
}

/// How the part was decided.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Landed {
    Picked,
    Aimed { penalty: u32 },
    Typed(u32),
    Rolled(u32),
    OfAttackRoll(u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Landing {
    pub part: Id,
    pub name: Name,
    pub how: Landed,
}

/// What a blow did to a character.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Impact {
    pub target: Mention,
    /// The name of each layer in `steps`.
    pub layers: Vec<(Layer, Name)>,
    pub steps: Vec<Step>,
    pub protection: u32,
    pub harm: Harm,
    /// It did not get through.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stopped: bool,
    /// A pool fell by more than the harm, as it does when an attribute is lost.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lowers_a_maximum: bool,
    /// What each worn piece that was used lost, or `None` where none was.
    pub wear: Option<u32>,
    /// What the rules gave, where the players adjusted it.
    pub by_the_rules: Option<Harm>,
    /// A cover hid the part, and was ignored for this blow.
    pub cover_ignored: bool,
    /// What a critical event left.
    pub suffered: Option<Suffered>,
    pub trauma: Option<Trauma>,
    pub before: Pools,
    pub after: Pools,
}

impl Impact {
    /// Whether it took no point and left no effect.
    pub fn is_harmless(&self) -> bool {
        self.harm == Harm::default() && self.suffered.is_none()
    }

    pub fn layer_name(&self, layer: Layer) -> Option<&Name> {
        self.layers.iter().find(|(other, _)| *other == layer).map(|(_, name)| name)
    }
}

/// A blow on someone whose sheet is not seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Witnessed {
    pub attacker: Option<Mention>,
    pub weapon: Option<Name>,
    pub target: Mention,
    pub part: Name,
    pub harm: Harm,
    /// Armor, a shield or cover stopped it.
    pub stopped: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub stopped_by: Option<Obstacle>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub delivery: Option<Delivery>,
    pub critical: Option<Critical>,
    pub down: bool,
}

/// What stopped a blow, as eyes would tell it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Obstacle {
    Thing(Name),
    Person(Name),
    /// Armor whose name would tell more than its look.
    Armor(Material),
}
