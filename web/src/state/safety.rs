//! How safe the data is: stored for good or not, backed up or not, and ready offline or not.

use super::{notes, saving, store, toast, view};
use crate::platform;
use crate::platform::offline::{self, Offline, Readiness};
use crate::platform::{campaign, files, preference};
use gambeson_rules::Id;
use gambeson_rules::play::Table;
use std::rc::Rc;
use yew::prelude::*;
use yewdux::{Context, Store};

const DAY: u64 = 86_400_000;
/// Unsaved by any backup, this many changes call for a reminder. So does any change after a week.
const MANY_CHANGES: u32 = 30;

/// Before the first backup, in a browser that may clear its data: about one whole character.
const FIRST_CHANGES: u32 = 10;

/// Advice that the user can put off.
#[derive(Clone, Copy)]
pub enum Advice {
    BackUp,
    Install,
}

#[derive(Clone, PartialEq)]
pub struct Safety {
    /// The browser has not promised to keep the data.
    pub at_risk: bool,
    asked: bool,
    pub offline: Offline,
    /// The journal's last entry in the latest backup.
    backup_head: u64,
    /// This and the next two are times, or 0 for never.
    pub backup_time: u64,
    remind_after: u64,
    install_after: u64,
}

impl Store for Safety {
    fn new(_: &Context) -> Self {
        let mut safety = Self {
            at_risk: false,
            asked: false,
            offline: Offline::now(),
            backup_head: 0,
            backup_time: 0,
            remind_after: 0,
            install_after: 0,
        };
        safety.read_preferences();
        safety
    }

    fn should_notify(&self, old: &Self) -> bool {
        self != old
    }
}

impl Safety {
    fn read_preferences(&mut self) {
        let noted = |name: &str| preference::read(name).and_then(|number| number.parse().ok()).unwrap_or(0);
        self.backup_head = noted(&campaign::own("backup-head"));
        self.backup_time = noted(&campaign::own("backup-time"));
        self.remind_after = noted(&campaign::own("remind-after"));
        self.install_after = noted("install-after");
    }

    /// Changes that no backup holds.
    pub fn unbacked(&self, table: &Table) -> u32 {
        self.backup_head.abs_diff(table.head().into()) as u32
    }

    pub fn backup_is_due(&self, table: &Table) -> bool {
        let now = platform::now();
        let pressing = match self.backup_time {
            0 => self.at_risk,
            last => now > last.saturating_add(7 * DAY),
        };
        let world = table.world();
        let has_something_to_lose = world.characters().any(|(id, character)| !character.extra && !world.is_sample(id));
        let enough = match (pressing, self.backup_time) {
            (true, 0) => FIRST_CHANGES,
            (true, _) => 1,
            (false, _) => MANY_CHANGES,
        };
        self.unbacked(table) >= if has_something_to_lose { enough } else { 4 * MANY_CHANGES } && now > self.remind_after
    }

    pub fn install_is_due(&self) -> bool {
        (offline::is_ios_tab() || offline::is_mac_tab()) && platform::now() > self.install_after
    }
}

#[hook]
pub fn use_safety() -> Rc<Safety> {
    super::use_store()
}

pub fn start() {
    offline::watch(|| {
        let offline = Offline::now();
        let is_news =
            super::get::<Safety>().offline.readiness == Readiness::Preparing && offline.readiness == Readiness::Ready;
        // It would cover a newcomer's first hit.
        if is_news && !view::now().route.has_keypad() {
            toast::show(t!("offline-ready"));
        }
        super::change(|safety: &mut Safety| safety.offline = offline);
    });
    preference::watch(|| super::change(Safety::read_preferences));
    files::guard_leaving(|| {
        let refused_notes = notes::now().refused(&store::world()).is_some();
        refused_notes || super::importing::is_under_way() || (saving::now().trouble.is_some() && would_lose())
    });
    look_at_storage(false);
}

pub(super) fn change_campaign() {
    super::change(Safety::read_preferences);
}

fn look_at_storage(ask: bool) {
    platform::spawn(async move {
        let at_risk = !files::is_persistent(ask).await;
        super::change(|safety: &mut Safety| safety.at_risk = at_risk);
    });
}

/// Firefox puts the question to the user, so it waits until there is something to keep.
pub(super) fn ask_to_persist() {
    if !super::get::<Safety>().asked {
        super::change(|safety: &mut Safety| safety.asked = true);
        look_at_storage(true);
    }
}

fn note(name: &str, number: u64) {
    preference::write(name, &number.to_string());
    super::change(Safety::read_preferences);
}

/// The journal's last entry is no change that calls for a backup.
pub(super) fn pass_over_latest() {
    note(&campaign::own("backup-head"), super::get::<Safety>().backup_head + 1);
}

pub fn note_backup(of: &Id, head: u32, made: u64) {
    note(&campaign::preference_of(of, "backup-head"), head.into());
    note(&campaign::preference_of(of, "backup-time"), made);
    note(&campaign::preference_of(of, "remind-after"), platform::now() + DAY);
}

pub fn put_off(advice: Advice) {
    match advice {
        Advice::BackUp => note(&campaign::own("remind-after"), platform::now() + 3 * DAY),
        Advice::Install => note("install-after", platform::now() + 5 * DAY),
    }
}

/// Whether some change is neither stored nor in a backup.
pub fn would_lose() -> bool {
    saving::now().has_unsaved() && super::get::<Safety>().unbacked(&store::table()) > 0
}
