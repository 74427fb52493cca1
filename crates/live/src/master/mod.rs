//! The game master's end.

mod decisions;
mod digests;
mod door;
mod harms;
mod holds;
mod log;
mod post;
mod prompts;
mod questions;
mod requests;
mod restore;
mod saved;
mod sheets;
mod steps;
mod undo;
mod views;

use crate::keys::{KeyPair, random_id};
use crate::pace::{Clock, within};
use crate::write::read_row;
use crate::{CommandRun, Invitation, Key, Random, Write, limits};
pub use decisions::{Admission, Decision};
use door::Door;
pub use door::JoinRequest;
use gambeson_formats::ReadError;
use gambeson_rules::Name;
use gambeson_rules::play::Table;
pub use harms::Harmed;
use post::Connection;
pub use prompts::Attacked;
pub use questions::{Held, HoldReason, Question, QuestionKind, TwoSheets};
pub use restore::Restore;
use saved::SavedMaster;
pub use saved::{Relays, SeatRecord};
use std::collections::BTreeMap;
use views::Shared;

/// A tap this soon after a player has passed the turn was meant for the turn before.
const UNDER_THE_FINGER: u64 = 1_000;

#[derive(Clone)]
pub struct Master {
    saved: SavedMaster,
    revision: u32,
    /// `saved` holds something that the disk does not.
    is_dirty: bool,
    /// The journal's last entry when the views were worked out. `None` once `saved` has changed.
    viewed: Option<u32>,
    /// The rest is forgotten at a restart, and comes back with the next heartbeats.
    clock: Clock,
    lines: BTreeMap<Key, Connection>,
    door: Door,
    shared: Shared,
    /// The seat whose request was taken last, so that each has its turn.
    served: Option<Key>,
    /// When a device with the link last spoke a newer protocol.
    outdated: Option<u64>,
    /// When a player last passed the turn.
    turn_passed: Option<u64>,
    /// With when it began.
    pointing: Option<(u64, crate::Pointing)>,
}

impl Master {
    /// `revision` is that of the save's row, which this table replaces.
    pub fn start(name: Name, relays: Relays, revision: u32, random: Random) -> Self {
        let saved = SavedMaster {
            keys: KeyPair::new(random),
            table: random_id(random),
            secret: random_id(random),
            name,
            relays,
            open_play: false,
            approves: false,
            closed: None,
            seat_records: Vec::new(),
            dismissed: Vec::new(),
            questions: Vec::new(),
            last_question: 0,
            old_secrets: Vec::new(),
            salt: None,
            noted: None,
            players_steps: Vec::new(),
            retractions: Vec::new(),
        };
        Self { is_dirty: true, ..Self::of(saved, revision) }
    }

    fn of(saved: SavedMaster, revision: u32) -> Self {
        Self {
            saved,
            revision,
            is_dirty: false,
            viewed: None,
            clock: Clock::default(),
            lines: BTreeMap::new(),
            door: Door::default(),
            shared: Shared::default(),
            turn_passed: None,
            pointing: None,
            served: None,
            outdated: None,
        }
    }

    /// From the row of a [`Write`].
    pub fn read(row: &str, revision: u32) -> Result<Self, ReadError> {
        Ok(Self::of(read_row(row)?, revision))
    }

    /// Takes what another tab has `saved`, and keeps what it knows of who is there.
    pub fn reload(&mut self, saved: Self) {
        if saved.saved.table != self.saved.table {
            *self = saved;
            return;
        }
        self.saved = saved.saved;
        self.revision = saved.revision;
        self.is_dirty = false;
        self.viewed = None;
        self.lines.values_mut().for_each(Connection::forget_unsaved);
    }

    /// Takes the next request, if one waits, and brings the views up to date. `None` where there is nothing to save.
    pub fn work(&mut self, table: &mut Table, now: u64, random: Random) -> Option<Write> {
        self.clock.tick(now);
        if self.saved.salt.is_none() {
            self.saved_mut().salt = Some(random_id(random));
        }
        let step = self.take_request(table, now, random);
        self.finish(table, step, now)
    }

    fn finish(&mut self, table: &Table, step: Option<CommandRun>, now: u64) -> Option<Write> {
        self.refresh_views(table, now);
        let is_due = std::mem::take(&mut self.is_dirty) || step.is_some();
        is_due.then(|| Write::new(&mut self.revision, &self.saved, table, step))
    }

    fn saved_mut(&mut self) -> &mut SavedMaster {
        self.is_dirty = true;
        self.viewed = None;
        &mut self.saved
    }

    pub fn invitation(&self) -> Invitation {
        let SavedMaster { table, name, keys, secret, relays, .. } = &self.saved;
        let relays = relays.addresses.clone();
        Invitation {
            table: table.clone(),
            name: name.clone(),
            master: keys.public,
            secret: secret.clone(),
            relays,
            game: None,
        }
    }

    /// Where it listens.
    pub fn topic(&self) -> String {
        self.saved.keys.public.topic(&self.saved.table)
    }

    pub fn relays(&self) -> &Relays {
        &self.saved.relays
    }

    pub fn is_open_play(&self) -> bool {
        self.saved.open_play
    }

    /// Whether the game master sees each action before it applies.
    pub fn approves(&self) -> bool {
        self.saved.approves
    }

    /// When the table was closed. It still tells so to any phone that asks.
    pub fn closed(&self) -> Option<u64> {
        self.saved.closed
    }

    pub fn seat_records(&self) -> &[SeatRecord] {
        &self.saved.seat_records
    }

    /// What waits for the game master, the oldest first.
    pub fn questions(&self) -> &[Question] {
        &self.saved.questions
    }

    pub fn is_live(&self, seat: Key, now: u64) -> bool {
        self.lines.get(&seat).is_some_and(|line| within(limits::RECENT, line.agreed, self.clock.at(now)))
    }

    /// Whether that phone's app is older than this one, and cannot play until it is updated.
    pub fn is_too_old(&self, seat: Key, now: u64) -> bool {
        self.lines.get(&seat).is_some_and(|line| within(limits::RECENT, line.too_old, self.clock.at(now)))
    }

    /// Whether a player has passed the turn so lately that the game master's tap was not meant for the next one.
    pub fn has_just_passed_the_turn(&self, now: u64) -> bool {
        within(UNDER_THE_FINGER, self.turn_passed, self.clock.at(now))
    }

    /// Whether some phone's app is newer than this one, and cannot play until this one is updated.
    pub fn is_outdated(&self, now: u64) -> bool {
        within(limits::RECENT, self.outdated, self.clock.at(now))
    }
}
