//! The catalogue in force: the sample gear, as a group's own items replace it, remove it and add to it.

use super::Action;
use super::{Event, Record, World};
use crate::basics::{Id, ValidationError, limits};
use crate::game::Refusal;
use crate::sheet::Character;
use crate::sheet::Gear;
use std::rc::Rc;

pub(crate) fn record_id(item: &Id) -> Id {
    format!("item-{item}").as_str().into()
}

impl World {
    /// The group's own items, then the samples that are left.
    pub fn catalogue(&self) -> Vec<Gear> {
        let own = self
            .records()
            .filter_map(|(_, record)| if let Record::Item(item) = record { item.as_deref().cloned() } else { None });
        own.chain(self.rules().sample_gear().into_iter().filter(|sample| !self.has(&record_id(sample.id())))).collect()
    }

    /// Makes each a template, in place of any that has its name.
    pub fn stock_templates(&self, sheets: &[Character], new_id: &mut dyn FnMut() -> Id) -> Action {
        let record = |sheet: &Character| {
            let old = self.templates().find(|(_, other)| other.name.is_like(&sheet.name)).map(|(id, _)| id.clone());
            (old.unwrap_or_else(&mut *new_id), Some(Record::Template(Rc::new(sheet.clone()))))
        };
        Action::Import(sheets.iter().map(record).collect())
    }

    /// One item of the catalogue.
    pub fn item(&self, id: &Id) -> Option<Gear> {
        self.catalogue().into_iter().find(|item| item.id() == id)
    }

    /// The item that the catalogue's record with this id holds, or the sample that it takes out.
    pub fn item_of_record(&self, id: &Id) -> Option<Gear> {
        match self.record(id)? {
            Record::Item(Some(item)) => Some(Gear::clone(item)),
            _ => self.rules().sample_gear().into_iter().find(|sample| record_id(sample.id()) == *id),
        }
    }

    pub(crate) fn stock(&mut self, items: &[(Id, Option<Gear>)]) -> Result<Event, Refusal> {
        let samples = self.rules().sample_gear();
        for (id, item) in items {
            record_id(id).validate()?;
            // Only what differs from the samples is kept.
            let differs = item.as_ref() != samples.iter().find(|sample| sample.id() == id);
            self.set(
                &record_id(id),
                differs.then(|| Record::Item(item.as_ref().map(|item| Rc::new(item.copy(id.clone()))))),
            );
        }
        if self.catalogue().len() > limits::CATALOGUE {
            return Err(ValidationError::TooMany(limits::CATALOGUE).into());
        }
        Ok(Event::CatalogueChanged { count: items.len() as u32 })
    }
}
