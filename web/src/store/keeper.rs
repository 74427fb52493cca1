//! Keeps the database and memory in step, one transaction at a time.

use super::queue::Pending;
use super::{Store, Written, note_set_aside, points};
use crate::platform::database::{Database, Found, Trouble};
use crate::platform::{self, tabs};
use crate::shared::Shared;
use crate::ui::toast;
use gambeson_formats::ReadError;
use gambeson_formats::save::{Point, Reason, Rows};
use std::cell::Cell;

thread_local! {
    static CONNECTION: Cell<Option<Database>> = const { Cell::new(None) };
    static BUSY: Cell<bool> = const { Cell::new(false) };
    /// The database may hold something that memory does not.
    static BEHIND: Cell<bool> = const { Cell::new(true) };
}

/// Reads the save, or makes the first one.
pub async fn start() {
    tabs::watch(look_again);
    keep().await;
    platform::later(1_000, points::keep_taking);
}

pub fn save() {
    platform::spawn(keep());
}

pub fn save_after_paint() {
    platform::after_paint(save);
    // A page that is hidden paints nothing.
    platform::later(100, save);
}

pub fn look_again() {
    BEHIND.set(true);
    save();
}

async fn keep() {
    if BUSY.replace(true) {
        return;
    }
    let mut result = catch_up().await;
    if result == Err(Trouble::Failed) {
        // Browsers close connections under a sleeping page, so one fresh try is due.
        result = catch_up().await;
    }
    BUSY.set(false);
    if Store::get().trouble.as_ref() != result.as_ref().err() {
        Store::change(|store| store.trouble = result.err());
    }
}

async fn catch_up() -> Result<(), Trouble> {
    let database = match CONNECTION.take() {
        Some(open) => open,
        None => Database::open().await?,
    };
    loop {
        let done = if BEHIND.replace(false) {
            load(&database).await
        } else if let Some(first) = Store::get().queue.first() {
            save_pending(&database, first).await
        } else {
            break;
        };
        done.inspect_err(|_| BEHIND.set(true))?;
    }
    CONNECTION.set(Some(database));
    Ok(())
}

async fn save_pending(database: &Database, pending: &Pending) -> Result<(), Trouble> {
    let entry = &pending.commit.entry;
    if let Some(world) = &pending.before_import {
        points::take(database, Point::new(entry.time, Reason::Import), world).await?;
    }
    write(database, &Rows::of(&pending.commit), entry.number).await
}

async fn write(database: &Database, rows: &Rows, head: u32) -> Result<(), Trouble> {
    if database.write(rows).await? {
        let mut store = Store::clone(&Store::get());
        store.queue.saved_up_to(head);
        store.set_unseen();
        Written.set();
        tabs::announce();
    } else {
        BEHIND.set(true);
    }
    Ok(())
}

async fn load(database: &Database) -> Result<(), Trouble> {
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
            let store = Store::get();
            return write(database, &Rows::whole(&store.table), store.table.head()).await;
        }
    };
    let mut dropped = Vec::new();
    Store::change(|store| {
        dropped = store.queue.replay(&mut table);
        store.table = table;
    });
    for pending in dropped {
        toast::show(t!("changed-elsewhere"));
        pending.withdrawn.iter().for_each(|withdrawn| withdrawn.emit(()));
    }
    Ok(())
}
