//! Carrying a change in the group's bodies over to the characters and templates who have them.

use super::{Event, Record, World};
use crate::basics::{Id, Mention};
use crate::game::{Body, HouseRules, Refusal};
use crate::sheet::{Character, SheetEvent};
use std::rc::Rc;

/// A character or template whose body is not the group's version of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutdatedBody {
    pub id: Id,
    pub character: Rc<Character>,
    pub is_template: bool,
    /// The group's version.
    pub body: Body,
    /// Theirs was changed for them alone, so it is replaced only on request.
    pub is_own: bool,
    /// The group's version is not the one of the earlier rules.
    pub is_new: bool,
}

impl World {
    /// Everyone who has another version of one of the group's bodies, now that these rules have followed `earlier`.
    pub fn outdated_bodies(&self, earlier: &HouseRules) -> Vec<OutdatedBody> {
        let stock = self.rules().as_shipped().bodies.clone();
        let outdated_body = |(id, record): (&Id, &Record)| {
            let character = record.sheet()?;
            let body = self.rules().version_of(&character.body).filter(|body| **body != character.body)?;
            let was = earlier.version_of(&character.body);
            Some(OutdatedBody {
                id: id.clone(),
                character: Rc::clone(character),
                is_template: matches!(record, Record::Template(_)),
                body: body.clone(),
                is_own: was != Some(&character.body) && !stock.contains(&character.body),
                is_new: was != Some(body),
            })
        };
        self.records().filter_map(outdated_body).collect()
    }

    pub(crate) fn refit(&mut self, ids: &[Id]) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        for id in ids {
            let record = self.record(id).ok_or(Refusal::NoSuchCharacter)?;
            let before = record.sheet().ok_or(Refusal::NoSuchCharacter)?;
            let sheet = Character::clone(before).under(self.rules());
            if sheet != **before {
                events.push(Event::Sheet {
                    who: Mention::new(id, &sheet.name),
                    what: SheetEvent::BodyChanged { body: sheet.body.name.clone() },
                });
                self.set(id, Some(record.with_sheet(sheet)));
            }
        }
        Ok(events)
    }
}
