//! How safe the data is: stored for good or not, backed up or not, and ready offline or not.

mod banners;
mod points;
mod screen;

use crate::platform::offline::{self, Offline, Readiness};
use crate::platform::{self, files, preference};
use crate::shared::Shared;
use crate::store::{Pages, Store};
use crate::ui::{Button, Icon, toast};
pub use banners::Banner;
use gambeson_formats::{Parcel, Scope};
use gambeson_rules::play::Deed;
pub use screen::Screen;

const DAY: u64 = 86_400_000;
/// Unsaved by any backup, this many changes call for a reminder. So does any change after a week.
const MANY_CHANGES: u32 = 30;

#[derive(Clone, Default)]
pub struct Safety {
    /// The browser has not promised to keep the data.
    pub at_risk: bool,
    asked: bool,
    pub offline: Offline,
}

impl Shared for Safety {}

pub fn start() {
    Safety::change(|safety| safety.offline = Offline::now());
    offline::watch(|| {
        let now = Offline::now();
        if (Safety::get().offline.readiness, now.readiness) == (Readiness::Preparing, Readiness::Ready) {
            toast::show(t!("offline-ready"));
        }
        Safety::change(|safety| safety.offline = now);
    });
    files::guard_leaving(|| Store::get().trouble.is_some() && would_lose(&Store::get()));
    look_at_storage(false);
}

fn look_at_storage(ask: bool) {
    platform::spawn(async move {
        let at_risk = !files::is_persistent(ask).await;
        Safety::change(|safety| safety.at_risk = at_risk);
    });
}

/// Firefox puts the question to the user, so it waits until there is something to keep.
pub fn ask_to_persist() {
    if !Safety::get().asked {
        Safety::change(|safety| safety.asked = true);
        look_at_storage(true);
    }
}

fn noted(name: &str) -> u64 {
    preference::read(name).and_then(|number| number.parse().ok()).unwrap_or(0)
}

/// Notes a number, and redraws what depends on it.
fn note(name: &str, number: u64) {
    preference::write(name, &number.to_string());
    Safety::change(|_| ());
}

pub fn note_backup(head: u32, made: u64) {
    note("backup-head", head.into());
    note("backup-time", made);
    note("remind-after", platform::now() + DAY);
}

/// Changes that no backup holds.
fn unbacked(store: &Store) -> u64 {
    noted("backup-head").abs_diff(store.table.head().into())
}

/// Whether some change is neither stored nor in a backup.
pub fn would_lose(store: &Store) -> bool {
    store.has_unsaved() && unbacked(store) > 0
}

impl Safety {
    pub fn backup_is_due(&self, store: &Store) -> bool {
        let (now, last) = (platform::now(), noted("backup-time"));
        let pressing = if last == 0 { self.at_risk } else { now > last.saturating_add(7 * DAY) };
        unbacked(store) >= if pressing { 1 } else { MANY_CHANGES.into() } && now > noted("remind-after")
    }
}

/// It reads memory, so it also holds what could not be saved.
fn back_up() {
    platform::spawn(async {
        let store = Store::get();
        let mut parcel = Parcel::of(Scope::Everything, store.table.world(), &[], platform::now());
        let pages = Pages::whole().await;
        parcel.log = pages.deeds.into_iter().rev().map(Deed::without_action).collect();
        let file = parcel.file();
        files::save("Gambeson", &file.text, "json");
        note_backup(store.table.head(), parcel.time);
        toast::show(match file.log_left_out {
            _ if pages.failed => t!("backed-up-without-log"),
            0 => t!("backed-up"),
            count => format!("{} {}", t!("backed-up"), t!("log-left-out", count = count)),
        });
    });
}

pub fn backup_button() -> Button {
    Button::new(t!("back-up"), back_up).icon(Icon::DOWNLOAD).once()
}
