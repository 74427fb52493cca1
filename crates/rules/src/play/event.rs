//! What happened, with the names and numbers that tell it. Events outlive the records that they speak of.

use super::{Pull, Swing, Witnessed};
use crate::hit::{Harm, Layer, Pools, Step};
use crate::{Id, Name, Pool, Relief, Side, Suffered, Trauma, Withdrawal};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Event {
    Added {
        who: Name,
    },
    Removed {
        who: Name,
    },
    Edited {
        who: Name,
    },
    NotesChanged {
        who: Name,
    },
    DamageSet {
        who: Name,
        pools: Pools,
    },
    ActionPointsSet {
        who: Name,
        left: u32,
    },
    GearAdded {
        who: Name,
        gear: Name,
    },
    GearChanged {
        who: Name,
        gear: Name,
    },
    GearRemoved {
        who: Name,
        gear: Name,
    },
    CoverChanged {
        who: Name,
        covers: Vec<Name>,
    },
    Healed {
        who: Name,
        pool: Pool,
        from: u32,
        to: u32,
    },
    Rested {
        who: Name,
    },
    /// Without `gear`, everything was repaired.
    Repaired {
        who: Name,
        gear: Option<Name>,
        part: Option<Name>,
    },
    Hit(Rc<Report>),
    Missed {
        who: Name,
    },
    Checked {
        who: Name,
        attribute: Name,
    },
    /// This and the next three give the pools before and after.
    ArrowPain {
        who: Name,
        pools: [Pools; 2],
    },
    Bled {
        who: Name,
        points: u32,
        doubled: bool,
        pools: [Pools; 2],
    },
    /// By something that ignores armor.
    Hurt {
        who: Name,
        harm: Harm,
        pools: [Pools; 2],
    },
    ArrowPulled {
        who: Name,
        pull: Pull,
        damage: u32,
        wounds: u32,
        pools: [Pools; 2],
    },
    Afflicted {
        who: Name,
        suffered: Suffered,
    },
    /// `subject` is the weapon or attribute that the relief names.
    Relieved {
        who: Name,
        relief: Relief,
        subject: Option<Name>,
    },
    /// A healing has ended Slowed and Weakened.
    Recovered {
        who: Name,
    },
    ConditionEnded {
        who: Name,
        text: String,
    },
    GearGiven {
        who: Name,
        gear: Name,
        to: Name,
    },
    TemplateMade {
        who: Name,
    },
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
    Joined {
        who: Name,
        count: u32,
    },
    Left {
        who: Name,
    },
    ChangedSide {
        who: Name,
        side: Side,
    },
    /// `dice` is what the app rolled, where it did.
    Initiative {
        who: Name,
        total: u32,
        dice: Option<u32>,
    },
    Reordered {
        who: Name,
    },
    Ambush {
        side: Option<Side>,
    },
    Noticed {
        who: Name,
        noticed: bool,
    },
    RoundStarted {
        round: u32,
    },
    TurnStarted {
        who: Name,
    },
    /// They were down, or else stunned.
    PassedOver {
        who: Name,
        down: bool,
    },
    /// For a player alone.
    RoundEnded {
        who: Name,
    },
    /// What harm that was no blow calls for.
    Shaken {
        who: Name,
        trauma: Trauma,
    },
    BodyChanged {
        who: Name,
        body: Name,
    },
    CatalogueChanged {
        count: u32,
    },
    RulesChanged,
    /// Counts of records.
    Imported {
        added: u32,
        replaced: u32,
        removed: u32,
    },
    /// `was` holds the step's events before the correction.
    Corrected {
        was: Vec<Event>,
        removed: bool,
    },
    Kept {
        who: Name,
    },
    InitiativeCleared {
        who: Name,
    },
    Delayed {
        who: Name,
    },
    /// By hand.
    Marked {
        who: Name,
        acted: bool,
    },
    /// Without `how`, they are back in the fight.
    Withdrew {
        who: Name,
        how: Option<Withdrawal>,
    },
    /// They were passed over, having fled or surrendered.
    Absent {
        who: Name,
        how: Withdrawal,
    },
    GuestStunned {
        who: Name,
        turns: u32,
    },
    GuestDown {
        who: Name,
        down: bool,
    },
    /// The next round waits for its initiative.
    RoundOver {
        round: u32,
    },
    /// They were passed over, for a reason that a correction has since taken away.
    TurnLost {
        who: Name,
    },
    /// The turn was theirs, but a correction has since left them unable to act in it.
    TurnMissed {
        who: Name,
    },
    /// From the players at a live table.
    Hidden {
        who: Name,
        hidden: bool,
    },
    SecretChanged {
        who: Name,
    },
    /// Only in a player's log.
    Witnessed(Rc<Witnessed>),
}

impl Event {
    pub fn report(&self) -> Option<&Report> {
        if let Self::Hit(report) = self { Some(report) } else { None }
    }

    /// Whether it belongs in the log even where it changed nothing.
    pub(super) fn counts_by_itself(&self) -> bool {
        matches!(
            self,
            Self::Hit(_) | Self::Missed { .. } | Self::Checked { .. } | Self::RoundEnded { .. } | Self::Imported { .. }
        )
    }
}

/// One blow, from its dice to its result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Report {
    pub swing: Swing,
    pub landing: Landing,
    /// `None` where the target is on another device.
    pub impact: Option<Impact>,
    /// That target's name, where they are a guest in a fight.
    pub guest: Option<Name>,
}

/// How the part was decided.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Landed {
    Picked,
    Aimed { penalty: u32 },
    Typed(u32),
    Rolled(u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Landing {
    pub part: Id,
    pub name: Name,
    pub how: Landed,
}

/// What a blow did to a character.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Impact {
    pub target: Name,
    /// The name of each layer in `steps`.
    pub layers: Vec<(Layer, Name)>,
    pub steps: Vec<Step>,
    pub protection: u32,
    pub harm: Harm,
    /// What each worn piece that was used lost, or `None` where none was.
    pub wear: Option<u32>,
    /// What the rules gave, where the players adjusted it.
    pub by_the_rules: Option<Harm>,
    /// A cover hid the part, and was ignored for this blow.
    pub cover_ignored: bool,
    /// What a critical event left.
    pub suffered: Option<Suffered>,
    pub trauma: Option<Trauma>,
    pub before: Pools,
    pub after: Pools,
}

impl Impact {
    /// Whether a pool fell by more than the harm, as it does when an attribute is lost.
    pub fn lowers_a_maximum(&self) -> bool {
        self.before.after(self.harm) != self.after
    }

    pub fn layer_name(&self, layer: Layer) -> Option<&Name> {
        self.layers.iter().find(|(other, _)| *other == layer).map(|(_, name)| name)
    }
}
