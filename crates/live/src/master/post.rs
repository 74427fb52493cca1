//! The master's messages to and from those who have a seat.

use super::Master;
use super::views::Views;
use crate::envelope::{Channel, Opened, sender};
use crate::letter::{Clocks, Dismissal, Hello, Request, ToMaster, ToSeat};
use crate::pace::{Pace, within};
use crate::view::Mark;
use crate::{Key, Message, Random, limits};
use std::collections::BTreeMap;
use std::rc::Rc;

/// Bytes in a millisecond that the slowest broker passes. A view is not sent again while it may be on its way.
const SLOWEST: u64 = 40;

/// What the master knows of one seat's device, until it restarts.
#[derive(Clone)]
pub(super) struct Connection {
    pub channel: Channel,
    messages: Pace,
    pub requests: Pace,
    /// By epoch and number.
    pub inbox: BTreeMap<(u64, u32), Rc<Request>>,
    /// The epoch, and its last verdict that the seat has saved.
    pub heard: (u64, u32),
    pub views: Views,
    /// The view that was sent last, when, and how long it may take.
    sent: Option<(Mark, u64, u64)>,
    /// The view that the seat last said it has, if that is not the latest.
    lacking: Option<Option<Mark>>,
    clock: Option<u64>,
    owes_beat: bool,
    /// When a heartbeat last agreed.
    pub agreed: Option<u64>,
}

impl Connection {
    pub fn new(channel: Channel) -> Self {
        Self {
            channel,
            messages: Pace::default(),
            requests: Pace::default(),
            inbox: BTreeMap::new(),
            heard: (0, 0),
            views: Views::default(),
            sent: None,
            lacking: None,
            clock: None,
            owes_beat: true,
            agreed: None,
        }
    }

    pub fn forget_unsaved(&mut self) {
        self.views.forget_unsaved();
    }

    /// The view to send changes from, if any are due.
    fn due(&self, mark: Mark, now: u64) -> Option<Option<Mark>> {
        match (self.sent, self.lacking) {
            (Some((sent, at, takes)), lacking) if lacking.is_none() || within(takes, Some(at), now) => {
                (sent != mark).then_some(Some(sent))
            }
            (None, None) => (mark.number == 1).then_some(None),
            (_, lacking) => lacking,
        }
    }
}

impl Master {
    /// Takes a message from any relay. One that is not for this table, or does not open, changes nothing.
    pub fn receive(&mut self, message: &[u8], now: u64) {
        let Some(key) = sender(message) else { return };
        let Some(line) = self.lines.get_mut(&key).filter(|_| self.saved.seat_record(key).is_some()) else {
            if self.saved.seat_record(key).is_none() {
                self.receive_at_the_door(key, message, now);
            }
            return;
        };
        match line.channel.open(message, || line.messages.allows(limits::MESSAGE_RATE, now)) {
            Some(Opened::Letter(ToMaster::Hello(hello))) => self.hear(key, hello, now),
            Some(Opened::Letter(ToMaster::Requests { epoch, list })) => self.queue(key, epoch, list),
            Some(Opened::Letter(ToMaster::Knock(_))) => line.lacking = Some(None),
            Some(Opened::Letter(ToMaster::Farewell)) => self.saved_mut().dismiss(key, Dismissal::Left),
            Some(Opened::Foreign(order)) => {
                line.owes_beat = true;
                self.outdated = order.is_gt().then_some(now).or(self.outdated);
            }
            Some(Opened::Piece) | None => {}
        }
    }

    fn hear(&mut self, key: Key, hello: Hello, now: u64) {
        let (Some(seat_record), Some(line)) = (self.saved.seat_record(key), self.lines.get_mut(&key)) else { return };
        let has = hello.has.filter(|_| hello.epoch == seat_record.epoch);
        line.owes_beat = true;
        line.clock = Some(hello.clocks.own);
        line.lacking = (has != Some(seat_record.mark)).then_some(has);
        line.heard = line.heard.max((hello.epoch, hello.heard));
        if line.lacking.is_none() {
            line.sent = Some((seat_record.mark, now, 0));
            line.agreed = line.agreed.max(hello.clocks.echo.filter(|echo| *echo <= now));
        }
        let is_unknown = |has: Mark| {
            has != seat_record.mark && (has.number >= seat_record.mark.number || has.time > seat_record.mark.time)
        };
        let has_later_answers = hello.taken > seat_record.taken || hello.heard > seat_record.last_verdict;
        let knows_more = hello.epoch == seat_record.epoch && (has.is_some_and(is_unknown) || has_later_answers);
        if knows_more || hello.epoch > seat_record.epoch {
            // The browser's own data has been put back to an earlier day.
            self.saved_mut().begin_epoch(key, now.max(hello.epoch.saturating_add(1)), None);
        }
    }

    fn queue(&mut self, key: Key, epoch: u64, list: Vec<Rc<Request>>) {
        let (Some(seat_record), Some(line)) = (self.saved.seat_record(key), self.lines.get_mut(&key)) else { return };
        let is_next = |request: &Request| {
            epoch == seat_record.epoch
                && request.number > seat_record.taken
                && request.number - seat_record.taken <= limits::BATCH as u32
        };
        // A seat that repeats itself lacks the answer, and finds that out from a beat.
        line.owes_beat |= !list.iter().all(|request| is_next(request));
        line.inbox.retain(|(other, _), request| *other == seat_record.epoch && request.number > seat_record.taken);
        line.inbox.extend(list.into_iter().filter(|it| is_next(it)).map(|request| ((epoch, request.number), request)));
    }

    /// A relay has become ready, so the seats are told at once.
    pub fn connected(&mut self) {
        self.lines.values_mut().for_each(|line| line.owes_beat = true);
    }

    /// What is due to be published. Call it only while every [`crate::Write`] is saved.
    pub fn send(&mut self, now: u64, random: Random) -> Vec<Message> {
        if self.is_dirty {
            return Vec::new();
        }
        let mut messages = self.answer_the_door(now, random);
        for seat_record in &self.saved.seat_records {
            let Some(line) = self.lines.get_mut(&seat_record.key) else { continue };
            let (epoch, mark) = (seat_record.epoch, seat_record.mark);
            line.views.note_saved(epoch);
            if let Some((from, patch)) = line.due(mark, now).and_then(|from| line.views.patch(from, mark)) {
                let pieces = line.channel.seal(&ToSeat::Update { epoch, from, to: mark, patch }, random);
                let bytes: usize = pieces.iter().map(|piece| piece.bytes.len()).sum();
                line.sent = Some((mark, now, limits::RESEND / 2 + bytes as u64 / SLOWEST));
                line.lacking = None;
                messages.extend(pieces);
            }
            if std::mem::take(&mut line.owes_beat) {
                let clocks = Clocks { own: now, echo: line.clock };
                messages.extend(line.channel.seal(&ToSeat::Beat { clocks, epoch, mark }, random));
            }
        }
        messages
    }
}
