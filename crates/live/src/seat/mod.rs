//! A player's end, or a spectator's.

mod importing;
mod news;
mod post;
mod shown;

use crate::access::turn_stamp_of;
use crate::envelope::{Channel, End, pack};
use crate::keys::{KeyPair, random_id};
use crate::letter::{Ask, Attempt, Brought, Caller, Dismissal, Outcome, Request};
use crate::view::{Mark, View};
use crate::write::read_row;
use crate::{CommandRun, Invitation, Random, Write, limits};
use gambeson_formats::ReadError;
use gambeson_rules::play::{Action, Command, Event, LogEntry, Record, Refusal, Table, World};
use gambeson_rules::{Character, HouseRules, Id, Name, ValidationError};
use post::Post;
pub use post::Standing;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;

/// The character whom a player brings.
#[derive(Clone, Debug)]
pub struct BroughtCharacter {
    pub sheet: Rc<Character>,
    /// Those that the sheet is read by until the table's arrive.
    pub rules: Rc<HouseRules>,
    pub home: Home,
    /// They have been at a table under their id, so its game master may know them by it.
    pub has_played: bool,
}

/// Where a character goes back to if the knock comes to nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Home {
    pub campaign: Id,
    pub id: Id,
}

/// What became of a request, where the player should know. It stays until they have seen it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    /// What the request was to do.
    pub events: Vec<Event>,
    pub takes_back: bool,
    pub outcome: Outcome,
}

/// What a seat saves.
#[derive(Clone, Serialize, Deserialize)]
struct SavedSeat {
    invitation: Invitation,
    keys: KeyPair,
    caller: Caller,
    home: Option<Home>,
    dismissed: Option<Dismissal>,
    /// 0 until the first view.
    epoch: u64,
    /// `None` until this epoch's first view.
    mark: Option<Mark>,
    view: Rc<View>,
    /// The master's time of `view`.
    view_time: u64,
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
    /// The time of the last step that has gone from the view into the journal.
    archived: u64,
    /// The versions of what the player has sent and received. They stay on this phone.
    #[serde(default)]
    bookkeeping: BTreeMap<Id, Record>,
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
}

impl Seat {
    /// Without `brought_character` they come to watch, or to be given a character. `revision` is that of the save's row.
    pub fn knock(
        invitation: Invitation,
        name: Name,
        brought_character: Option<BroughtCharacter>,
        revision: u32,
        random: Random,
    ) -> Self {
        let returns_as = brought_character
            .as_ref()
            .filter(|it| it.has_played)
            .map(|brought_character| brought_character.home.id.clone());
        let returns_as = returns_as.filter(|id| id.as_str() != World::SAMPLE);
        let caller =
            Caller { secret: invitation.secret.clone(), name, watches: brought_character.is_none(), returns_as };
        let mut view = View::default();
        let mut outbox = Vec::new();
        if let Some(BroughtCharacter { sheet, rules, .. }) = &brought_character {
            view.records.insert(World::RULES.into(), Record::Rules(Rc::clone(rules)));
            let id = caller.returns_as.clone().unwrap_or_else(|| random_id(random));
            let brought = Brought { id, sheet: Rc::clone(sheet), confirmed: None, ancestor: None };
            outbox.push(Rc::new(Request { number: 1, time: 0, ask: Ask::Bring(vec![brought]) }));
        }
        let saved = SavedSeat {
            invitation,
            keys: KeyPair::new(random),
            caller,
            home: brought_character.map(|brought_character| brought_character.home),
            dismissed: None,
            epoch: 0,
            mark: None,
            view: Rc::new(view),
            view_time: 0,
            last_request: outbox.len() as u32,
            outbox,
            held: Vec::new(),
            heard: 0,
            notices: Vec::new(),
            aside: BTreeMap::new(),
            unmerged: BTreeMap::new(),
            archived: 0,
            bookkeeping: BTreeMap::new(),
        };
        Self { is_dirty: true, ..Self::of(saved, revision) }
    }

    fn of(saved: SavedSeat, revision: u32) -> Self {
        Self {
            shown: saved.shown(),
            channel: Channel::new(End::Seat, &saved.keys, saved.invitation.master, &saved.invitation.table),
            saved,
            revision,
            is_dirty: false,
            to_archive: Vec::new(),
            post: Post::default(),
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
            saved.channel = self.channel.clone();
        }
        *self = saved;
    }

    /// What there is to save. `table` is the campaign's own, which follows [`Seat::keepsake`].
    pub fn work(&mut self, table: &mut Table, now: u64) -> Option<Write> {
        if !std::mem::take(&mut self.is_dirty) {
            return None;
        }
        let mirror = Command::Mirror(self.keepsake(), std::mem::take(&mut self.to_archive).into());
        // The row holds the sheets too, so a copy that cannot be written loses nothing.
        let step = CommandRun::run(table, mirror, now).ok().flatten();
        Some(Write::new(&mut self.revision, &self.saved, table, step))
    }

    /// The command that leaves the campaign with all that the player keeps, for when the seat is given up.
    pub fn last_words(&self) -> Command {
        let told = self
            .log()
            .into_iter()
            .filter(|log_entry| log_entry.time > self.saved.archived)
            .map(LogEntry::without_action);
        Command::Mirror(self.keepsake(), self.to_archive.iter().cloned().chain(told).collect())
    }

    /// Puts an action in the outbox, and gives what it is expected to do.
    pub fn ask(&mut self, action: &Action, shown: Option<&Id>, now: u64) -> Result<Vec<Event>, Refusal> {
        if self.watches() {
            return Err(Refusal::GameMasterOnly);
        }
        if let Action::Import(records) = action {
            return self.import(records, now);
        }
        let (world, action) = (&self.shown.world, Rc::new(action.clone()));
        self.shown.viewer.permit(world, &action)?;
        let change = world.apply_in(shown, &action)?;
        let after = world.after(&change);
        let overwritten = action.parts().into_iter().filter_map(|part| {
            let Action::Edit(who, edit) = part else { return None };
            Some((who.clone(), edit.between(after.character(who).ok()?, world.character(who).ok()?)?))
        });
        let attempt = Attempt {
            moment: turn_stamp_of(world, &action, shown),
            shown: shown.cloned(),
            view: self.saved.mark.map_or(0, |mark| mark.number),
            events: change.events.clone(),
            overwritten: overwritten.collect(),
            action,
        };
        let request = self.request(Ask::Do(Box::new(attempt)), now)?;
        self.shown.add(&request);
        Ok(change.events)
    }

    /// Asks to take back [`Seat::last_step`].
    pub fn take_back(&mut self, request: u32, now: u64) -> Result<(), Refusal> {
        self.latest_own_step().filter(|step| step.number == request).ok_or(Refusal::NotTheLatest)?;
        self.request(Ask::TakeBack(request), now)?;
        self.shown = self.saved.shown();
        Ok(())
    }

    fn request(&mut self, ask: Ask, now: u64) -> Result<Rc<Request>, Refusal> {
        if self.waiting() >= limits::OUTBOX {
            return Err(ValidationError::TooMany(limits::OUTBOX).into());
        }
        let request = Rc::new(Request { number: self.saved.last_request + 1, time: now, ask });
        pack(&request, limits::REQUEST).ok_or(Refusal::TooLargeToSave(limits::REQUEST.inflated))?;
        let saved = self.saved_mut();
        saved.last_request = request.number;
        saved.outbox.push(Rc::clone(&request));
        Ok(request)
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

    /// Until they are admitted: where their character came from, and the sheet as it is by now.
    pub fn way_home(&self) -> Option<(&Home, Rc<Character>)> {
        let id = self.shown.viewer.own.iter().find(|id| self.saved.brings(id))?;
        let home = self.saved.home.as_ref().filter(|_| !self.is_admitted())?;
        Some((home, Rc::clone(self.shown.world.character(id).ok()?)))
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
