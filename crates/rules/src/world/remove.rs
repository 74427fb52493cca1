//! Removing a record, and every mention of it.

use super::{Event, Record, World};
use crate::basics::{Id, Mention};
use crate::fight::{Fight, FightAction, FightEvent, MapEvent, TurnReplay};
use crate::game::Refusal;
use crate::sheet::{Character, SheetEvent};

impl World {
    pub(crate) fn remove(&mut self, id: &Id, turn_replay: &mut TurnReplay) -> Result<Vec<Event>, Refusal> {
        let removed =
            |sheet: &Character| Event::Sheet { who: Mention::new(id, &sheet.name), what: SheetEvent::Removed };
        let events = match self.record(id).cloned().ok_or(Refusal::NoSuchCharacter)? {
            Record::Character(character) => {
                [vec![removed(&character)], self.remove_character(id, &character, turn_replay)?].concat()
            }
            Record::Template(template) => vec![removed(&template)],
            Record::Fight(fight) => {
                self.set(id, None);
                fight.field.iter().for_each(|field| self.set(&field.map, None));
                self.remove_extras(&fight)?;
                vec![Event::Fight(FightEvent::FightRemoved { fight: fight.name.clone() })]
            }
            Record::Map(map) if map.is_kept() => {
                vec![Event::Fight(FightEvent::Map(MapEvent::Removed(map.name().clone())))]
            }
            Record::Rules(_) | Record::Item(_) | Record::Bookkeeping(_) | Record::Map(_) | Record::Picture(_) => {
                return Err(Refusal::NoSuchCharacter);
            }
        };
        self.forget(id);
        Ok(events)
    }

    /// Removes a record with the bookkeeping about it.
    fn forget(&mut self, id: &Id) {
        let is_about_it = |record: &Record| matches!(record, Record::Bookkeeping(it) if it.about.as_ref() == Some(id));
        let notes: Vec<Id> =
            self.records().filter(|(_, record)| is_about_it(record)).map(|(id, _)| id.clone()).collect();
        notes.iter().chain([id]).for_each(|id| self.set(id, None));
    }

    fn remove_extras(&mut self, fight: &Fight) -> Result<(), Refusal> {
        for id in fight.everyone().map(|combatant| &combatant.id) {
            let extra = self.character(id).ok().filter(|character| character.extra).cloned();
            if let Some(extra) = extra.filter(|_| self.fights().all(|(_, other)| other.position(id).is_none())) {
                self.remove_character(id, &extra, &mut TurnReplay::Free)?;
            }
        }
        Ok(())
    }

    /// Whoever holds them as cover keeps a copy of their armor as it is now.
    fn remove_character(
        &mut self,
        id: &Id,
        removed: &Character,
        turn_replay: &mut TurnReplay,
    ) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        let fights = self.fights().filter(|(_, fight)| fight.position(id).is_some());
        for fight in fights.map(|(fight, _)| fight.clone()).collect::<Vec<_>>() {
            events.extend(self.change_fight(&fight, &FightAction::Leave(id.clone()), turn_replay)?.into_iter().skip(1));
        }
        self.forget(id);
        let hiding = self.characters().filter(|(_, character)| !character.covers.is_empty());
        for holder in hiding.map(|(holder, _)| holder.clone()).collect::<Vec<_>>() {
            let holder = self.character_mut(&holder)?;
            let held = holder.covers.iter_mut().filter_map(|cover| cover.held.as_mut());
            for person in held.filter(|person| person.character.as_ref() == Some(id)) {
                person.character = None;
                person.pieces = removed.armor_held_by(&holder.body);
            }
        }
        Ok(events)
    }
}
