//! Records leaving one table and arriving at another.

use super::stock::record_id;
use super::world::SoundBodies;
use super::{Event, Record, Refusal, Versions, World};
use crate::{Character, Id, ValidationError};
use std::collections::BTreeSet;
use std::rc::Rc;

/// What taking a record in would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    Added,
    Replaced,
    Same,
}

impl World {
    /// Every record, with the rules in force even where they are the standard ones.
    pub fn with_rules(&self) -> Self {
        let mut world = self.clone();
        world.set(&Self::RULES.into(), Some(Record::Rules(Rc::clone(self.rules()))));
        world
    }

    /// These records, with all that they need: a fight's combatants, and the armor of anyone held as cover.
    /// The game master's own notes stay behind.
    pub fn excerpt(&self, ids: &[Id]) -> Self {
        let fights = ids.iter().filter_map(|id| self.fight(id).ok());
        let fighting: BTreeSet<&Id> = fights.flat_map(|fight| fight.combatants.iter().map(|one| &one.id)).collect();
        let wanted: BTreeSet<&Id> = ids.iter().chain(fighting.iter().copied()).collect();
        let mut excerpt = self.with_rules().only(|id| wanted.contains(id));
        for (id, _) in excerpt.clone().characters().filter(|(id, one)| one.extra && !fighting.contains(id)) {
            excerpt.character_mut(id).into_iter().for_each(|character| character.extra = false);
        }
        for (id, record) in excerpt.clone().records() {
            if let Some(sheet) = record.sheet() {
                let told = Character { secret: String::new(), ..sheet.apart() };
                excerpt.set(id, Some(record.with_sheet(told)));
            }
        }
        excerpt
    }

    /// The records that are `wanted`. Any other who fights stays as a name, and any who is held as their armor.
    pub fn only(&self, wanted: impl Fn(&Id) -> bool) -> Self {
        let left_behind = |id: &Id| self.character(id).ok().filter(|_| !wanted(id));
        let kept = |(id, record): (&Id, &Record)| {
            let mut record = record.clone();
            match &mut record {
                Record::Character(character) if !character.covers.is_empty() => {
                    let character = Rc::make_mut(character);
                    for held in character.covers.iter_mut().filter_map(|cover| cover.held.as_mut()) {
                        let person = held.character.take_if(|other| !wanted(other)).and_then(|id| left_behind(&id));
                        if let Some(person) = person {
                            held.pieces = person.armor_held_by(&character.body);
                        }
                    }
                }
                Record::Fight(fight) => {
                    for one in &mut Rc::make_mut(fight).combatants {
                        if let Some(character) = left_behind(&one.id) {
                            one.stand_in_for(character, self.rules());
                        }
                    }
                }
                _ => {}
            }
            (id.clone(), record)
        };
        self.records().filter(|(id, _)| wanted(id)).map(kept).collect()
    }

    pub fn arrival(&self, id: &Id, record: &Record) -> Arrival {
        match (record, self.record(id)) {
            (Record::Rules(rules), _) if rules == self.rules() => Arrival::Same,
            (Record::Rules(_), _) => Arrival::Replaced,
            (_, None) => Arrival::Added,
            (_, Some(here)) if here == record => Arrival::Same,
            _ => Arrival::Replaced,
        }
    }

    /// Copies of these records that can be imported into `table` beside what is there, as for "Keep both".
    ///
    /// Each id gets `suffix`, and a name that is in use gets a number. The rules and the catalogue keep their ids.
    pub fn beside(&self, table: &Self, suffix: &str) -> Self {
        let copies = self.under_ids(|id| id.with_suffix(suffix));
        copies.records().map(|(id, record)| (id.clone(), table.named_apart(record))).collect()
    }

    /// With the id that `new` gives for each character, guest, template and fight, wherever it stands.
    pub fn under_ids(&self, new: impl Fn(&Id) -> Id) -> Self {
        let rename = |id: &mut Id| *id = new(id);
        let renamed = |(id, record): (&Id, &Record)| {
            let mut record = record.clone();
            match &mut record {
                Record::Rules(_) | Record::Item(_) | Record::InvitedItems(_) => return (id.clone(), record),
                Record::Versions(versions) => {
                    return Versions { of: new(&versions.of), ..Versions::clone(versions) }.record();
                }
                Record::Character(character) | Record::Template(character) if !character.covers.is_empty() => {
                    let covers = Rc::make_mut(character).covers.iter_mut();
                    covers.filter_map(|cover| cover.held.as_mut()?.character.as_mut()).for_each(rename);
                }
                Record::Character(_) | Record::Template(_) => {}
                Record::Fight(fight) => {
                    let fight = Rc::make_mut(fight);
                    fight.combatants.iter_mut().for_each(|combatant| rename(&mut combatant.id));
                    fight.turn.iter_mut().chain(&mut fight.passed_over).for_each(rename);
                    fight.copies_taken_out.iter_mut().for_each(rename);
                    fight.summary.iter_mut().flatten().for_each(|one| rename(&mut one.id));
                    fight.marks.iter_mut().for_each(|marks| marks.rename(rename));
                }
            }
            (new(id), record)
        };
        self.records().map(renamed).collect()
    }

    /// `record`, with a number if its name is in use here.
    pub fn named_apart(&self, record: &Record) -> Record {
        let mut record = record.clone();
        match &mut record {
            Record::Character(character) | Record::Template(character) if !character.extra => {
                let name = character.name.apart_from(self.characters().map(|(_, one)| &one.name));
                Rc::make_mut(character).name = name;
            }
            Record::Fight(fight) => {
                let name = fight.name.apart_from(self.fights().map(|(_, other)| &other.name));
                Rc::make_mut(fight).name = name;
            }
            _ => {}
        }
        record
    }

    /// Finds the first record that is flawed, in itself or among the others.
    pub fn validate(&self) -> Result<(), (Id, ValidationError)> {
        let mut sound = SoundBodies::default();
        for (id, record) in self.records() {
            let checked =
                id.validate().and_then(|()| sound.validate(record)).and_then(|()| self.validate_filing(id, record));
            checked.map_err(|flaw| (id.clone(), flaw))?;
        }
        Ok(())
    }

    /// Whether a record is filed under the right id, and finds what it refers to.
    pub(super) fn validate_filing(&self, id: &Id, record: &Record) -> Result<(), ValidationError> {
        let misfiled = match record {
            Record::Item(Some(item)) => record_id(item.id()) != *id,
            Record::Item(None) => !id.as_str().starts_with(record_id(&Id::default()).as_str()),
            Record::Versions(versions) => versions.passage.record_id(&versions.of) != *id,
            Record::InvitedItems(_) => id.as_str() != Self::INVITED,
            _ => false,
        };
        if misfiled || matches!(record, Record::Rules(_)) != (id.as_str() == Self::RULES) {
            return Err(ValidationError::BadId(id.clone()));
        }
        let Record::Fight(fight) = record else { return Ok(()) };
        fight.combatants.iter().try_for_each(|one| match one.guest {
            Some(_) if self.has(&one.id) => Err(ValidationError::RepeatedId(one.id.clone())),
            None if self.character(&one.id).is_err() => Err(ValidationError::Missing(one.id.clone())),
            _ => one.id.validate(),
        })
    }

    /// This world without what is flawed. A fight loses only the combatants that are gone.
    pub fn salvaged(&self) -> Self {
        let mut world = self.clone();
        while let Err((id, flaw)) = world.validate() {
            let mut fight = world.fight(&id).ok().cloned().filter(|_| matches!(flaw, ValidationError::Missing(_)));
            if let (Some(fight), ValidationError::Missing(gone)) = (fight.as_mut().map(Rc::make_mut), flaw) {
                fight.combatants.retain(|one| one.id != gone);
                fight.passed_over.retain(|other| *other != gone);
                fight.turn.take_if(|turn| *turn == gone);
            }
            // What is missing may be no combatant, and would be met again for ever.
            let mended = fight.filter(|fight| world.fight(&id) != Ok(fight));
            world.set(&id, mended.map(Record::Fight));
        }
        world
    }

    pub(super) fn import(&mut self, records: &[(Id, Option<Record>)]) -> Result<Event, Refusal> {
        let mut added = 0;
        let mut replaced = 0;
        let mut removed = 0;
        for (id, record) in records {
            match record.as_ref().map(|record| self.arrival(id, record)) {
                _ if record.as_ref().or(self.record(id)).is_some_and(Record::is_bookkeeping) => {}
                Some(Arrival::Same) => continue,
                Some(Arrival::Added) => added += 1,
                Some(Arrival::Replaced) => replaced += 1,
                None => removed += u32::from(self.has(id)),
            }
            self.set(id, record.clone());
        }
        self.validate().map_err(|(_, flaw)| flaw)?;
        Ok(Event::Imported { added, replaced, removed })
    }
}
