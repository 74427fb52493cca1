//! What the phone shows: the confirmed view, with its waiting requests on top.

use super::{Purse, Seat};
use crate::letter::{Ask, Request};
use gambeson_rules::play::{Action, Deed, Event, Record, Sight, Table, World};
use gambeson_rules::{Character, Id};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

#[derive(Clone)]
pub(super) struct Shown {
    pub world: World,
    pub sight: Sight,
    /// What each waiting request is expected to do, by the request's number.
    steps: Vec<Deed>,
}

impl Shown {
    /// A request that no longer fits the view shows nothing, and waits for its refusal.
    pub fn add(&mut self, request: &Request) {
        let action = match &request.ask {
            Ask::Do(attempt) if self.sight.permit(&self.world, &attempt.action).is_ok() => &attempt.action,
            Ask::Bring(sheets) => {
                let records = sheets.iter().map(|it| (it.id.clone(), Record::Character(Rc::clone(&it.sheet))));
                let known = self.world.records().map(|(id, record)| (id.clone(), record.clone()));
                self.world = World::from_iter(known.chain(records)).with_glimpses(self.world.glimpses().clone());
                return self.sight.own.extend(sheets.iter().map(|brought| brought.id.clone()));
            }
            Ask::Do(_) | Ask::TakeBack(_) => return,
        };
        let Ok(change) = self.world.apply(action) else { return };
        let made = change.records.iter().filter(|touched| touched.before.is_none());
        self.sight.own.extend(made.map(|touched| touched.id.clone()));
        // The turn is not theirs until the game master says so.
        if !self.sight.interrupts(&self.world, action) {
            self.world = self.world.after(&change);
        }
        let mut deed = Deed::told(request.number, request.time, change.events, false);
        deed.action = Some(Rc::clone(action));
        self.steps.push(deed);
    }

    pub fn own_sheets(&self) -> BTreeMap<Id, Rc<Character>> {
        let own = self.world.characters().filter(|(id, _)| self.sight.own.contains(*id));
        own.map(|(id, sheet)| (id.clone(), Rc::clone(sheet))).collect()
    }
}

impl Purse {
    pub(super) fn waiting(&self) -> impl Iterator<Item = &Rc<Request>> {
        self.held.iter().chain(&self.outbox)
    }

    fn taken_back(&self) -> BTreeSet<u32> {
        let earlier = |request: &Rc<Request>| if let Ask::TakeBack(of) = request.ask { Some(of) } else { None };
        self.outbox.iter().filter_map(earlier).collect()
    }

    pub(super) fn brings(&self, id: &Id) -> bool {
        self.outbox.iter().any(|it| matches!(&it.ask, Ask::Bring(sheets) if sheets.iter().any(|one| one.id == *id)))
    }

    pub(super) fn shown(&self) -> Shown {
        self.shown_with(|_| true)
    }

    pub(super) fn shown_with(&self, counts: fn(&Action) -> bool) -> Shown {
        let sight = Sight::new(self.view.heading.own.clone(), BTreeSet::new(), false);
        let mut shown = Shown { world: self.view.world(), sight, steps: Vec::new() };
        let taken_back = self.taken_back();
        for request in self.waiting().filter(|request| !taken_back.contains(&request.number)) {
            if !matches!(&request.ask, Ask::Do(attempt) if !counts(&attempt.action)) {
                shown.add(request);
            }
        }
        shown
    }
}

impl Seat {
    /// The player's characters.
    pub fn own(&self) -> &BTreeSet<Id> {
        &self.shown.sight.own
    }

    /// Its head is the number of the last request.
    pub fn table(&self) -> Table {
        Table::showing(self.shown.world.clone(), self.purse.last_request, &self.log())
    }

    /// The latest steps, the oldest first. The player's own bear their request's number from waiting to confirmed,
    /// and the others have numbers past the last request's.
    pub fn log(&self) -> Vec<Deed> {
        let spare = self.purse.last_request.saturating_add(1)..;
        let confirmed = self.purse.view.log.iter().zip(spare).map(|(told, spare)| {
            let own = told.request.filter(|_| self.purse.mark.is_some());
            Deed::told(own.unwrap_or(spare), told.time, told.events.clone(), told.corrected)
        });
        confirmed.chain(self.shown.steps.iter().cloned()).collect()
    }

    /// The player's own last step, which they may ask to take back. An answer to the game master's check is final.
    pub fn last_step(&self) -> Option<Deed> {
        let sheets = self.shown.own_sheets();
        let answers = || sheets.values().filter_map(|sheet| sheet.asked.as_ref()?.answer.as_ref());
        let is_answer = |event: &Event| matches!(event, Event::CheckMade(made) if answers().any(|it| *it == **made));
        self.latest_own_step().filter(|step| !step.events.iter().any(is_answer))
    }

    pub(super) fn latest_own_step(&self) -> Option<Deed> {
        let taken_back = self.purse.taken_back();
        let is_own = |deed: &Deed| deed.number <= self.purse.last_request && !taken_back.contains(&deed.number);
        self.log().into_iter().rev().find(is_own)
    }

    /// What is the player's to keep: their sheets, the rules and the catalogue.
    pub fn keepsake(&self) -> World {
        let is_kept =
            |id: &Id| self.own().contains(id) || self.shown.world.record(id).is_some_and(|it| it.name().is_none());
        let kept = self.shown.world.only(is_kept);
        let aside = self.purse.aside.iter().map(|(id, sheet)| (id.clone(), sheet));
        let unmerged = self.purse.unmerged.iter().map(|(id, sheet)| (id.with_suffix("-unmerged"), sheet));
        let others = aside.chain(unmerged).map(|(id, sheet)| (id, Record::Character(Rc::clone(sheet))));
        others.chain(kept.records().map(|(id, record)| (id.clone(), record.clone()))).collect()
    }
}
