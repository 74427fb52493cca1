//! A blow, once its dice are known.

use crate::basics::Attribute;
use crate::game::Owner;
use crate::game::{Critical, DamageType, Delivery, HouseRules, Input, Traits, What};
use crate::script::Register;
use serde::{Deserialize, Serialize};

/// What makes a blow armor-piercing. That is the weapon itself, or its ammunition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Piercing {
    Weapon,
    Arrow,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Blow {
    /// The rolled total with any bonus.
    pub damage: u32,
    pub damage_type: DamageType,
    pub piercing: Option<Piercing>,
    pub delivery: Delivery,
    pub critical: Option<Critical>,
    /// The attacker's Strength, which a game's critical events may use.
    pub strength: u32,
    pub traits: Traits,
}

impl Blow {
    /// An ordinary blow by hand, from an attacker of average Strength.
    pub fn new(damage: u32, damage_type: DamageType) -> Self {
        Self {
            damage,
            damage_type,
            piercing: None,
            delivery: Delivery::Hand,
            critical: None,
            strength: Attribute::AVERAGE,
            traits: Traits::default(),
        }
    }

    /// All that a hit reads of it, but its damage.
    pub(crate) fn values(&self, rules: &HouseRules) -> Vec<(Register, i32)> {
        let own = rules.programs().hit.program.inputs.iter().filter(|(input, _)| input.owner == Owner::Blow);
        own.map(|(input, register)| (*register, self.value(input, rules))).collect()
    }

    pub(crate) fn value(&self, input: &Input, rules: &HouseRules) -> i32 {
        match (&input.what, input.fact()) {
            (What::Type(kind), _) => (*kind == self.damage_type).into(),
            (What::Trait(id), _) => {
                let given = self.critical.and_then(|event| rules.critical_event(event)).map(|row| &row.traits);
                given.filter(|traits| traits.get(id).is_some()).unwrap_or(&self.traits).against(*id, self.damage_type)
            }
            (_, "armor_piercing") => self.piercing.is_some().into(),
            (_, "piercing_ammunition") => (self.piercing == Some(Piercing::Arrow)).into(),
            (_, "unarmed") => (self.delivery == Delivery::BareHands).into(),
            (_, "is_ranged") => self.delivery.is_ranged().into(),
            (_, "is_shot") => matches!(self.delivery, Delivery::Shot(_)).into(),
            (_, "strength") => self.strength as i32,
            _ => 0,
        }
    }
}
