//! Removing a record, and every mention of it.

use super::turn_replay::TurnReplay;
use super::{Event, FightAction, Record, Refusal, World};
use crate::{Character, Fight, Id, Stage};

impl World {
    pub(super) fn remove(&mut self, id: &Id, turn_replay: &mut TurnReplay) -> Result<Vec<Event>, Refusal> {
        let (who, more) = match self.record(id).cloned() {
            Some(Record::Character(character)) => {
                (character.name.clone(), self.remove_character(id, &character, turn_replay)?)
            }
            Some(Record::Template(template)) => (template.name.clone(), Vec::new()),
            Some(Record::Fight(fight)) => {
                self.set(id, None);
                self.forget_versions(id);
                if fight.stage != Stage::Over {
                    self.shelter_all(&fight, false);
                }
                self.remove_extras(&fight)?;
                (fight.name.clone(), Vec::new())
            }
            _ => return Err(Refusal::NoSuchCharacter),
        };
        self.set(id, None);
        Ok([vec![Event::Removed { who }], more].concat())
    }

    fn remove_extras(&mut self, fight: &Fight) -> Result<(), Refusal> {
        for id in fight.combatants.iter().map(|combatant| &combatant.id).chain(&fight.copies_taken_out) {
            let extra = self.character(id).ok().filter(|character| character.extra).cloned();
            if let Some(extra) = extra.filter(|_| self.fights().all(|(_, other)| other.place(id).is_none())) {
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
        let fights = self.fights().filter(|(_, fight)| fight.place(id).is_some());
        for fight in fights.map(|(fight, _)| fight.clone()).collect::<Vec<_>>() {
            events.extend(self.order(&fight, &FightAction::Leave(id.clone()), turn_replay)?.into_iter().skip(1));
        }
        self.set(id, None);
        self.forget_versions(id);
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
