//! Working out each seat's view, and numbering its changes.

use super::digests::Digests;
use super::door::Caller;
use super::ledger::{Chair, Ledger, Matter};
use super::{Master, post::Line};
use crate::view::{Heading, Mark, Patch, Told, View};
use crate::{Key, limits};
use gambeson_rules::play::{Episode, Event, Sight, Table};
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
    sight: Sight,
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
    fn log(&mut self, sight: &Sight, chair: &Chair, episodes: &[Episode]) -> Vec<Rc<Told>> {
        let mut known = std::mem::take(&mut self.steps);
        if self.sight != *sight {
            self.sight = sight.clone();
            known.clear();
        }
        let mut log = Vec::new();
        for episode in episodes {
            let deed = &episode.deed;
            let request = chair.steps.iter().find(|(_, entry)| *entry == deed.number).map(|(request, _)| *request);
            let holds = |(events, told): &(Vec<Event>, Rc<Told>)| {
                *events == deed.events && told.corrected == deed.corrected && told.request == request
            };
            let (events, told) = known.remove(&deed.number).filter(holds).unwrap_or_else(|| {
                let told = Told { time: deed.time, events: sight.hear(episode), corrected: deed.corrected, request };
                (deed.events.clone(), Rc::new(told))
            });
            log.extend((!told.events.is_empty()).then(|| Rc::clone(&told)));
            self.steps.insert(deed.number, (events, told));
            if log.len() == limits::LOG {
                break;
            }
        }
        log.reverse();
        log
    }
}

impl Ledger {
    fn view(&self, chair: &Chair, table: &Table, episodes: &[Episode], heard: &mut Heard) -> View {
        let sight = self.sight(chair);
        let world = sight.view(table.world());
        let merging = self.questions.iter().filter_map(|question| match &question.matter {
            Matter::Merge(sheets) if question.seat == chair.key => Some(sheets.who.clone()),
            _ => None,
        });
        let heading = Heading {
            name: Some(self.name.clone()),
            relays: self.relays.addresses.clone(),
            own: chair.characters.iter().filter(|id| world.character(id).is_ok()).cloned().collect(),
            watches: chair.watches,
            taken: chair.taken,
            verdicts: chair.verdicts.clone(),
            merging: merging.collect(),
        };
        View {
            heading,
            records: world.records().map(|(id, record)| (id.clone(), record.clone())).collect(),
            glimpses: world.glimpses().clone(),
            log: heard.log(&sight, chair, episodes),
        }
    }
}

impl Master {
    /// What a seat should have once everything has reached it, worked out afresh.
    pub fn view(&self, seat: Key, table: &Table) -> Option<View> {
        Some(self.ledger.view(self.ledger.chair(seat)?, table, &table.episodes(), &mut Heard::default()))
    }

    /// A view's number rises only when that view changes, so it does not count what is hidden.
    pub(super) fn refresh_views(&mut self, table: &Table, now: u64) {
        if self.viewed.replace(table.head()) == Some(table.head()) {
            return;
        }
        for (key, line) in self.lines.extract_if(.., |key, _| self.ledger.chair(*key).is_none()) {
            self.callers.push(Caller::owed(key, line.channel, now));
        }
        let episodes = if self.ledger.chairs.is_empty() { Vec::new() } else { table.episodes() };
        for place in 0..self.ledger.chairs.len() {
            let chair = &self.ledger.chairs[place];
            let key = chair.key;
            let mut line = self.lines.remove(&key).unwrap_or_else(|| Line::new(self.channel_to(key)));
            let view = self.ledger.view(chair, table, &episodes, &mut line.views.heard);
            if line.views.latest.as_ref().is_none_or(|(mark, latest)| *mark != chair.mark || **latest != view) {
                let digest = line.views.digests.of(&view);
                let chair = &mut self.ledger.chairs[place];
                if digest != chair.mark.digest {
                    chair.mark = Mark { number: chair.mark.number + 1, digest, time: now.max(chair.mark.time) };
                    chair.note_harm(table.world(), Some(chair.mark.number));
                    self.is_dirty = true;
                }
                line.views.latest = Some((chair.mark, Rc::new(view)));
            }
            self.lines.insert(key, line);
        }
    }
}
