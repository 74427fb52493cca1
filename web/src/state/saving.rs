//! Keeps the database and memory in step, one transaction at a time.

use super::queue::{Pending, Queue};
use super::{campaigns, live, points, store, toast};
use crate::platform;
use crate::platform::database::{Database, Found, TableRow, Trouble};
use crate::platform::{campaign, preference, tabs};
use gambeson_formats::ReadError;
use gambeson_formats::save::{Reason, RestorePoint, Rows};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use yew::prelude::*;
use yewdux::{Context, Store};

const RECONNECT_MILLISECONDS: u32 = 2_000;
/// Time for a tab that deletes the campaign to say so, and for a browser to finish clearing.
const CLEARING_MILLISECONDS: u32 = 1_000;

/// Not the frame itself, which a hidden page never gets.
const FIRST_FRAME_MILLISECONDS: u32 = 100;

/// Apart from the table, so that the end of a write draws no screen again.
#[derive(Clone)]
pub struct Saving {
    pub(super) queue: Queue,
    /// The live table's, as the queue leaves it.
    pub(super) row: Rc<TableRow>,
    /// Why the last attempt to save failed, if it did.
    pub trouble: Option<Trouble>,
    /// A damaged save has been set aside, and the user has not yet looked at it.
    pub set_aside: bool,
    /// The site's data was cleared under this page, and the user has not yet been told.
    pub was_wiped: bool,
    /// The live table's row cannot be read. Nothing is written over it until the user gives it up.
    pub has_unread_row: bool,
}

impl Store for Saving {
    fn new(_: &Context) -> Self {
        let set_aside = preference::read(&campaign::own("set-aside")).is_some_and(|value| !value.is_empty());
        Self {
            queue: Queue::default(),
            row: Rc::default(),
            trouble: None,
            set_aside,
            was_wiped: false,
            has_unread_row: false,
        }
    }

    fn should_notify(&self, old: &Self) -> bool {
        self.has_unsaved() != old.has_unsaved()
            || self.has_unsaved_work() != old.has_unsaved_work()
            || self.trouble != old.trouble
            || self.set_aside != old.set_aside
            || self.was_wiped != old.was_wiped
            || self.has_unread_row != old.has_unread_row
    }
}

impl Saving {
    pub fn is_saved(&self) -> bool {
        !self.has_unsaved() && self.trouble.is_none()
    }

    pub fn has_unsaved(&self) -> bool {
        !self.queue.is_empty()
    }

    /// A remark may tell of a step, so it waits until the disk has that.
    pub fn holds_back_remarks(&self) -> bool {
        self.has_unsaved_work() && self.trouble.is_none()
    }

    /// For the Saved mark, which would otherwise blink at every step that another device takes.
    pub fn has_unsaved_work(&self) -> bool {
        self.queue.has_own_work()
    }
}

/// There is a save that cannot be read or brought up to date, so what memory holds is not the user's.
/// Apart from [`Saving`], since every screen depends on it.
#[derive(Clone, Default, PartialEq, Store)]
struct Unread(bool);

pub fn is_unread() -> bool {
    super::get::<Unread>().0
}

#[hook]
pub fn use_is_unread() -> bool {
    super::use_store::<Unread>().0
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
    /// The open campaign's, in case the preferences are cleared with the save.
    name: RefCell<String>,
    /// Lets the app start.
    starting: Cell<Option<platform::Signal>>,
}

thread_local! {
    static WRITER: Rc<Writer> = Rc::new(Writer { behind: Cell::new(true), ..Writer::default() });
}

pub fn now() -> Rc<Saving> {
    super::get()
}

#[hook]
pub fn use_saving() -> Rc<Saving> {
    super::use_store()
}

/// Reads the save. Where there is none, the first frame does not wait for the first write.
pub async fn start() {
    tabs::watch(look_again);
    // A message between tabs could arrive before this tab's preferences say that its campaign is gone.
    preference::watch(|| {
        if campaign::is_deleted(&campaign::current()) {
            leave_the_deleted();
        }
    });
    let (signal, has_read) = platform::signal();
    WRITER.with(|writer| writer.starting.set(Some(signal.clone())));
    platform::spawn(async move {
        work().await;
        WRITER.with(|writer| writer.starting.take());
        signal.give();
    });
    has_read.await;
    platform::later(1_000, points::keep_taking);
}

pub(super) fn write(pending: Pending) {
    platform::spawn(work());
    super::change(|saving: &mut Saving| {
        if let Some(row) = &pending.row {
            saving.row = Rc::new(row.clone());
        }
        saving.queue.push(pending);
    });
}

/// Waits until the database is left alone, and says whether it then has everything.
pub(super) async fn finish() -> bool {
    work().await;
    while WRITER.with(|writer| writer.busy.get()) {
        platform::pause(5).await;
    }
    !now().has_unsaved()
}

/// Reads the campaign that is open now. All must be [finished](finish).
pub(super) async fn change_campaign() {
    WRITER.with(|writer| {
        writer.connection.take();
        writer.name.take();
        writer.has_met_save.set(false);
        writer.behind.set(true);
    });
    super::context().set(Saving::new(&super::context()));
    work().await;
}

pub fn look_again() {
    WRITER.with(|writer| writer.behind.set(true));
    platform::spawn(work());
}

pub fn note_set_aside(unseen: bool) {
    preference::write(&campaign::own("set-aside"), if unseen { "yes" } else { "" });
    super::change(|saving: &mut Saving| saving.set_aside = unseen);
}

pub fn note_wiped(untold: bool) {
    super::change(|saving: &mut Saving| saving.was_wiped = untold);
}

pub(super) fn note_unread_row(is_unread: bool) {
    super::change(|saving: &mut Saving| saving.has_unread_row = is_unread);
}

pub(super) fn remember_name() {
    if let Some(name) = campaign::name(&campaign::current()) {
        WRITER.with(|writer| writer.name.replace(name));
    }
}

/// No change may come for hours, so the loss is not left for the next write to find.
fn note_connection_lost() {
    platform::later(CLEARING_MILLISECONDS, look_again);
}

async fn work() {
    if campaign::is_deleted(&campaign::current()) {
        return leave_the_deleted();
    }
    let writer = WRITER.with(Rc::clone);
    remember_name();
    if writer.busy.replace(true) {
        return;
    }
    let mut result = writer.catch_up().await;
    if result == Err(Trouble::Failed) {
        // Browsers close connections under a sleeping page, so one fresh try is due.
        result = writer.catch_up().await;
    }
    writer.busy.set(false);
    let is_unread = !writer.has_met_save.get() && (is_unread() || matches!(result, Err(Trouble::Unreadable(_))));
    if result == Err(Trouble::Disconnected) && !writer.will_reconnect.replace(true) {
        platform::later(RECONNECT_MILLISECONDS, move || {
            writer.will_reconnect.set(false);
            look_again();
        });
    }
    super::context().set(Unread(is_unread));
    super::change(|saving: &mut Saving| saving.trouble = result.err());
}

fn leave_the_deleted() {
    let leave = platform::parts::deferred!(live, |()| platform::spawn(campaigns::leave_the_deleted()), fn(()));
    super::later::call(leave, ());
}

impl Writer {
    async fn catch_up(&self) -> Result<(), Trouble> {
        let database = match self.connection.take() {
            Some(open) => open,
            None => {
                let cut_off = |trouble| if self.has_met_save.get() { Trouble::Disconnected } else { trouble };
                Database::open().await.map_err(cut_off)?.watched(note_connection_lost)
            }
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
        if let (Some(world), Some(commit)) = (&pending.before_import, pending.commit()) {
            points::take(database, RestorePoint::new(commit.entry.time, Reason::Import), world).await?;
        }
        let rows = pending.step.as_ref().map(|step| &step.rows);
        self.note_written(database.write(pending.head, rows, pending.row.as_ref()).await?, 1);
        Ok(())
    }

    /// `count` is how many of the queue the write held.
    fn note_written(&self, was_first: bool, count: usize) {
        if was_first {
            super::change(|saving: &mut Saving| saving.queue.note_saved(count));
            tabs::announce();
        } else {
            self.behind.set(true);
        }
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
        let (mut table, row) = match found {
            Found::Table(table, row) => (table, row),
            Found::ToRebuild => return Err(ReadError::Foreign.into()),
            Found::Nothing => {
                // A first visit, or site data wiped under an open page: memory holds all there is.
                if self.has_met_save.get() {
                    note_wiped(true);
                    campaigns::rename(&campaign::current(), &self.name.take());
                    campaign::set_for_new_tabs(&campaign::current());
                }
                if let Some(starting) = self.starting.take() {
                    starting.give();
                    platform::pause(FIRST_FRAME_MILLISECONDS).await;
                }
                let saving = now();
                let rows = Rows::whole_by(platform::parts::writer(), &store::kept()).map_err(|_| Trouble::Failed)?;
                self.note_written(database.fill(&rows, &saving.row).await?, saving.queue.len());
                return Ok(());
            }
        };
        live::prepare_for(&row).await?;
        if now().queue.follows(table.head(), row.revision) {
            return Ok(());
        }
        let mut dropped = Vec::new();
        super::change(|saving: &mut Saving| dropped = saving.queue.replay(&mut table));
        store::replace(table);
        if row != *now().row || dropped.iter().any(|pending| pending.row.is_some()) {
            live::adopt(&row);
            super::change(|saving: &mut Saving| saving.row = Rc::new(row));
        }
        for pending in dropped {
            pending.withdrawn.iter().for_each(|withdrawn| withdrawn.emit(()));
            if pending.row.is_none() {
                toast::show(t!("changed-elsewhere"));
            }
        }
        Ok(())
    }
}
