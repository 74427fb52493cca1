//! Setting a fight up, and changing who is in it.

use super::{
    Combatant, CombatantEvent, FightContext, FightEvent, HandoverCause, Happening, Initiative, Place, Side, Stage,
    Withdrawal,
};
use crate::basics::{Id, Name};
use crate::game::Edited;
use crate::game::{Refusal, Stays};
use crate::sheet::{Amount, Character, replace_or_append};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Something done to one fight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum FightAction {
    Rename(Name),
    /// A character who has a sheet here.
    Join(Id, Side),
    /// Only a name.
    Guest(Id, Name, Side),
    /// A fresh, numbered copy of the template for each id.
    Enlist(Rc<Character>, Vec<Id>, Side),
    Leave(Id),
    Side(Id, Side),
    Initiative(Vec<(Id, Initiative)>),
    /// To this place in the order.
    Move(Id, usize),
    Ambush(Option<Side>),
    Noticed(Id, bool),
    /// Starts a prepared fight, or passes the turn.
    Next,
    End,
    Reopen,
    /// The one who is acting puts their turn off.
    Delay(Id),
    /// Ends the turn, and gives the next to someone who has delayed.
    StepIn(Id),
    /// Sets or clears the mark that they have had their turn in this round.
    Acted(Id, bool),
    /// `None` brings them back into the fight.
    Withdraw(Id, Option<Withdrawal>),
    /// The turns that a guest is to miss.
    StunGuest(Id, u32),
    GuestDown(Id, bool),
    /// From the players at a live table.
    Hide(Id, bool),
    /// Replaces the place with the same id, or adds it.
    PutPlace(Place),
    RemovePlace(Id),
    /// These combatants go to a place, or to none.
    Go(Vec<Id>, Option<Id>),
    Map(super::MapAction),
    /// These become one group, or join that of the first. One alone leaves theirs.
    Group(Vec<Id>),
    /// Whether they take turns. `None` leaves that to the rules.
    OwnTurn(Id, Option<bool>),
    /// They are reinforcements, who come as this round begins. `None` has them be there now.
    Expect(Vec<Id>, Option<u32>),
    /// Makes the change that was typed in the game master's notes.
    ReviseNotes(Edited<String>),
}

impl FightContext<'_> {
    pub(crate) fn carry_out(&mut self, action: &FightAction) -> Result<(), Refusal> {
        match action {
            FightAction::Rename(name) => {
                self.fight.name = name.clone();
                self.tell(FightEvent::FightRenamed { fight: name.clone() });
            }
            FightAction::Join(id, side) => self.join(std::slice::from_ref(id), None, *side)?,
            FightAction::Guest(id, _, _) if self.world.is_taken(id) => return Err(Refusal::IdTaken),
            FightAction::Guest(id, name, side) => self.join(std::slice::from_ref(id), Some(name), *side)?,
            FightAction::Enlist(template, ids, side) => self.enlist(template, ids, *side)?,
            FightAction::Leave(id) => self.leave(id)?,
            FightAction::Side(id, side) => {
                if std::mem::replace(&mut self.combatant(id)?.side, *side) != *side {
                    self.fight.ungroup(id);
                }
                self.tell_of(id, CombatantEvent::ChangedSide { side: *side })?;
            }
            FightAction::Initiative(throws) => self.initiative(throws)?,
            FightAction::Move(id, to) => {
                self.tell_of(id, CombatantEvent::Reordered)?;
                self.fight.move_group(id, *to);
            }
            FightAction::Ambush(side) => {
                self.fight.ambush = *side;
                self.tell(FightEvent::Ambush { side: *side });
            }
            FightAction::Noticed(id, noticed) => {
                self.combatant(id)?.noticed = *noticed;
                self.tell_of(id, CombatantEvent::Noticed { noticed: *noticed })?;
            }
            FightAction::Next => self.next()?,
            FightAction::End => self.end()?,
            FightAction::Reopen => self.reopen()?,
            FightAction::Delay(id) => self.delay(id)?,
            FightAction::StepIn(id) => self.step_in(id)?,
            FightAction::Acted(id, acted) => self.mark(id, *acted)?,
            FightAction::Withdraw(id, how) => {
                self.combatant(id)?.withdrawal = *how;
                self.tell_of(id, CombatantEvent::Withdrew { how: *how })?;
            }
            FightAction::StunGuest(id, turns) => {
                self.guest(id)?.stun = *turns;
                self.tell_of(id, CombatantEvent::GuestStunned { turns: *turns })?;
            }
            FightAction::GuestDown(id, down) => {
                self.guest(id)?.down = *down;
                self.tell_of(id, CombatantEvent::GuestDown { down: *down })?;
            }
            FightAction::Hide(id, hidden) => self.hide(id, *hidden)?,
            FightAction::Group(ids) => self.group(ids)?,
            FightAction::OwnTurn(id, has) => {
                self.combatant(id)?.own_turn = *has;
                let has = !self.fight.without_turns(self.world).contains(&id);
                self.tell_of(id, CombatantEvent::OwnTurn { has })?;
            }
            FightAction::Expect(ids, round) => self.expect(ids, *round)?,
            FightAction::ReviseNotes(edited) => {
                self.fight.notes = edited.applied_to(&self.fight.notes)?;
                self.tell(FightEvent::NotesChanged);
            }
            FightAction::PutPlace(place) => {
                replace_or_append(&mut self.fight.places, place, |other| other.id == place.id);
                self.tell(FightEvent::PlaceChanged { place: place.name.clone(), removed: false });
            }
            FightAction::Map(action) => self.act_on_map(action)?,
            FightAction::RemovePlace(id) => self.remove_place(id)?,
            FightAction::Go(movers, to) => movers.iter().try_for_each(|who| self.go(who, to.as_ref()))?,
        }
        Ok(())
    }

    fn guest(&mut self, id: &Id) -> Result<&mut Combatant, Refusal> {
        Some(self.combatant(id)?).filter(|one| one.guest.is_some()).ok_or(Refusal::NoSuchCharacter)
    }

    pub(super) fn take_out(&mut self, id: &Id) -> Result<Combatant, Refusal> {
        let place = self.fight.position(id).ok_or(Refusal::NoSuchCharacter)?;
        Ok(self.fight.combatants.remove(place))
    }

    fn join(&mut self, ids: &[Id], guest: Option<&Name>, side: Side) -> Result<(), Refusal> {
        let mut joiners = Vec::new();
        for id in ids {
            let earlier = self.fight.departed.extract_if(.., |one| one.id == *id).next();
            let brought = earlier.map(|one| one.brought).unwrap_or_default();
            self.fight.combatants.push(Combatant { brought, ..Combatant::new(id.clone(), guest.cloned(), side) });
            if self.fight.round > 0 && !self.fight.round_state.left.contains(id) {
                self.fight.round_state.newcomers.insert(id.clone());
            }
            joiners.push(self.mention(id)?);
        }
        self.happenings.push(Happening::Joined(joiners));
        Ok(())
    }

    /// No copy gets the number of one who has left, who may still be in the summary.
    fn enlist(&mut self, template: &Character, ids: &[Id], side: Side) -> Result<(), Refusal> {
        let base = template.name.base();
        let is_remembered = |one: &&Combatant| self.fight.round > 0 || self.fight.position(&one.id).is_some();
        let present = self.fight.everyone().filter(is_remembered).filter_map(|one| self.mention(&one.id).ok());
        let highest = present.filter_map(|one| one.name.number_among(base)).max();
        for (id, number) in ids.iter().zip(highest.unwrap_or(0).saturating_add(1)..) {
            let alone = highest.is_none() && ids.len() == 1;
            let name = if alone { base.clone() } else { base.numbered(number) };
            self.world.add_sheet(id, Character { name, extra: true, ..template.fresh() })?;
        }
        self.join(ids, None, side)
    }

    /// If the turn is theirs it passes on, but the round does not end.
    fn leave(&mut self, id: &Id) -> Result<(), Refusal> {
        self.tell_of(id, CombatantEvent::Left)?;
        let gone = self.take_out(id)?;
        self.fight.passed_over.retain(|other| other != id);
        self.fight.departed.push(Combatant { at: None, spot: None, last_seen: None, group: None, ..gone });
        let is_remembered = |sheet: &Character| sheet.extra || self.fight.round > 0;
        self.fight.departed.retain(|one| self.world.sheet(&one.id).is_some_and(is_remembered));
        if self.fight.round > 0 {
            self.fight.round_state.left.insert(id.clone());
        }
        if self.fight.turn.take_if(|turn| turn == id).is_some() && self.fight.stage == Stage::Running {
            self.hand_on(HandoverCause::Vacancy)?;
        }
        Ok(())
    }

    fn mark(&mut self, id: &Id, acted: bool) -> Result<(), Refusal> {
        self.combatant(id)?;
        if self.fight.can_mark(id) && self.fight.has_acted(id) != acted {
            let state = &mut self.fight.round_state;
            state.delayed.remove(id);
            state.newcomers.remove(id);
            if acted {
                state.acted.insert(id.clone());
            } else {
                state.acted.remove(id);
                self.fight.passed_over.retain(|other| other != id);
            }
        }
        self.tell_of(id, CombatantEvent::Marked { acted })
    }

    fn go(&mut self, who: &Id, to: Option<&Id>) -> Result<(), Refusal> {
        let place = to.map(|id| self.fight.named_place(id).ok_or(Refusal::RemovedMeanwhile)).transpose()?;
        let place = place.map(|place| place.name.clone());
        if self.combatant(who)?.at.as_ref() == to {
            return Ok(());
        }
        self.combatant(who)?.at = to.cloned();
        self.tell_of(who, CombatantEvent::Moved { place })
    }

    fn remove_place(&mut self, id: &Id) -> Result<(), Refusal> {
        let place = self.fight.named_place(id).ok_or(Refusal::RemovedMeanwhile)?.name.clone();
        self.fight.combatants.iter_mut().for_each(|one| _ = one.at.take_if(|at| at == id));
        self.fight.places.retain(|other| other.id != *id);
        self.tell(FightEvent::PlaceChanged { place, removed: true });
        Ok(())
    }

    /// Clears what passes with a fight that was fought, from those who are in no other. Wounds and wear stay.
    fn end(&mut self) -> Result<(), Refusal> {
        let was_running = match std::mem::replace(&mut self.fight.stage, Stage::Over) {
            Stage::Over => return Err(Refusal::FightOver),
            stage => stage == Stage::Running,
        };
        self.fight.round_is_new = false;
        self.fight.passed_over = Vec::new();
        let rules = Rc::clone(self.world.rules());
        for combatant in self.fight.combatants.iter_mut().filter(|_| was_running) {
            combatant.stun = 0;
            if !self.world.fights_elsewhere(&combatant.id, self.id)
                && let Some(character) = self.world.sheet_mut(&combatant.id)
            {
                character.covers.clear();
                character.effects.prone = None;
                character.end_states(&[Stays::Turn, Stays::Round, Stays::Fight], &rules);
                if character.effects.stun > 0 {
                    character.set(Amount::Stun, 0, &rules);
                }
                character.set_action_points(u32::MAX, &rules);
            }
        }
        self.fight.summary = Some(self.fight.summary_in(self.world));
        self.tell(FightEvent::FightEnded { fight: self.fight.name.clone() });
        Ok(())
    }

    fn reopen(&mut self) -> Result<(), Refusal> {
        if self.fight.stage != Stage::Over {
            return Err(Refusal::NoChange);
        }
        self.fight.stage = if self.fight.round == 0 { Stage::Prepared } else { Stage::Running };
        self.fight.summary = None;
        self.tell(FightEvent::FightReopened { fight: self.fight.name.clone() });
        Ok(())
    }
}
