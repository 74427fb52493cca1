//! Whose turns a correction shifts, where it has them worked out again.

use super::LogEntry;
use crate::basics::{Id, Mention};
use crate::fight::{CombatantEvent, Stage};
use crate::world::{Action, Event, World};
use std::cmp::Ordering;

/// A world, and the steps from the corrected one on that lead to it.
pub(super) struct Course<'a> {
    pub world: &'a World,
    pub steps: &'a [LogEntry],
}

#[derive(Default)]
pub(super) struct TurnShift {
    pub act_twice: Vec<Mention>,
    pub lose_a_turn: Vec<Mention>,
}

/// What an event adds to the turns that `id` has been given.
fn turns_given(event: &Event, id: &Id) -> i32 {
    match event {
        Event::Combatant { who, what } if who.is(id) => match what {
            CombatantEvent::TurnStarted
            | CombatantEvent::TurnMissed
            | CombatantEvent::TurnLost
            | CombatantEvent::PassedOver { .. }
            | CombatantEvent::Absent { .. } => 1,
            CombatantEvent::Delayed => -1,
            _ => 0,
        },
        _ => 0,
    }
}

fn is_attack_by(action: &Action, id: &Id) -> bool {
    matches!(action, Action::Miss { attacker, .. } if attacker == id)
        || action.strikes().iter().any(|strike| strike.attack.attacker.as_ref() == Some(id))
}

impl Course<'_> {
    fn turns_of(&self, id: &Id) -> i32 {
        self.steps.iter().flat_map(|step| &step.events).map(|event| turns_given(event, id)).sum()
    }

    fn has_attacked_this_turn(&self, id: &Id) -> bool {
        let is_within = |step: &&LogEntry| step.events.iter().all(|event| turns_given(event, id) == 0);
        let steps = self.steps.iter().rev().take_while(is_within);
        steps.filter_map(|step| step.action.as_deref()).any(|action| is_attack_by(action, id))
    }
}

impl TurnShift {
    /// Holds the turns that were `played` in a running fight against those that count once it is `corrected`.
    pub(super) fn add(&mut self, fight: &Id, played: &Course, corrected: &Course) {
        let (Ok(was), Ok(is)) = (played.world.fight(fight), corrected.world.fight(fight)) else { return };
        if was.stage != Stage::Running || is.stage != Stage::Running {
            return;
        }
        for one in is.combatants.iter().filter(|one| corrected.world.fights_on(one)) {
            let id = &one.id;
            let is_to_act = is.turn.as_ref() == Some(id);
            // A turn that is under way has been used once they have attacked in it.
            let was_to_act = was.turn.as_ref() == Some(id) && (is_to_act || !played.has_attacked_this_turn(id));
            let had = played.turns_of(id) - i32::from(was_to_act);
            let counted = corrected.turns_of(id) - i32::from(is_to_act);
            match had.cmp(&counted) {
                Ordering::Greater => self.act_twice.extend(corrected.world.mention(id)),
                Ordering::Less => self.lose_a_turn.extend(corrected.world.mention(id)),
                Ordering::Equal => {}
            }
        }
    }
}
