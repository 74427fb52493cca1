//! What stays with a character after a blow.

use crate::basics::is_default;
use crate::basics::{Id, Key, Name};
use crate::dice::Dice;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A side of the character's hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Front,
    FrontRight,
    BackRight,
    Back,
    BackLeft,
    FrontLeft,
}

impl Direction {
    /// Clockwise from the front, as a d6 gives them.
    pub const ALL: [Self; 6] =
        [Self::Front, Self::FrontRight, Self::BackRight, Self::Back, Self::BackLeft, Self::FrontLeft];
}

/// Where a weapon or a head has landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Cell {
    Own,
    Away { yards: u32, direction: Direction },
}

impl Cell {
    /// Where a weapon flies, by the face of the d6 for distance. With no free direction it drops in place.
    pub(crate) fn of_weapon(distance_face: u32, direction: Option<Direction>) -> Self {
        Self::at(distance_face.saturating_sub(1), direction)
    }

    pub(crate) fn at(yards: u32, direction: Option<Direction>) -> Self {
        match (yards, direction) {
            (yards @ 1.., Some(direction)) => Self::Away { yards, direction },
            _ => Self::Own,
        }
    }

    /// Where a fallen character's head lies.
    pub(crate) fn of_head(direction: Option<Direction>) -> Self {
        direction.map_or(Self::Own, |direction| Self::Away { yards: 1, direction })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct StuckArrow {
    /// Those of the weapon that shot it, where they are known.
    pub dice: Option<Dice>,
    pub piercing: bool,
    pub part: Option<Id>,
}

impl StuckArrow {
    pub fn new(dice: Option<Dice>, piercing: bool, part: Option<Id>) -> Self {
        Self { dice, piercing, part }
    }
}

/// Anything else that the players want remembered.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Condition {
    pub name: Name,
    /// Of its bearer's own turns. `None` lasts until it is removed.
    pub turns: Option<u32>,
    /// Of a state that has one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub amount: u32,
    /// To every check, an attack roll too.
    #[serde(default, skip_serializing_if = "is_default")]
    pub checks: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub defence: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub attribute: Option<(Id, i32)>,
    /// Hit points lost at the end of each round or, below 0, healed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub each_round: i32,
}

/// A roll that a state has called for.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct DueRoll {
    /// Of a save or a table.
    pub id: Key,
    #[serde(default, skip_serializing_if = "is_default")]
    pub amount: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub part: Option<Id>,
    /// It has failed, and the players have yet to say what follows.
    #[serde(default, skip_serializing_if = "is_default")]
    pub failed: bool,
}

/// What harm has brought about, besides the points that it took.
#[derive(Clone, Debug, PartialEq, Eq, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Trauma {
    pub states: Vec<Key>,
    /// Each with its modifier.
    pub rolls: Vec<(Key, i32)>,
}

impl Condition {
    pub fn new(name: Name, turns: Option<u32>) -> Self {
        Self { name, turns, amount: 0, checks: 0, defence: 0, attribute: None, each_round: 0 }
    }

    /// The id of the game's state that it would be.
    pub fn state(&self) -> Option<Key> {
        if let Name::Stock(id) = &self.name { Some(Key::new(id)) } else { None }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Effects {
    /// Hit points a round, before arrows double it.
    pub bleeding: u32,
    /// Turns still to be missed.
    pub stun: u32,
    /// Where the head lies.
    pub prone: Option<Cell>,
    /// Each unusable weapon, and where it lies. A natural weapon lies nowhere.
    pub disarmed: Vec<(Id, Option<Cell>)>,
    pub arrows: Vec<StuckArrow>,
    /// Action points lost.
    pub slowed: u32,
    /// Points lost from each attribute.
    pub weakened: BTreeMap<Id, u32>,
    pub conditions: Vec<Condition>,
    /// The state that stays on each part.
    pub injuries: Vec<(Id, Key)>,
    /// The oldest first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub due: Vec<DueRoll>,
}

impl Effects {
    /// What the end of a round costs. Several arrows double it once.
    pub fn blood_loss(&self) -> u32 {
        self.bleeding.saturating_mul(if self.arrows.is_empty() { 1 } else { 2 })
    }

    /// Whether the end of a round would change any of them.
    pub fn are_ticking(&self) -> bool {
        self.bleeding > 0
            || self.stun > 0
            || self.conditions.iter().any(|condition| condition.turns.is_some() || condition.each_round != 0)
    }

    pub fn can_use(&self, weapon: &Id) -> bool {
        self.disarmed.iter().all(|(id, _)| id != weapon)
    }
}

/// One effect arriving, from a critical hit or by hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Affliction {
    /// Replaces any bleeding there is.
    Bleeding(u32),
    /// Of two stuns the longer stands.
    Stun(u32),
    Prone(Cell),
    Disarmed(Id, Option<Cell>),
    DamagedArmor(Id),
    Arrow(StuckArrow),
    Slowed,
    Weakened(Id),
    Condition(Condition),
}

/// An affliction, with the name of the weapon, piece or attribute that it fell on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Suffered {
    pub affliction: Affliction,
    pub subject: Option<Name>,
}

/// A way out of an effect. Healing and pulling an arrow are edits of their own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Relief {
    PickUp(Id),
    StandUp,
    /// Ends bleeding, and restores natural weapons.
    FirstAid,
    EndStun,
    /// With no check: like the early end of an effect, it is the players' last word, and no rule.
    RemoveArrow(usize),
    EndSlowed,
    EndWeakened(Id),
    /// On this part.
    EndInjury(Id),
    EndCondition(Name),
    /// Puts away the first roll of this id that is due, unrolled or failed.
    SkipRoll(Key),
}
