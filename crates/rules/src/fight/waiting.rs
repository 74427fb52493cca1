//! Those who take no turn: mounts, the held, those who lie in wait, and reinforcements that are yet to come.

use super::{Combatant, CombatantEvent, Fight, FightContext, Stage, Surroundings};
use crate::basics::Id;
use crate::game::Refusal;
use crate::sheet::Cover;

impl Combatant {
    pub fn lies_in_wait(&self) -> bool {
        self.hidden && self.own_turn == Some(false) && self.arrives.is_none()
    }
}

impl Fight {
    /// As far as the fight itself knows, which is all but who is held where there is no map.
    pub(super) fn sits_out(&self, one: &Combatant) -> bool {
        let is_held = || one.spot.as_ref().is_some_and(|spot| spot.held_by.is_some());
        let is_ridden = || {
            let mut riders = self.combatants.iter().filter_map(|other| other.spot.as_ref()?.rides.as_ref());
            one.spot.is_some() && riders.any(|mount| *mount == one.id)
        };
        one.arrives.is_some() || one.own_turn.map_or_else(|| is_held() || is_ridden(), |has| !has)
    }

    /// Everyone who takes no turn of their own.
    pub(crate) fn without_turns(&self, world: &dyn Surroundings) -> Vec<&Id> {
        let holders = self.combatants.iter().filter_map(|one| world.sheet(&one.id));
        let holders = holders.filter(|sheet| !sheet.covers.is_empty() && !sheet.is_out(world.rules()));
        let held: Vec<&Id> = holders.flat_map(|sheet| &sheet.covers).filter_map(Cover::held_id).collect();
        let has_none = |one: &&Combatant| self.sits_out(one) || (one.own_turn.is_none() && held.contains(&&one.id));
        self.combatants.iter().filter(has_none).map(|one| &one.id).collect()
    }
}

impl FightContext<'_> {
    /// Whoever is shown has come, and lies in wait no longer.
    pub(super) fn hide(&mut self, id: &Id, hidden: bool) -> Result<(), Refusal> {
        let one = self.combatant(id)?;
        if one.hidden && !hidden {
            one.own_turn.take_if(|has| !*has && one.arrives.is_none());
            one.arrives = None;
        }
        one.hidden = hidden;
        self.tell_of(id, CombatantEvent::Hidden { hidden })
    }

    /// With no round, or one that has begun, they are there now.
    pub(super) fn expect(&mut self, ids: &[Id], round: Option<u32>) -> Result<(), Refusal> {
        let has_begun = |round: &u32| self.fight.stage == Stage::Running && *round <= self.fight.round;
        let round = round.filter(|round| *round > 1 && !has_begun(round));
        for id in ids {
            let one = self.combatant(id)?;
            match round {
                Some(round) => {
                    (one.arrives, one.hidden) = (Some(round), true);
                    self.tell_of(id, CombatantEvent::Expected { round })?;
                }
                None if one.arrives.is_some() => self.hide(id, false)?,
                None => {}
            }
        }
        Ok(())
    }

    /// A round has begun.
    pub(super) fn let_arrive(&mut self) -> Result<(), Refusal> {
        let is_due = |one: &&Combatant| one.arrives.is_some_and(|round| round <= self.fight.round);
        let due: Vec<Id> = self.fight.combatants.iter().filter(is_due).map(|one| one.id.clone()).collect();
        due.iter().try_for_each(|id| self.hide(id, false))
    }

    /// A round ends. What a turn counts off, and calls for, is not kept from those who have had none.
    pub(super) fn tick_those_without_turns(&mut self) -> Result<(), Refusal> {
        let is_there = |id: &&Id| self.fight.combatant(id).is_some_and(|one| one.arrives.is_none());
        let waiting = self.fight.without_turns(self.world).into_iter().filter(is_there);
        let waiting: Vec<Id> = waiting.filter(|id| !self.fight.round_state.acted.contains(*id)).cloned().collect();
        for id in &waiting {
            self.begin_turn(id);
            self.tick(id, true)?;
        }
        Ok(())
    }
}
