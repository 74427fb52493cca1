//! Working out each seat's view, and numbering its changes.

use super::digests::{Digests, digest_of};
use super::log::{Heard, Past};
use super::questions::{HoldReason, QuestionKind};
use super::saved::SavedMaster;
use super::{Master, post::Connection};
use crate::access::SeenSheets;
use crate::prompt::due;
use crate::view::{Heading, Mark, Patch, View};
use crate::{Key, Prompt};
use gambeson_rules::Id;
use gambeson_rules::maps::Picture;
use gambeson_rules::play::{Record, Table, World};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::rc::Rc;

/// A seat that is further behind gets the whole view.
const KEPT: usize = 16;

/// What is worked out once for all seats.
#[derive(Clone, Default)]
pub(super) struct Shared {
    sheets: SeenSheets,
    catalogue: Rc<BTreeMap<Id, Record>>,
    catalogues_digest: u64,
    /// Under the maps of the running fights.
    pub pictures: BTreeMap<Id, Rc<Picture>>,
}

/// One seat's.
#[derive(Clone, Default)]
pub(super) struct Views {
    latest: Option<(Mark, Rc<View>)>,
    /// Those that may have been sent in this epoch, the latest first.
    saved: VecDeque<(Mark, Rc<View>)>,
    epoch: u64,
    heard: Heard,
    digests: Digests,
    /// The records that the latest view shows as they will be once a hidden turn has passed.
    pub ahead: BTreeSet<Id>,
    /// What the seat is to decide.
    pub prompts: Vec<Prompt>,
}

impl Shared {
    fn follow(&mut self, world: &World) {
        if !world.item_records().eq(self.catalogue.iter()) {
            self.catalogue = Rc::new(world.item_records().map(|(id, record)| (id.clone(), record.clone())).collect());
            self.catalogues_digest = if self.catalogue.is_empty() { 0 } else { digest_of(&self.catalogue) };
        }
        let shown = world
            .all_running_fights()
            .filter_map(|(_, fight)| world.record(&fight.field.as_ref()?.map)?.picture_shown());
        self.pictures = shown.filter_map(|id| Some((id.clone(), Rc::clone(world.picture(id)?)))).collect();
        self.sheets.forget_all_but(|id| world.character(id).is_ok());
    }
}

impl Views {
    pub fn latest(&self) -> Option<&View> {
        self.latest.as_ref().map(|(_, view)| &**view)
    }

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

impl SavedMaster {
    /// Of the seat at this place. It moves the seat's window, and forgets what it has passed and is no longer asked.
    fn view(&mut self, place: usize, world: &World, past: &mut Past, shared: &mut Shared, views: &mut Views) -> View {
        let viewer = self.viewer(&self.seat_records[place]);
        let seat_record = &mut self.seat_records[place];
        let ahead = viewer.steps_ahead(world);
        let seen = ahead.last().map_or(world, |played| &played.after);
        views.ahead = ahead.last().into_iter().flat_map(|it| world.differences(&it.after)).map(|it| it.id).collect();
        let (mut records, public_sheets) = viewer.records(seen, &mut shared.sheets);
        let maps = records.extract_if(.., |_, record| record.map().is_some());
        let maps = maps.filter_map(|(id, record)| Some((id, Rc::clone(record.map()?)))).collect();
        let log = views.heard.log(&viewer, &seat_record.steps, &mut seat_record.window, past, &ahead);

        let own: BTreeSet<Id> = viewer.own.into_iter().filter(|id| records.contains_key(id)).collect();
        let story =
            log.iter().rev().flat_map(|told| told.events.iter().rev().map(|event| (told.time, event))).collect();
        let due = due(&World::from_iter(records.clone()), &own, &story);
        seat_record.passed.retain(|prompt| due.contains(prompt));
        let open = seat_record.asked.iter().filter(|asked| asked.defence.is_none());
        let mut heading = Heading {
            name: Some(self.name.clone()),
            relays: self.relays.addresses.clone(),
            own,
            watches: seat_record.watches,
            taken: seat_record.taken,
            verdicts: seat_record.verdicts.clone(),
            merging: BTreeSet::new(),
            short: Vec::new(),
            prompts: open.map(|asked| asked.prompt.clone()).collect(),
            passed: seat_record.passed.clone(),
            earlier: Some(seat_record.window.earlier),
        };
        for question in self.questions.iter().filter(|question| question.seat == seat_record.key) {
            match &question.kind {
                QuestionKind::Merge(sheets) => _ = heading.merging.insert(sheets.who.clone()),
                QuestionKind::Held(held) if held.hold_reason == HoldReason::NotEnough => {
                    heading.short.push(held.request)
                }
                QuestionKind::Held(_) | QuestionKind::Crossed(_) => {}
            }
        }
        views.prompts = heading.prompts_with(due);
        View { heading, records, maps, catalogue: Rc::clone(&shared.catalogue), public_sheets, log }
    }

    fn rename_seats(&mut self, world: &World) -> bool {
        let mut any = false;
        for seat_record in self.seat_records.iter_mut().filter(|seat_record| !seat_record.has_own_name) {
            let names = || seat_record.characters.iter().filter_map(|id| Some(&world.character(id).ok()?.name));
            if let Some(name) = names().next().filter(|_| names().all(|name| *name != seat_record.name)) {
                (seat_record.name, any) = (name.clone(), true);
            }
        }
        any
    }
}

impl Master {
    /// What a seat should have once everything has reached it, worked out afresh.
    pub fn view(&self, seat: Key, table: &Table) -> Option<View> {
        let place = self.saved.seat_records.iter().position(|seat_record| seat_record.key == seat)?;
        let (mut shared, mut views) = (Shared::default(), self.lines.get(&seat)?.views.clone());
        shared.follow(table.world());
        views.heard.forget_those_in_reach(table);
        Some(self.saved.clone().view(place, table.world(), &mut Past::of(table), &mut shared, &mut views))
    }

    /// A view's number rises only when that view changes, so it does not count what is hidden.
    pub(super) fn refresh_views(&mut self, table: &Table, now: u64) {
        if self.viewed.replace(table.head()) == Some(table.head()) {
            return;
        }
        for (key, line) in self.lines.extract_if(.., |key, _| self.saved.seat_record(*key).is_none()) {
            self.door.show_out(key, line.channel, self.clock.at(now));
        }
        self.note_entries(table, None);
        if self.saved.seat_records.is_empty() {
            return;
        }
        let (world, mut past) = (table.world(), Past::of(table));
        self.note_removals(table, &past.steps);
        self.drop_outdated_prompts(world);
        self.is_dirty |= self.saved.rename_seats(world);
        self.shared.follow(world);
        for place in 0..self.saved.seat_records.len() {
            let key = self.saved.seat_records[place].key;
            let mut line = self.lines.remove(&key).unwrap_or_else(|| Connection::new(self.channel_to(key)));
            let view = self.saved.view(place, world, &mut past, &mut self.shared, &mut line.views);
            let mark = &mut self.saved.seat_records[place].mark;
            let digest = line.views.digests.of(&view, self.shared.catalogues_digest);
            if digest != mark.digest {
                *mark = Mark { number: mark.number + 1, digest, time: now.max(mark.time) };
                self.is_dirty = true;
            }
            line.views.latest = Some((*mark, Rc::new(view)));
            self.lines.insert(key, line);
        }
    }
}
