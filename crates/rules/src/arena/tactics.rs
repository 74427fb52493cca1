//! What the fighters are taken to do.

use crate::basics::{Id, Pairs};
use crate::fight::Side;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Targeting {
    /// The nearest on a map, and otherwise at random.
    #[default]
    Usual,
    /// Whoever has the fewest points left, and of those the first listed.
    Weakest,
    /// This one, for as long as they stand.
    Named(Id),
}

/// It is used for as long as it can be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NamedAttack {
    pub weapon: Id,
    pub mode: usize,
    /// A part that the target lacks is not aimed at.
    pub aim: Option<Id>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tactic {
    pub target: Targeting,
    /// Without one, the weapon, mode and aim that do the most harm to the target.
    pub attack: Option<NamedAttack>,
    pub holds_the_place: bool,
    /// Once half of the side is down.
    pub flees: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tactics {
    pub party: Tactic,
    pub foes: Tactic,
    /// In place of their side's.
    pub own: Pairs<Id, Tactic>,
}

impl Tactics {
    pub fn of(&self, who: &Id, side: Side) -> &Tactic {
        self.own.get(who).unwrap_or(if side == Side::Party { &self.party } else { &self.foes })
    }
}
