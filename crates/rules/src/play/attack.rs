//! The attacker's side of a hit: from a weapon and its dice to a blow.

use super::{CriticalDetails, Refusal, World};
use crate::dice::Dice;
use crate::hit::{Blow, Critical};
use crate::{Arrow, Attribute, Character, Delivery, Derived, Id, Manner, Mode, Name, ValidationError, limits};
use serde::{Deserialize, Serialize};

/// What the blow is dealt with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum AttackSource {
    /// As someone tells it. `dice` include any bonus.
    Direct { manner: Manner, dice: Option<Dice> },
    /// One of the attacker's weapons. `arrow` replaces a bow's usual one.
    Weapon { id: Id, mode: usize, arrow: Option<Arrow> },
    /// One of the attacker's weapons, with this item of their pack to shoot.
    Loaded { id: Id, mode: usize, ammunition: Id },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum DamageRoll {
    /// Typed, with everything included.
    Total(u32),
    /// Typed: what real dice add up to, before any modifier.
    Sum(u32),
    /// Rolled by the app.
    Faces(Vec<u32>),
    Surprise,
    /// Typed: each face of real dice.
    Typed(Vec<u32>),
    /// None was made, since the attack roll missed.
    Missed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub attacker: Option<Id>,
    #[serde(rename = "means")]
    pub attack_source: AttackSource,
    pub roll: DamageRoll,
    pub critical: Option<Critical>,
    /// For a critical event with no attacker.
    pub strength: Option<u32>,
    #[serde(rename = "particulars")]
    pub critical_details: CriticalDetails,
    /// The game master allows it, though it is [forbidden](super::Forbidden).
    pub overruled: bool,
}

impl Attack {
    pub fn new(attacker: Option<Id>, attack_source: AttackSource, roll: DamageRoll) -> Self {
        Self {
            attacker,
            attack_source,
            roll,
            critical: None,
            strength: None,
            critical_details: CriticalDetails::default(),
            overruled: false,
        }
    }

    /// A blow with no attacker and no known dice.
    pub fn direct(manner: Manner, roll: DamageRoll) -> Self {
        Self::new(None, AttackSource::Direct { manner, dice: None }, roll)
    }
}

/// How dice became damage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct DamageWorking {
    pub dice: Dice,
    /// What the faces add up to, and what the weapon adds to that, where it only adds.
    pub sum_and_modifier: Option<(u32, i32)>,
    /// The value of the whole expression.
    pub result: i32,
    pub bonus: i32,
}

/// An attack with its damage worked out, before it meets a target. It is all that the target's side needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct RolledAttack {
    pub attacker: Option<Name>,
    pub weapon: Option<Name>,
    pub manner: Manner,
    pub roll: DamageRoll,
    /// `None` where the total was typed.
    pub working: Option<DamageWorking>,
    pub damage: u32,
    pub critical: Option<Critical>,
    /// The attacker's, where the blow is critical and it is known.
    pub strength: Option<u32>,
    #[serde(rename = "particulars")]
    pub critical_details: CriticalDetails,
    /// The weapon's, where they are known. A stuck arrow keeps them.
    pub dice: Option<Dice>,
    pub overruled: bool,
}

impl RolledAttack {
    pub(super) fn blow(&self) -> Blow {
        let blow = self.manner.blow(self.damage);
        Blow { critical: self.critical, strength: self.strength.unwrap_or(blow.strength), ..blow }
    }
}

impl AttackSource {
    pub fn weapon(&self) -> Option<&Id> {
        if let Self::Weapon { id, .. } | Self::Loaded { id, .. } = self { Some(id) } else { None }
    }

    /// The manner of the blow, and its dice where they are known.
    pub fn mode<'a>(&'a self, attacker: Option<&'a Character>) -> Result<(Manner, Option<&'a Dice>), Refusal> {
        if let Self::Direct { manner, dice } = self {
            return Ok((Manner::new(manner.damage_type, manner.delivery, manner.piercing), dice.as_ref()));
        }
        let attacker = attacker.ok_or(Refusal::NoSuchCharacter)?;
        let Mode { manner, dice, .. } = self.weapon_mode(attacker).ok_or(Refusal::NoSuchGear)?;
        let named = if let Self::Weapon { arrow, .. } = self { *arrow } else { None };
        let arrow = self.ammunition(attacker).map(|item| item.ammunition.unwrap_or(Arrow::Ordinary)).or(named);
        let (delivery, piercing) = match (manner.delivery, arrow) {
            (Delivery::Shot(_), Some(arrow)) => (Delivery::Shot(arrow), manner.piercing),
            (usual, _) => (usual, manner.piercing || (named.is_none() && arrow == Some(Arrow::Piercing))),
        };
        Ok((Manner::new(manner.damage_type, delivery, piercing), Some(dice)))
    }
}

impl World {
    /// Works out an attack's damage, with no target in view.
    pub fn rolled_attack(&self, attack: &Attack) -> Result<RolledAttack, Refusal> {
        let name = attack.attacker.as_ref().map(|id| self.name(id)).transpose()?;
        let attacker = attack.attacker.as_ref().and_then(|id| self.character(id).ok()).map(AsRef::as_ref);
        let (manner, dice) = attack.attack_source.mode(attacker)?;
        let weapon = attacker.zip(attack.attack_source.weapon()).and_then(|(attacker, id)| attacker.weapon(id));
        let bonus = attacker
            .filter(|_| weapon.is_some() && manner.delivery.adds_bonus())
            .map_or(0, |attacker| attacker.derived(Derived::DamageBonus, self.rules()));
        let (damage, working) = roll(&attack.roll, dice, bonus)?;
        let strength = attacker.map(|attacker| attacker.attribute(&Attribute::STRENGTH.into())).or(attack.strength);
        if damage.max(strength.unwrap_or(0)) > limits::VALUE {
            return Err(ValidationError::TooLarge.into());
        }
        Ok(RolledAttack {
            attacker: name.cloned(),
            weapon: weapon.map(|weapon| weapon.name.clone()),
            manner,
            roll: attack.roll.clone(),
            working,
            damage,
            critical: attack.critical,
            strength: strength.filter(|_| attack.critical.is_some()),
            critical_details: attack.critical_details.clone(),
            dice: dice.cloned(),
            overruled: attack.overruled,
        })
    }
}

pub(super) fn roll(
    roll: &DamageRoll,
    dice: Option<&Dice>,
    bonus: i32,
) -> Result<(u32, Option<DamageWorking>), Refusal> {
    let (dice, sum, result) = match (roll, dice) {
        (DamageRoll::Total(total), _) => return Ok((*total, None)),
        (_, None) | (DamageRoll::Missed, _) => return Err(Refusal::NeedsDice),
        (DamageRoll::Surprise, Some(dice)) => (dice, None, dice.highest()),
        (DamageRoll::Faces(faces) | DamageRoll::Typed(faces), Some(dice)) => {
            let result = dice.total(faces).ok_or(Refusal::WrongFaces)?;
            (dice, Some(faces.iter().sum()), result)
        }
        (DamageRoll::Sum(sum), Some(dice)) => {
            let (min, max) = dice.sums().ok_or(Refusal::WrongFaces)?.into_inner();
            (dice, Some(*sum), dice.total_of_sum(*sum).ok_or(Refusal::ImpossibleDamage { min, max })?)
        }
    };
    let sum_and_modifier = sum.filter(|&sum| sum > 0 && dice.only_adds()).map(|sum| (sum, result - sum as i32));
    let damage = (result + bonus).max(0).unsigned_abs();
    Ok((damage, Some(DamageWorking { dice: dice.clone(), sum_and_modifier, result, bonus })))
}
