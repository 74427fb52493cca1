//! What the sheet and the save ask of a live table. The door opens with the first master or seat, so that a device
//! which plays alone needs none of the table's code.

use super::{hosting, playing};
use crate::platform::database::{Held, TableRow};
use crate::platform::parts::{Unfetched, deferred};
use crate::state::store::{Direction, NextChange, Outcome};
use gambeson_rules::Id;
use gambeson_rules::play::{Command, LogEntry};
use std::cell::Cell;

struct Door {
    adopt: fn(&TableRow),
    stand_down: fn(),
    give_up_unread_row: fn(),
    run: fn(&Command) -> Option<Outcome>,
    log: fn() -> Option<Vec<LogEntry>>,
    next_change: fn(Direction) -> Option<Option<NextChange>>,
    is_held: fn(u32) -> Option<bool>,
    has_just_passed_the_turn: fn() -> bool,
    asks_player: fn(&Id, &Id) -> bool,
    ask_initiative: fn(&Id),
}

thread_local!(static DOOR: Cell<Option<&'static Door>> = const { Cell::new(None) });

pub(super) fn open() {
    let door = &Door {
        adopt: super::take_saved_role,
        stand_down: || super::take_role(super::Role::Alone),
        give_up_unread_row: super::start_afresh,
        run: |command| playing::run(command).or_else(|| hosting::run(command)),
        log: || super::with_seat(|seat| seat.log()),
        next_change: |way| playing::next_change(way).or_else(|| hosting::next_change(way)),
        is_held: |step| super::with_seat(|seat| seat.is_held(step))?,
        has_just_passed_the_turn: hosting::has_just_passed_the_turn,
        asks_player: hosting::asks_player,
        ask_initiative: hosting::ask_initiative,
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

/// At a seat a command becomes a request, and the master sees to Undo and Redo. `None` where neither has a say.
pub fn run(command: &Command) -> Option<Outcome> {
    (DOOR.get()?.run)(command)
}

/// A seat's latest steps, the oldest first. Earlier ones are in the journal.
pub fn log() -> Option<Vec<LogEntry>> {
    (DOOR.get()?.log)()
}

/// At a table each takes back only their own steps. `None` away from any.
pub fn next_change(way: Direction) -> Option<Option<NextChange>> {
    (DOOR.get()?.next_change)(way)
}

/// `None` for a step that is settled; otherwise whether the game master holds it.
pub fn is_held(step: u32) -> Option<bool> {
    (DOOR.get()?.is_held)(step)
}

/// Whether a player has passed the turn so lately that the game master's tap was meant for the turn before.
pub fn has_just_passed_the_turn() -> bool {
    DOOR.get().is_some_and(|door| (door.has_just_passed_the_turn)())
}

/// Whether the target's defence against this attacker is asked of their player's phone.
pub fn asks_player(attacker: &Id, target: &Id) -> bool {
    DOOR.get().is_some_and(|door| (door.asks_player)(attacker, target))
}

/// Of each player in the fight who has none, where this device runs a table.
pub fn ask_initiative(fight: &Id) {
    DOOR.get().inspect(|door| (door.ask_initiative)(fight));
}
