//! A roll of any dice, which changes nothing and is only logged.

use super::{Event, World};
use crate::basics::{Id, Name};
use crate::dice::{Dice, Roll};
use crate::game::Refusal;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct FreeRoll {
    /// Without one, it is the game master's.
    pub by: Option<Id>,
    pub name: Option<Name>,
    pub dice: Dice,
    pub roll: Roll,
    /// At a live table, only the game master and whoever rolled see it.
    pub is_private: bool,
}

impl FreeRoll {
    pub fn new(dice: Dice, roll: Roll) -> Self {
        Self { by: None, name: None, dice, roll, is_private: true }
    }
}

impl World {
    pub(crate) fn roll_freely(&self, roll: &Rc<FreeRoll>) -> Result<Event, Refusal> {
        roll.name.iter().try_for_each(Name::validate)?;
        let who = roll.by.as_ref().map(|id| self.mention(id)).transpose()?;
        Ok(Event::Rolled { who, result: roll.roll.result(&roll.dice)?, roll: Rc::clone(roll) })
    }
}
