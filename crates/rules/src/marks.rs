//! Who has had their turn in this round.

use crate::{Fight, Id, Stage};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::collections::BTreeSet;

/// Each new round begins with none. They outlast leaving the fight, so that joining again gives no second turn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct RoundState {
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
    /// Format 1 kept no marks. There, everyone up to the one who is acting has had their turn.
    pub(crate) fn marks(&self) -> Cow<'_, RoundState> {
        let by_place = || {
            let count = match self.turn.as_ref().and_then(|turn| self.place(turn)) {
                Some(place) => place + 1,
                None if self.round == 0 => 0,
                None => self.combatants.len(),
            };
            let acted = self.combatants[..count].iter().map(|one| one.id.clone()).collect();
            Cow::Owned(RoundState { acted, ..RoundState::default() })
        };
        self.marks.as_ref().map_or_else(by_place, Cow::Borrowed)
    }

    /// To be called before the order or the turn changes, while places still tell who has acted.
    pub(crate) fn marks_mut(&mut self) -> &mut RoundState {
        if self.marks.is_none() {
            self.marks = Some(self.marks().into_owned());
        }
        self.marks.get_or_insert_default()
    }

    /// Whether their turn in this round is behind them.
    pub fn has_acted(&self, id: &Id) -> bool {
        self.turn.as_ref() != Some(id) && self.marks().acted.contains(id)
    }

    /// Whether they have put their turn off, and may step in.
    pub fn is_delaying(&self, id: &Id) -> bool {
        let marks = self.marks();
        marks.delayed.contains(id) && !marks.acted.contains(id) && self.turn.as_ref() != Some(id)
    }

    /// Whether the one who is acting may put their turn off. Once only delayers are left, none of them may again.
    pub fn can_delay(&self) -> bool {
        let marks = self.marks();
        let Some(acting) = self.turn.as_ref().filter(|_| self.stage == Stage::Running) else { return false };
        let mut waiting = self.waiting(&marks).filter(|id| *id != acting);
        waiting.any(|id| !marks.delayed.contains(id) || !marks.delayed.contains(acting))
    }

    /// Whether their mark can be set or cleared by hand: within a round, and not during their own turn.
    pub fn can_mark(&self, id: &Id) -> bool {
        self.stage == Stage::Running && !self.is_between_rounds() && self.turn.as_ref() != Some(id)
    }

    /// Whether a round has ended, and the next waits for its initiative.
    pub fn is_between_rounds(&self) -> bool {
        self.marks.as_ref().is_some_and(|marks| marks.round_is_over)
    }

    fn waiting<'a>(&'a self, marks: &RoundState) -> impl Iterator<Item = &'a Id> {
        self.combatants.iter().map(|one| &one.id).filter(|id| !marks.acted.contains(*id))
    }

    /// Everyone whose turn is still to come, in the order in which it will: those who delay are last.
    pub(crate) fn still_to_act(&self) -> Vec<Id> {
        let marks = self.marks();
        let mut waiting: Vec<Id> = self.waiting(&marks).cloned().collect();
        waiting.sort_by_key(|id| marks.delayed.contains(id));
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
