//! Turns and rounds, in a fight or alone.

use super::{Event, Forbidden, Refusal, World};
use crate::{Character, Fight, HouseRules, Id, Injury, Stage};
use std::rc::Rc;

impl Character {
    /// Why they cannot act, if they cannot.
    pub fn incapacity(&self, rules: &HouseRules) -> Option<Forbidden> {
        let down = self.pools(rules).is_down().then_some(Forbidden::Down);
        let out = self.effects.injuries.iter().any(|(_, injury)| matches!(injury, Injury::KnockedOut | Injury::Fatal));
        down.or(out.then_some(Forbidden::KnockedOut)).or((self.effects.stun > 0).then_some(Forbidden::Stunned))
    }

    /// Down or knocked out.
    pub fn is_out(&self, rules: &HouseRules) -> bool {
        self.incapacity(rules).is_some_and(|why| why != Forbidden::Stunned)
    }

    /// A turn of theirs has gone by. Only a missed one counts off a stun.
    fn finish_turn(&mut self, missed: bool, events: &mut Vec<Event>) {
        self.effects.stun = self.effects.stun.saturating_sub(missed.into());
        self.tick_conditions(events);
    }

    /// A round of a fight of one: their turn goes by, they bleed, and their next turn begins.
    pub(super) fn end_round(&mut self, rules: &HouseRules) -> Vec<Event> {
        let mut events = vec![Event::RoundEnded { who: self.name.clone() }];
        let stunned = self.effects.stun > 0;
        events.extend(stunned.then(|| Event::PassedOver { who: self.name.clone(), down: false }));
        self.finish_turn(stunned, &mut events);
        events.extend(self.bleed(rules));
        self.action_points_spent = 0;
        events
    }
}

impl Fight {
    pub(super) fn reopen(&mut self) -> Result<Event, Refusal> {
        if self.stage != Stage::Over {
            return Err(Refusal::NoChange);
        }
        self.stage = if self.round == 0 { Stage::Prepared } else { Stage::Running };
        Ok(Event::FightReopened { fight: self.name.clone() })
    }
}

impl World {
    /// Whether only one of a running fight's sides can still fight. Someone on their own phone always can.
    pub fn is_decided(&self, fight: &Fight) -> bool {
        let is_out = |id| self.character(id).is_ok_and(|one| one.is_out(self.rules()));
        let mut standing = fight.combatants.iter().filter(|one| !is_out(&one.id));
        let Some(first) = standing.next().filter(|_| fight.stage == Stage::Running) else { return false };
        standing.all(|one| one.side == first.side) && fight.combatants.iter().any(|one| one.side != first.side)
    }

    /// Whose turn would come next, bleeding and all.
    pub fn next_up(&self, fight: &Fight) -> Option<Id> {
        let mut fight = fight.clone();
        self.clone().next_turn(&mut fight).ok().and(fight.turn)
    }

    pub(super) fn next_turn(&mut self, fight: &mut Fight) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        let from = match fight.stage {
            Stage::Over => return Err(Refusal::FightOver),
            _ if fight.combatants.is_empty() => return Err(Refusal::NobodyFights),
            Stage::Prepared => {
                fight.stage = Stage::Running;
                self.start_round(fight, &mut events)?;
                return Ok(events);
            }
            Stage::Running => fight.turn.as_ref().and_then(|turn| fight.place(turn)).map(|place| place + 1),
        };
        if let Some(character) = fight.turn.take().and_then(|turn| self.character_mut(&turn).ok()) {
            character.finish_turn(false, &mut events);
        }
        self.pass_turn(fight, from.unwrap_or(fight.combatants.len()), &mut events)?;
        Ok(events)
    }

    /// Gives the turn to the first who can act from this place on, in the next round if need be.
    pub(super) fn pass_turn(&mut self, fight: &mut Fight, from: usize, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let rules = Rc::clone(self.rules());
        fight.passed_over = Vec::new();
        fight.round_is_new = false;
        self.find_turn(fight, from, events)?;
        if fight.turn.is_some() || fight.combatants.is_empty() {
            return Ok(());
        }
        for combatant in &fight.combatants {
            if self.character(&combatant.id).is_ok_and(|character| character.effects.bleeding > 0) {
                events.extend(self.character_mut(&combatant.id)?.bleed(&rules));
            }
        }
        self.start_round(fight, events)
    }

    fn start_round(&mut self, fight: &mut Fight, events: &mut Vec<Event>) -> Result<(), Refusal> {
        fight.round = fight.round.saturating_add(1);
        fight.round_is_new = true;
        events.push(Event::RoundStarted { round: fight.round });
        self.find_turn(fight, 0, events)
    }

    fn find_turn(&mut self, fight: &mut Fight, from: usize, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let rules = Rc::clone(self.rules());
        for combatant in fight.combatants.iter().skip(from) {
            let who = self.name(&combatant.id)?.clone();
            if let Ok(character) = self.character_mut(&combatant.id) {
                if let Some(why) = character.incapacity(&rules) {
                    events.push(Event::PassedOver { who, down: why != Forbidden::Stunned });
                    character.finish_turn(true, events);
                    // A missed turn refills nothing.
                    character.action_points_spent = character.full_action_points(&rules);
                    fight.passed_over.push(combatant.id.clone());
                    continue;
                }
                character.action_points_spent = 0;
            }
            events.push(Event::TurnStarted { who });
            fight.turn = Some(combatant.id.clone());
            break;
        }
        Ok(())
    }

    /// Clears what passes with the fight. Wounds, wear and the other effects stay.
    pub(super) fn end_fight(&mut self, fight: &mut Fight) -> Result<Event, Refusal> {
        if fight.stage == Stage::Over {
            return Err(Refusal::FightOver);
        }
        fight.stage = Stage::Over;
        fight.round_is_new = false;
        fight.passed_over = Vec::new();
        for combatant in &fight.combatants {
            if let Ok(character) = self.character_mut(&combatant.id) {
                character.covers.clear();
                character.effects.prone = None;
                character.effects.stun = 0;
                character.action_points_spent = 0;
            }
        }
        Ok(Event::FightEnded { fight: fight.name.clone() })
    }
}
