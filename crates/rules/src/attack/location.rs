//! Where a blow lands.

use super::{Landed, Landing};
use crate::basics::Id;
use crate::game::{Body, Refusal};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Location {
    /// Named by the game master, or read off the sheet.
    Picked(Id),
    Aimed(Id),
    /// The result of real dice.
    Typed(u32),
    /// Rolled by the app.
    Faces(Vec<u32>),
    /// The result that the attack roll itself gave.
    OfAttackRoll(u32),
    /// Nowhere, since the attack roll missed.
    Missed,
}

impl Location {
    /// The part of `body` that this is.
    pub fn landing(&self, body: &Body) -> Result<Landing, Refusal> {
        let at = |number: u32| {
            let (min, max) = body.dice.range().into_inner();
            body.part_at(number).ok_or(Refusal::ImpossibleLocation { min, max })
        };
        let (part, how) = match self {
            Self::Picked(id) => (body.part(id).ok_or(Refusal::NoSuchPart)?, Landed::Picked),
            Self::Aimed(id) => {
                let part = body.part(id).ok_or(Refusal::NoSuchPart)?;
                (part, Landed::Aimed { penalty: part.aim_penalty })
            }
            Self::Missed => return Err(Refusal::NoSuchPart),
            Self::Typed(number) => (at(*number)?, Landed::Typed(*number)),
            Self::OfAttackRoll(number) => (at(*number)?, Landed::OfAttackRoll(*number)),
            Self::Faces(faces) => {
                let number =
                    body.dice.total(faces).and_then(|total| total.try_into().ok()).ok_or(Refusal::WrongFaces)?;
                (at(number)?, Landed::Rolled(number))
            }
        };
        Ok(Landing { part: part.id.clone(), name: part.name.clone(), how })
    }
}
