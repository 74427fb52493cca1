//! What happened, with the names and numbers that tell it. Events outlive the records that they speak of.

use super::{AttackRollResult, CheckReport, FreeRoll, Pull, Report, Witnessed};
use crate::hit::{Harm, Pools};

use crate::{Name, Pool, Relief, Side, Suffered, Trauma, Withdrawal};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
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
    /// One blow, by its attack roll.
    BlowMissed(Rc<AttackRollResult>),
    CheckMade(Rc<CheckReport>),
    /// Without `of`, the request is put away.
    CheckAsked {
        who: Name,
        of: Option<Name>,
    },
    LevelSet {
        who: Name,
        skill: Name,
        level: u32,
    },
    /// Of an item or a counter.
    Counted {
        who: Name,
        what: Name,
        from: u32,
        to: u32,
    },
    Handed {
        who: Name,
        what: Name,
        count: u32,
        to: Name,
    },
    PortraitChanged {
        who: Name,
    },
    PartyChanged {
        who: Name,
        is_in: bool,
    },
    Moved {
        who: Name,
        place: Option<Name>,
    },
    PlaceChanged {
        place: Name,
        removed: bool,
    },
    Rolled {
        who: Option<Name>,
        roll: Rc<FreeRoll>,
        result: i32,
    },
}

impl Event {
    pub fn report(&self) -> Option<&Report> {
        if let Self::Hit(report) = self { Some(report) } else { None }
    }

    /// Whether it is what came of one of [`super::Action::strikes`]. Those come in the same order.
    pub fn is_blow(&self) -> bool {
        matches!(self, Self::Hit(_) | Self::BlowMissed(_))
    }

    /// The attack roll of a blow that had one.
    pub fn roll_result(&self) -> Option<&AttackRollResult> {
        if let Self::BlowMissed(roll_result) = self { Some(roll_result) } else { self.report()?.roll_result.as_deref() }
    }

    /// Whether it belongs in the log even where it changed nothing.
    pub(super) fn counts_by_itself(&self) -> bool {
        matches!(
            self,
            Self::Hit(_)
                | Self::Missed { .. }
                | Self::BlowMissed(_)
                | Self::CheckMade(_)
                | Self::Rolled { .. }
                | Self::Checked { .. }
                | Self::RoundEnded { .. }
                | Self::Imported { .. }
        )
    }
}
