//! From dice to damage.

use crate::dice::Dice;
use crate::game::Refusal;
use serde::{Deserialize, Serialize};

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

impl DamageRoll {
    /// None, where they are not known.
    pub fn faces(&self) -> &[u32] {
        if let Self::Faces(faces) | Self::Typed(faces) = self { faces } else { &[] }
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

pub(crate) fn roll_damage(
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

/// Who threw a die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Throw {
    Typed(u32),
    Rolled(u32),
}

impl Throw {
    pub fn number(self) -> u32 {
        let (Self::Typed(number) | Self::Rolled(number)) = self;
        number
    }
}
