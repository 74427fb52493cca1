//! Weapons and the ways to use them.

use crate::dice::Dice;
use crate::hit::{Blow, DamageType, Piercing};
use crate::house_rules::is_default;
use crate::{Id, Name};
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

/// One way to use a weapon. A sword has two: it cuts or stabs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Mode {
    pub dice: Dice,
    /// For a bow, with the arrow that it shoots unless another is chosen.
    pub manner: Manner,
    /// The skill that its attack roll is a check of. Without one it is Dexterity.
    #[serde(default, skip_serializing_if = "is_default")]
    pub skill: Option<Id>,
    /// In yards, for a shot or a throw.
    #[serde(default, skip_serializing_if = "is_default")]
    pub range: Option<u32>,
    /// In action points.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cost: u32,
    /// The items that it can shoot. They go by name, so that it finds them in anyone's pack.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ammunition: Vec<Name>,
}

impl Mode {
    pub fn new(dice: Dice, manner: Manner) -> Self {
        Self { dice, manner, skill: None, range: None, cost: 0, ammunition: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub id: Id,
    pub name: Name,
    pub modes: Vec<Mode>,
}

impl Weapon {
    pub fn new(id: Id, name: Name, modes: Vec<Mode>) -> Self {
        Self { id, name, modes }
    }

    /// Whether it shoots arrows or bolts.
    pub fn is_bow(&self) -> bool {
        self.modes.iter().any(|mode| matches!(mode.manner.delivery, Delivery::Shot(_)))
    }

    /// Whether some mode lists this ammunition.
    pub fn shoots(&self, ammunition: &Name) -> bool {
        self.modes.iter().flat_map(|mode| &mode.ammunition).any(|listed| listed.is_like(ammunition))
    }

    /// A copy whose shots and throws list this ammunition, or do not.
    pub fn shooting(&self, ammunition: &Name, lists_it: bool) -> Self {
        let mut weapon = self.clone();
        for mode in &mut weapon.modes {
            mode.ammunition.retain(|listed| !listed.is_like(ammunition));
            mode.ammunition.extend((lists_it && mode.manner.delivery.is_ranged()).then(|| ammunition.clone()));
        }
        weapon
    }
}
