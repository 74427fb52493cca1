//! Handing the turn on in a fight: who is passed over, who acts, and when the round ends.

use super::turn_replay::{TurnChange, TurnReplay};
use super::{Event, Forbidden, Refusal, World};
use crate::marks::RoundState;
use crate::{Combatant, Fight, Id, InitiativeWhen, Refill, Stage};
use std::rc::Rc;

/// Why the turn is handed on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum HandoverCause<'a> {
    /// Only this can end a round.
    Next,
    /// The one who was acting has left or delayed.
    Vacancy,
    StepIn(&'a Id),
}

/// A fight that an order is changing, with the world around it.
pub(super) struct FightContext<'a> {
    pub world: &'a mut World,
    pub id: &'a Id,
    pub fight: Fight,
    pub turn_replay: &'a mut TurnReplay,
    pub events: Vec<Event>,
}

impl FightContext<'_> {
    pub(super) fn combatant(&mut self, id: &Id) -> Result<&mut Combatant, Refusal> {
        self.fight.combatants.iter_mut().find(|one| one.id == *id).ok_or(Refusal::NoSuchCharacter)
    }

    pub(super) fn next(&mut self) -> Result<(), Refusal> {
        match self.fight.stage {
            Stage::Over => return Err(Refusal::FightOver),
            _ if self.fight.combatants.is_empty() => return Err(Refusal::NobodyFights),
            Stage::Prepared => {
                self.fight.stage = Stage::Running;
                self.fight.marks_mut().round_is_over = true;
            }
            Stage::Running => self.finish_turn()?,
        }
        self.hand_on(HandoverCause::Next)
    }

    pub(super) fn delay(&mut self, who: &Id) -> Result<(), Refusal> {
        if self.fight.turn.as_ref() != Some(who) || !self.fight.can_delay() {
            return Err(Refusal::CannotDelay);
        }
        self.events.push(Event::Delayed { who: self.world.name(who)?.clone() });
        let marks = self.fight.marks_mut();
        marks.acted.remove(who);
        marks.delayed.insert(who.clone());
        self.hand_on(HandoverCause::Vacancy)
    }

    pub(super) fn step_in(&mut self, who: &Id) -> Result<(), Refusal> {
        self.combatant(who)?;
        if self.fight.stage != Stage::Running || !self.fight.is_delaying(who) {
            return Err(Refusal::NotDelaying);
        }
        self.finish_turn()?;
        self.hand_on(HandoverCause::StepIn(who))
    }

    fn finish_turn(&mut self) -> Result<(), Refusal> {
        let Some(acting) = self.fight.turn.clone() else { return Ok(()) };
        let marks = self.fight.marks_mut();
        marks.acted.insert(acting.clone());
        let missed = marks.turn_is_missed;
        self.tick(&acting, missed)
    }

    /// A turn of theirs has gone by.
    fn tick(&mut self, who: &Id, missed: bool) -> Result<(), Refusal> {
        let guest = self.combatant(who)?;
        guest.stun = guest.stun.saturating_sub(missed.into());
        if let Ok(character) = self.world.character_mut(who) {
            character.finish_turn(missed, &mut self.events);
        }
        Ok(())
    }

    pub(super) fn hand_on(&mut self, occasion: HandoverCause<'_>) -> Result<(), Refusal> {
        self.fight.marks_mut().turn_is_missed = false;
        self.fight.turn = None;
        self.fight.passed_over = Vec::new();
        self.fight.round_is_new = false;
        let played = self.turn_replay.beats(self.world, self.id, &self.fight, occasion == HandoverCause::Next);
        match (played, occasion) {
            // The order says who, which the events' name may not.
            (Some(_), HandoverCause::StepIn(who)) => self.give_turn(who),
            (Some(beats), _) => beats.iter().try_for_each(|beat| self.replay(beat)),
            (None, HandoverCause::StepIn(who)) if !self.can_act(who) => Err(Refusal::NotDelaying),
            (None, HandoverCause::StepIn(who)) => self.give_turn(who),
            (None, HandoverCause::Vacancy) => self.find_turn(),
            (None, HandoverCause::Next) => self.find_turn_or_round(),
        }
    }

    fn replay(&mut self, beat: &TurnChange) -> Result<(), Refusal> {
        match beat {
            TurnChange::PassOver(who) => self.pass_over(who),
            TurnChange::GiveTurn(who) => self.give_turn(who),
            TurnChange::EndRound => self.await_initiative(),
            TurnChange::StartRound => self.start_round(),
        }
    }

    fn find_turn_or_round(&mut self) -> Result<(), Refusal> {
        if !self.fight.is_between_rounds() {
            self.find_turn()?;
            if self.fight.turn.is_some() {
                return Ok(());
            }
            if self.world.rules().initiative_when == InitiativeWhen::EachRound {
                return self.await_initiative();
            }
        }
        self.start_round()?;
        self.find_turn()
    }

    fn find_turn(&mut self) -> Result<(), Refusal> {
        for who in self.fight.still_to_act() {
            if self.can_act(&who) {
                return self.give_turn(&who);
            }
            self.pass_over(&who)?;
        }
        Ok(())
    }

    fn can_act(&self, who: &Id) -> bool {
        self.fight.combatant(who).is_some_and(|one| self.world.can_act(one))
    }

    fn pass_over(&mut self, id: &Id) -> Result<(), Refusal> {
        let combatant = self.combatant(id)?.clone();
        let who = self.world.name(id)?.clone();
        self.events.push(match (combatant.withdrawal, self.world.incapacity(&combatant)) {
            (Some(how), _) => Event::Absent { who, how },
            (None, Some(why)) => Event::PassedOver { who, down: why != Forbidden::Stunned },
            (None, None) => Event::TurnLost { who },
        });
        self.fight.marks_mut().acted.insert(id.clone());
        self.fight.passed_over.push(id.clone());
        self.tick(id, true)?;
        self.spend_every_action_point(id);
        Ok(())
    }

    fn give_turn(&mut self, id: &Id) -> Result<(), Refusal> {
        self.combatant(id)?;
        let who = self.world.name(id)?.clone();
        let missed = !self.can_act(id);
        let marks = self.fight.marks_mut();
        marks.acted.insert(id.clone());
        marks.turn_is_missed = missed;
        let has_refilled = marks.delayed.contains(id);
        self.fight.turn = Some(id.clone());
        if missed {
            self.spend_every_action_point(id);
        } else if !has_refilled && let Ok(character) = self.world.character_mut(id) {
            character.action_points_spent = 0;
        }
        self.events.push(if missed { Event::TurnMissed { who } } else { Event::TurnStarted { who } });
        Ok(())
    }

    /// A missed turn refills nothing.
    fn spend_every_action_point(&mut self, who: &Id) {
        let rules = Rc::clone(self.world.rules());
        if let Ok(character) = self.world.character_mut(who) {
            character.action_points_spent = character.full_action_points(&rules);
        }
    }

    fn charge_bleeding(&mut self) -> Result<(), Refusal> {
        let rules = Rc::clone(self.world.rules());
        for combatant in &self.fight.combatants {
            if self.world.character(&combatant.id).is_ok_and(|character| character.effects.bleeding > 0) {
                self.events.extend(self.world.character_mut(&combatant.id)?.bleed(&rules));
            }
        }
        Ok(())
    }

    fn await_initiative(&mut self) -> Result<(), Refusal> {
        self.charge_bleeding()?;
        self.fight.marks_mut().round_is_over = true;
        self.events.push(Event::RoundOver { round: self.fight.round });
        Ok(())
    }

    fn start_round(&mut self) -> Result<(), Refusal> {
        if !self.fight.is_between_rounds() {
            self.charge_bleeding()?;
        }
        self.fight.marks = Some(RoundState::default());
        self.fight.round = self.fight.round.saturating_add(1);
        self.fight.round_is_new = true;
        for combatant in &self.fight.combatants {
            if self.world.character(&combatant.id).is_ok_and(|character| !character.counters.is_empty()) {
                self.world.character_mut(&combatant.id)?.refill(&[Refill::EachRound]);
            }
        }
        self.events.push(Event::RoundStarted { round: self.fight.round });
        Ok(())
    }
}
