//! A player's end, or a spectator's.

mod asking;
mod importing;
mod knock;
mod maps;
mod news;
mod post;
mod shown;

use crate::envelope::Channel;
use crate::keys::KeyPair;
use crate::letter::{Caller, Dismissal, Outcome, Request};
use crate::view::{Mark, View};
use crate::write::read_row;
use crate::{CommandRun, Invitation, Write};
use gambeson_formats::ReadError;
use gambeson_rules::play::{Action, Command, Event, LogEntry, Record, Table};
use gambeson_rules::{Character, Id};
use post::Post;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;

pub use knock::{BroughtCharacter, Home};
pub use post::Standing;

/// What became of a request, where the player should know. It stays until they have seen it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    /// What the request was to do.
    pub events: Vec<Event>,
    pub takes_back: bool,
    pub outcome: Outcome,
    #[serde(default)]
    request: u32,
    /// The action of a step that was refused or removed, which the player can take again.
    pub again: Option<Rc<Action>>,
}

/// What a seat saves.
#[derive(Clone, Serialize, Deserialize)]
struct SavedSeat {
    invitation: Invitation,
    keys: KeyPair,
    caller: Caller,
    /// For each character who was brought, by their id here.
    homes: Vec<(Id, Home)>,
    dismissed: Option<Dismissal>,
    /// 0 until the first view.
    epoch: u64,
    /// `None` until this epoch's first view.
    mark: Option<Mark>,
    view: Rc<View>,

    last_request: u32,
    outbox: Vec<Rc<Request>>,
    /// Taken, and waiting for the game master.
    held: Vec<Rc<Request>>,
    /// The last verdict that has been read.
    heard: u32,
    notices: Vec<Notice>,
    /// Sheets that were the player's, and that the table no longer has for them.
    aside: BTreeMap<Id, Rc<Character>>,
    /// The phone's own version of each sheet that waits to be merged.
    unmerged: BTreeMap<Id, Rc<Character>>,
    /// The actions of the latest requests that were done, in case the game master removes one.
    #[serde(default)]
    done: Vec<(u32, Rc<Action>)>,
    /// What stays on this phone: the versions of what was sent and received, and what the campaign had besides.
    #[serde(default)]
    kept: BTreeMap<Id, Record>,
}

#[derive(Clone)]
pub struct Seat {
    saved: SavedSeat,
    revision: u32,
    is_dirty: bool,
    /// The confirmed view with the waiting requests on top.
    shown: shown::Shown,
    /// Steps that have left the view, and are not in the journal yet.
    to_archive: Vec<LogEntry>,
    channel: Channel,
    post: Post,
    pictures: maps::Pictures,
}

impl SavedSeat {
    fn channel(&self) -> Channel {
        let Invitation { master, table, secret, .. } = &self.invitation;
        Channel::new(&self.keys, *master, table, Some(secret.clone()))
    }
}

impl Seat {
    fn of(saved: SavedSeat, revision: u32) -> Self {
        Self {
            shown: saved.shown(),
            channel: saved.channel(),
            saved,
            revision,
            is_dirty: false,
            to_archive: Vec::new(),
            post: Post::default(),
            pictures: maps::Pictures::default(),
        }
    }

    /// From the row of a [`Write`].
    pub fn read(row: &str, revision: u32) -> Result<Self, ReadError> {
        Ok(Self::of(read_row(row)?, revision))
    }

    /// Takes what another tab has `saved`, and keeps what it knows of the connection.
    pub fn reload(&mut self, mut saved: Self) {
        if saved.saved.keys.public == self.saved.keys.public {
            saved.post = self.post.clone();
            saved.pictures = self.pictures.clone();
            if saved.saved.invitation.secret == self.saved.invitation.secret {
                saved.channel = self.channel.clone();
            }
        }
        *self = saved;
    }

    /// What there is to save. `table` is the campaign's own, which follows [`Seat::keepsake`] and the maps.
    pub fn work(&mut self, table: &mut Table, now: u64) -> Option<Write> {
        self.recall(table.world());
        if !std::mem::take(&mut self.is_dirty) {
            return None;
        }
        let mut kept = self.keepsake();
        self.saved
            .view
            .map_records()
            .chain(self.picture_records())
            .for_each(|(id, record)| kept.set(&id, Some(record)));
        let mirror = Command::Mirror(kept, std::mem::take(&mut self.to_archive).into());
        // The row holds the sheets too, so a copy that cannot be written loses nothing.
        let step = CommandRun::run(table, mirror, now).ok().flatten();
        Some(Write::new(&mut self.revision, &self.saved, table, step))
    }

    /// The command that leaves the campaign with all that the player keeps, for when the seat is given up.
    pub fn last_words(&self) -> Command {
        let told = self.log().into_iter().map(LogEntry::without_action);
        Command::Mirror(self.keepsake(), self.to_archive.iter().cloned().chain(told).collect())
    }

    fn saved_mut(&mut self) -> &mut SavedSeat {
        self.is_dirty = true;
        &mut self.saved
    }

    pub fn dismiss_notice(&mut self, notice: &Notice) {
        if let Some(place) = self.saved.notices.iter().position(|other| other == notice) {
            self.saved_mut().notices.remove(place);
        }
    }

    /// Throws away a sheet that was set aside.
    pub fn discard(&mut self, id: &Id) {
        self.saved_mut().aside.remove(id);
    }

    /// A newer link to the same table may name other relays, or let a knock through that the old one would not.
    pub fn follow(&mut self, invitation: &Invitation) {
        if invitation.master == self.saved.invitation.master && *invitation != self.saved.invitation {
            let saved = self.saved_mut();
            saved.caller.secret = invitation.secret.clone();
            saved.invitation = invitation.clone();
            self.channel = self.saved.channel();
        }
    }

    /// With the table's name and relays as they are now.
    pub fn invitation(&self) -> &Invitation {
        &self.saved.invitation
    }

    /// Where it listens.
    pub fn topic(&self) -> String {
        self.saved.keys.public.topic(&self.saved.invitation.table)
    }

    pub fn key(&self) -> crate::Key {
        self.saved.keys.public
    }

    pub fn is_admitted(&self) -> bool {
        self.saved.epoch > 0
    }

    pub fn watches(&self) -> bool {
        if self.is_admitted() { self.saved.view.heading.watches } else { self.saved.caller.watches }
    }

    /// The last view that the master has confirmed.
    pub fn view(&self) -> &View {
        &self.saved.view
    }

    /// How many requests the master has not done or refused yet.
    pub fn waiting(&self) -> usize {
        self.saved.outbox.len() + self.saved.held.len()
    }

    /// Whether this request has yet to be done or refused, and if so, whether the game master holds it.
    pub fn is_held(&self, request: u32) -> Option<bool> {
        let is_in = |list: &[Rc<Request>]| list.iter().any(|other| other.number == request);
        is_in(&self.saved.held).then_some(true).or(is_in(&self.saved.outbox).then_some(false))
    }

    pub fn notices(&self) -> &[Notice] {
        &self.saved.notices
    }

    pub fn aside(&self) -> &BTreeMap<Id, Rc<Character>> {
        &self.saved.aside
    }

    /// Whether a sheet of theirs waits for the game master to merge it.
    pub fn is_merging(&self) -> bool {
        !self.saved.view.heading.merging.is_empty()
    }
}
