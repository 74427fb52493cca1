//! What can happen to one sheet.

use super::Pull;
use crate::basics::Name;
use crate::game::{CheckReport, Pool, Relief, Suffered, Trauma};
use crate::hit::{Harm, Pools};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Something that happened to a character, with the names and numbers that tell it. Pairs of pools are those before
/// and after.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum SheetEvent {
    Added,
    Removed,
    Edited,
    NotesChanged,
    DamageSet {
        pools: Pools,
    },
    ActionPointsSet {
        left: u32,
    },
    GearAdded {
        gear: Name,
    },
    GearChanged {
        gear: Name,
    },
    GearRemoved {
        gear: Name,
    },
    CoverChanged {
        covers: Vec<Name>,
    },
    Healed {
        pool: Pool,
        from: i32,
        to: i32,
    },
    Rested,
    /// Without `gear`, everything was repaired.
    Repaired {
        gear: Option<Name>,
        part: Option<Name>,
    },
    Missed,
    Checked {
        attribute: Name,
    },
    ArrowPain {
        pools: [Pools; 2],
    },
    Bled {
        points: u32,
        doubled: bool,
        pools: [Pools; 2],
    },
    /// By something that ignores armor.
    Hurt {
        harm: Harm,
        pools: [Pools; 2],
    },
    ArrowPulled {
        pull: Pull,
        damage: u32,
        wounds: u32,
        pools: [Pools; 2],
    },
    Afflicted {
        suffered: Suffered,
    },
    /// `subject` is the weapon or attribute that the relief names.
    Relieved {
        relief: Relief,
        subject: Option<Name>,
    },
    /// A healing has ended Slowed and Weakened.
    Recovered,
    ConditionEnded {
        name: Name,
    },
    /// It has harmed or healed them, as a round ended.
    ConditionActed {
        name: Name,
        pools: [Pools; 2],
    },
    TemplateMade,
    /// For a player in no fight. A stunned one has missed their turn in it.
    RoundEnded,
    MissedTurn,
    /// What harm that was no blow calls for.
    Shaken {
        trauma: Trauma,
    },
    BodyChanged {
        body: Name,
    },
    Kept,
    SecretChanged,
    CheckMade(Rc<CheckReport>),
    /// Without `of`, the request is put away.
    CheckAsked {
        of: Option<Name>,
    },
    LevelSet {
        skill: Name,
        level: u32,
    },
    /// Of an item or a counter.
    Counted {
        what: Name,
        from: u32,
        to: u32,
    },
    Reloaded {
        weapon: Name,
        left: u32,
    },
    PortraitChanged,
    PartyChanged {
        is_in: bool,
    },
}
