//! Taking each seat's next request, once.

use super::Master;
use super::saved::{Harmed, Held, HoldReason, QuestionKind, SeatRecord};
use super::sheets::conflicts;
use crate::access::Viewer;
use crate::access::{
    moves_the_turn, overrules, played_entries, told_victims, turn_stamp_of, with_criticals_drawn, with_parries_rolled,
};
use crate::letter::{Ask, Attempt, EditConflict, Outcome, Reason, Request};
use crate::{CommandRun, Key, Random, limits};
use gambeson_rules::Id;
use gambeson_rules::hit::Harm;
use gambeson_rules::play::{Action, Command, Edit, Event, Report, Table, World};
use std::rc::Rc;

/// A seat that leaves this many answers unheard has no more requests taken.
const UNHEARD: usize = 4 * limits::BATCH;

/// What a request comes to.
pub(super) type Taken = Result<(Outcome, Option<CommandRun>), Reason>;

impl SeatRecord {
    /// `view` is the first to show it, for harm that the seat did not deal itself.
    pub(super) fn note_harm(&mut self, world: &World, view: Option<u32>) {
        for (id, character) in self.characters.iter().filter_map(|id| Some((id, world.character(id).ok()?))) {
            let damage = character.damage;
            let harmed = self.harm.entry(id.clone()).or_insert(Harmed { damage, since_view: 0 });
            if let Some(view) = view.filter(|_| damage.total() > harmed.damage.total()) {
                harmed.since_view = view;
            }
            harmed.damage = damage;
        }
    }
}

/// The ids of the characters that an action makes.
fn made_by(action: &Action) -> impl Iterator<Item = &Id> {
    action.parts().into_iter().filter_map(|part| match part {
        Action::Add(id, _) | Action::Duplicate { id, .. } => Some(id),
        _ => None,
    })
}

impl Master {
    pub(super) fn take_request(&mut self, table: &mut Table, now: u64, random: Random) -> Option<CommandRun> {
        // First, so that harm which the game master has just dealt is known.
        self.refresh_views(table, now);
        let (key, request) = self.next_request(now)?;
        let heard = self.lines.get(&key)?.heard;
        let seat_record = self.saved_mut().seat_record_mut(key)?;
        seat_record.taken = request.number;
        seat_record.verdicts.retain(|verdict| (seat_record.epoch, verdict.serial) > heard);
        let taken = match &request.ask {
            Ask::Do(attempt) => self.consider(key, request.number, attempt, table, now, random),
            Ask::TakeBack(earlier) => self.take_back(key, *earlier, table, now),
            Ask::Bring(sheets) => self.take_in(key, sheets, table, now),
        };
        self.answer(key, request.number, taken, table)
    }

    fn next_request(&mut self, now: u64) -> Option<(Key, Rc<Request>)> {
        let mut seat_records: Vec<&SeatRecord> = self.saved.seat_records.iter().collect();
        let after_the_last =
            seat_records.iter().position(|seat_record| Some(seat_record.key) == self.served).map_or(0, |last| last + 1);
        seat_records.rotate_left(after_the_last);
        seat_records.into_iter().find_map(|seat_record| {
            let line = self.lines.get_mut(&seat_record.key)?;
            let next = (seat_record.epoch, seat_record.taken.checked_add(1)?);
            let unheard =
                seat_record.verdicts.iter().filter(|verdict| (seat_record.epoch, verdict.serial) > line.heard).count();
            let is_due = line.inbox.contains_key(&next) && unheard < UNHEARD;
            let request =
                (is_due && line.requests.allows(limits::REQUEST_RATE, now)).then(|| line.inbox.remove(&next))??;
            self.served = Some(seat_record.key);
            Some((seat_record.key, request))
        })
    }

    pub(super) fn answer(&mut self, key: Key, request: u32, taken: Taken, table: &Table) -> Option<CommandRun> {
        let (outcome, step) = taken.unwrap_or_else(|reason| (Outcome::Refused(reason), None));
        if let Some(seat_record) = self.saved_mut().seat_record_mut(key) {
            seat_record.answer(request, outcome);
            seat_record.note_harm(table.world(), None);
        }
        step
    }

    fn consider(
        &mut self,
        key: Key,
        request: u32,
        sent: &Attempt,
        table: &mut Table,
        now: u64,
        random: Random,
    ) -> Taken {
        let seat_record = self.saved.seat_record(key).ok_or(Reason::GameMasterOnly)?;
        let world = table.world();
        let viewer = self.saved.viewer(seat_record);
        check(seat_record, &viewer, world, sent, true)?;
        let action =
            with_parries_rolled(world, &viewer.as_meant(world, &sent.action), &mut |sides| face(sides, random));
        let action =
            with_criticals_drawn(world, &action, sent.shown.as_ref(), &viewer, &mut |sides| face(sides, random));
        let attempt = Attempt { action: Rc::new(action), ..sent.clone() };

        let was_harmed = |who: &&Id| seat_record.harm.get(*who).is_some_and(|harmed| harmed.since_view > sent.view);
        let needs_no_leave =
            |part: &&Action| matches!(part, Action::Roll(_) | Action::Edit(_, Edit::ReviseNotes(_) | Edit::Answer(..)));
        let hold_reason = match &*sent.action {
            action if told_victims(action).iter().any(was_harmed) => HoldReason::SameHit,
            action if viewer.interrupts(world, action) => HoldReason::Interrupts,
            action if overrules(action) => HoldReason::Overrules,
            action if self.saved.approves && !action.parts().iter().all(needs_no_leave) => HoldReason::EachOne,
            _ => return self.carry_out(key, request, &attempt, table, now),
        };
        if self.saved.questions.iter().filter(|question| question.seat == key).count() >= limits::OUTBOX {
            return Err(Reason::OverLimit);
        }
        self.saved_mut().ask(key, QuestionKind::Held(Held { hold_reason, request, attempt: Rc::new(attempt) }));
        Ok((Outcome::Held, None))
    }

    /// The game master has allowed it. An attack, or stepping in, then stands though its turn has passed.
    pub(super) fn allow(&mut self, key: Key, held: &Held, table: &mut Table, now: u64, random: Random) -> Taken {
        let seat_record = self.saved.seat_record(key).ok_or(Reason::GameMasterOnly)?;
        let world = table.world();
        let minds_the_turn = moves_the_turn(held.action()) && held.hold_reason != HoldReason::Interrupts;
        let viewer = self.saved.viewer(seat_record);
        check(seat_record, &viewer, world, &held.attempt, minds_the_turn)?;
        let action =
            Rc::new(with_criticals_drawn(world, held.action(), held.attempt.shown.as_ref(), &viewer, &mut |sides| {
                face(sides, random)
            }));
        self.carry_out(key, held.request, &Attempt { action, ..Attempt::clone(&held.attempt) }, table, now)
    }

    fn carry_out(&mut self, key: Key, request: u32, attempt: &Attempt, table: &mut Table, now: u64) -> Taken {
        let before = table.world().clone();
        let Some(step) = CommandRun::run(
            table,
            Command::Do { action: Rc::clone(&attempt.action), shown: attempt.shown.clone() },
            now,
        )?
        else {
            return Ok((Outcome::Done, None));
        };
        let seat_record = self.saved_mut().seat_record_mut(key).ok_or(Reason::GameMasterOnly)?;
        seat_record.characters.extend(made_by(&attempt.action).cloned());
        seat_record.steps.push((request, table.head()));
        seat_record.steps.drain(..seat_record.steps.len().saturating_sub(limits::LOG));

        let shown = harm_to_own(seat_record, &attempt.action, &attempt.events);
        let dealt = harm_to_own(seat_record, &attempt.action, &step.commit.change.events);
        let crossed = conflicts(attempt, &seat_record.characters, &before, table.world());
        // A player who takes the game master's value leaves them nothing to decide.
        let parts = attempt.action.parts();
        let is_taken = |it: &EditConflict| {
            parts.iter().any(|part| matches!(part, Action::Edit(who, edit) if (who, edit) == (&it.who, &it.offer)))
        };
        self.saved.questions.retain(|question| !matches!(&question.kind, QuestionKind::Crossed(it) if is_taken(it)));
        for conflict in &crossed {
            self.saved.ask(key, QuestionKind::Crossed(Box::new(conflict.clone())));
        }
        let outcome = match crossed.is_empty() {
            false => Outcome::Crossed(crossed),
            true if shown != dealt => Outcome::Differed { shown, dealt },
            true => redrawn(&attempt.events, &step.commit.change.events).unwrap_or(Outcome::Done),
        };
        Ok((outcome, Some(step)))
    }

    /// As a correction, which may change no later step.
    fn take_back(&mut self, key: Key, request: u32, table: &mut Table, now: u64) -> Taken {
        let is_it = |kind: &QuestionKind| matches!(kind, QuestionKind::Held(held) if held.request == request);
        if let Some(place) = self.saved.questions.iter().position(|it| it.seat == key && is_it(&it.kind)) {
            self.saved_mut().questions.remove(place);
            self.answer(key, request, Ok((Outcome::Done, None)), table);
            return Ok((Outcome::Done, None));
        }
        let seat_record = self.saved_mut().seat_record_mut(key).ok_or(Reason::GameMasterOnly)?;
        let stands = |entry: u32| played_entries(table).iter().any(|played| played.log_entry.number == entry);
        let Some(place) = seat_record.steps.iter().position(|(other, _)| *other == request) else {
            // It was refused or changed nothing, unless it is too old to be listed.
            let is_too_old = seat_record.steps.len() == limits::LOG && seat_record.steps[0].0 > request;
            return if is_too_old { Err(Reason::TooLate) } else { Ok((Outcome::Done, None)) };
        };
        let entry = seat_record.steps[place].1;
        let is_answer = |action: &Action| matches!(action, Action::Edit(_, Edit::Answer(..)));
        // Or a check that was asked for could be rolled until it succeeds.
        if table.undoable().iter().any(|step| step.number == entry && step.action.as_deref().is_some_and(is_answer)) {
            return Err(Reason::GameMasterOnly);
        }
        let is_last = seat_record.steps[place + 1..].iter().all(|(_, later)| !stands(*later));
        if !is_last
            || has_been_played_on(entry, table)
            || !table.preview_correction(entry, None).is_ok_and(|correction| correction.differences.len() == 1)
        {
            return Err(Reason::TooLate);
        }
        Ok((Outcome::Done, CommandRun::run(table, Command::Correct(entry, None), now)?))
    }
}

fn check(
    seat_record: &SeatRecord,
    viewer: &Viewer,
    world: &World,
    attempt: &Attempt,
    minds_the_turn: bool,
) -> Result<(), Reason> {
    let action = &attempt.action;
    let view = viewer.view(world).world;
    if seat_record.watches {
        return Err(Reason::GameMasterOnly);
    }
    if minds_the_turn && turn_stamp_of(&view, action, attempt.shown.as_ref()) != attempt.moment {
        return Err(Reason::TurnPassed);
    }
    viewer.permit(&view, action)?;
    let made = made_by(action).count();
    if made > 0
        && seat_record.characters.iter().filter(|id| world.character(id).is_ok()).count() + made > limits::CHARACTERS
    {
        return Err(Reason::OverLimit);
    }
    // A new character or item must not take the place of someone else's.
    let takes_a_place = |part: &Action| match part {
        Action::Give { to, id, .. } => world.character(to).is_ok_and(|taker| taker.gear(id).is_some()),
        _ => false,
    };
    let is_taken = made_by(action).any(|id| world.name(id).is_ok() || viewer.party.contains(id));
    if is_taken || action.parts().into_iter().any(takes_a_place) { Err(Reason::Impossible) } else { Ok(()) }
}

/// Whether the step handed the turn on, and someone has acted since. They would have that turn twice.
fn has_been_played_on(entry: u32, table: &Table) -> bool {
    let log_entries = played_entries(table)
        .into_iter()
        .map(|played| played.log_entry)
        .take_while(|log_entry| log_entry.number >= entry);
    let actions: Vec<_> = log_entries.filter_map(|log_entry| log_entry.action).collect();
    let is_play = |part: &&Action| matches!(part, Action::Hit(_) | Action::Miss { .. } | Action::Fight(..));
    let has_play = |later: &[Rc<Action>]| later.iter().any(|action| action.parts().iter().any(is_play));
    actions.split_last().is_some_and(|(own, later)| moves_the_turn(own) && has_play(later))
}

/// One for each strike, and `None` for one that missed.
fn blows(events: &[Event]) -> impl Iterator<Item = Option<&Report>> {
    events.iter().filter(|event| event.is_blow()).map(Event::report)
}

fn redrawn(shown: &[Event], dealt: &[Event]) -> Option<Outcome> {
    let criticals = |events: &[Event]| Vec::from_iter(blows(events).map(|report| Some(report?.rolled_attack.critical)));
    let (asked, drawn) = criticals(shown)
        .into_iter()
        .zip(criticals(dealt))
        .filter_map(|(asked, drawn)| asked.zip(drawn))
        .find(|(asked, drawn)| asked != drawn)?;
    Some(Outcome::Redrawn { asked: asked?, drawn })
}

fn harm_to_own(seat_record: &SeatRecord, action: &Action, events: &[Event]) -> Harm {
    let dealt = action.strikes().into_iter().zip(blows(events));
    let own = dealt.filter(|(strike, _)| strike.target.as_ref().is_some_and(|id| seat_record.characters.contains(id)));
    own.filter_map(|(_, report)| report?.impact.as_ref()).fold(Harm::default(), |sum, impact| sum.plus(impact.harm))
}

/// Of 32 bits, the bias is far below what any number of games could show.
fn face(sides: u32, random: Random) -> u32 {
    random() % sides + 1
}
