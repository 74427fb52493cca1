//! How a blow reaches its target, whatever its dice.

use super::{Blow, Piercing};
use crate::game::{Arrow, DamageType, Delivery};
use serde::{Deserialize, Serialize};

/// The manner of a blow, whatever its dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Manner {
    pub damage_type: DamageType,
    pub delivery: Delivery,
    /// The weapon itself is armor-piercing, whatever it shoots.
    pub piercing: bool,
}

impl Manner {
    /// Bare hands are never armor-piercing, whatever is asked.
    pub fn new(damage_type: DamageType, delivery: Delivery, piercing: bool) -> Self {
        Self { damage_type, delivery, piercing: piercing && delivery != Delivery::BareHands }
    }

    /// A blow of `damage` in this manner.
    pub fn blow(self, damage: u32) -> Blow {
        let manner = Self::new(self.damage_type, self.delivery, self.piercing);
        let piercing = match manner.delivery {
            Delivery::Shot(Arrow::Piercing) => Some(Piercing::Arrow),
            _ => manner.piercing.then_some(Piercing::Weapon),
        };
        Blow { piercing, delivery: manner.delivery, ..Blow::new(damage, manner.damage_type) }
    }
}
