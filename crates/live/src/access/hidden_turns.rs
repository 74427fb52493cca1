//! The turn of someone hidden. A player sees the fight as it will be once that turn has passed.

use super::viewer::Seen;
use super::{Played, Viewer};
use gambeson_rules::Id;
use gambeson_rules::play::{Action, FightAction, LogEntry, World};
use std::rc::Rc;

impl Viewer {
    pub(crate) fn is_hidden_turn(&self, world: &World, fight: &Id) -> bool {
        let turn = world.all_running_fights().find(|(id, _)| *id == fight).and_then(|(_, fight)| fight.turn.as_ref());
        turn.is_some_and(|turn| self.sees(world, turn) == Seen::Not)
    }

    /// The steps that will hand the turn to someone who is seen. They start no more than one round of a fight.
    pub(crate) fn steps_ahead(&self, world: &World) -> Vec<Played> {
        let mut steps = Vec::new();
        let mut now = world.clone();
        for (id, fight) in world.all_running_fights().filter(|(id, _)| self.is_hidden_turn(world, id)) {
            let mut standing = fight.combatants.iter().filter(|one| world.fights_on(one));
            let has_anyone = standing.any(|one| self.sees(world, &one.id) > Seen::Not);
            let action = Rc::new(Action::Fight(id.clone(), FightAction::Next));
            while has_anyone && self.is_hidden_turn(&now, id) {
                let Ok(change) = now.apply(&action) else { break };
                let after = now.after(&change);
                if !after.fight(id).is_ok_and(|later| later.round - fight.round <= 1) {
                    break;
                }
                let (action, events, round) = (Some(Rc::clone(&action)), change.events, change.round);
                let log_entry = LogEntry { number: u32::MAX, time: 0, action, events, corrected: false, round };
                steps.push(Played { log_entry, before: std::mem::replace(&mut now, after.clone()), after });
            }
        }
        steps
    }
}
