//! Taking in a new view, with its answers, and beginning a new epoch.

use super::{Notice, SavedSeat, Seat};
use crate::envelope::pack;
use crate::letter::{Ask, Brought, Outcome, Reason, Request};
use crate::limits;
use crate::view::{Mark, Patch, View};
use gambeson_rules::Mention;
use gambeson_rules::play::SheetEvent;
use gambeson_rules::play::{Action, Event, Record};
use std::rc::Rc;

/// Whether all that it does stays on the player's own sheets, and so survives in them.
fn stays_on_own_sheets(action: &Action) -> bool {
    let reaches_others = |part: &&Action| {
        matches!(part, Action::Give { .. } | Action::Hand { .. } | Action::Fight(..) | Action::Miss { .. })
    };
    !action.parts().iter().any(reaches_others) && action.strikes().iter().all(|strike| strike.attack.attacker.is_none())
}

/// The sheets in lots that each fit one request.
fn lots(sheets: &[Brought]) -> Vec<Vec<Brought>> {
    match sheets.len() {
        0 => Vec::new(),
        count if count == 1 || pack(&sheets, limits::REQUEST).is_some() => vec![sheets.to_vec()],
        count => sheets.chunks(count.div_ceil(2)).flat_map(lots).collect(),
    }
}

impl SavedSeat {
    fn tell(&mut self, request: &Request, outcome: Outcome) {
        let events: Vec<Event> = match &request.ask {
            Ask::Do(attempt) => attempt.events.clone(),
            Ask::TakeBack(earlier) => {
                let told = self.view.log.iter().find(|told| told.request == Some(*earlier));
                told.map(|told| told.events.clone()).unwrap_or_default()
            }
            Ask::Bring(sheets) => sheets
                .iter()
                .map(|it| Event::Sheet { who: Mention::new(&it.id, &it.sheet.name), what: SheetEvent::Added })
                .collect(),
        };
        self.notices.push(Notice { events, takes_back: matches!(request.ask, Ask::TakeBack(_)), outcome });
    }

    fn read_verdicts(&mut self) {
        let view = Rc::clone(&self.view);
        let heard = self.heard;
        for verdict in view.heading.verdicts.iter().filter(|verdict| verdict.serial > heard) {
            self.heard = verdict.serial;
            let is_answered = |request: &mut Rc<Request>| request.number == verdict.request;
            let found = self.outbox.extract_if(.., is_answered).chain(self.held.extract_if(.., is_answered)).next();
            let Some(request) = found else { continue };
            if let Ask::Bring(sheets) = &request.ask {
                self.unmerged.extend(sheets.iter().map(|it| (it.id.clone(), Rc::clone(&it.sheet))));
            }
            match &verdict.outcome {
                Outcome::Done => {}
                Outcome::Held => self.held.push(request),
                other => self.tell(&request, other.clone()),
            }
        }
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
        saved.view = Rc::new(view);
        saved.mark = Some(to);
        saved.view_time = to.time;
        saved.read_verdicts();
        self.shown = self.saved.shown();

        let has = self.shown.own_sheets();
        self.saved.aside.extend(had);
        self.saved.aside.retain(|id, _| !has.contains_key(id));
        true
    }

    /// A view has only the latest steps. Those that drop out at the old end are final.
    fn archive_all_before(&mut self, view: &View) {
        let Some(first) = view.log.first() else { return };
        let archived = self.saved.archived;
        for told in self.saved.view.log.iter().filter(|told| archived < told.time && told.time < first.time) {
            self.to_archive.push(told.log_entry(0));
            self.saved.archived = told.time;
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
        let confirmed = |id| {
            let sheet = saved.view.records.get(id).and_then(Record::sheet)?;
            Some((Rc::clone(sheet), saved.view_time))
        };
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
                saved.tell(&request, Outcome::Refused(Reason::Restored));
            }
        }
        let bring = |(number, lot)| Rc::new(Request { number, time: now, ask: Ask::Bring(lot) });
        saved.outbox.extend((1..).zip(lots(&sheets)).map(bring));
        saved.last_request = saved.outbox.len() as u32;
        saved.mark = None;
        saved.heard = 0;
        self.shown = self.saved.shown();
    }
}
