//! Handing the turn on in a fight: who is passed over, who acts, and when the round ends.

use super::{Combatant, CombatantEvent, FightContext, FightEvent, RoundState, Stage, TurnChange};
use crate::basics::Id;
use crate::game::{Forbidden, InitiativeWhen, Refusal};

/// Why the turn is handed on.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum HandoverCause<'a> {
    /// Only this can end a round.
    Next,
    /// The one who was acting has left or delayed.
    Vacancy,
    StepIn(&'a Id),
}

impl FightContext<'_> {
    pub(crate) fn next(&mut self) -> Result<(), Refusal> {
        match self.fight.stage {
            Stage::Over => return Err(Refusal::FightOver),
            _ if self.fight.combatants.is_empty() => return Err(Refusal::NobodyFights),
            Stage::Prepared => {
                self.fight.stage = Stage::Running;
                self.fight.round_state.round_is_over = true;
            }
            Stage::Running => self.finish_turn()?,
        }
        self.hand_on(HandoverCause::Next)
    }

    pub(crate) fn delay(&mut self, who: &Id) -> Result<(), Refusal> {
        if self.fight.turn.as_ref() != Some(who) || !self.fight.can_delay() {
            return Err(Refusal::CannotDelay);
        }
        self.tell_of(who, CombatantEvent::Delayed)?;
        let marks = &mut self.fight.round_state;
        marks.acted.remove(who);
        marks.delayed.insert(who.clone());
        self.hand_on(HandoverCause::Vacancy)
    }

    pub(crate) fn step_in(&mut self, who: &Id) -> Result<(), Refusal> {
        self.combatant(who)?;
        if self.fight.stage != Stage::Running || !self.fight.is_delaying(who) {
            return Err(Refusal::NotDelaying);
        }
        self.finish_turn()?;
        self.hand_on(HandoverCause::StepIn(who))
    }

    fn finish_turn(&mut self) -> Result<(), Refusal> {
        let Some(acting) = self.fight.turn.clone() else { return Ok(()) };
        let marks = &mut self.fight.round_state;
        marks.acted.insert(acting.clone());
        let missed = marks.turn_is_missed;
        self.tick(&acting, missed)
    }

    /// A turn of theirs has gone by.
    pub(super) fn tick(&mut self, who: &Id, missed: bool) -> Result<(), Refusal> {
        let guest = self.combatant(who)?;
        guest.stun = guest.stun.saturating_sub(missed.into());
        self.change_sheet(who, |sheet, rules| sheet.finish_turn(missed, rules));
        Ok(())
    }

    pub(crate) fn hand_on(&mut self, occasion: HandoverCause<'_>) -> Result<(), Refusal> {
        self.fight.round_state.turn_is_missed = false;
        self.fight.turn = None;
        self.fight.passed_over = Vec::new();
        self.fight.round_is_new = false;
        let played = self.turn_replay.handover(self.id, &self.fight, occasion == HandoverCause::Next);
        match (played, occasion) {
            (Some(_), HandoverCause::StepIn(who)) => self.give_turn(who),
            (Some(changes), _) => changes.iter().try_for_each(|change| self.replay(change)),
            (None, HandoverCause::StepIn(who)) if !self.can_act(who) => Err(Refusal::NotDelaying),
            (None, HandoverCause::StepIn(who)) => self.give_turn(who),
            (None, HandoverCause::Vacancy) => self.find_turn(),
            (None, HandoverCause::Next) => self.find_turn_or_round(),
        }
    }

    fn replay(&mut self, change: &TurnChange) -> Result<(), Refusal> {
        match change {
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
            if self.world.rules().turns.initiative_when == InitiativeWhen::EachRound {
                return self.await_initiative();
            }
        }
        self.start_round()?;
        self.find_turn()
    }

    fn find_turn(&mut self) -> Result<(), Refusal> {
        let (mut waiting, without_turns) = (self.fight.still_to_act(), self.fight.without_turns(self.world));
        waiting.retain(|who| !without_turns.contains(&who));
        for who in waiting {
            if self.can_act(&who) {
                return self.give_turn(&who);
            }
            self.pass_over(&who)?;
        }
        Ok(())
    }

    fn can_act(&self, who: &Id) -> bool {
        self.fight.combatant(who).is_some_and(|one| one.withdrawal.is_none() && self.incapacity(one).is_none())
    }

    fn incapacity(&self, combatant: &Combatant) -> Option<Forbidden> {
        combatant.incapacity(self.world.sheet(&combatant.id), self.world.rules())
    }

    fn pass_over(&mut self, id: &Id) -> Result<(), Refusal> {
        let combatant = self.combatant(id)?.clone();
        let event = match (combatant.withdrawal, self.incapacity(&combatant)) {
            (Some(how), _) => CombatantEvent::Absent { how },
            (None, Some(why)) => CombatantEvent::PassedOver { down: why != Forbidden::Stunned },
            (None, None) => CombatantEvent::TurnLost,
        };
        self.tell_of(id, event)?;
        self.fight.round_state.acted.insert(id.clone());
        self.fight.passed_over.push(id.clone());
        self.begin_turn(id);
        self.tick(id, true)?;
        // A missed turn refills nothing.
        self.set_action_points(id, 0);
        Ok(())
    }

    fn give_turn(&mut self, id: &Id) -> Result<(), Refusal> {
        self.combatant(id)?;

        let missed = !self.can_act(id);
        let marks = &mut self.fight.round_state;
        marks.acted.insert(id.clone());
        marks.turn_is_missed = missed;
        let has_begun = marks.delayed.contains(id);
        let has_refilled = has_begun || self.world.rules().turns.points_by_round;
        self.fight.turn = Some(id.clone());
        if missed || !has_refilled {
            self.set_action_points(id, if missed { 0 } else { u32::MAX });
        }
        self.tell_of(id, if missed { CombatantEvent::TurnMissed } else { CombatantEvent::TurnStarted })?;
        if !has_begun {
            self.fight.spot_mut(id).into_iter().for_each(|spot| spot.walked = 0);
            self.begin_turn(id);
        }
        Ok(())
    }

    pub(super) fn begin_turn(&mut self, id: &Id) {
        if self.world.sheet(id).is_some_and(|sheet| sheet.has_turn_effects(self.world.rules())) {
            self.change_sheet(id, |sheet, rules| sheet.begin_turn(rules));
        }
    }

    fn end_round(&mut self) -> Result<(), Refusal> {
        self.tick_those_without_turns()?;
        for who in self.those(&|sheet| sheet.suffers_each_round()) {
            self.change_sheet(&who, |sheet, rules| sheet.suffer_round(rules));
        }
        Ok(())
    }

    fn await_initiative(&mut self) -> Result<(), Refusal> {
        self.end_round()?;
        self.fight.round_state.round_is_over = true;
        self.tell(FightEvent::RoundOver { round: self.fight.round });
        Ok(())
    }

    fn start_round(&mut self) -> Result<(), Refusal> {
        if !self.fight.is_between_rounds() {
            self.end_round()?;
        }
        self.fight.round_state = RoundState::default();
        self.fight.round = self.fight.round.saturating_add(1);
        self.fight.round_is_new = true;
        let by_round = self.world.rules().turns.points_by_round;
        for who in self.those(&|sheet| by_round || !sheet.counters.is_empty() || !sheet.effects.conditions.is_empty()) {
            self.change_sheet(&who, |sheet, rules| {
                sheet.refill_for_round(rules);
                Vec::new()
            });
        }
        self.tell(FightEvent::RoundStarted { round: self.fight.round });
        self.let_arrive()
    }
}
