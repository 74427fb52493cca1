//! A seat's maps and their pictures, which are saved with its campaign and not in its row.

use super::Seat;
use crate::limits;
use crate::pace::within;
use gambeson_rules::Id;
use gambeson_rules::maps::Picture;
use gambeson_rules::play::{Record, World};
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Clone, Default)]
pub(super) struct Pictures {
    whole: BTreeMap<Id, Rc<Picture>>,
    /// The one that is on its way, as far as it has come.
    begun: Option<(Id, String)>,
    /// When its next piece was asked for.
    asked: Option<u64>,
}

impl Seat {
    fn pictures_shown(&self) -> impl Iterator<Item = &Id> {
        self.saved.view.maps.values().filter_map(|map| Some(&map.backdrop()?.picture))
    }

    /// Those that the maps show, and that have come.
    pub(super) fn picture_records(&self) -> impl Iterator<Item = (Id, Record)> {
        self.pictures_shown()
            .filter_map(|id| Some((id.clone(), Record::Picture(Rc::clone(self.pictures.whole.get(id)?)))))
    }

    /// Takes what a restart has lost from the campaign's own world.
    pub(super) fn recall(&mut self, campaign: &World) {
        let view = Rc::clone(&self.saved.view);
        let fields = view
            .records
            .values()
            .filter_map(|record| if let Record::Fight(fight) = record { fight.field.as_ref() } else { None });
        for (id, map) in fields
            .filter(|field| !view.maps.contains_key(&field.map))
            .filter_map(|field| Some((&field.map, campaign.map(&field.map)?)))
        {
            Rc::make_mut(&mut self.saved_mut().view).maps.insert(id.clone(), Rc::clone(map));
            self.shown = self.saved.shown();
        }
        let lacking = self.pictures_shown().filter(|id| !self.pictures.whole.contains_key(*id));
        let found: Vec<_> = lacking.filter_map(|id| Some((id.clone(), Rc::clone(campaign.picture(id)?)))).collect();
        self.is_dirty |= !found.is_empty();
        self.pictures.whole.extend(found);
    }

    /// The picture to ask for now, and where its next piece begins.
    pub(super) fn wanted_piece(&mut self, now: u64) -> Option<(Id, usize)> {
        let id = self.pictures_shown().find(|id| !self.pictures.whole.contains_key(*id))?.clone();
        if within(2 * limits::HEARTBEAT, self.pictures.asked, now) {
            return None;
        }
        self.pictures.asked = Some(now);
        self.pictures.begun.take_if(|(other, _)| *other != id);
        let (id, so_far) = self.pictures.begun.get_or_insert((id, String::new()));
        Some((id.clone(), so_far.len()))
    }

    pub(super) fn take_piece(&mut self, id: &Id, from: usize, piece: &str, is_last: bool) {
        let is_next =
            |(other, so_far): &&mut (Id, String)| other == id && so_far.len() == from && from <= Picture::LONGEST;
        let Some((_, so_far)) = self.pictures.begun.as_mut().filter(is_next) else { return };
        so_far.push_str(piece);
        self.pictures.asked = None;
        if let Some((id, Ok(picture))) =
            self.pictures.begun.take_if(|_| is_last).map(|(id, text)| (id, Picture::try_from(text)))
        {
            let shown: Vec<Id> = self.pictures_shown().cloned().collect();
            self.pictures.whole.retain(|other, _| shown.contains(other));
            self.pictures.whole.insert(id, Rc::new(picture));
            self.is_dirty = true;
        }
    }
}
