//! What the phone shows: the confirmed view, with its waiting requests on top.

use super::{SavedSeat, Seat};
use crate::access::Viewer;
use crate::access::{PublicSheets, VisibleWorld};
use crate::letter::{Ask, Request};
use gambeson_rules::play::Change;

use gambeson_rules::play::{Action, Edit, LogEntry, Record, Table, World};
use gambeson_rules::{Character, Id};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

#[derive(Clone)]
pub(super) struct Shown {
    pub visible: VisibleWorld,
    pub viewer: Viewer,
    /// What each waiting request is expected to do, by the request's number.
    pub steps: Vec<LogEntry>,
}

impl Shown {
    /// A request that no longer fits the view shows nothing, and waits for its refusal.
    pub fn add(&mut self, request: &Request) {
        let attempt = match &request.ask {
            Ask::Do(attempt) if self.viewer.permit(&self.visible, &attempt.action).is_ok() => attempt,
            Ask::Bring(sheets) => {
                for brought in sheets {
                    self.visible.world.set(&brought.id, Some(Record::Character(Rc::clone(&brought.sheet))));
                }
                return self.viewer.own.extend(sheets.iter().map(|brought| brought.id.clone()));
            }
            Ask::Do(_) | Ask::TakeBack(_) | Ask::Reply(_) => return,
        };
        let action = &attempt.action;
        let Ok(change) = self.visible.world.apply_in(attempt.shown.as_ref(), action) else { return };
        let made = change.records.iter().filter(|touched| touched.before.is_none());
        self.viewer.own.extend(made.map(|touched| touched.id.clone()));
        // The turn is not theirs until the game master says so.
        if !self.viewer.interrupts(&self.visible.world, action) {
            self.visible.world = self.visible.world.after(&change);
        }
        let action = Some(Rc::clone(action));
        let Change { events, round, .. } = change;
        self.steps.push(LogEntry {
            number: request.number,
            time: request.time,
            action,
            events,
            corrected: false,
            round,
        });
    }

    pub fn own_sheets(&self) -> BTreeMap<Id, Rc<Character>> {
        let own = self.visible.world.characters().filter(|(id, _)| self.viewer.own.contains(*id));
        own.map(|(id, sheet)| (id.clone(), Rc::clone(sheet))).collect()
    }
}

impl SavedSeat {
    pub(super) fn waiting(&self) -> impl Iterator<Item = &Rc<Request>> {
        self.held.iter().chain(&self.outbox)
    }

    pub(super) fn taken_back(&self) -> BTreeSet<u32> {
        let earlier = |request: &Rc<Request>| if let Ask::TakeBack(of) = request.ask { Some(of) } else { None };
        self.outbox.iter().filter_map(earlier).collect()
    }

    pub(super) fn shown(&self) -> Shown {
        self.shown_with(|_| true)
    }

    pub(super) fn shown_with(&self, counts: fn(&Action) -> bool) -> Shown {
        let viewer = Viewer::new(self.view.heading.own.clone(), BTreeSet::new(), false);
        let mut visible = self.view.visible();
        let bookkeeping = self.kept.iter().filter(|(_, record)| record.is_bookkeeping());
        bookkeeping.for_each(|(id, record)| visible.world.set(id, Some(record.clone())));
        let mut shown = Shown { visible, viewer, steps: Vec::new() };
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
        &self.shown.viewer.own
    }

    /// What the player knows of everyone else.
    pub fn public_sheets(&self) -> &Rc<PublicSheets> {
        &self.shown.visible.public_sheets
    }

    /// Its head is the number of the last request.
    pub fn table(&self) -> Table {
        let mut world = self.shown.visible.world.clone();
        self.picture_records().for_each(|(id, record)| world.set(&id, Some(record)));
        Table::showing(world, self.saved.last_request, &self.log())
    }

    /// The latest steps, the oldest first. The player's own bear their request's number from waiting to confirmed,
    /// and the others have numbers past the last request's.
    pub fn log(&self) -> Vec<LogEntry> {
        let spare = self.saved.last_request.saturating_add(1)..;
        let confirmed = self.saved.view.log.iter().zip(spare).map(|(told, spare)| {
            let own = told.request.filter(|_| self.saved.mark.is_some());
            told.log_entry(own.unwrap_or(spare))
        });
        confirmed.chain(self.shown.steps.iter().cloned()).collect()
    }

    /// The player's own last step, which they may ask to take back, unless its result has been settled and shown.
    pub fn last_step(&self) -> Option<LogEntry> {
        let is_settled = |step: &LogEntry| {
            self.saved.view.log.iter().any(|told| told.is_settled && told.request == Some(step.number))
        };
        let is_answer = |step: &LogEntry| matches!(step.action.as_deref(), Some(Action::Edit(_, Edit::Answer(..))));
        self.latest_own_step().filter(|step| !is_settled(step) && !is_answer(step))
    }

    pub(super) fn latest_own_step(&self) -> Option<LogEntry> {
        let taken_back = self.saved.taken_back();
        let is_own = |log_entry: &LogEntry| {
            log_entry.number <= self.saved.last_request && !taken_back.contains(&log_entry.number)
        };
        self.log().into_iter().rev().find(is_own)
    }

    /// What is the player's to keep: their sheets, the rules and the catalogue.
    pub fn keepsake(&self) -> World {
        let is_kept = |id: &Id| {
            self.own().contains(id) || self.shown.visible.world.record(id).is_some_and(|it| it.name().is_none())
        };
        let kept = self.shown.visible.world.only(is_kept);
        let aside = self.saved.aside.iter().map(|(id, sheet)| (id.clone(), sheet));
        let unmerged = self.saved.unmerged.iter().map(|(id, sheet)| (id.with_suffix("-unmerged"), sheet));
        let others = aside.chain(unmerged).map(|(id, sheet)| (id, Record::Character(Rc::clone(sheet))));
        self.saved
            .kept
            .clone()
            .into_iter()
            .chain(others)
            .chain(kept.records().map(|(id, record)| (id.clone(), record.clone())))
            .collect()
    }
}
