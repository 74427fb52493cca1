//! The table of covers.

use crate::basics::Name;
use serde::{Deserialize, Serialize};

/// A row of the cover table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct CoverKind {
    pub name: Name,
    pub value: u32,
}

impl CoverKind {
    pub fn new(name: Name, value: u32) -> Self {
        Self { name, value }
    }

    pub(crate) fn stock() -> Vec<Self> {
        [
            ("stone_wall", 30),
            ("brick_wall", 25),
            ("log_wall", 15),
            ("plank_wall", 5),
            ("iron_door", 20),
            ("iron_bound_door", 15),
            ("wooden_door", 5),
            ("furniture", 5),
            ("boulder", 50),
            ("large_tree", 30),
            ("small_tree", 15),
        ]
        .map(|(key, value)| Self::new(Name::stock(key), value))
        .into()
    }
}
