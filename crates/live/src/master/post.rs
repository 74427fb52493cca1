//! The master's messages to and from those who have a seat.

use super::Master;
use super::saved::SeatRecord;
use super::views::Views;
use crate::envelope::{Channel, Opened, sender};
use crate::letter::{Dismissal, Hello, Pointing, Request, ToMaster, ToSeat};
use crate::pace::{Pace, within};
use crate::view::Mark;
use crate::{Key, Message, Random, limits};
use gambeson_rules::Id;
use gambeson_rules::maps::Hex;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Views on their way to one seat that are told apart.
const UNDER_WAY: usize = 32;

/// What the master knows of one seat's device, until it restarts.
#[derive(Clone)]
pub(super) struct Connection {
    pub channel: Channel,
    /// For old messages, which may be played again, and for new ones.
    messages: [Pace; 2],
    pub requests: Pace,
    /// By epoch and number.
    pub inbox: BTreeMap<(u64, u32), Rc<Request>>,
    /// The epoch, and its last verdict that the seat has saved.
    pub heard: (u64, u32),
    pub views: Views,
    /// The last view that the seat is known to have and those sent after it, each with its epoch. Those that may
    /// still be under way have the clock.
    sent: Vec<(u64, Mark, Option<u64>)>,
    /// The view that the seat has, if a later one has been lost.
    lacking: Option<Option<Mark>>,
    seats_clock: Option<u64>,
    /// As its latest [`Hello`] has it.
    connected: u64,
    /// The latest of our own clocks that the seat has echoed.
    echoed: Option<u64>,
    owes_beat: bool,
    owes_pointing: bool,
    /// A picture, and where its next piece begins.
    wants: Option<(Id, usize)>,
    /// When a heartbeat last agreed.
    pub agreed: Option<u64>,
    /// When it last spoke an older protocol.
    pub too_old: Option<u64>,
}

impl Connection {
    pub fn new(channel: Channel) -> Self {
        Self {
            channel,
            messages: Default::default(),
            requests: Pace::default(),
            inbox: BTreeMap::new(),
            heard: (0, 0),
            views: Views::default(),
            sent: Vec::new(),
            lacking: None,
            seats_clock: None,
            connected: 0,
            echoed: None,
            owes_beat: true,
            owes_pointing: false,
            wants: None,
            agreed: None,
            too_old: None,
        }
    }

    pub fn forget_unsaved(&mut self) {
        self.views.forget_unsaved();
    }

    fn give_up_what_is_under_way(&mut self) {
        self.sent.iter_mut().for_each(|(.., clock)| *clock = None);
    }

    /// A view counts as lost only once something that was sent after it has come. So on a slow line, however slow,
    /// none is sent twice.
    fn note_view(&mut self, seat_record: &SeatRecord, has: Option<Mark>, echo: Option<u64>) {
        self.sent.retain(|(epoch, ..)| *epoch == seat_record.epoch);
        if has == Some(seat_record.mark) {
            (self.sent, self.lacking) = (vec![(seat_record.epoch, seat_record.mark, None)], None);
            return;
        }

        let first_missing = self.sent.iter().find(|(_, mark, _)| has.is_none_or(|has| has.number < mark.number));
        if first_missing.is_none_or(|(.., clock)| echo >= *clock) {
            self.lacking = Some(has);
        }
    }

    /// The view to send changes from, if any are due.
    fn due(&self, epoch: u64, mark: Mark) -> Option<Option<Mark>> {
        match (self.lacking, self.sent.last().filter(|(of, ..)| *of == epoch)) {
            (Some(has), _) => Some(has),
            (None, Some(&(_, sent, _))) => (sent != mark).then_some(Some(sent)),
            (None, None) => (mark.number == 1).then_some(None),
        }
    }

    fn received(&self, seat_record: &SeatRecord) -> u32 {
        let next = (seat_record.taken..u32::MAX).find(|last| !self.inbox.contains_key(&(seat_record.epoch, last + 1)));
        next.unwrap_or(u32::MAX)
    }
}

impl Master {
    /// Takes a message from any relay. One that is not for this table, or does not open, changes nothing.
    pub fn receive(&mut self, message: &[u8], now: u64) {
        let clock = self.clock.tick(now);
        let Some(key) = sender(message) else { return };
        let Some(seat_record) = self.saved.seat_record(key) else {
            self.receive_at_the_door(key, message, clock);
            return;
        };
        let Some(line) = self.lines.get_mut(&key) else { return };
        let admit = |is_newest| line.messages[usize::from(is_newest)].allows(limits::MESSAGE_RATE, clock);
        match line.channel.open(message, limits::FROM_SEAT, admit) {
            Some(Opened::Letter(ToMaster::Hello(hello), sent)) => self.hear(key, hello, sent, clock),
            Some(Opened::Letter(ToMaster::Requests { epoch, list }, _)) => self.queue(key, epoch, list),
            Some(Opened::Letter(ToMaster::Knock { echo, caller: _ }, _)) => {
                line.owes_beat = true;
                line.note_view(seat_record, None, echo);
                // An old knock played again asks for nothing.
                line.lacking.take_if(|_| !within(2 * limits::RECENT, echo, clock));
            }
            Some(Opened::Letter(ToMaster::Farewell, _)) => self.saved_mut().dismiss(key, Dismissal::Left),
            Some(Opened::Letter(ToMaster::WantsPicture { id, from, echo }, _)) => {
                line.wants = within(2 * limits::RECENT, echo, clock).then_some((id, from)).or(line.wants.take());
            }
            Some(Opened::Letter(ToMaster::Points { at, echo }, _)) => {
                if within(limits::RECENT, echo, clock) && !seat_record.watches && at.is_within_limits() {
                    self.show_pointing(Pointing { by: Some(seat_record.name.clone()), at }, clock);
                }
            }
            Some(Opened::Foreign(order)) => {
                line.owes_beat = true;
                *if order.is_gt() { &mut self.outdated } else { &mut line.too_old } = Some(clock);
            }
            Some(Opened::Piece) | None => {}
        }
    }

    fn hear(&mut self, key: Key, hello: Hello, sent: u64, clock: u64) {
        let is_asked = self.saved.questions.iter().any(|question| question.seat == key);
        let (Some(seat_record), Some(line)) = (self.saved.seat_record_mut(key), self.lines.get_mut(&key)) else {
            return;
        };
        let has = hello.has.filter(|_| hello.epoch == seat_record.epoch);
        let is_fresh = within(2 * limits::RECENT, hello.echo, clock);
        // Of those that come between two beats, an old one played again is not the one to answer.
        if !std::mem::replace(&mut line.owes_beat, true) || line.seats_clock < Some(sent) {
            line.seats_clock = Some(sent);
        }
        line.heard = line.heard.max((hello.epoch, hello.heard));
        let is_back = hello.connected > line.connected;
        if is_back {
            line.connected = hello.connected;
            line.give_up_what_is_under_way();
        }
        if is_fresh || is_back || has == Some(seat_record.mark) {
            line.note_view(seat_record, has, hello.echo);
        }
        if is_fresh && hello.echo != line.echoed && has.is_some() && line.lacking.is_none() {
            (line.agreed, line.echoed, line.too_old) = (Some(clock), hello.echo, None);
        }
        if let Some(has) =
            has.filter(|_| hello.last_request == seat_record.taken && !is_asked && seat_record.behind.is_empty())
        {
            // Whatever it asks from now on, it asks knowing these. That can wait for the next write.
            seat_record.harms.retain(|harmed| harmed.view > has.number);
        }
        let is_unknown = |has: Mark| {
            has != seat_record.mark && (has.number >= seat_record.mark.number || has.time > seat_record.mark.time)
        };
        let has_later_answers = hello.taken > seat_record.taken || hello.heard > seat_record.last_verdict;
        let knows_more = hello.epoch == seat_record.epoch && (has.is_some_and(is_unknown) || has_later_answers);
        if knows_more || hello.epoch > seat_record.epoch {
            // The browser's own data has been put back to an earlier day.
            self.saved_mut().begin_epoch(key, clock.max(hello.epoch.saturating_add(1)));
        }
    }

    fn queue(&mut self, key: Key, epoch: u64, list: Vec<Rc<Request>>) {
        let (Some(seat_record), Some(line)) = (self.saved.seat_record(key), self.lines.get_mut(&key)) else { return };
        let is_next = |request: &Request| {
            epoch == seat_record.epoch
                && request.number > seat_record.taken
                && request.number - seat_record.taken <= limits::BATCH as u32
        };
        line.inbox.retain(|(other, _), request| *other == seat_record.epoch && request.number > seat_record.taken);
        line.inbox.extend(list.into_iter().filter(|it| is_next(it)).map(|request| ((epoch, request.number), request)));
    }

    fn show_pointing(&mut self, pointing: Pointing, clock: u64) {
        self.pointing = Some((clock, pointing));
        self.lines.values_mut().for_each(|line| line.owes_pointing = true);
    }

    /// The game master points at a cell of the map.
    pub fn point(&mut self, at: Hex, now: u64) {
        let clock = self.clock.tick(now);
        self.show_pointing(Pointing { by: None, at }, clock);
    }

    /// The latest, while it lasts.
    pub fn pointing(&self, now: u64) -> Option<&Pointing> {
        self.pointing
            .as_ref()
            .filter(|(since, _)| within(limits::POINTING, Some(*since), self.clock.at(now)))
            .map(|(_, it)| it)
    }

    /// A relay has become ready, so the seats are told at once.
    pub fn connected(&mut self) {
        for line in self.lines.values_mut() {
            line.owes_beat = true;
            line.give_up_what_is_under_way();
        }
    }

    /// What is due to be published. Call it only while every [`crate::Write`] is saved.
    pub fn send(&mut self, now: u64, random: Random) -> Vec<Message> {
        let clock = self.clock.tick(now);
        if self.is_dirty {
            return Vec::new();
        }
        let mut messages = self.answer_the_door(clock, random);
        for seat_record in &self.saved.seat_records {
            let Some(line) = self.lines.get_mut(&seat_record.key) else { continue };
            let (epoch, mark) = (seat_record.epoch, seat_record.mark);
            line.views.note_saved(epoch);
            if let Some((from, patch)) = line.due(epoch, mark).and_then(|from| line.views.patch(from, mark)) {
                messages.extend(line.channel.seal(&ToSeat::Update { epoch, from, to: mark, patch }, clock, random));
                if line.lacking.take().is_some() {
                    line.sent.clear();
                }
                line.sent.truncate(UNDER_WAY);
                line.sent.push((epoch, mark, Some(clock)));
            }
            if let Some((_, pointing)) = self.pointing.as_ref().filter(|_| std::mem::take(&mut line.owes_pointing)) {
                messages.extend(line.channel.seal(&ToSeat::Pointing(pointing.clone()), clock, random));
            }
            if let Some((id, from)) = line.wants.take()
                && let Some(rest) = self.shared.pictures.get(&id).and_then(|picture| picture.as_str().get(from..))
            {
                let (piece, after) = rest.split_at(rest.len().min(limits::PICTURE_PIECE));
                let letter = ToSeat::Picture { id, from, piece: piece.to_owned(), is_last: after.is_empty() };
                messages.extend(line.channel.seal(&letter, clock, random));
            }
            if std::mem::take(&mut line.owes_beat) {
                let beat = ToSeat::Beat { echo: line.seats_clock, epoch, mark, received: line.received(seat_record) };
                messages.extend(line.channel.seal(&beat, clock, random));
            }
        }
        messages
    }
}
