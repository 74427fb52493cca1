//! The turns that an action played, so that running it again in a correction can keep them.

use super::Fight;
use crate::basics::Id;
use std::collections::BTreeSet;
use std::collections::VecDeque;

/// One thing that happens as the turn is handed on.
#[derive(Clone)]
pub(crate) enum TurnChange {
    PassOver(Id),
    GiveTurn(Id),
    /// It leaves the fight waiting for initiative.
    EndRound,
    StartRound,
}

/// Decides how the turn is handed on during one action.
#[derive(Default)]
pub(crate) enum TurnReplay {
    /// By the rules.
    #[default]
    Free,
    /// As the action's events tell. They do not say which handover each belongs to, so this runs on the world as it
    /// was played, and notes that.
    Told { told: VecDeque<TurnChange>, is_one_action: bool, noted: Vec<(Id, Vec<TurnChange>)> },
    /// Each handover, with its fight. A fight that has none here goes by the rules.
    Noted(Vec<(Id, Vec<TurnChange>)>),
}

impl TurnReplay {
    /// What was noted, for every fight but those whose turns are to be worked out again.
    pub(crate) fn kept(self, but: &BTreeSet<Id>) -> Self {
        let Self::Told { mut noted, .. } = self else { return self };
        noted.retain(|(fight, _)| !but.contains(fight));
        Self::Noted(noted)
    }

    /// The handover that is due in this fight, or `None` where the rules decide.
    pub(super) fn handover(&mut self, id: &Id, fight: &Fight, is_next: bool) -> Option<Vec<TurnChange>> {
        match self {
            Self::Free => None,
            Self::Noted(noted) => Some(noted.remove(noted.iter().position(|(other, _)| other == id)?).1),
            Self::Told { told, is_one_action, noted } => {
                // Among several actions, the end of a round is a Next's doing.
                let changes = read_handover(told, fight, is_next || *is_one_action);
                noted.push((id.clone(), changes.clone()));
                Some(changes)
            }
        }
    }
}

fn read_handover(told: &mut VecDeque<TurnChange>, fight: &Fight, mut may_end_round: bool) -> Vec<TurnChange> {
    let mut changes = Vec::new();
    let mut belongs = |change: &mut TurnChange| match change {
        TurnChange::PassOver(who) | TurnChange::GiveTurn(who) => fight.position(who).is_some(),
        TurnChange::EndRound => may_end_round,
        TurnChange::StartRound => std::mem::take(&mut may_end_round),
    };
    while let Some(change) = told.pop_front_if(&mut belongs) {
        let is_last = matches!(change, TurnChange::GiveTurn(_) | TurnChange::EndRound);
        changes.push(change);
        if is_last {
            break;
        }
    }
    changes
}
