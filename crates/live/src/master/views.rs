//! Working out each seat's view, and numbering its changes.

use super::digests::Digests;
use super::door::Caller;
use super::saved::{QuestionKind, SavedMaster, SeatRecord};
use super::{Master, post::Connection};
use crate::access::{PlayedEntry, Viewer};
use crate::access::{VisibleWorld, played_entries};
use crate::view::{Heading, Mark, Patch, Told, View};
use crate::{Key, limits};
use gambeson_rules::play::{Event, Table};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

/// A seat that is further behind gets the whole view.
const KEPT: usize = 16;

/// One seat's.
#[derive(Clone, Default)]
pub(super) struct Views {
    latest: Option<(Mark, Rc<View>)>,
    /// Those that may have been sent in this epoch, the latest first.
    saved: VecDeque<(Mark, Rc<View>)>,
    epoch: u64,
    heard: Heard,
    digests: Digests,
}

/// What a seat has heard of each step, by its number, so that a step is filtered once.
#[derive(Clone, Default)]
struct Heard {
    viewer: Viewer,
    steps: BTreeMap<u32, (Vec<Event>, Rc<Told>)>,
}

impl Views {
    pub fn forget_unsaved(&mut self) {
        self.latest = None;
        self.heard = Heard::default();
    }

    pub fn note_saved(&mut self, epoch: u64) {
        if std::mem::replace(&mut self.epoch, epoch) != epoch {
            self.saved.clear();
        }
        let is_new = |(mark, _): &&(Mark, Rc<View>)| self.saved.front().is_none_or(|(last, _)| last != mark);
        if let Some(latest) = self.latest.as_ref().filter(is_new) {
            self.saved.push_front(latest.clone());
            self.saved.truncate(KEPT);
        }
    }

    /// From the view `from` if it is still known, or else from nothing.
    pub fn patch(&self, from: Option<Mark>, to: Mark) -> Option<(Option<Mark>, Box<Patch>)> {
        let view = |wanted| self.saved.iter().find(|(mark, _)| Some(*mark) == wanted).map(|(_, view)| view);
        let new = view(Some(to))?;
        Some(match view(from) {
            Some(old) => (from, Box::new(old.patch_to(new))),
            None => (None, Box::new(View::default().patch_to(new))),
        })
    }
}

impl Heard {
    fn log(&mut self, viewer: &Viewer, seat_record: &SeatRecord, played_entries: &[PlayedEntry]) -> Vec<Rc<Told>> {
        let mut known = std::mem::take(&mut self.steps);
        if self.viewer != *viewer {
            self.viewer = viewer.clone();
            known.clear();
        }
        let mut log = Vec::new();
        for played in played_entries {
            let log_entry = &played.log_entry;
            let request =
                seat_record.steps.iter().find(|(_, entry)| *entry == log_entry.number).map(|(request, _)| *request);
            let holds = |(events, told): &(Vec<Event>, Rc<Told>)| {
                *events == log_entry.events && told.corrected == log_entry.corrected && told.request == request
            };
            let (events, told) = known.remove(&log_entry.number).filter(holds).unwrap_or_else(|| {
                let told = Told {
                    time: log_entry.time,
                    round: log_entry.round.clone(),
                    events: viewer.hear(played),
                    corrected: log_entry.corrected,
                    request,
                };
                (log_entry.events.clone(), Rc::new(told))
            });
            log.extend((!told.events.is_empty()).then(|| Rc::clone(&told)));
            self.steps.insert(log_entry.number, (events, told));
            if log.len() == limits::LOG {
                break;
            }
        }
        log.reverse();
        log
    }
}

impl SavedMaster {
    fn view(&self, seat_record: &SeatRecord, table: &Table, played_entries: &[PlayedEntry], heard: &mut Heard) -> View {
        let viewer = self.viewer(seat_record);
        let VisibleWorld { world, public_sheets } = viewer.view(table.world());
        let merging = self.questions.iter().filter_map(|question| match &question.kind {
            QuestionKind::Merge(sheets) if question.seat == seat_record.key => Some(sheets.who.clone()),
            _ => None,
        });
        let heading = Heading {
            name: Some(self.name.clone()),
            relays: self.relays.addresses.clone(),
            own: seat_record.characters.iter().filter(|id| world.character(id).is_ok()).cloned().collect(),
            watches: seat_record.watches,
            taken: seat_record.taken,
            verdicts: seat_record.verdicts.clone(),
            merging: merging.collect(),
        };
        View {
            heading,
            records: world.records().map(|(id, record)| (id.clone(), record.clone())).collect(),
            public_sheets: Rc::unwrap_or_clone(public_sheets),
            log: heard.log(&viewer, seat_record, played_entries),
        }
    }
}

impl Master {
    /// What a seat should have once everything has reached it, worked out afresh.
    pub fn view(&self, seat: Key, table: &Table) -> Option<View> {
        Some(self.saved.view(self.saved.seat_record(seat)?, table, &played_entries(table), &mut Heard::default()))
    }

    /// A view's number rises only when that view changes, so it does not count what is hidden.
    pub(super) fn refresh_views(&mut self, table: &Table, now: u64) {
        if self.viewed.replace(table.head()) == Some(table.head()) {
            return;
        }
        for (key, line) in self.lines.extract_if(.., |key, _| self.saved.seat_record(*key).is_none()) {
            self.callers.push(Caller::owed(key, line.channel, now));
        }
        let played_entries = if self.saved.seat_records.is_empty() { Vec::new() } else { played_entries(table) };
        for place in 0..self.saved.seat_records.len() {
            let seat_record = &self.saved.seat_records[place];
            let key = seat_record.key;
            let mut line = self.lines.remove(&key).unwrap_or_else(|| Connection::new(self.channel_to(key)));
            let view = self.saved.view(seat_record, table, &played_entries, &mut line.views.heard);
            if line.views.latest.as_ref().is_none_or(|(mark, latest)| *mark != seat_record.mark || **latest != view) {
                let digest = line.views.digests.of(&view);
                let seat_record = &mut self.saved.seat_records[place];
                if digest != seat_record.mark.digest {
                    seat_record.mark =
                        Mark { number: seat_record.mark.number + 1, digest, time: now.max(seat_record.mark.time) };
                    seat_record.note_harm(table.world(), Some(seat_record.mark.number));
                    self.is_dirty = true;
                }
                line.views.latest = Some((seat_record.mark, Rc::new(view)));
            }
            self.lines.insert(key, line);
        }
    }
}
