//! Taking records in whole, and what must hold of any world that is kept.

use super::{Change, Event, Record, SoundBodies, Touched, World, record_id};
use crate::basics::{Id, ValidationError};
use crate::game::Refusal;

/// What taking a record in would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    Added,
    Replaced,
    Same,
}

impl World {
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
    pub(crate) fn validate_filing(&self, id: &Id, record: &Record) -> Result<(), ValidationError> {
        let misfiled = match record {
            Record::Item(Some(item)) => record_id(item.id()) != *id,
            Record::Item(None) => !id.as_str().starts_with(record_id(&Id::default()).as_str()),
            Record::Character(_)
            | Record::Template(_)
            | Record::Fight(_)
            | Record::Rules(_)
            | Record::Map(_)
            | Record::Picture(_)
            | Record::Bookkeeping(_) => false,
        };
        if misfiled || matches!(record, Record::Rules(_)) != (id.as_str() == Self::RULES) {
            return Err(ValidationError::BadId(id.clone()));
        }
        let Record::Fight(fight) = record else { return Ok(()) };
        if let Some(field) = fight.field.as_ref().filter(|field| self.map(&field.map).is_none_or(|map| map.is_kept())) {
            return Err(ValidationError::Missing(field.map.clone()));
        }
        fight.combatants.iter().try_for_each(|one| match one.guest {
            Some(_) if self.has(&one.id) => Err(ValidationError::RepeatedId(one.id.clone())),
            None if self.character(&one.id).is_err() => Err(ValidationError::Missing(one.id.clone())),
            _ => one.id.validate(),
        })
    }

    pub(crate) fn import(&mut self, records: &[(Id, Option<Record>)]) -> Result<Event, Refusal> {
        let mut added = 0;
        let mut replaced = 0;
        let mut removed = 0;
        for (id, record) in records {
            match record.as_ref().map(|record| self.arrival(id, record)) {
                _ if record.as_ref().or(self.record(id)).is_some_and(is_beside_the_journal) => {}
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

    /// A campaign has one game.
    pub(crate) fn refuse_other_games(&self, touched: &[Touched]) -> Result<(), Refusal> {
        let game = self.rules().id;
        let mut arrived = touched.iter().filter_map(|touched| touched.after.as_ref());
        let other = |record: &Record| record.sheet().map(|sheet| sheet.game).filter(|other| *other != game);
        let rules_changed = touched.iter().any(|touched| touched.id.as_str() == Self::RULES);
        let found =
            if rules_changed { self.records().find_map(|(_, record)| other(record)) } else { arrived.find_map(other) };
        found.map_or(Ok(()), |game| Err(Refusal::OtherGame { game }))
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

    /// What keeping these [bookkeeping](Record::Bookkeeping) records, or pictures, changes.
    pub(crate) fn noted(&self, notes: &[(Id, Record)]) -> Result<Change, Refusal> {
        let mut later = self.clone();
        for (id, record) in notes {
            if !is_beside_the_journal(record) || self.record(id).is_some_and(|other| !is_beside_the_journal(other)) {
                return Err(Refusal::IdTaken);
            }
            id.validate().and_then(|()| self.validate_filing(id, record))?;
            later.set(id, Some(record.clone()));
        }
        let records = self.differences(&later);
        if records.is_empty() { Err(Refusal::NoChange) } else { Ok(Change { records, ..Change::default() }) }
    }
}

fn is_beside_the_journal(record: &Record) -> bool {
    record.is_bookkeeping() || record.is_picture()
}
