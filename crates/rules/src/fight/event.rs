//! What can happen in a fight.

use super::{Side, Withdrawal};
use crate::basics::Name;
use serde::{Deserialize, Serialize};

/// Something that happened to a fight as a whole.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum FightEvent {
    FightPrepared {
        fight: Name,
    },
    FightRenamed {
        fight: Name,
    },
    FightEnded {
        fight: Name,
    },
    FightReopened {
        fight: Name,
    },
    Ambush {
        side: Option<Side>,
    },
    RoundStarted {
        round: u32,
    },
    /// The next round waits for its initiative.
    RoundOver {
        round: u32,
    },
    PlaceChanged {
        place: Name,
        removed: bool,
    },
    FightRemoved {
        fight: Name,
    },
    Map(super::MapEvent),
    NotesChanged,
}

/// Something that happened to one person's place in a fight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum CombatantEvent {
    Left,
    ChangedSide {
        side: Side,
    },
    /// `dice` is what the app rolled, where it did.
    Initiative {
        total: u32,
        dice: Option<u32>,
    },
    Reordered,
    Noticed {
        noticed: bool,
    },
    TurnStarted,
    /// They were down, or else stunned.
    PassedOver {
        down: bool,
    },
    InitiativeCleared,
    Delayed,
    /// By hand.
    Marked {
        acted: bool,
    },
    /// Without `how`, they are back in the fight.
    Withdrew {
        how: Option<Withdrawal>,
    },
    /// They were passed over, having fled or surrendered.
    Absent {
        how: Withdrawal,
    },
    GuestStunned {
        turns: u32,
    },
    GuestDown {
        down: bool,
    },
    /// They were passed over, for a reason that a correction has since taken away.
    TurnLost,
    /// The turn was theirs, but a correction has since left them unable to act in it.
    TurnMissed,
    /// From the players at a live table.
    Hidden {
        hidden: bool,
    },
    Moved {
        place: Option<Name>,
    },
    OnMap(super::MoveEvent),
    /// It is told of the first of the group.
    Grouped {
        is_in: bool,
    },
    OwnTurn {
        has: bool,
    },
    /// As a reinforcement.
    Expected {
        round: u32,
    },
}
