//! Notes that are being typed. A spell of typing becomes one step.
//!
//! The database is too slow for a page that is closing, so each key also goes to a stash in `localStorage`.

use super::saving::{self, Saving};
use super::store;
use crate::platform;
use crate::platform::parts::deferred;
use crate::platform::{campaign, preference};
use gambeson_formats::save::TypedNotes;
use gambeson_rules::Id;
use gambeson_rules::play::{Action, Command, Refusal, World};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use yew::prelude::*;
use yewdux::Store;

const PAUSE_MILLISECONDS: u32 = 3_000;
/// Where the first release kept its one stash.
const RELEASED_STASH: &str = "notes";

#[derive(Clone)]
pub struct Unsaved {
    pub typed: TypedNotes,
    /// Why they cannot be saved as they are.
    pub refusal: Option<Refusal>,
    /// Made where they are typed or taken up, so that merging notes is no part of the first screen.
    action: Rc<Action>,
}

/// The action follows from what was typed.
impl PartialEq for Unsaved {
    fn eq(&self, other: &Self) -> bool {
        (&self.typed, &self.refusal) == (&other.typed, &other.refusal)
    }
}

#[derive(Clone, Default, PartialEq, Store)]
pub struct Notes {
    unsaved: BTreeMap<Id, Unsaved>,
    /// Those whose stash may go once the database has caught up.
    being_written: BTreeSet<Id>,
}

impl Notes {
    pub fn of(&self, who: &Id) -> Option<&Unsaved> {
        self.unsaved.get(who)
    }

    pub fn are_being_typed(&self) -> bool {
        self.unsaved.values().any(|unsaved| unsaved.refusal.is_none())
    }

    /// A character whose notes cannot be saved, and why.
    pub fn refused<'a>(&'a self, world: &World) -> Option<(&'a Id, &'a Refusal)> {
        let mut present = self.unsaved.iter().filter(|(who, _)| world.character(who).is_ok());
        present.find_map(|(who, unsaved)| Some((who, unsaved.refusal.as_ref()?)))
    }
}

pub fn now() -> Rc<Notes> {
    super::get()
}

#[hook]
pub fn use_notes() -> Rc<Notes> {
    super::use_store()
}

fn stash(who: &Id) -> String {
    campaign::own(&format!("notes.{who}"))
}

pub async fn start() {
    take_up_any_stashes().await;
    super::context().subscribe_silent(|_: Rc<Saving>| clear_stashes()).leak();
}

/// Notes that were refused stay in their own campaign's stash.
pub(super) async fn change_campaign() {
    super::context().set(Notes::default());
    take_up_any_stashes().await;
}

pub fn save_all() {
    now().unsaved.keys().for_each(save);
}

async fn take_up_any_stashes() {
    let is_kept = |name: &str| preference::read(name).is_some();
    if is_kept(RELEASED_STASH) || store::world().characters().any(|(who, _)| is_kept(&stash(who))) {
        match deferred!(saved, take_up_stashes, fn()).get().await {
            Ok(take_up) => take_up(),
            // The next key would write over the stash.
            Err(_) => platform::give_up(),
        }
    }
}

/// Saves what was being typed when the page closed.
fn take_up_stashes() {
    let table = store::table();
    let released = preference::read(RELEASED_STASH)
        .and_then(|text| gambeson_formats::migrate::typed_notes_of_format_1(&text, table.world()));
    if let Some(typed) = released {
        preference::write(&stash(&typed.who), &typed.text());
        preference::remove(RELEASED_STASH);
    }
    for (who, _) in table.world().characters() {
        match preference::read(&stash(who)).and_then(|text| TypedNotes::read(&text).ok()) {
            Some(typed) if typed.were_saved(&table) => preference::remove(&stash(who)),
            Some(typed) => {
                hold(Unsaved { action: typed.action().into(), typed, refusal: None });
                save(who);
            }
            None => {}
        }
    }
}

fn hold(unsaved: Unsaved) {
    super::change(|notes: &mut Notes| {
        notes.being_written.remove(&unsaved.typed.who);
        notes.unsaved.insert(unsaved.typed.who.clone(), unsaved);
    });
}

pub fn type_in(sheet: &super::Sheet, text: String) {
    let who = sheet.who.clone();
    let was = now().of(&who).map_or_else(|| sheet.character.notes.clone(), |unsaved| unsaved.typed.was.clone());
    let table = store::table();
    let typed = TypedNotes::new(who.clone(), was, text, table.head());
    let action = Rc::new(typed.action());
    let refusal = table.world().apply(&action).err().filter(|refusal| *refusal != Refusal::NoChange);
    preference::write(&stash(&who), &typed.text());
    hold(Unsaved { typed: typed.clone(), refusal, action });
    platform::later(PAUSE_MILLISECONDS, move || {
        if now().of(&who).is_some_and(|unsaved| unsaved.typed == typed) {
            save(&who);
        }
    });
}

pub fn save(who: &Id) {
    let Some(unsaved) = now().of(who).cloned() else { return };
    if let Err(refusal) = store::run(
        Command::Do {
            action: Rc::clone(&unsaved.action),
            shown: super::view::now().fight(&store::world()).map(|open| open.id),
        },
        None,
    ) {
        return hold(Unsaved { refusal: Some(refusal), ..unsaved });
    }
    super::change(|notes: &mut Notes| {
        notes.unsaved.remove(who);
        notes.being_written.insert(who.clone());
    });
    clear_stashes();
}

fn clear_stashes() {
    if saving::now().is_saved() {
        now().being_written.iter().for_each(|who| preference::remove(&stash(who)));
        super::change(|notes: &mut Notes| notes.being_written.clear());
    }
}
