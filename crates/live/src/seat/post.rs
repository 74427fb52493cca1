//! A seat's messages, and what they tell of the connection.

use super::Seat;
use crate::envelope::Opened;
use crate::letter::{Clocks, Dismissal, Hello, ToMaster, ToSeat};
use crate::pace::within;
use crate::{Message, Random, limits};
use std::cmp::Ordering;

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
    /// When the master was last heard from, and what that told of the knock or the protocol.
    heard: Option<(u64, Standing)>,
    agreed: Option<u64>,
    masters_clock: Option<u64>,
    greeted: Option<u64>,
    /// The epoch and the last of the requests that were sent, and when.
    asked: Option<((u64, u32), u64)>,
}

impl Seat {
    pub fn standing(&self, now: u64) -> Standing {
        let heard = self.post.heard.filter(|(at, _)| within(limits::RECENT, Some(*at), now)).map(|(_, told)| told);
        match (self.saved.dismissed, heard) {
            (Some(why), _) => Standing::Dismissed(why),
            (_, Some(versions @ (Standing::TooOld | Standing::MasterTooOld))) => versions,
            _ if !self.is_admitted() => heard.unwrap_or(Standing::Unheard),
            _ if within(limits::RECENT, self.post.agreed, now) => Standing::Live,
            _ => Standing::Apart,
        }
    }

    /// A relay has become ready, so the master is greeted at once.
    pub fn connected(&mut self) {
        self.post.greeted = None;
        self.post.asked = None;
    }

    /// No relay is ready, so earlier heartbeats no longer tell.
    pub fn disconnected(&mut self) {
        self.post.agreed = None;
    }

    /// Takes a message from any relay. One that is not for this seat, or does not open, changes nothing.
    pub fn receive(&mut self, message: &[u8], now: u64) {
        let Some(opened) = self.channel.open(message, || self.saved.dismissed.is_none()) else { return };
        let mut told = Standing::Knocking;
        match opened {
            Opened::Foreign(Ordering::Greater) => told = Standing::TooOld,
            Opened::Foreign(_) => told = Standing::MasterTooOld,
            Opened::Piece | Opened::Letter(ToSeat::Wait) => {}
            Opened::Letter(ToSeat::Crowded) => told = Standing::Crowded,
            Opened::Letter(ToSeat::Dismissed(why)) => self.saved_mut().dismissed = Some(why),
            Opened::Letter(ToSeat::Beat { epoch, .. } | ToSeat::Update { epoch, .. }) if epoch < self.saved.epoch => {}
            Opened::Letter(ToSeat::Beat { clocks, epoch, mark }) => {
                let is_fresh = within(limits::RECENT, clocks.echo, now);
                let is_current = epoch == self.saved.epoch && Some(mark) == self.saved.mark;
                let is_behind = epoch > self.saved.epoch || self.saved.mark.is_none_or(|own| own.number < mark.number);
                // The master learns that this seat is live only from an answer with its own clock in it.
                let is_news = !is_fresh || !within(limits::RECENT, self.post.agreed, now);
                let agrees = is_fresh && is_current;
                // A beat answers each greeting, so the two would otherwise chase each other.
                let has_just_greeted = within(limits::RESEND / 4, self.post.greeted, now);
                if (agrees && is_news) || ((is_behind || is_news) && !has_just_greeted) {
                    self.post.greeted = None;
                }
                if agrees {
                    self.post.agreed = Some(now);
                }
                self.post.masters_clock = Some(clocks.own);
            }
            Opened::Letter(ToSeat::Update { epoch, from, to, patch }) => {
                if epoch > self.saved.epoch && from.is_none() {
                    self.begin_epoch(epoch, now);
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

    /// What is due to be published. Call it only while every [`crate::Write`] is saved.
    pub fn send(&mut self, now: u64, random: Random) -> Vec<Message> {
        if self.is_dirty || self.saved.dismissed.is_some() {
            return Vec::new();
        }
        let is_heard = within(limits::RECENT, self.post.heard.map(|(at, _)| at), now);
        let is_urgent = is_heard && self.standing(now) == Standing::Apart;
        let mut messages = Vec::new();
        if !within(if is_urgent { limits::RESEND } else { limits::HEARTBEAT }, self.post.greeted, now) {
            self.post.greeted = Some(now);
            messages = self.channel.seal(&self.greeting(now), random);
        }
        if is_heard && self.saved.mark.is_some() {
            messages.extend(self.requests(now, random));
        }
        messages
    }

    fn greeting(&self, now: u64) -> ToMaster {
        let saved = &self.saved;
        if !self.is_admitted() {
            return ToMaster::Knock(saved.caller.clone());
        }
        ToMaster::Hello(Hello {
            clocks: Clocks { own: now, echo: self.post.masters_clock },
            epoch: saved.epoch,
            has: saved.mark,
            taken: saved.mark.map_or(0, |_| saved.view.heading.taken),
            heard: saved.heard,
        })
    }

    /// The first few of the outbox: those that are new, or all of them again once they are overdue.
    fn requests(&mut self, now: u64, random: Random) -> Vec<Message> {
        let epoch = self.saved.epoch;
        let on_their_way = self.post.asked.filter(|(_, at)| within(limits::RESEND, Some(*at), now));
        let first = self.saved.outbox.iter().take(limits::BATCH);
        let mut list: Vec<_> =
            first.filter(|it| on_their_way.is_none_or(|(last, _)| (epoch, it.number) > last)).cloned().collect();
        while let Some(last) = list.last().map(|request| request.number) {
            let pieces = self.channel.seal(&ToMaster::Requests { epoch, list: list.clone() }, random);
            if !pieces.is_empty() {
                self.post.asked = Some(((epoch, last), on_their_way.map_or(now, |(_, at)| at)));
                return pieces;
            }
            list.truncate(list.len() / 2);
        }
        Vec::new()
    }

    /// Tells the master that the seat is given up. If it is lost, the game master can still remove the seat.
    pub fn farewell(&self, random: Random) -> Vec<Message> {
        self.channel.seal(&ToMaster::Farewell, random)
    }
}
