//! A seat's messages, and what they tell of the connection.

use super::Seat;
use crate::envelope::Opened;
use crate::letter::{Dismissal, Hello, Pointing, ToMaster, ToSeat};
use crate::pace::{Clock, within};
use crate::view::Mark;
use crate::{Code, Message, Random, limits};
use gambeson_rules::maps::Hex;
use std::cmp::Ordering;
use std::collections::BTreeMap;

/// How things are between this device and the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The knock has had no answer.
    Unheard,
    /// The game master has the knock.
    Knocking,
    /// Too many are knocking.
    Crowded,
    /// A recent heartbeat agreed.
    Live,
    /// Seated, and not live.
    Apart,
    /// This app must be updated, and changes nothing until it is.
    TooOld,
    MasterTooOld,
    Dismissed(Dismissal),
}

/// Forgotten at a restart.
#[derive(Clone, Default)]
pub(super) struct Post {
    clock: Clock,
    /// When the master was last heard from, and what that told of the knock or the protocol.
    heard: Option<(u64, Standing)>,
    code: Option<Code>,
    agreed: Option<u64>,
    /// The master's clock, and when it came.
    masters_clock: Option<(u64, u64)>,
    connected: u64,
    greeted: Option<u64>,
    /// A beat did not agree, so the next greeting comes early. Not at once, or the two ends would chase each other.
    is_behind: bool,
    knocked_again: Option<u64>,
    /// When each request was sent, by its epoch and number.
    sent: BTreeMap<(u64, u32), u64>,
    /// The epoch, and the request up to which the master has them all.
    received: (u64, u32),
    /// The master's clock when it was sent, and ours when it came.
    pointing: Option<(u64, u64, Pointing)>,
}

impl Post {
    /// An older clock may be that of a message played again, so it is taken only while no newer one comes.
    fn note_masters_clock(&mut self, clock: u64, now: u64) {
        if self
            .masters_clock
            .is_none_or(|(known, at)| clock > known || !within(limits::HEARTBEAT * 3 / 2, Some(at), now))
        {
            self.masters_clock = Some((clock, now));
        }
    }
}

impl Seat {
    pub fn standing(&self, now: u64) -> Standing {
        let now = self.post.clock.at(now);
        let heard = self.post.heard.filter(|(at, _)| within(limits::RECENT, Some(*at), now)).map(|(_, told)| told);
        match (self.saved.dismissed, heard) {
            (Some(why), _) => Standing::Dismissed(why),
            (_, Some(versions @ (Standing::TooOld | Standing::MasterTooOld))) => versions,
            _ if !self.is_admitted() => heard.unwrap_or(Standing::Unheard),
            _ if within(limits::RECENT, self.post.agreed, now) => Standing::Live,
            _ => Standing::Apart,
        }
    }

    /// The one that the master has chosen for the knock, once it has.
    pub fn code(&self) -> Option<Code> {
        self.post.code
    }

    /// A relay has become ready, so the master is greeted at once.
    pub fn connected(&mut self) {
        self.post.connected = self.post.clock.at(0);
        self.post.greeted = None;
        self.post.sent.clear();
    }

    /// No relay is ready, so earlier heartbeats no longer tell.
    pub fn disconnected(&mut self) {
        self.post.agreed = None;
    }

    /// Takes a message from any relay. One that is not for this seat, or does not open, changes nothing.
    pub fn receive(&mut self, message: &[u8], wall: u64) {
        let now = self.post.clock.tick(wall);
        let Some(opened) = self.channel.open(message, limits::FROM_MASTER, |_| self.saved.dismissed.is_none()) else {
            return;
        };
        if let Opened::Letter(_, clock) = opened {
            self.post.note_masters_clock(clock, now);
        }
        let mut told = Standing::Knocking;
        match opened {
            Opened::Foreign(Ordering::Greater) => told = Standing::TooOld,
            Opened::Foreign(_) => told = Standing::MasterTooOld,
            Opened::Piece => {}
            Opened::Letter(ToSeat::Wait(None), _) => self.knock_again(now),
            Opened::Letter(ToSeat::Wait(code), _) => self.post.code = code,
            Opened::Letter(ToSeat::Picture { id, from, piece, is_last }, _) => {
                self.take_piece(&id, from, &piece, is_last)
            }
            Opened::Letter(ToSeat::Pointing(pointing), sent) => {
                let is_sound = pointing.at.is_within_limits() && pointing.by.iter().all(|name| name.validate().is_ok());
                if is_sound && self.post.pointing.as_ref().is_none_or(|(last, ..)| *last < sent) {
                    self.post.pointing = Some((sent, now, pointing));
                }
            }
            Opened::Letter(ToSeat::Crowded, _) => told = Standing::Crowded,
            Opened::Letter(ToSeat::Dismissed(why), _) => self.saved_mut().dismissed = Some(why),
            Opened::Letter(ToSeat::Beat { epoch, .. } | ToSeat::Update { epoch, .. }, _)
                if epoch < self.saved.epoch => {}
            Opened::Letter(ToSeat::Beat { echo, epoch, mark, received }, _) => {
                self.hear_beat(echo, epoch, mark, received, now)
            }
            Opened::Letter(ToSeat::Update { epoch, from, to, patch }, _) => {
                if epoch > self.saved.epoch && from.is_none() {
                    self.begin_epoch(epoch, wall);
                }
                let had = self.saved.mark;
                let has_it = epoch == self.saved.epoch && self.take_update(from, to, &patch);
                if !has_it || had != self.saved.mark {
                    self.post.greeted = None;
                }
            }
        }
        self.post.heard = Some((now, told));
    }

    /// A first knock is asked to come again, and does so at once. Later ones keep their pace, or the two ends would
    /// chase each other.
    fn knock_again(&mut self, now: u64) {
        if !within(limits::HEARTBEAT, self.post.knocked_again, now) {
            (self.post.greeted, self.post.knocked_again) = (None, Some(now));
        }
    }

    fn hear_beat(&mut self, echo: Option<u64>, epoch: u64, mark: Mark, received: u32, now: u64) {
        let is_fresh = within(limits::RECENT, echo, now);
        let is_current = epoch == self.saved.epoch && Some(mark) == self.saved.mark;
        let is_behind = epoch > self.saved.epoch || self.saved.mark.is_none_or(|own| own.number < mark.number);
        // The master learns that this seat is live only from an answer with its own clock in it.
        let is_news = !within(limits::RECENT, self.post.agreed, now);
        if is_fresh && is_current {
            self.post.greeted.take_if(|_| is_news);
            self.post.agreed = Some(now);
        } else {
            self.post.is_behind |= is_behind || is_news;
        }
        // A request is lost if a greeting that was sent after it has come, and it has not.
        if let Some(echo) = echo.filter(|echo| *echo <= now) {
            self.post.received = (epoch, received);
            self.post.sent.retain(|request, sent| *request <= (epoch, received) || *sent > echo);
        }
    }

    /// Between two greetings.
    fn pause(&self, now: u64) -> u64 {
        let is_heard = within(limits::RECENT, self.post.heard.map(|(at, _)| at), now);
        let is_apart = self.is_admitted() && !within(limits::RECENT, self.post.agreed, now);
        let is_overdue =
            |(request, sent): (&(u64, u32), &u64)| *request > self.post.received && now >= sent + limits::RESEND;
        if self.post.is_behind {
            limits::RESEND / 4
        } else if is_heard && (is_apart || self.post.sent.iter().any(is_overdue)) {
            limits::RESEND
        } else {
            limits::HEARTBEAT
        }
    }

    /// What is due to be published. Call it only while every [`crate::Write`] is saved.
    pub fn send(&mut self, now: u64, random: Random) -> Vec<Message> {
        let now = self.post.clock.tick(now);
        if self.is_dirty || self.saved.dismissed.is_some() {
            return Vec::new();
        }
        let is_heard = within(limits::RECENT, self.post.heard.map(|(at, _)| at), now);
        let mut messages = if is_heard && self.saved.mark.is_some() { self.requests(now, random) } else { Vec::new() };
        if is_heard && let Some((id, from)) = self.wanted_piece(now) {
            messages.extend(self.channel.seal(&ToMaster::WantsPicture { id, from, echo: self.echo() }, now, random));
        }
        if !within(self.pause(now), self.post.greeted, now) {
            (self.post.greeted, self.post.is_behind) = (Some(now), false);
            messages.extend(self.channel.seal(&self.greeting(), now, random));
        }
        messages
    }

    fn echo(&self) -> Option<u64> {
        self.post.masters_clock.map(|(clock, _)| clock)
    }

    /// Points at a cell of the map, for everyone at the table. If it is lost, it is not sent again.
    pub fn point(&mut self, at: Hex, now: u64, random: Random) -> Vec<Message> {
        let now = self.post.clock.tick(now);
        self.channel.seal(&ToMaster::Points { at, echo: self.echo() }, now, random)
    }

    /// The latest, while it lasts.
    pub fn pointing(&self, now: u64) -> Option<&Pointing> {
        let lasts =
            |(_, since, _): &&(u64, u64, Pointing)| within(limits::POINTING, Some(*since), self.post.clock.at(now));
        self.post.pointing.as_ref().filter(lasts).map(|(.., it)| it)
    }

    fn greeting(&self) -> ToMaster {
        let (saved, echo) = (&self.saved, self.echo());
        if !self.is_admitted() {
            return ToMaster::Knock { caller: saved.caller.clone(), echo };
        }
        ToMaster::Hello(Hello {
            echo,
            epoch: saved.epoch,
            has: saved.mark,
            taken: saved.mark.map_or(0, |_| saved.view.heading.taken),
            heard: saved.heard,
            last_request: saved.last_request,
            connected: self.post.connected,
        })
    }

    /// Those of the first few in the outbox that are new, or have been lost.
    fn requests(&mut self, now: u64, random: Random) -> Vec<Message> {
        let (epoch, sent) = (self.saved.epoch, &mut self.post.sent);
        let first = &self.saved.outbox[..self.saved.outbox.len().min(limits::BATCH)];
        sent.retain(|key, _| first.iter().any(|request| *key == (epoch, request.number)));
        let mut list: Vec<_> = first.iter().filter(|it| !sent.contains_key(&(epoch, it.number))).cloned().collect();
        while !list.is_empty() {
            let pieces = self.channel.seal(&ToMaster::Requests { epoch, list: list.clone() }, now, random);
            if !pieces.is_empty() {
                sent.extend(list.iter().map(|request| ((epoch, request.number), now)));
                return pieces;
            }
            list.truncate(list.len() / 2);
        }
        Vec::new()
    }

    /// Tells the master that the seat is given up. If it is lost, the game master can still remove the seat.
    pub fn farewell(&self, random: Random) -> Vec<Message> {
        self.channel.seal(&ToMaster::Farewell, self.post.clock.at(0), random)
    }
}
