//! Taking each seat's requests: each once, and those on one character in the order in which they were made.

use super::Master;
use super::saved::SeatRecord;
use crate::letter::{Ask, Outcome, Reason, Request};
use crate::{CommandRun, Key, Random, Reply, limits};
use gambeson_rules::Id;
use gambeson_rules::play::Table;
use std::collections::BTreeSet;
use std::rc::Rc;

/// A seat that leaves this many answers unheard has no more requests taken.
const UNHEARD: usize = 4 * limits::BATCH;

/// What a request comes to.
pub(super) type Taken = Result<(Outcome, Option<CommandRun>), Reason>;

pub(super) const DONE: Taken = Ok((Outcome::Done, None));

impl Master {
    pub(super) fn take_request(&mut self, table: &mut Table, now: u64, random: Random) -> Option<CommandRun> {
        // First, so that harm which the game master has just dealt is known.
        self.refresh_views(table, now);
        if let Some((key, place)) = self.saved.seat_records.iter().find_map(|it| Some((it.key, self.first_free(it)?))) {
            let request = self.saved_mut().seat_record_mut(key)?.behind.remove(place);
            let taken = self.take(key, &request, table, now, random);
            return self.answer(key, request.number, taken, table);
        }
        let (key, request) = self.next_request()?;
        let line = self.lines.get(&key)?;
        let heard = line.heard;
        let is_taken_back = line.inbox.values().any(|later| later.ask == Ask::TakeBack(request.number));
        let blocked = self.blocked(self.saved.seat_record(key)?, usize::MAX);
        let must_wait = request.subjects().iter().any(|who| blocked.contains(who));
        let seat_record = self.saved_mut().seat_record_mut(key)?;
        seat_record.taken = request.number;
        seat_record.verdicts.retain(|verdict| (seat_record.epoch, verdict.serial) > heard);
        let taken = if is_taken_back {
            DONE
        } else if must_wait {
            seat_record.behind.push(Rc::clone(&request));
            Ok((Outcome::Held, None))
        } else {
            self.take(key, &request, table, now, random)
        };
        self.answer(key, request.number, taken, table)
    }

    fn take(&mut self, key: Key, request: &Request, table: &mut Table, now: u64, random: Random) -> Taken {
        match &request.ask {
            Ask::Do(attempt) => self.consider(key, request.number, attempt, table, now, random),
            Ask::TakeBack(earlier) => self.take_back(key, *earlier, table, now),
            Ask::Bring(sheets) => self.take_in(key, sheets, table, now),
            Ask::Reply(reply) => self.take_reply(key, request.number, reply, table, now, random),
        }
    }

    /// Those on whom a question of this seat waits, or one of the first `count` requests behind one.
    fn blocked<'a>(&'a self, seat_record: &'a SeatRecord, count: usize) -> BTreeSet<&'a Id> {
        let asked = self.saved.questions.iter().filter(|question| question.seat == seat_record.key);
        let behind = seat_record.behind.iter().take(count).flat_map(|request| request.subjects());
        asked.flat_map(|question| question.subjects()).chain(behind).collect()
    }

    /// The place of the first request that no longer has anything to wait behind.
    fn first_free(&self, seat_record: &SeatRecord) -> Option<usize> {
        seat_record.behind.first()?;
        let mut blocked = self.blocked(seat_record, 0);
        seat_record.behind.iter().position(|request| {
            let subjects = request.subjects();
            let is_free = !subjects.iter().any(|who| blocked.contains(who)) && !self.is_early(seat_record.key, request);
            blocked.extend(subjects);
            is_free
        })
    }

    /// Whether it was made on what follows a hidden turn, which the game master has yet to pass. To the phone, the
    /// wait looks like a slow line.
    fn is_early(&self, key: Key, request: &Request) -> bool {
        let Some(ahead) = self.lines.get(&key).map(|line| &line.views.ahead).filter(|it| !it.is_empty()) else {
            return false;
        };
        let gives_initiative = matches!(&request.ask, Ask::Reply(reply) if matches!(reply.1, Reply::Initiative(_)));
        let turn = request.attempt().and_then(|attempt| attempt.moment.as_ref()).map(|moment| &moment.fight);
        gives_initiative || request.subjects().into_iter().chain(turn).any(|id| ahead.contains(id))
    }

    /// Whether this player has acted, and waits for the game master to pass the turn of someone hidden.
    pub fn waits_for_a_hidden_turn(&self, seat: Key) -> bool {
        let next = self.lines.get(&seat).and_then(|line| line.inbox.values().next());
        let behind = self.saved.seat_record(seat).into_iter().flat_map(|it| &it.behind);
        behind.chain(next).any(|request| self.is_early(seat, request))
    }

    fn next_request(&mut self) -> Option<(Key, Rc<Request>)> {
        let seat_records = &self.saved.seat_records;
        let after_the_last = seat_records.iter().position(|it| Some(it.key) == self.served).map_or(0, |last| last + 1);
        let clock = self.clock.at(0);
        for seat_record in seat_records.iter().cycle().skip(after_the_last).take(seat_records.len()) {
            let (key, next) = (seat_record.key, (seat_record.epoch, seat_record.taken.saturating_add(1)));
            let Some(line) = self.lines.get(&key) else { continue };
            let unheard =
                seat_record.verdicts.iter().filter(|verdict| (seat_record.epoch, verdict.serial) > line.heard);
            let has_room = unheard.count() < UNHEARD && seat_record.behind.len() < limits::BEHIND;
            let is_due = line.inbox.get(&next).is_some_and(|request| has_room && !self.is_early(key, request));
            let line = self.lines.get_mut(&key)?;
            if is_due && line.requests.allows(limits::REQUEST_RATE, clock) {
                self.served = Some(key);
                return Some((key, line.inbox.remove(&next)?));
            }
        }
        None
    }

    pub(super) fn answer(&mut self, key: Key, request: u32, taken: Taken, table: &Table) -> Option<CommandRun> {
        let (outcome, step) = taken.unwrap_or_else(|reason| (Outcome::Refused(reason), None));
        self.saved_mut().seat_record_mut(key).into_iter().for_each(|it| it.answer(request, outcome.clone()));
        if step.is_some() {
            self.note_entries(table, Some(key));
        }
        step
    }
}
