//! Coming to a table with one's characters, and going home if the knock comes to nothing.

use super::{SavedSeat, Seat};
use crate::keys::{KeyPair, random_id};
use crate::letter::{Ask, Brought, Caller, Request};
use crate::view::View;
use crate::{Invitation, Random};
use gambeson_formats::import::under_ids;
use gambeson_rules::play::{Record, World};
use gambeson_rules::{Character, Id, Name};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;

/// A character whom a player brings.
#[derive(Clone, Debug)]
pub struct BroughtCharacter {
    /// The one that they come from. Its rules hold until the table's arrive.
    pub world: World,
    pub home: Home,
    /// They have been at a table under their id, so its game master may know them by it.
    pub has_played: bool,
}

/// Where a character goes back to if the knock comes to nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Home {
    pub campaign: Id,
    pub id: Id,
}

impl BroughtCharacter {
    /// The bookkeeping by which a copy of their sheet is known again, for them under the id `new`.
    fn versions(&self, new: &Id) -> World {
        let is_theirs =
            |record: &Record| matches!(record, Record::Bookkeeping(it) if it.about.as_ref() == Some(&self.home.id));
        let theirs = self.world.records().filter(|(_, record)| is_theirs(record));
        let theirs = theirs.map(|(id, record)| (id.clone(), record.clone())).collect();
        under_ids(&theirs, |id| if *id == self.home.id { new.clone() } else { id.clone() })
    }
}

impl Seat {
    /// With no character they come to watch, or to be given one. `revision` is that of the save's row.
    pub fn knock(
        invitation: Invitation,
        name: Name,
        characters: &[BroughtCharacter],
        revision: u32,
        random: Random,
    ) -> Self {
        let (mut view, mut kept) = (View::default(), BTreeMap::new());
        let (mut homes, mut sheets, mut returns_as) = (Vec::new(), Vec::new(), Vec::new());
        for one in characters {
            let Ok(sheet) = one.world.character(&one.home.id) else { continue };
            let id = if one.has_played { one.home.id.clone() } else { random_id(random) };
            returns_as.extend(one.has_played.then(|| id.clone()));
            view.records.entry(World::RULES.into()).or_insert(Record::Rules(Rc::clone(one.world.rules())));
            kept.extend(one.versions(&id).records().map(|(id, record)| (id.clone(), record.clone())));
            homes.push((id.clone(), one.home.clone()));
            sheets.push(Brought { id, sheet: Rc::clone(sheet), confirmed: None, ancestor: None });
        }
        let caller = Caller { secret: invitation.secret.clone(), name, watches: sheets.is_empty(), returns_as };
        let outbox = bringing(&sheets, 0);
        let saved = SavedSeat {
            invitation,
            keys: KeyPair::new(random),
            caller,
            homes,
            dismissed: None,
            epoch: 0,
            mark: None,
            view: Rc::new(view),
            last_request: outbox.len() as u32,
            outbox,
            held: Vec::new(),
            heard: 0,
            notices: Vec::new(),
            aside: BTreeMap::new(),
            unmerged: BTreeMap::new(),
            done: Vec::new(),
            kept,
        };
        Self { is_dirty: true, ..Self::of(saved, revision) }
    }

    /// For a knock from a campaign that has had a seat before. Its fights and templates wait there until this one ends.
    pub fn keep_the_rest(&mut self, campaign: &World) {
        let is_brought = |id: &Id| self.saved.homes.iter().any(|(_, home)| home.id == *id);
        let rest = campaign.only(|id| !is_brought(id) && campaign.record(id).is_some_and(|it| it.name().is_some()));
        // Those who are brought stay in its fights as names, which need ids of their own.
        let rest = rest.under_ids(|id| if is_brought(id) { id.with_suffix("-then") } else { id.clone() });
        self.saved_mut().kept.extend(rest.records().map(|(id, record)| (id.clone(), record.clone())));
    }

    /// Until they are admitted: where each character came from, and their sheet as it is by now.
    pub fn ways_home(&self) -> Vec<(Home, Rc<Character>)> {
        let homes = self.saved.homes.iter().filter(|_| !self.is_admitted());
        homes
            .filter_map(|(id, home)| Some((home.clone(), Rc::clone(self.shown.visible.world.character(id).ok()?))))
            .collect()
    }
}

/// The first requests of an epoch, which bring these sheets in lots that each fit one.
pub(super) fn bringing(sheets: &[Brought], now: u64) -> Vec<Rc<Request>> {
    let request = |(number, lot)| Rc::new(Request { number, time: now, ask: Ask::Bring(lot) });
    (1..).zip(lots(sheets)).map(request).collect()
}

fn lots(sheets: &[Brought]) -> Vec<Vec<Brought>> {
    match sheets.len() {
        0 => Vec::new(),
        count if count == 1 || crate::envelope::pack(&sheets, crate::limits::REQUEST).is_some() => {
            vec![sheets.to_vec()]
        }
        count => sheets.chunks(count.div_ceil(2)).flat_map(lots).collect(),
    }
}
