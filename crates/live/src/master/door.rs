//! Those who have no seat: their knocks, and what they are told.

use super::Master;
use crate::envelope::{Channel, Opened, digest, has_pass};
use crate::invitation::is_name;
use crate::letter::{self, Dismissal, ToMaster, ToSeat};
use crate::pace::{Pace, within};
use crate::{Code, Key, Message, Random, limits};
use gambeson_formats::wire;
use gambeson_rules::{Id, Name};

/// A knock that is not repeated for this long has been given up.
const GIVEN_UP: u64 = 60_000;
/// Callers whose keys stay worked out, so that their old messages played again spend no newcomer's allowance.
const REMEMBERED: usize = 128;

#[derive(Clone, Debug, PartialEq)]
pub struct JoinRequest {
    pub key: Key,
    pub name: Name,
    pub code: Code,
    /// They bring no character.
    pub watches: bool,
    /// Their characters' ids at an earlier table, which may have been this one.
    pub(super) returns_as: Vec<Id>,
}

#[derive(Clone)]
struct Caller {
    key: Key,
    channel: Channel,
    /// For messages that are newer than all others, and for the rest.
    paces: [Pace; 2],
    /// With when it last came.
    knock: Option<(JoinRequest, u64)>,
    /// What they are told unless their knock waits or they are dismissed.
    answer: ToSeat,
    is_owed: bool,
}

#[derive(Clone, Default)]
pub(super) struct Door {
    /// The oldest first.
    callers: Vec<Caller>,
    /// Working out a new key is the dearest thing that a message can cost. Those with a link have their own allowance.
    invited: Pace,
    strangers: Pace,
    /// Strangers whose app is older, and cannot show that it has the link. They are only told to update.
    too_old: Vec<Channel>,
}

impl Door {
    /// Gives their place.
    fn remember(&mut self, key: Key, channel: Channel, now: u64) -> usize {
        let waits = |caller: &Caller| caller.knock.as_ref().is_some_and(|(_, at)| within(GIVEN_UP, Some(*at), now));
        self.callers.retain(|caller| caller.key != key);
        if let Some(idle) = self.callers.iter().position(|it| !waits(it)).filter(|_| self.callers.len() >= REMEMBERED) {
            self.callers.remove(idle);
        }
        let (paces, answer) = (Default::default(), ToSeat::Wait(None));
        self.callers.push(Caller { key, channel, paces, knock: None, answer, is_owed: false });
        self.callers.len() - 1
    }

    /// To tell someone who has just lost their seat.
    pub fn show_out(&mut self, key: Key, channel: Channel, now: u64) {
        let place = self.remember(key, channel, now);
        self.callers[place].is_owed = true;
    }

    /// The game master has decided something that those who knock may want to know.
    pub fn stir(&mut self) {
        self.callers.iter_mut().for_each(|caller| caller.is_owed |= caller.knock.is_some());
    }
}

impl Master {
    /// The oldest first.
    pub fn knocks(&self, now: u64) -> impl Iterator<Item = &JoinRequest> {
        self.knocks_at(self.clock.at(now))
    }

    fn knocks_at(&self, clock: u64) -> impl Iterator<Item = &JoinRequest> {
        let waits = move |(knock, at): &&(JoinRequest, u64)| {
            let is_answered = self.saved.seat_record(knock.key).is_some() || self.saved.dismissal(knock.key).is_some();
            within(GIVEN_UP, Some(*at), clock) && !is_answered && self.saved.closed.is_none()
        };
        self.door.callers.iter().flat_map(|caller| &caller.knock).filter(waits).map(|(knock, _)| knock)
    }

    pub(super) fn channel_to(&self, key: Key) -> Channel {
        Channel::new(&self.saved.keys, key, &self.saved.table, None)
    }

    /// No phone can foresee it, and no two that knock at once have the same.
    fn code_for(&self, key: Key, clock: u64) -> Option<Code> {
        let first = digest(wire::write(&(self.saved.salt.as_ref()?, key)).as_bytes()) % u64::from(Code::COUNT);
        let mut codes = (first as u16..).map(|number| Code(number % Code::COUNT));
        codes.find(|code| self.knocks_at(clock).all(|other| other.code != *code))
    }

    fn hear_a_stranger(&mut self, key: Key, message: &[u8], clock: u64) -> Option<()> {
        let mut channel = self.door.strangers.allows(limits::STRANGER_RATE, clock).then(|| self.channel_to(key))?;
        let opened = channel.open::<ToMaster>(message, limits::FROM_CALLER, |_| true)?;
        self.door.too_old.extend(matches!(opened, Opened::Foreign(order) if order.is_lt()).then_some(channel));
        Some(())
    }

    pub(super) fn receive_at_the_door(&mut self, key: Key, message: &[u8], clock: u64) -> Option<()> {
        let has_link = has_pass(message, &self.saved.secret);
        let had_link = has_link || self.saved.old_secrets.iter().any(|secret| has_pass(message, secret));
        let is_dismissed = self.saved.dismissal(key).is_some();
        if !had_link && !is_dismissed {
            return self.hear_a_stranger(key, message, clock);
        }
        let place = match self.door.callers.iter().position(|caller| caller.key == key) {
            Some(place) => place,
            None if self.door.invited.allows(limits::STRANGER_RATE, clock) => {
                self.door.remember(key, self.channel_to(key), clock)
            }
            None => return None,
        };
        let Caller { channel, paces, .. } = &mut self.door.callers[place];
        let admit = |is_newest| paces[usize::from(is_newest)].allows(limits::STRANGER_RATE, clock);
        match channel.open(message, limits::FROM_CALLER, admit)? {
            Opened::Foreign(order) => self.outdated = (order.is_gt() && has_link).then_some(clock).or(self.outdated),
            Opened::Piece => return None,
            Opened::Letter(..) if is_dismissed || self.saved.closed.is_some() => {}
            Opened::Letter(ToMaster::Knock { caller, echo }, _) if caller.secret == self.saved.secret => {
                self.hear_a_knock(place, caller, within(2 * limits::RECENT, echo, clock), clock);
            }
            Opened::Letter(ToMaster::Knock { .. }, _) => {
                let caller = &mut self.door.callers[place];
                (caller.knock, caller.answer) = (None, ToSeat::Dismissed(Dismissal::Outdated));
            }
            // These are saved, so that a tab which is behind finds that out before it answers.
            Opened::Letter(ToMaster::Farewell, _) => self.saved_mut().dismiss(key, Dismissal::Left),
            Opened::Letter(..) => self.saved_mut().dismiss(key, Dismissal::Removed),
        }
        self.door.callers[place].is_owed = true;
        Some(())
    }

    /// One that is not fresh may be an old one played again, so it is only asked to come once more.
    fn hear_a_knock(&mut self, place: usize, calling: letter::Caller, is_fresh: bool, clock: u64) {
        let letter::Caller { name, watches, returns_as, secret: _ } = calling;
        let key = self.door.callers[place].key;
        let waiting = self.knocks_at(clock).find(|knock| knock.key == key).map(|knock| knock.code);
        let has_room = waiting.is_some() || self.knocks_at(clock).count() < limits::KNOCKS;
        let code = waiting.or_else(|| self.code_for(key, clock)).filter(|_| is_fresh && has_room && is_name(&name));
        let caller = &mut self.door.callers[place];
        caller.answer = if is_fresh && !has_room { ToSeat::Crowded } else { ToSeat::Wait(None) };
        if let Some(code) = code {
            caller.knock = Some((JoinRequest { key, name, code, watches, returns_as }, clock));
        }
    }

    pub(super) fn answer_the_door(&mut self, clock: u64, random: Random) -> Vec<Message> {
        let waiting: Vec<(Key, Code)> = self.knocks_at(clock).map(|knock| (knock.key, knock.code)).collect();
        let (saved, mut messages) = (&self.saved, Vec::new());
        for caller in &mut self.door.callers {
            let code = waiting.iter().find(|(key, _)| *key == caller.key).map(|(_, code)| *code);
            caller.knock.take_if(|_| code.is_none());
            if !std::mem::take(&mut caller.is_owed) || saved.seat_record(caller.key).is_some() {
                continue;
            }
            let letter = match saved.dismissal(caller.key).or(saved.closed.map(|_| Dismissal::Closed)) {
                Some(why) => ToSeat::Dismissed(why),
                None if code.is_some() => ToSeat::Wait(code),
                None => caller.answer.clone(),
            };
            messages.extend(caller.channel.seal(&letter, clock, random));
        }
        for channel in self.door.too_old.drain(..) {
            messages.extend(channel.seal(&ToSeat::Wait(None), clock, random));
        }
        messages
    }
}
