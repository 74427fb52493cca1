//! The turns that a step played, so that running it again in a correction can keep them.

use super::{Action, Event, World};
use crate::{Fight, Id, Name};
use std::collections::{BTreeSet, VecDeque};

/// One thing that happens as the turn is handed on.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum TurnChange<Who = Id> {
    PassOver(Who),
    GiveTurn(Who),
    /// It leaves the fight waiting for initiative.
    EndRound,
    StartRound,
}

/// Decides how the turn is handed on during one step.
#[derive(Default)]
pub(super) enum TurnReplay {
    /// By the rules.
    #[default]
    Free,
    /// As the step's events tell. They have only names, so this runs on the world as it was played, and notes the ids.
    Told { told: VecDeque<TurnChange<Name>>, is_one_action: bool, noted: Vec<(Id, Vec<TurnChange>)> },
    /// The beats of each handover, with its fight. A fight that has none here goes by the rules.
    Noted(Vec<(Id, Vec<TurnChange>)>),
}

impl TurnReplay {
    pub(super) fn told_by(action: &Action, events: &[Event]) -> Self {
        let beat = |event: &Event| match event {
            Event::PassedOver { who, .. } | Event::TurnLost { who } | Event::Absent { who, .. } => {
                Some(TurnChange::PassOver(who.clone()))
            }
            Event::TurnStarted { who } | Event::TurnMissed { who } => Some(TurnChange::GiveTurn(who.clone())),
            Event::RoundOver { .. } => Some(TurnChange::EndRound),
            Event::RoundStarted { .. } => Some(TurnChange::StartRound),
            _ => None,
        };
        let is_one_action = !matches!(action.itself(), Action::Together(_));
        Self::Told { told: events.iter().filter_map(beat).collect(), is_one_action, noted: Vec::new() }
    }

    /// What was noted, for every fight but those whose turns are to be worked out again.
    pub(super) fn kept(self, but: &BTreeSet<Id>) -> Self {
        let Self::Told { mut noted, .. } = self else { return self };
        noted.retain(|(fight, _)| !but.contains(fight));
        Self::Noted(noted)
    }

    /// The beats of the handover that is due in this fight, or `None` where the rules decide.
    pub(super) fn beats(&mut self, world: &World, id: &Id, fight: &Fight, is_next: bool) -> Option<Vec<TurnChange>> {
        match self {
            Self::Free => None,
            Self::Noted(noted) => Some(noted.remove(noted.iter().position(|(other, _)| other == id)?).1),
            Self::Told { told, is_one_action, noted } => {
                // In format 1 leaving could end a round too. Among several actions, that is a later Next's doing.
                let beats = read_handover(told, world, fight, is_next || *is_one_action);
                noted.push((id.clone(), beats.clone()));
                Some(beats)
            }
        }
    }
}

/// Of several combatants with one name, a beat is for the one whose turn comes first.
fn read_handover(
    told: &mut VecDeque<TurnChange<Name>>,
    world: &World,
    fight: &Fight,
    mut may_end_round: bool,
) -> Vec<TurnChange> {
    let everyone = || fight.combatants.iter().map(|one| one.id.clone());
    let mut line: Vec<Id> = fight.still_to_act().into_iter().chain(everyone()).collect();
    let mut beats = Vec::new();
    while let Some(next) = told.front() {
        let mut called = |name: &Name| Some(line.remove(line.iter().position(|id| world.name(id) == Ok(name))?));
        let beat = match next {
            TurnChange::PassOver(name) => called(name).map(TurnChange::PassOver),
            TurnChange::GiveTurn(name) => called(name).map(TurnChange::GiveTurn),
            TurnChange::EndRound => may_end_round.then_some(TurnChange::EndRound),
            TurnChange::StartRound => {
                line = everyone().collect();
                std::mem::take(&mut may_end_round).then_some(TurnChange::StartRound)
            }
        };
        let Some(beat) = beat else { break };
        told.pop_front();
        let is_last = matches!(beat, TurnChange::GiveTurn(_) | TurnChange::EndRound);
        beats.push(beat);
        if is_last {
            break;
        }
    }
    beats
}
