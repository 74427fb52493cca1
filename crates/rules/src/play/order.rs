//! Setting a fight up, and changing who is in it.

use super::{Event, Record, Refusal, World};
use crate::{Character, Combatant, Fight, Id, Name, Side};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Initiative {
    /// Typed, with Dexterity included.
    Total(u32),
    /// Rolled by the app. Dexterity after encumbrance is added.
    Faces(Vec<u32>),
}

/// Something done to one fight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Order {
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
}

impl World {
    pub(super) fn order(&mut self, id: &Id, order: &Order) -> Result<Vec<Event>, Refusal> {
        let mut fight = Fight::clone(self.fight(id)?);
        let events = self.carry_out(&mut fight, order)?;
        self.set(id, Some(Record::Fight(Rc::new(fight))));
        Ok(events)
    }

    fn carry_out(&mut self, fight: &mut Fight, order: &Order) -> Result<Vec<Event>, Refusal> {
        let place = |id| fight.place(id).ok_or(Refusal::NoSuchCharacter);
        let event = match order {
            Order::Rename(name) => {
                fight.name = name.clone();
                Event::FightRenamed { fight: name.clone() }
            }
            Order::Join(id, side) => join(fight, id, None, *side, self.character(id)?.name.clone()),
            Order::Guest(id, _, _) if self.has(id) => return Err(Refusal::IdTaken),
            Order::Guest(id, name, side) => join(fight, id, Some(name.clone()), *side, name.clone()),
            Order::Enlist(template, ids, side) => self.enlist(fight, template, ids, *side)?,
            Order::Leave(id) => return self.leave(fight, id),
            Order::Side(id, side) => {
                let place = place(id)?;
                fight.combatants[place].side = *side;
                Event::ChangedSide { who: self.name(id)?.clone(), side: *side }
            }
            Order::Initiative(throws) => return self.initiative(fight, throws),
            Order::Move(id, to) => {
                let moved = fight.combatants.remove(place(id)?);
                fight.combatants.insert((*to).min(fight.combatants.len()), moved);
                Event::Reordered { who: self.name(id)?.clone() }
            }
            Order::Ambush(side) => {
                fight.ambush = *side;
                Event::Ambush { side: *side }
            }
            Order::Noticed(id, noticed) => {
                let place = place(id)?;
                fight.combatants[place].noticed = *noticed;
                Event::Noticed { who: self.name(id)?.clone(), noticed: *noticed }
            }
            Order::Next => return self.next_turn(fight),
            Order::End => self.end_fight(fight)?,
            Order::Reopen => fight.reopen()?,
        };
        Ok(vec![event])
    }

    fn enlist(&mut self, fight: &mut Fight, template: &Character, ids: &[Id], side: Side) -> Result<Event, Refusal> {
        let base = template.name.base();
        let numbers = fight.combatants.iter().filter_map(|combatant| self.name(&combatant.id).ok()?.number_among(base));
        let highest = numbers.max();
        for (id, number) in ids.iter().zip(highest.unwrap_or(0).saturating_add(1)..) {
            let alone = highest.is_none() && ids.len() == 1;
            let name = if alone { base.clone() } else { base.numbered(number) };
            self.create(id, Record::Character(Rc::new(Character { name, extra: true, ..template.fresh() })))?;
            join(fight, id, None, side, base.clone());
        }
        Ok(Event::Joined { who: base.clone(), count: ids.len() as u32 })
    }

    /// The turn passes on first, if it is theirs.
    pub(super) fn leave(&mut self, fight: &mut Fight, id: &Id) -> Result<Vec<Event>, Refusal> {
        let place = fight.place(id).ok_or(Refusal::NoSuchCharacter)?;
        let mut events = vec![Event::Left { who: self.name(id)?.clone() }];
        fight.combatants.remove(place);
        fight.passed_over.retain(|other| other != id);
        if fight.turn.take_if(|turn| turn == id).is_some() && fight.stage == crate::Stage::Running {
            self.pass_turn(fight, place, &mut events)?;
        }
        Ok(events)
    }

    /// The initiative that these faces give a character.
    pub fn initiative_total(&self, id: &Id, faces: &[u32]) -> Result<u32, Refusal> {
        let dice = self.rules().initiative.total(faces).ok_or(Refusal::WrongFaces)?;
        Ok(self.character(id)?.encumbrance(self.rules()).dexterity.saturating_add_signed(dice))
    }

    fn initiative(&self, fight: &mut Fight, throws: &[(Id, Initiative)]) -> Result<Vec<Event>, Refusal> {
        let mut totals = Vec::new();
        let mut events = Vec::new();
        for (id, throw) in throws {
            fight.place(id).ok_or(Refusal::NoSuchCharacter)?;
            let (total, dice) = match throw {
                Initiative::Total(total) => (*total, None),
                Initiative::Faces(faces) => {
                    (self.initiative_total(id, faces)?, self.rules().initiative.total(faces).map(i32::unsigned_abs))
                }
            };
            totals.push((id.clone(), total));
            events.push(Event::Initiative { who: self.name(id)?.clone(), total, dice });
        }
        fight.rank(&totals);
        Ok(events)
    }
}

fn join(fight: &mut Fight, id: &Id, guest: Option<Name>, side: Side, who: Name) -> Event {
    fight.combatants.push(Combatant { id: id.clone(), guest, side, initiative: None, noticed: false });
    Event::Joined { who, count: 1 }
}
