//! Who has had their turn in this round.

use super::{Fight, Stage};
use crate::basics::Id;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// What is noted of everyone in the round that is being played. It outlasts leaving the fight, so that joining again gives no second turn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct RoundState {
    /// Those who have had their turn, are having it, or were passed over.
    pub acted: BTreeSet<Id>,
    /// Those who have put their turn off. Their action points were refilled then.
    pub delayed: BTreeSet<Id>,
    /// Those who joined in this round, and have had no initiative yet.
    pub newcomers: BTreeSet<Id>,
    /// Those who left in this round, and so are no newcomers if they come back.
    pub left: BTreeSet<Id>,
    /// A correction has left the turn with someone who could not act when it began.
    pub turn_is_missed: bool,
    /// Bleeding has been charged, and initiative for the next round is awaited.
    pub round_is_over: bool,
}

impl Fight {
    /// Whether their turn in this round is behind them.
    pub fn has_acted(&self, id: &Id) -> bool {
        self.turn.as_ref() != Some(id) && self.round_state.acted.contains(id)
    }

    /// Whether they have put their turn off, and may step in.
    pub fn is_delaying(&self, id: &Id) -> bool {
        let marks = &self.round_state;
        marks.delayed.contains(id) && !marks.acted.contains(id) && self.turn.as_ref() != Some(id)
    }

    /// Whether the one who is acting may put their turn off. Once only delayers are left, none of them may again.
    pub fn can_delay(&self) -> bool {
        let marks = &self.round_state;
        let Some(acting) = self.turn.as_ref().filter(|_| self.stage == Stage::Running) else { return false };
        let mut waiting = self.waiting(marks).filter(|id| *id != acting);
        waiting.any(|id| !marks.delayed.contains(id) || !marks.delayed.contains(acting))
    }

    /// Whether their mark can be set or cleared by hand: within a round, and not during their own turn.
    pub fn can_mark(&self, id: &Id) -> bool {
        self.stage == Stage::Running && !self.is_between_rounds() && self.turn.as_ref() != Some(id)
    }

    /// Whether a round has ended, and the next waits for its initiative.
    pub fn is_between_rounds(&self) -> bool {
        self.round_state.round_is_over
    }

    fn waiting<'a>(&'a self, marks: &RoundState) -> impl Iterator<Item = &'a Id> {
        self.combatants.iter().filter(|one| !marks.acted.contains(&one.id) && !self.sits_out(one)).map(|one| &one.id)
    }

    /// Everyone whose turn is still to come, in the order in which it will: those who delay are last.
    pub fn still_to_act(&self) -> Vec<Id> {
        let marks = &self.round_state;
        let (delayed, mut waiting): (Vec<Id>, Vec<Id>) =
            self.waiting(marks).cloned().partition(|id| marks.delayed.contains(id));
        waiting.extend(delayed);
        waiting
    }
}

impl RoundState {
    pub(crate) fn rename(&mut self, rename: impl Fn(&mut Id)) {
        for set in [&mut self.acted, &mut self.delayed, &mut self.newcomers, &mut self.left] {
            let mut ids = Vec::from_iter(std::mem::take(set));
            ids.iter_mut().for_each(&rename);
            set.extend(ids);
        }
    }
}
