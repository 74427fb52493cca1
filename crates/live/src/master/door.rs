//! Those who have no seat: their knocks, and what they are told.

use super::Master;
use crate::envelope::{Channel, End, Opened};
use crate::invitation::is_name;
use crate::letter::{self, Dismissal, ToMaster, ToSeat};
use crate::pace::{Pace, within};
use crate::{Key, Message, Random, limits};
use gambeson_rules::{Id, Name};

/// A knock that is not repeated for this long has been given up.
const GIVEN_UP: u64 = 60_000;

#[derive(Clone, Debug, PartialEq)]
pub struct JoinRequest {
    pub key: Key,
    pub name: Name,
    /// They bring no character.
    pub watches: bool,
    /// Their character's id at an earlier table, which may have been this one.
    pub(super) returns_as: Option<Id>,
}

#[derive(Clone)]
pub(super) struct Caller {
    pub key: Key,
    channel: Channel,
    pace: Pace,
    knock: Option<JoinRequest>,
    heard: u64,
    pub is_owed: bool,
}

impl Caller {
    /// To tell someone who has just lost their seat.
    pub fn owed(key: Key, channel: Channel, now: u64) -> Self {
        Self { key, channel, pace: Pace::default(), knock: None, heard: now, is_owed: true }
    }
}

impl Master {
    /// The oldest first.
    pub fn knocks(&self, now: u64) -> impl Iterator<Item = &JoinRequest> {
        let waits = move |caller: &&Caller| {
            let is_answered =
                self.saved.seat_record(caller.key).is_some() || self.saved.dismissal(caller.key).is_some();
            within(GIVEN_UP, Some(caller.heard), now) && !is_answered && self.saved.closed.is_none()
        };
        self.callers.iter().filter(waits).filter_map(|caller| caller.knock.as_ref())
    }

    pub(super) fn channel_to(&self, key: Key) -> Channel {
        Channel::new(End::Master, &self.saved.keys, key, &self.saved.table)
    }

    pub(super) fn receive_at_the_door(&mut self, key: Key, message: &[u8], now: u64) -> Option<()> {
        let known = self.callers.iter().position(|caller| caller.key == key);
        // Working out a stranger's key is the dearest thing that a message can cost.
        let mut caller = match known {
            Some(place) => self.callers[place].clone(),
            None if self.strangers.allows(limits::STRANGER_RATE, now) => Caller::owed(key, self.channel_to(key), now),
            None => return None,
        };
        let opened = caller.channel.open(message, || caller.pace.allows(limits::STRANGER_RATE, now))?;
        caller.heard = now;
        caller.is_owed = true;
        match opened {
            Opened::Foreign(order) => self.outdated = order.is_gt().then_some(now).or(self.outdated),
            Opened::Piece => return None,
            Opened::Letter(_) if self.saved.dismissal(key).is_some() || self.saved.closed.is_some() => {}
            Opened::Letter(ToMaster::Knock(calling)) if calling.secret == self.saved.secret => {
                let letter::Caller { name, watches, returns_as, .. } = calling;
                let has_room = caller.knock.is_some() || self.knocks(now).count() < limits::KNOCKS;
                caller.knock = (has_room && is_name(&name)).then_some(JoinRequest { key, name, watches, returns_as });
            }
            // These go through the ledger, so that a tab which is behind finds that out before it answers.
            Opened::Letter(ToMaster::Knock(_)) => self.saved_mut().dismiss(key, Dismissal::Outdated),
            Opened::Letter(ToMaster::Farewell) => self.saved_mut().dismiss(key, Dismissal::Left),
            Opened::Letter(_) => self.saved_mut().dismiss(key, Dismissal::Removed),
        }
        match known {
            Some(place) => self.callers[place] = caller,
            None => self.callers.push(caller),
        }
        Some(())
    }

    pub(super) fn answer_the_door(&mut self, now: u64, random: Random) -> Vec<Message> {
        let waiting: Vec<Key> = self.knocks(now).map(|knock| knock.key).collect();
        let saved = &self.saved;
        let mut messages = Vec::new();
        for caller in self.callers.iter_mut().filter(|caller| caller.is_owed && saved.seat_record(caller.key).is_none())
        {
            caller.is_owed = false;
            let letter = match saved.dismissal(caller.key).or(saved.closed.map(|_| Dismissal::Closed)) {
                Some(why) => ToSeat::Dismissed(why),
                None if caller.knock.is_some() => ToSeat::Wait,
                None => ToSeat::Crowded,
            };
            messages.extend(caller.channel.seal(&letter, random));
        }
        self.callers.retain(|caller| waiting.contains(&caller.key));
        messages
    }
}
