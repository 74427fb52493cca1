//! Taking in a new view, with its answers, and beginning a new epoch.

use super::knock::bringing;
use super::{Notice, SavedSeat, Seat};
use crate::actions::hands_the_turn_on;

use crate::letter::{Ask, Brought, Outcome, Reason, Request};
use crate::limits;
use crate::view::{Mark, Patch, View};
use gambeson_rules::Mention;
use gambeson_rules::play::SheetEvent;
use gambeson_rules::play::{Action, Event, LogEntry, Record};
use std::rc::Rc;

/// Whether all that it does stays on the player's own sheets, and so survives in them.
fn stays_on_own_sheets(action: &Action) -> bool {
    let reaches_others = |part: &&Action| {
        matches!(
            part,
            Action::Give { .. } | Action::Hand { .. } | Action::Treat { .. } | Action::Fight(..) | Action::Miss { .. }
        )
    };
    !action.parts().iter().any(reaches_others) && action.strikes().iter().all(|strike| strike.attack.attacker.is_none())
}

impl SavedSeat {
    /// `before` is the view that the request was waiting on.
    fn tell(&mut self, request: &Request, outcome: Outcome, before: &View) {
        let added = |it: &Brought| Event::Sheet { who: Mention::new(&it.id, &it.sheet.name), what: SheetEvent::Added };
        let events = match &request.ask {
            Ask::Do(attempt) => attempt.events.clone(),
            Ask::TakeBack(earlier) => before.events_of(*earlier).or(self.view.events_of(*earlier)).unwrap_or_default(),
            Ask::Bring(sheets) => sheets.iter().map(added).collect(),
            Ask::Reply(_) => Vec::new(),
        };
        let action = request.attempt().map(|attempt| Rc::clone(&attempt.action));
        // A turn that has passed is not ended again.
        let again = action.filter(|action| matches!(outcome, Outcome::Refused(_)) && !hands_the_turn_on(action));
        let takes_back = matches!(request.ask, Ask::TakeBack(_));
        self.notices.push(Notice { events, takes_back, outcome, request: request.number, again });
    }

    fn read_verdicts(&mut self, before: &View) {
        let (view, heard) = (Rc::clone(&self.view), self.heard);
        let mut answered: Vec<Rc<Request>> = Vec::new();
        for verdict in view.heading.verdicts.iter().filter(|verdict| verdict.serial > heard) {
            self.heard = verdict.serial;
            let number = verdict.request;
            if verdict.outcome == Outcome::Removed {
                let previewed = answered.iter().filter(|request| request.number == number).find_map(|it| it.attempt());
                let events =
                    before.events_of(number).or(previewed.map(|attempt| attempt.events.clone())).unwrap_or_default();
                let done = self.done.iter().find(|(other, action)| *other == number && !hands_the_turn_on(action));
                let again = done.map(|(_, action)| Rc::clone(action));
                self.notices.push(Notice {
                    events,
                    takes_back: false,
                    outcome: Outcome::Removed,
                    request: number,
                    again,
                });
                continue;
            }
            let is_answered = |request: &mut Rc<Request>| request.number == number;
            let found = self.outbox.extract_if(.., is_answered).chain(self.held.extract_if(.., is_answered)).next();
            let Some(request) = found else { continue };
            if verdict.outcome == Outcome::Held {
                self.held.push(request);
                self.held.sort_by_key(|request| request.number);
                continue;
            }
            if let Ask::Bring(sheets) = &request.ask {
                self.unmerged.extend(sheets.iter().map(|it| (it.id.clone(), Rc::clone(&it.sheet))));
            }
            if verdict.outcome != Outcome::Done {
                self.tell(&request, verdict.outcome.clone(), before);
            }
            self.done.extend(request.attempt().map(|attempt| (number, Rc::clone(&attempt.action))));
            answered.push(request);
        }
        self.done.drain(..self.done.len().saturating_sub(limits::LOG));
        // The game master may have undone the removal.
        self.notices.retain(|notice| notice.outcome != Outcome::Removed || view.events_of(notice.request).is_none());
        self.unmerged.retain(|id, _| view.heading.merging.contains(id));
    }
}

impl Seat {
    /// Says whether the seat now has the view `to`, or a later one.
    pub(super) fn take_update(&mut self, from: Option<Mark>, to: Mark, patch: &Patch) -> bool {
        if self.saved.mark.is_some_and(|mark| mark.number >= to.number && mark.time >= to.time) {
            return true;
        }
        let nothing = View::default();
        let base =
            if from.is_none() { Some(&nothing) } else { Some(&*self.saved.view).filter(|_| from == self.saved.mark) };
        let Some(view) = base.and_then(|base| base.patched(patch)) else { return false };
        self.archive_all_before(&view);
        let had = self.shown.own_sheets();
        let saved = self.saved_mut();
        saved.invitation.relays.clone_from(&view.heading.relays);
        saved.invitation.name = view.heading.name.clone().unwrap_or_else(|| saved.invitation.name.clone());
        let before = std::mem::replace(&mut saved.view, Rc::new(view));
        saved.mark = Some(to);
        saved.read_verdicts(&before);
        self.shown = self.saved.shown();

        let has = self.shown.own_sheets();
        self.saved.aside.extend(had);
        self.saved.aside.retain(|id, _| !has.contains_key(id));
        true
    }

    /// A view has only the latest steps. Those that drop out at the old end are final, and those that came and went
    /// between two views are counted.
    fn archive_all_before(&mut self, view: &View) {
        let old = &self.saved.view;
        let gone = old.log.iter().take_while(|told| view.log.iter().all(|other| other.time != told.time)).count();
        let counts = old.heading.earlier.zip(view.heading.earlier).filter(|_| self.saved.mark.is_some());
        let left =
            counts.map_or(if gone < old.log.len() { gone } else { 0 }, |(was, is)| is.saturating_sub(was) as usize);
        self.to_archive.extend(old.log.iter().take(gone.min(left)).map(|told| told.log_entry(0)));
        if let Some(next) = view.log.first().filter(|_| gone == old.log.len() && left > gone) {
            let (time, events) = (next.time.saturating_sub(1), vec![Event::Untold { steps: (left - gone) as u32 }]);
            self.to_archive.push(LogEntry { time, events, corrected: false, ..next.log_entry(0) });
        }
    }

    /// The first epoch is the admission. At any later one the sheets go in place of the outbox.
    pub(super) fn begin_epoch(&mut self, epoch: u64, now: u64) {
        let was_admitted = self.is_admitted();
        let saved = self.saved_mut();
        saved.epoch = epoch;
        if !was_admitted {
            return;
        }
        let confirmed = |id| saved.view.records.get(id).and_then(Record::sheet).cloned();
        let own = saved.shown_with(stays_on_own_sheets).own_sheets();
        let sheets = own.iter().map(|(id, it)| Brought {
            id: id.clone(),
            sheet: Rc::clone(it),
            confirmed: confirmed(id),
            ancestor: None,
        });
        let sheets: Vec<Brought> = sheets.collect();
        for request in [std::mem::take(&mut saved.held), std::mem::take(&mut saved.outbox)].concat() {
            if matches!(&request.ask, Ask::Do(attempt) if !stays_on_own_sheets(&attempt.action)) {
                saved.tell(&request, Outcome::Refused(Reason::Restored), &View::default());
            }
        }
        saved.outbox = bringing(&sheets, now);
        saved.done.clear();
        saved.last_request = saved.outbox.len() as u32;
        saved.mark = None;
        saved.heard = 0;
        self.shown = self.saved.shown();
    }
}
