//! What the sheet and the save ask of a live table. The door opens with the first master or seat, so that a device
//! which plays alone needs none of the table's code.

use super::{hosting, playing};
use crate::platform::database::{Held, TableRow};
use crate::platform::parts::{Unfetched, deferred};
use crate::state::store::Outcome;
use gambeson_rules::play::{Command, LogEntry};
use std::cell::Cell;

struct Door {
    adopt: fn(&TableRow),
    stand_down: fn(),
    give_up_unread_row: fn(),
    run: fn(&Command) -> Option<Outcome>,
    log: fn() -> Option<Vec<LogEntry>>,
    last_step: fn() -> Option<LogEntry>,
    is_held: fn(u32) -> Option<bool>,
    has_just_arrived: fn(u32) -> bool,
}

thread_local!(static DOOR: Cell<Option<&'static Door>> = const { Cell::new(None) });

pub(super) fn open() {
    let door = &Door {
        adopt: super::take_saved_role,
        stand_down: || super::take_role(super::Role::Alone),
        give_up_unread_row: super::start_afresh,
        run: playing::run,
        log: || super::with_seat(|seat| seat.log()),
        last_step: || super::with_seat(|seat| seat.last_step())?,
        is_held: |step| super::with_seat(|seat| seat.is_held(step))?,
        has_just_arrived: hosting::has_just_arrived,
    };
    // The compiler would see that there is only one door, and call what is behind it from the first part.
    if DOOR.replace(Some(std::hint::black_box(door))).is_none() {
        super::start();
    }
}

/// Fetches what [`adopt`] will need for this row.
pub async fn prepare_for(row: &TableRow) -> Result<(), Unfetched> {
    if row.held != Held::Nothing {
        deferred!(live, open, fn()).get().await?();
    }
    Ok(())
}

/// Takes up the master or the seat that the save holds.
pub fn adopt(row: &TableRow) {
    DOOR.get().inspect(|door| (door.adopt)(row));
}

/// Leaves the relays, and keeps all that is saved.
pub fn stand_down() {
    DOOR.get().inspect(|door| (door.stand_down)());
}

/// Writes that the campaign has no table, over a row that cannot be read.
pub fn give_up_unread_row() {
    DOOR.get().inspect(|door| (door.give_up_unread_row)());
}

/// `None` unless this device has a seat, where a command becomes a request.
pub fn run(command: &Command) -> Option<Outcome> {
    (DOOR.get()?.run)(command)
}

/// A seat's latest steps, the oldest first. Earlier ones are in the journal.
pub fn log() -> Option<Vec<LogEntry>> {
    (DOOR.get()?.log)()
}

/// The seat's own, which it may take back.
pub fn last_step() -> Option<LogEntry> {
    (DOOR.get()?.last_step)()
}

/// `None` for a step that is settled; otherwise whether the game master holds it.
pub fn is_held(step: u32) -> Option<bool> {
    (DOOR.get()?.is_held)(step)
}

/// Whether a seat brought this step so lately that a tap on Undo was not aimed at it.
pub fn has_just_arrived(step: u32) -> bool {
    DOOR.get().is_some_and(|door| (door.has_just_arrived)(step))
}
