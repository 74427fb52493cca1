//! Setting a fight up, and changing who is in it.

use super::handover::{FightContext, HandoverCause};
use super::turn_replay::TurnReplay;
use super::{Event, Initiative, Record, Refusal, World};
use crate::{Character, Combatant, Fight, Id, Name, Place, Side, Stage, Withdrawal};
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
}

impl World {
    pub(super) fn context<'a>(
        &'a mut self,
        id: &'a Id,
        mut fight: Fight,
        turn_replay: &'a mut TurnReplay,
    ) -> FightContext<'a> {
        fight.marks_mut();
        FightContext { world: self, id, fight, turn_replay, events: Vec::new() }
    }

    pub(super) fn order(
        &mut self,
        id: &Id,
        order: &FightAction,
        turn_replay: &mut TurnReplay,
    ) -> Result<Vec<Event>, Refusal> {
        let before = Fight::clone(self.fight(id)?);
        let mut context = self.context(id, before, turn_replay);
        let unchanged = context.fight.clone();
        context.carry_out(order)?;
        let FightContext { fight, events, .. } = context;
        if fight != unchanged {
            self.set(id, Some(Record::Fight(Rc::new(fight))));
        }
        Ok(events)
    }
}

impl FightContext<'_> {
    fn carry_out(&mut self, order: &FightAction) -> Result<(), Refusal> {
        let event = match order {
            FightAction::Rename(name) => {
                self.fight.name = name.clone();
                Event::FightRenamed { fight: name.clone() }
            }
            FightAction::Join(id, side) => {
                self.join(id, None, *side);
                Event::Joined { who: self.world.character(id)?.name.clone(), count: 1 }
            }
            FightAction::Guest(id, _, _) if self.world.has(id) => return Err(Refusal::IdTaken),
            FightAction::Guest(id, name, side) => {
                self.join(id, Some(name.clone()), *side);
                Event::Joined { who: name.clone(), count: 1 }
            }
            FightAction::Enlist(template, ids, side) => self.enlist(template, ids, *side)?,
            FightAction::Leave(id) => return self.leave(id),
            FightAction::Side(id, side) => {
                self.combatant(id)?.side = *side;
                Event::ChangedSide { who: self.name(id)?, side: *side }
            }
            FightAction::Initiative(throws) => return self.initiative(throws),
            FightAction::Move(id, to) => {
                let moved = self.take_out(id)?;
                self.fight.combatants.insert((*to).min(self.fight.combatants.len()), moved);
                Event::Reordered { who: self.name(id)? }
            }
            FightAction::Ambush(side) => {
                self.fight.ambush = *side;
                Event::Ambush { side: *side }
            }
            FightAction::Noticed(id, noticed) => {
                self.combatant(id)?.noticed = *noticed;
                Event::Noticed { who: self.name(id)?, noticed: *noticed }
            }
            FightAction::Next => return self.next(),
            FightAction::End => self.end()?,
            FightAction::Reopen => self.reopen()?,
            FightAction::Delay(id) => return self.delay(id),
            FightAction::StepIn(id) => return self.step_in(id),
            FightAction::Acted(id, acted) => self.mark(id, *acted)?,
            FightAction::Withdraw(id, how) => {
                self.combatant(id)?.withdrawal = *how;
                Event::Withdrew { who: self.name(id)?, how: *how }
            }
            FightAction::StunGuest(id, turns) => {
                self.guest(id)?.stun = *turns;
                Event::GuestStunned { who: self.name(id)?, turns: *turns }
            }
            FightAction::Hide(id, hidden) => {
                self.combatant(id)?.hidden = *hidden;
                Event::Hidden { who: self.name(id)?, hidden: *hidden }
            }
            FightAction::PutPlace(place) => self.put_place(place),
            FightAction::RemovePlace(id) => self.remove_place(id)?,
            FightAction::Go(movers, to) => {
                for who in movers {
                    let moved = self.go(who, to.as_ref())?;
                    self.events.extend(moved);
                }
                return Ok(());
            }
            FightAction::GuestDown(id, down) => {
                self.guest(id)?.down = *down;
                Event::GuestDown { who: self.name(id)?, down: *down }
            }
        };
        self.events.push(event);
        Ok(())
    }

    fn name(&self, id: &Id) -> Result<Name, Refusal> {
        self.world.name(id).cloned()
    }

    fn guest(&mut self, id: &Id) -> Result<&mut Combatant, Refusal> {
        Some(self.combatant(id)?).filter(|one| one.guest.is_some()).ok_or(Refusal::NoSuchCharacter)
    }

    fn take_out(&mut self, id: &Id) -> Result<Combatant, Refusal> {
        let place = self.fight.place(id).ok_or(Refusal::NoSuchCharacter)?;
        Ok(self.fight.combatants.remove(place))
    }

    fn join(&mut self, id: &Id, guest: Option<Name>, side: Side) {
        self.fight.combatants.push(Combatant::new(id.clone(), guest, side));
        if self.fight.round > 0 && !self.fight.marks().left.contains(id) {
            self.fight.marks_mut().newcomers.insert(id.clone());
        }
    }

    fn enlist(&mut self, template: &Character, ids: &[Id], side: Side) -> Result<Event, Refusal> {
        let base = template.name.base();
        let names = self.fight.combatants.iter().filter_map(|combatant| self.world.name(&combatant.id).ok());
        let highest = names.filter_map(|name| name.number_among(base)).max();
        for (id, number) in ids.iter().zip(highest.unwrap_or(0).saturating_add(1)..) {
            let alone = highest.is_none() && ids.len() == 1;
            let name = if alone { base.clone() } else { base.numbered(number) };
            self.world.create(id, Record::Character(Rc::new(Character { name, extra: true, ..template.fresh() })))?;
            self.join(id, None, side);
        }
        Ok(Event::Joined { who: base.clone(), count: ids.len() as u32 })
    }

    /// If the turn is theirs it passes on, but the round does not end.
    fn leave(&mut self, id: &Id) -> Result<(), Refusal> {
        self.go(id, None)?;
        self.take_out(id)?;
        self.events.push(Event::Left { who: self.name(id)? });
        self.fight.passed_over.retain(|other| other != id);
        let is_copy = |id: &Id| self.world.character(id).is_ok_and(|one| one.extra);
        self.fight.copies_taken_out.retain(|other| other != id && is_copy(other));
        self.fight.copies_taken_out.extend(is_copy(id).then(|| id.clone()));
        if self.fight.round > 0 {
            self.fight.marks_mut().left.insert(id.clone());
        }
        if self.fight.turn.take_if(|turn| turn == id).is_some() && self.fight.stage == Stage::Running {
            self.hand_on(HandoverCause::Vacancy)?;
        }
        Ok(())
    }

    fn mark(&mut self, id: &Id, acted: bool) -> Result<Event, Refusal> {
        self.combatant(id)?;
        if self.fight.can_mark(id) && self.fight.has_acted(id) != acted {
            let marks = self.fight.marks_mut();
            marks.delayed.remove(id);
            marks.newcomers.remove(id);
            if acted {
                marks.acted.insert(id.clone());
            } else {
                marks.acted.remove(id);
                self.fight.passed_over.retain(|other| other != id);
            }
        }
        Ok(Event::Marked { who: self.name(id)?, acted })
    }

    /// Clears what passes with a fight that was fought, from those who are in no other. Wounds and wear stay.
    fn end(&mut self) -> Result<Event, Refusal> {
        let was_running = match std::mem::replace(&mut self.fight.stage, Stage::Over) {
            Stage::Over => return Err(Refusal::FightOver),
            stage => stage == Stage::Running,
        };
        self.world.shelter_all(&self.fight, false);
        self.fight.round_is_new = false;
        self.fight.passed_over = Vec::new();
        for combatant in self.fight.combatants.iter_mut().filter(|_| was_running) {
            combatant.stun = 0;
            let fights_elsewhere = self.world.running_fights(&combatant.id).any(|(other, _)| other != self.id);
            if !fights_elsewhere && let Ok(character) = self.world.character_mut(&combatant.id) {
                character.covers.clear();
                character.effects.prone = None;
                character.effects.stun = 0;
                character.action_points_spent = 0;
            }
        }
        self.fight.summary = Some(self.world.summary(&self.fight));
        Ok(Event::FightEnded { fight: self.fight.name.clone() })
    }

    fn reopen(&mut self) -> Result<Event, Refusal> {
        if self.fight.stage != Stage::Over {
            return Err(Refusal::NoChange);
        }
        self.fight.stage = if self.fight.round == 0 { Stage::Prepared } else { Stage::Running };
        self.fight.summary = None;
        self.world.shelter_all(&self.fight, true);
        Ok(Event::FightReopened { fight: self.fight.name.clone() })
    }
}
