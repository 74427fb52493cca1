//! How a blow reaches its target, whatever its dice.

use super::{Blow, Piercing};
use crate::game::DamageType;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Arrow {
    Ordinary,
    Piercing,
}

/// How a blow reaches its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Delivery {
    Hand,
    /// Teeth, claws and horns.
    Natural,
    BareHands,
    /// Also slung.
    Thrown,
    /// From a bow or crossbow.
    Shot(Arrow),
}

impl Delivery {
    /// The type that such a blow has by its nature, if there is one.
    pub fn damage_type(self) -> Option<DamageType> {
        match self {
            Self::BareHands => Some(DamageType::Blunt),
            Self::Shot(_) => Some(DamageType::Stab),
            Self::Hand | Self::Natural | Self::Thrown => None,
        }
    }

    pub fn is_ranged(self) -> bool {
        matches!(self, Self::Thrown | Self::Shot(_))
    }

    pub fn adds_bonus(self) -> bool {
        matches!(self, Self::Hand | Self::Natural | Self::BareHands)
    }
}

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
    /// Bare hands come out blunt and not armor-piercing, whatever is asked.
    pub fn new(damage_type: DamageType, delivery: Delivery, piercing: bool) -> Self {
        match delivery {
            Delivery::BareHands => Self { damage_type: DamageType::Blunt, delivery, piercing: false },
            _ => Self { damage_type, delivery, piercing },
        }
    }

    /// A blow of `damage` in this manner.
    pub fn blow(self, damage: u32) -> Blow {
        let manner = Self::new(self.damage_type, self.delivery, self.piercing);
        let piercing = match manner.delivery {
            Delivery::Shot(Arrow::Piercing) => Some(Piercing::Arrow),
            _ => manner.piercing.then_some(Piercing::Weapon),
        };
        Blow { piercing, unarmed: manner.delivery == Delivery::BareHands, ..Blow::new(damage, manner.damage_type) }
    }
}
