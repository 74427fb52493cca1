//! What has been opened and not yet imported, with the user's choices about it.

use crate::platform::{self, random};
use crate::route::Route;
use crate::shared::Shared;
use crate::store::{self, Pages, Store};
use crate::ui::toast;
use crate::{safety, words};
use gambeson_formats::{Parcel, ReadError, Scope};
use gambeson_rules::Id;
use gambeson_rules::play::{Action, Arrival, Command, Deed, Edit, Entry, Gear, Record, World};
use std::rc::Rc;

#[derive(Clone, Default)]
pub enum Inbox {
    #[default]
    Empty,
    /// Why, in words.
    Refused(String),
    Open(Arriving),
}

impl Shared for Inbox {}

#[derive(Clone)]
pub struct Arriving {
    pub parcel: Rc<Parcel>,
    /// What would replace something arrives as a copy.
    pub keep_both: bool,
    pub remove_the_rest: bool,
    /// The records that the user does not want.
    pub declined: Vec<Id>,
}

/// Whether this device has changed the record after `time`, as far back as undo reaches.
pub fn changed_since(id: &Id, time: u64) -> bool {
    let touches = |entry: &Rc<Entry>| entry.time > time && entry.change.records.iter().any(|touched| touched.id == *id);
    Store::get()
        .table
        .undoable()
        .iter()
        .filter(|entry| !matches!(entry.action.as_deref(), Some(Action::Import(_))))
        .any(touches)
}

impl Inbox {
    pub fn receive(read: Result<Parcel, ReadError>) {
        let parcel = match read {
            Ok(parcel) => Rc::new(parcel),
            Err(error) => return Self::Refused(words::read_error(&error)).set(),
        };
        let (here, everything) = (store::world(), parcel.scope == Scope::Everything);
        // Two sheets that began as the sample share its id, and only their names tell that they are two.
        let stranger = |(id, record): (&Id, &Record)| here.record(id).is_some_and(|own| own.name() != record.name());
        let untouched = Store::get().table.head() == 0;
        let older = parcel.world.records().any(|(id, _)| changed_since(id, parcel.time));
        let keep_both = !everything && (older || parcel.world.records().any(stranger));
        Self::Open(Arriving { parcel, keep_both, remove_the_rest: everything && untouched, declined: Vec::new() })
            .set();
    }
}

impl Arriving {
    pub fn revise(change: impl FnOnce(&mut Self)) {
        Inbox::change(|inbox| {
            if let Inbox::Open(arriving) = inbox {
                change(arriving);
            }
        });
    }

    /// Whether it would replace anything that could be kept beside it.
    pub fn clashes(&self, here: &World) -> bool {
        let mut records = self.parcel.world.records().filter(|(id, _)| !self.declined.contains(id));
        records.any(|(id, record)| record.name().is_some() && here.arrival(id, record) == Arrival::Replaced)
    }

    pub fn makes_copies(&self, here: &World) -> bool {
        self.keep_both && self.clashes(here)
    }

    /// What a full backup lacks.
    pub fn the_rest<'a>(&self, here: &'a World) -> Vec<(&'a Id, &'a Record)> {
        let lacks = |id| self.parcel.scope == Scope::Everything && self.parcel.world.record(id).is_none();
        here.records().filter(|(id, _)| lacks(id) && !self.makes_copies(here)).collect()
    }

    fn chosen(&self) -> World {
        let records = self.parcel.world.records().filter(|(id, _)| !self.declined.contains(id));
        let in_declined_fight = |id: &Id| {
            self.declined
                .iter()
                .any(|fight| self.parcel.world.fight(fight).is_ok_and(|fight| fight.place(id).is_some()))
        };
        let records = records
            .filter(|(id, record)| !matches!(record, Record::Character(one) if one.extra && in_declined_fight(id)));
        records.map(|(id, record)| (id.clone(), record.clone())).collect()
    }

    /// What arrives as a copy: whatever would replace something, and a new fight, whose combatants may.
    pub fn copied(&self, here: &World) -> World {
        let chosen = self.chosen();
        let clashes = |(id, record): &(&Id, &Record)| match here.arrival(id, record) {
            Arrival::Added => matches!(record, Record::Fight(_)),
            arrival => arrival == Arrival::Replaced && record.name().is_some(),
        };
        let ids: Vec<Id> =
            chosen.records().filter(|_| self.keep_both).filter(clashes).map(|(id, _)| id.clone()).collect();
        chosen.excerpt(if self.makes_copies(here) { &ids } else { &[] })
    }

    fn wanted(&self, here: &World) -> World {
        let (chosen, copied) = (self.chosen(), self.copied(here));
        let copies = copied.beside(here, random::id().as_str());
        let records = chosen.records().filter(|(id, _)| copied.record(id).is_none()).chain(copies.records());
        records.map(|(id, record)| (id.clone(), record.clone())).collect()
    }

    pub fn import(self) {
        platform::spawn(async move {
            let log = if self.parcel.log.is_empty() { Vec::new() } else { Pages::whole().await.deeds };
            let (here, untouched) = (store::world(), Store::get().table.head() == 0);
            let wanted = self.wanted(&here);
            let removed = self.the_rest(&here).into_iter().filter(|_| self.remove_the_rest);
            let records = wanted.records().map(|(id, record)| (id.clone(), Some(record.clone())));
            let action = Action::Import(records.chain(removed.map(|(id, _)| (id.clone(), None))).collect());
            if !store::run(Command::Import(Rc::new(action), Deed::news(&self.parcel.log, &log).into()), None) {
                return;
            }
            if untouched && self.parcel.scope == Scope::Everything {
                safety::note_backup(Store::get().table.head(), self.parcel.time);
            }
            let lasting: Vec<&Id> = wanted.characters().filter(|(_, one)| !one.extra).map(|(id, _)| id).collect();
            done(match (wanted.fights().next(), &lasting[..]) {
                (Some((fight, _)), _) if self.parcel.scope == Scope::Fight => Route::Fight(Some(fight.clone())),
                (_, [only]) => Route::Sheet(Some((*only).clone())),
                (_, []) if self.parcel.scope == Scope::Invitation => Route::Sheet(None),
                _ => Route::Characters,
            });
            if self.parcel.scope == Scope::Invitation {
                toast::show(t!("invitation-taken", code = gambeson_formats::rules_code(store::world().rules())));
            }
        });
    }
}

pub fn take_item(gear: &Gear, who: &Id) {
    let given = store::world().character(who).map(|character| gear.handed_to(&character.body, random::id()));
    if given.is_ok_and(|given| store::edit(who, Edit::Put(given))) {
        done(Route::Sheet(Some(who.clone())));
    }
}

/// Back must not lead to the link again.
fn done(next: Route) {
    next.replace();
    toast::show(words::story(&store::latest_events()));
}
