//! Files and links at a seat. The master gets the sheets, and the phone keeps the versions by which it knows them again.

use super::Seat;
use crate::envelope::digest;
use crate::letter::{Ask, Brought};
use gambeson_formats::import::under_ids;
use gambeson_formats::wire;
use gambeson_rules::Id;
use gambeson_rules::play::{Action, Event, Record, Refusal, World};
use std::rc::Rc;

impl Seat {
    /// Keeps the records of a [`gambeson_rules::play::Command::Note`].
    pub fn note(&mut self, records: impl IntoIterator<Item = (Id, Record)>) {
        self.saved_mut().kept.extend(records.into_iter().filter(|(_, record)| record.is_bookkeeping()));
        self.shown = self.saved.shown();
    }

    /// It may add characters, or else bring new versions of the player's own.
    pub(super) fn import(&mut self, records: &[(Id, Option<Record>)], now: u64) -> Result<Vec<Event>, Refusal> {
        let world = self.shown.visible.world.clone();
        let arriving: World = records.iter().filter_map(|(id, record)| Some((id.clone(), record.clone()?))).collect();
        let is_new = |id: &Id| world.record(id).is_none() && arriving.character(id).is_ok();
        let arriving = under_ids(&arriving, |id| if is_new(id) { self.new_id_for(id) } else { id.clone() });
        let is_allowed = |(id, record): &(Id, Option<Record>)| match record {
            Some(Record::Character(_)) => world.record(id).is_none() || self.own().contains(id),
            other => other.as_ref().or(world.record(id)).is_none_or(Record::is_bookkeeping),
        };
        if !records.iter().all(is_allowed) {
            return Err(Refusal::GameMasterOnly);
        }
        let events = if arriving.characters().all(|(id, _)| world.record(id).is_none()) {
            let additions = arriving.characters().map(|(id, sheet)| Action::Add(id.clone(), Rc::clone(sheet)));
            self.ask(&Action::Together(additions.collect()), None, now)?
        } else {
            let events = world.apply(&Action::Import(records.to_vec()))?.events;
            let sheets = arriving.characters().map(|(id, sheet)| Brought {
                id: id.clone(),
                sheet: Rc::clone(sheet),
                confirmed: None,
                ancestor: world.character(id).ok().cloned(),
            });
            self.request(Ask::Bring(sheets.collect()), now)?;
            events
        };
        self.saved_mut().kept.retain(|id, _| !records.contains(&(id.clone(), None)));
        self.note(arriving.records().map(|(id, record)| (id.clone(), record.clone())));
        Ok(events)
    }

    /// An imported sheet's id may be that of someone unseen, as the sample's always is.
    fn new_id_for(&self, id: &Id) -> Id {
        format!("{:016x}", digest(wire::write(&(self.key(), self.saved.last_request, id)).as_bytes())).as_str().into()
    }
}
