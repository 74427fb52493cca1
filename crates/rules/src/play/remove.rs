//! Removing a record, and every mention of it.

use super::{Event, Record, Refusal, World};
use crate::{Character, Fight, Id};
use std::rc::Rc;

impl World {
    pub(super) fn remove(&mut self, id: &Id) -> Result<Vec<Event>, Refusal> {
        let (who, more) = match self.record(id).cloned() {
            Some(Record::Character(character)) => (character.name.clone(), self.remove_character(id, &character)?),
            Some(Record::Template(template)) => (template.name.clone(), Vec::new()),
            Some(Record::Fight(fight)) => {
                self.set(id, None);
                self.remove_extras(&fight)?;
                (fight.name.clone(), Vec::new())
            }
            _ => return Err(Refusal::NoSuchCharacter),
        };
        self.set(id, None);
        Ok([vec![Event::Removed { who }], more].concat())
    }

    fn remove_extras(&mut self, fight: &Fight) -> Result<(), Refusal> {
        for id in fight.combatants.iter().map(|combatant| &combatant.id) {
            let extra = self.character(id).ok().filter(|character| character.extra).cloned();
            if let Some(extra) = extra.filter(|_| self.fights().all(|(_, other)| other.place(id).is_none())) {
                self.remove_character(id, &extra)?;
            }
        }
        Ok(())
    }

    /// Whoever holds them as cover keeps a copy of their armor as it is now.
    fn remove_character(&mut self, id: &Id, removed: &Character) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        let fights = self.fights().filter(|(_, fight)| fight.place(id).is_some());
        for (fight_id, mut fight) in fights.map(|(id, fight)| (id.clone(), Fight::clone(fight))).collect::<Vec<_>>() {
            events.extend(self.leave(&mut fight, id)?.into_iter().skip(1));
            self.set(&fight_id, Some(Record::Fight(Rc::new(fight))));
        }
        self.set(id, None);
        let hiding = self.characters().filter(|(_, character)| !character.covers.is_empty());
        for holder in hiding.map(|(holder, _)| holder.clone()).collect::<Vec<_>>() {
            let held = self.character_mut(&holder)?.covers.iter_mut().filter_map(|cover| cover.held.as_mut());
            for person in held.filter(|person| person.character.as_ref() == Some(id)) {
                person.character = None;
                person.pieces = removed.pieces.clone();
            }
        }
        Ok(events)
    }
}
