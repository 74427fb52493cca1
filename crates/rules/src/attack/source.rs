//! The attacker's side of a hit: from a weapon and its dice to a blow.

use super::{CriticalDetails, Swing};
use crate::basics::is_default;
use crate::basics::{Attribute, Id, Key, Mention, Name, ValidationError, limits};
use crate::dice::Dice;
use crate::game::{Critical, HIGHEST, HouseRules, Refusal, SHORTFALL, Traits};
use crate::hit::{Arrow, Blow, DamageRoll, DamageWorking, Delivery, Manner, roll_damage};
use crate::sheet::{Character, Mode};
use serde::{Deserialize, Serialize};

/// What the blow is dealt with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum AttackSource {
    /// As someone tells it. `dice` include any bonus.
    Direct { manner: Manner, dice: Option<Dice> },
    /// One of the attacker's weapons. Without `ammunition` it shoots what it usually does.
    Weapon { id: Id, mode: usize, ammunition: Option<Ammunition> },
}

/// What is chosen for a shot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Ammunition {
    /// This item of the attacker's pack.
    Item(Id),
    /// Any arrow of this kind that the weapon lists. If it lists none, the arrow is not counted.
    Kind(Arrow),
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
    /// The game master allows it, though it is [forbidden](crate::play::Forbidden).
    pub overruled: bool,
    /// Without one, the weapon's usual way to attack.
    #[serde(default, skip_serializing_if = "is_default")]
    pub way: Option<Key>,
    /// What the players say of the blow, over the weapon's own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub traits: Traits,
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
            way: None,
            traits: Traits::default(),
        }
    }

    /// A blow with no attacker and no known dice.
    pub fn direct(manner: Manner, roll: DamageRoll) -> Self {
        Self::new(None, AttackSource::Direct { manner, dice: None }, roll)
    }
}

/// An attack with its damage worked out, before it meets a target. It is all that the target's side needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct RolledAttack {
    pub attacker: Option<Mention>,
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
    /// Those that the hit turns on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub traits: Traits,
}

impl RolledAttack {
    pub(crate) fn blow(&self) -> Blow {
        let blow = self.manner.blow(self.damage);
        Blow {
            critical: self.critical,
            strength: self.strength.unwrap_or(blow.strength),
            traits: self.traits.clone(),
            ..blow
        }
    }
}

impl AttackSource {
    pub fn weapon(&self) -> Option<&Id> {
        if let Self::Weapon { id, .. } = self { Some(id) } else { None }
    }

    /// The manner of the blow, and its dice where they are known.
    pub fn mode<'a>(&'a self, attacker: Option<&'a Character>) -> Result<(Manner, Option<&'a Dice>), Refusal> {
        if let Self::Direct { manner, dice } = self {
            return Ok((Manner::new(manner.damage_type, manner.delivery, manner.piercing), dice.as_ref()));
        }
        let attacker = attacker.ok_or(Refusal::NoSuchCharacter)?;
        let Mode { manner, dice, .. } = self.weapon_mode(attacker).ok_or(Refusal::NoSuchGear)?;
        let named =
            if let Self::Weapon { ammunition: Some(Ammunition::Kind(arrow)), .. } = self { Some(*arrow) } else { None };
        let loaded = self.magazine(attacker).map(|magazine| magazine.kind);
        let arrow = loaded.or(self.ammunition(attacker).map(|item| item.ammunition.unwrap_or_default())).or(named);
        let (delivery, piercing) = match (manner.delivery, arrow) {
            (Delivery::Shot(_), Some(arrow)) => (Delivery::Shot(arrow), manner.piercing),
            (usual, _) => (usual, manner.piercing || (named.is_none() && arrow == Some(Arrow::Piercing))),
        };
        Ok((Manner::new(manner.damage_type, delivery, piercing), Some(dice)))
    }
}

impl Attack {
    /// Works out its damage, with no target in view. A guest has a name and no sheet.
    pub(crate) fn rolled(
        &self,
        who: Option<Mention>,
        attacker: Option<&Character>,
        rules: &HouseRules,
    ) -> Result<RolledAttack, Refusal> {
        self.traits.validate()?;
        let Swing { weapon, manner, blow, dice, bonus, .. } = self.swing(attacker, rules)?;
        let (damage, working) = roll_damage(&self.roll, dice.as_ref(), bonus)?;
        let mut traits = blow.traits;
        dice.iter().for_each(|dice| traits.add_all(&of_dice(dice, self.roll.faces(), bonus, rules)));
        traits.retain(|id| rules.hit_reads(*id));
        let strength = attacker.map(|attacker| attacker.attribute(&Attribute::STRENGTH.into())).or(self.strength);
        if damage.max(strength.unwrap_or(0)) > limits::VALUE {
            return Err(ValidationError::TooLarge.into());
        }
        Ok(RolledAttack {
            attacker: who,
            weapon: weapon.map(|weapon| weapon.name.clone()),
            manner,
            roll: self.roll.clone(),
            working,
            damage,
            critical: self.critical,
            strength: strength.filter(|_| self.critical.is_some() && rules.hit_reads(Key::new(Attribute::STRENGTH))),
            critical_details: self.critical_details.clone(),
            dice,
            traits,
            overruled: self.overruled,
        })
    }
}

/// The traits that a blow has from its dice, as far as their faces are known.
pub(crate) fn of_dice(dice: &Dice, faces: &[u32], bonus: i32, rules: &HouseRules) -> Traits {
    let mut traits = Traits::default();
    traits.set(HIGHEST, (dice.highest() + bonus).max(0));
    // The weapon's own dice come first, and those of a bonus after them.
    traits.set(
        SHORTFALL,
        faces
            .iter()
            .take(dice.leading_count())
            .zip(dice.sides())
            .map(|(face, sides)| sides.saturating_sub(*face) as i32)
            .max()
            .unwrap_or(0),
    );
    for kind in rules.traits.iter().filter(|_| !faces.is_empty()) {
        traits.set(kind.id, faces.iter().filter(|face| Some(**face) == kind.counts_face).count() as i32);
    }
    traits
}
