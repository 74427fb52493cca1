//! Keeps the database and memory in step, one transaction at a time.

use super::queue::{Pending, Queue};
use super::{points, store, toast};
use crate::platform;
use crate::platform::database::{Database, Found, Trouble};
use crate::platform::{preference, tabs};
use gambeson_formats::ReadError;
use gambeson_formats::save::{Point, Reason, Rows};
use std::cell::Cell;
use std::rc::Rc;
use yew::prelude::*;
use yewdux::{Context, Store, use_store_value};

const RECONNECT_MILLISECONDS: u32 = 2_000;

/// Apart from the table, so that the end of a write draws no screen again.
#[derive(Clone)]
pub struct Saving {
    pub(super) queue: Queue,
    /// Why the last attempt to save failed, if it did.
    pub trouble: Option<Trouble>,
    /// A damaged save has been set aside, and the user has not yet looked at it.
    pub set_aside: bool,
    /// The site's data was cleared under this page, and the user has not yet been told.
    pub was_wiped: bool,
}

impl Store for Saving {
    fn new(_: &Context) -> Self {
        let set_aside = preference::read("set-aside").is_some_and(|value| !value.is_empty());
        Self { queue: Queue::default(), trouble: None, set_aside, was_wiped: false }
    }

    fn should_notify(&self, old: &Self) -> bool {
        self.has_unsaved() != old.has_unsaved()
            || self.trouble != old.trouble
            || self.set_aside != old.set_aside
            || self.was_wiped != old.was_wiped
    }
}

impl Saving {
    pub fn is_saved(&self) -> bool {
        !self.has_unsaved() && self.trouble.is_none()
    }

    pub fn has_unsaved(&self) -> bool {
        !self.queue.is_empty()
    }
}

/// The one task that talks to the database.
#[derive(Default)]
struct Writer {
    connection: Cell<Option<Database>>,
    busy: Cell<bool>,
    /// The database may hold something that memory does not.
    behind: Cell<bool>,
    /// This page has read or written the save.
    has_met_save: Cell<bool>,
    will_reconnect: Cell<bool>,
}

thread_local! {
    static WRITER: Rc<Writer> = Rc::new(Writer { behind: Cell::new(true), ..Writer::default() });
}

pub fn now() -> Rc<Saving> {
    super::get()
}

#[hook]
pub fn use_saving() -> Rc<Saving> {
    use_store_value()
}

/// Reads the save, or makes the first one.
pub async fn start() {
    tabs::watch(look_again);
    work().await;
    platform::later(1_000, points::keep_taking);
}

pub(super) fn write(pending: Pending) {
    platform::spawn(work());
    super::change(|saving: &mut Saving| saving.queue.push(pending));
}

pub fn look_again() {
    WRITER.with(|writer| writer.behind.set(true));
    platform::spawn(work());
}

pub fn note_set_aside(unseen: bool) {
    preference::write("set-aside", if unseen { "yes" } else { "" });
    super::change(|saving: &mut Saving| saving.set_aside = unseen);
}

pub fn note_wiped(untold: bool) {
    super::change(|saving: &mut Saving| saving.was_wiped = untold);
}

async fn work() {
    let writer = WRITER.with(Rc::clone);
    if writer.busy.replace(true) {
        return;
    }
    let mut result = writer.catch_up().await;
    if result == Err(Trouble::Failed) {
        // Browsers close connections under a sleeping page, so one fresh try is due.
        result = writer.catch_up().await;
    }
    writer.busy.set(false);
    if result == Err(Trouble::Disconnected) && !writer.will_reconnect.replace(true) {
        platform::later(RECONNECT_MILLISECONDS, move || {
            writer.will_reconnect.set(false);
            look_again();
        });
    }
    super::change(|saving: &mut Saving| saving.trouble = result.err());
}

impl Writer {
    async fn catch_up(&self) -> Result<(), Trouble> {
        let database = match self.connection.take() {
            Some(open) => open,
            None if self.has_met_save.get() => Database::open().await.map_err(|_| Trouble::Disconnected)?,
            None => Database::open().await?,
        };
        loop {
            let done = if self.behind.replace(false) {
                self.load(&database).await
            } else if let Some(first) = now().queue.first() {
                self.save(&database, first).await
            } else {
                break;
            };
            done.inspect_err(|_| self.behind.set(true))?;
            self.has_met_save.set(true);
        }
        self.connection.set(Some(database));
        Ok(())
    }

    async fn save(&self, database: &Database, pending: &Pending) -> Result<(), Trouble> {
        let entry = &pending.commit.entry;
        if let Some(world) = &pending.before_import {
            points::take(database, Point::new(entry.time, Reason::Import), world).await?;
        }
        self.put(database, &pending.rows, entry.number).await
    }

    async fn put(&self, database: &Database, rows: &Rows, head: u32) -> Result<(), Trouble> {
        if database.write(rows).await? {
            super::change(|saving: &mut Saving| saving.queue.saved_up_to(head));
            tabs::announce();
        } else {
            self.behind.set(true);
        }
        Ok(())
    }

    async fn load(&self, database: &Database) -> Result<(), Trouble> {
        let mut found = database.read().await?;
        if let Found::ToRebuild = found {
            if !database.rebuild(platform::now()).await? {
                note_set_aside(true);
            }
            tabs::announce();
            found = database.read().await?;
        }
        let mut table = match found {
            Found::Table(table) => table,
            Found::ToRebuild => return Err(ReadError::Foreign.into()),
            Found::Nothing => {
                // A first visit, or site data wiped under an open page: memory holds all there is.
                if self.has_met_save.get() {
                    note_wiped(true);
                }
                let table = store::table();
                return self.put(database, &Rows::whole(&table), table.head()).await;
            }
        };
        let mut dropped = Vec::new();
        super::change(|saving: &mut Saving| dropped = saving.queue.replay(&mut table));
        store::replace(table);
        for pending in dropped {
            pending.withdrawn.iter().for_each(|withdrawn| withdrawn.emit(()));
            toast::show(t!("changed-elsewhere"));
        }
        Ok(())
    }
}
