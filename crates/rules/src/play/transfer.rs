//! Records leaving one table and arriving at another.

use super::stock::record_id;
use super::{Event, Record, Refusal, World};
use crate::{Flaw, Id};
use std::rc::Rc;

/// What taking a record in would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
    pub fn excerpt(&self, ids: &[Id]) -> Self {
        let fights = ids.iter().filter_map(|id| self.fight(id).ok());
        let fighting: Vec<Id> = fights.flat_map(|fight| fight.combatants.iter().map(|one| one.id.clone())).collect();
        let mut excerpt = self.with_rules();
        for (id, _) in self.with_rules().records().filter(|(id, _)| !ids.contains(id) && !fighting.contains(id)) {
            excerpt.set(id, None);
        }
        for (id, _) in excerpt.clone().characters() {
            let Ok(character) = excerpt.character_mut(id) else { continue };
            character.extra &= fighting.contains(id);
            for held in character.covers.iter_mut().filter_map(|cover| cover.held.as_mut()) {
                let left_behind = held.character.take_if(|other| !ids.contains(other) && !fighting.contains(other));
                if let Some(person) = left_behind.and_then(|other| self.character(&other).ok()) {
                    held.pieces = person.armor_held_by(&character.body);
                }
            }
        }
        excerpt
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
        let rename = |id: &mut Id| {
            let stem: String = id.as_str().chars().take(Id::LONGEST.saturating_sub(suffix.len())).collect();
            *id = (stem + suffix).as_str().into();
        };
        let copy = |(id, record): (&Id, &Record)| {
            let mut id = id.clone();
            let mut record = record.clone();
            match &mut record {
                Record::Rules(_) | Record::Item(_) => return (id, record),
                Record::Character(character) | Record::Template(character) => {
                    let character = Rc::make_mut(character);
                    if !character.extra {
                        character.name = character.name.apart_from(table.characters().map(|(_, one)| &one.name));
                    }
                    let held = character.covers.iter_mut().filter_map(|cover| cover.held.as_mut()?.character.as_mut());
                    held.for_each(rename);
                }
                Record::Fight(fight) => {
                    let fight = Rc::make_mut(fight);
                    fight.name = fight.name.apart_from(table.fights().map(|(_, other)| &other.name));
                    fight.combatants.iter_mut().for_each(|combatant| rename(&mut combatant.id));
                    fight.turn.iter_mut().chain(&mut fight.passed_over).for_each(rename);
                    fight.copies_taken_out.iter_mut().for_each(rename);
                    fight.marks.iter_mut().for_each(|marks| marks.rename(rename));
                }
            }
            rename(&mut id);
            (id, record)
        };
        self.records().map(copy).collect()
    }

    /// Finds the first record that is flawed, in itself or among the others.
    pub fn check(&self) -> Result<(), (Id, Flaw)> {
        self.records().try_for_each(|(id, record)| self.check_record(id, record).map_err(|flaw| (id.clone(), flaw)))
    }

    fn check_record(&self, id: &Id, record: &Record) -> Result<(), Flaw> {
        id.check()?;
        record.check()?;
        let misfiled = match record {
            Record::Item(Some(item)) => record_id(item.id()) != *id,
            Record::Item(None) => !id.as_str().starts_with(record_id(&Id::default()).as_str()),
            _ => false,
        };
        if misfiled || matches!(record, Record::Rules(_)) != (id.as_str() == Self::RULES) {
            return Err(Flaw::BadId(id.clone()));
        }
        let Record::Fight(fight) = record else { return Ok(()) };
        fight.combatants.iter().try_for_each(|one| match one.guest {
            Some(_) if self.has(&one.id) => Err(Flaw::RepeatedId(one.id.clone())),
            None if self.character(&one.id).is_err() => Err(Flaw::Missing(one.id.clone())),
            _ => one.id.check(),
        })
    }

    /// This world without what is flawed. A fight loses only the combatants that are gone.
    pub fn salvaged(&self) -> Self {
        let mut world = self.clone();
        while let Err((id, flaw)) = world.check() {
            let mut fight = world.fight(&id).ok().cloned().filter(|_| matches!(flaw, Flaw::Missing(_)));
            if let (Some(fight), Flaw::Missing(gone)) = (fight.as_mut().map(Rc::make_mut), flaw) {
                fight.combatants.retain(|one| one.id != gone);
                fight.passed_over.retain(|other| *other != gone);
                fight.turn.take_if(|turn| *turn == gone);
            }
            world.set(&id, fight.map(Record::Fight));
        }
        world
    }

    pub(super) fn import(&mut self, records: &[(Id, Option<Record>)]) -> Result<Event, Refusal> {
        let mut added = 0;
        let mut replaced = 0;
        let mut removed = 0;
        for (id, record) in records {
            match record.as_ref().map(|record| self.arrival(id, record)) {
                Some(Arrival::Same) => continue,
                Some(Arrival::Added) => added += 1,
                Some(Arrival::Replaced) => replaced += 1,
                None => removed += u32::from(self.has(id)),
            }
            self.set(id, record.clone());
        }
        self.check().map_err(|(_, flaw)| flaw)?;
        Ok(Event::Imported { added, replaced, removed })
    }
}
