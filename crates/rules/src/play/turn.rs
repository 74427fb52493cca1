//! Who can take a turn, and what its passing does to them.

use super::turn_replay::TurnReplay;
use super::{Event, Forbidden, World};
use crate::{Character, Combatant, Fight, HouseRules, Id, Injury, Refill, Stage};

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
    pub(super) fn finish_turn(&mut self, missed: bool, events: &mut Vec<Event>) {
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
        self.refill(&[Refill::EachRound]);
        events
    }
}

impl Combatant {
    pub(super) fn guests_incapacity(&self) -> Option<Forbidden> {
        self.down.then_some(Forbidden::Down).or((self.stun > 0).then_some(Forbidden::Stunned))
    }
}

impl World {
    /// Why a character or a guest cannot act, if they cannot.
    pub fn incapacity(&self, combatant: &Combatant) -> Option<Forbidden> {
        self.character(&combatant.id).map_or(combatant.guests_incapacity(), |one| one.incapacity(self.rules()))
    }

    pub fn can_act(&self, combatant: &Combatant) -> bool {
        combatant.withdrawal.is_none() && self.incapacity(combatant).is_none()
    }

    /// Whether they still count for their side: not down, knocked out, fled or surrendered.
    pub fn fights_on(&self, combatant: &Combatant) -> bool {
        combatant.withdrawal.is_none() && self.incapacity(combatant).is_none_or(|why| why == Forbidden::Stunned)
    }

    /// Whether only one of a running fight's sides can still fight.
    pub fn is_decided(&self, fight: &Fight) -> bool {
        let first = fight.combatants.iter().find(|one| self.fights_on(one));
        let Some(first) = first.filter(|_| fight.stage == Stage::Running) else { return false };
        let mut others = fight.combatants.iter().filter(|one| one.side != first.side).peekable();
        others.peek().is_some() && others.all(|one| !self.fights_on(one))
    }

    /// Whose turn would come next, bleeding and all.
    pub fn next_up(&self, fight: &Fight) -> Option<Id> {
        let mut world = self.clone();
        let id = Id::default();
        let mut turn_replay = TurnReplay::Free;
        let mut context = world.context(&id, fight.clone(), &mut turn_replay);
        context.next().ok().and(context.fight.turn)
    }
}
