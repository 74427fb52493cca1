//! Whether a player's action is done at once or held, and what the game master's answer does.

use super::Master;
use super::harms::likeliest_twins;
use super::questions::{Held, HoldReason, Question, QuestionKind};
use super::requests::{DONE, Taken};
use super::saved::SeatRecord;

use crate::access::{Viewer, held_people, with_criticals_drawn, with_parries_rolled};
use crate::actions::{acquires, attacker, made_by, mover, moves_the_turn, overrules};
use crate::letter::{Attempt, Outcome, Reason, Request};
use crate::{CommandRun, Key, Random, TurnStamp, limits};
use gambeson_rules::play::{Action, Command, Edit, Event, PackEdit, Refusal, Table, World};
use std::rc::Rc;

/// A step that came this shortly before another came with it.
const TOGETHER: u64 = 5_000;

/// Of 32 bits, the bias is far below what any number of games could show.
fn face(sides: u32, random: Random) -> u32 {
    random() % sides + 1
}

/// Refuses what no answer could allow.
fn check(
    seat_record: &SeatRecord,
    viewer: &Viewer,
    world: &World,
    attempt: &Attempt,
    minds_the_turn: bool,
) -> Result<(), Reason> {
    let action = &attempt.action;
    let visible = viewer.view(world);
    if seat_record.watches {
        return Err(Reason::GameMasterOnly);
    }
    // A move whose turn has passed is held, as an attack is.
    if minds_the_turn
        && moves_the_turn(action)
        && mover(action).is_none()
        && TurnStamp::of(&visible.world, action, None) != attempt.moment
    {
        return Err(Reason::TurnPassed);
    }
    viewer.permit(&visible, action)?;
    let (had, made) = (seat_record.characters.iter().filter(|id| world.character(id).is_ok()), made_by(action).count());
    if made > 0 && had.count() + made > limits::CHARACTERS {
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

fn is_out_of_turn(viewer: &Viewer, world: &World, attempt: &Attempt) -> bool {
    let stamp = TurnStamp::of(world, &attempt.action, attempt.shown.as_ref());
    let is_anothers = |stamp: &TurnStamp| !stamp.turn.as_ref().is_some_and(|turn| viewer.own.contains(turn));
    let acts = attacker(&attempt.action).is_some() || mover(&attempt.action).is_some();
    acts && (stamp != attempt.moment || stamp.as_ref().is_some_and(is_anothers))
}

fn takes_hold_of_a_foe(viewer: &Viewer, world: &World, action: &Action) -> bool {
    action.parts().into_iter().any(|part| {
        let covers = part.people().into_iter().flat_map(|who| world.character(who)).flat_map(|sheet| &sheet.covers);
        let had: Vec<_> = covers.filter_map(|cover| cover.held.as_ref()?.character.as_ref()).collect();
        held_people(part).any(|who| !had.contains(&who) && !viewer.party.contains(who))
    })
}

/// It spends or hands over all that is left.
fn as_far_as_it_goes(action: &Action, left: u32) -> Option<Action> {
    match action {
        Action::Edit(who, Edit::Pack(PackEdit::Count(what, ..0))) => Some(Action::Edit(
            who.clone(),
            Edit::Pack(PackEdit::Count(what.clone(), 0_i32.saturating_sub_unsigned(left))),
        )),
        Action::Hand { .. } => action.with_amount(left),
        _ => None,
    }
}

fn within_means(world: &World, action: &Action) -> Option<Action> {
    as_far_as_it_goes(action, 0)?;
    let Err(Refusal::NotEnough { left, .. }) = world.apply(action) else { return None };
    as_far_as_it_goes(action, left)
}

/// The requests just after a held one that add what it pays for.
fn bought_after<'a>(seat_record: &'a SeatRecord, held: &Held) -> Vec<&'a Rc<Request>> {
    let later = seat_record.behind.iter().skip_while(|request| request.number < held.request).zip(held.request + 1..);
    let is_bought = |(request, next): &(&Rc<Request>, u32)| {
        request.number == *next && request.attempt().is_some_and(|attempt| acquires(&attempt.action))
    };
    later.take_while(is_bought).map(|(request, _)| request).collect()
}

impl Master {
    pub(super) fn consider(
        &mut self,
        key: Key,
        request: u32,
        sent: &Attempt,
        table: &mut Table,
        now: u64,
        random: Random,
    ) -> Taken {
        let seat_record = self.saved.seat_record(key).ok_or(Reason::GameMasterOnly)?;
        let (world, viewer) = (table.world(), self.saved.viewer(seat_record));
        check(seat_record, &viewer, world, sent, true)?;
        let meant = viewer.as_meant(world, &sent.action, sent.shown.as_ref());
        let die = &mut |sides| face(sides, random);
        let action =
            with_criticals_drawn(world, &with_parries_rolled(world, &meant, die), sent.shown.as_ref(), &viewer, die);
        let attempt = Attempt { action: Rc::new(action), ..sent.clone() };

        let (twins, rest) = likeliest_twins(&attempt, &seat_record.harms);
        let defender = self.defender(key, &meant, sent.shown.as_ref(), world);
        let needs_no_leave = |part: &&Action| match part {
            Action::Roll(_) | Action::Edit(_, Edit::ReviseNotes(_) | Edit::Answer(..)) => true,
            Action::Edit(who, Edit::MakeCheck(check, _)) => self.is_save_awaited(key, who, check),
            _ => false,
        };
        let hold_reason = match &*sent.action {
            _ if !twins.is_empty() => HoldReason::SameHit,
            action if viewer.interrupts(world, action) => HoldReason::Interrupts,
            action if overrules(action) => HoldReason::Overrules,
            _ if is_out_of_turn(&viewer, world, sent) => HoldReason::OutOfTurn,
            action if takes_hold_of_a_foe(&viewer, world, action) => HoldReason::TakesHold,
            action if within_means(world, action).is_some() => HoldReason::NotEnough,
            action if action.parts().iter().any(|part| matches!(part, Action::Remove(_))) => HoldReason::Removes,
            action if self.saved.approves && !action.parts().iter().all(needs_no_leave) => HoldReason::EachOne,
            _ if defender.is_some() => HoldReason::Defence,
            _ => return self.carry_out(key, request, &attempt, true, table, now),
        };
        let before = seat_record
            .steps
            .last()
            .filter(|(earlier, _)| earlier + 1 == request && hold_reason == HoldReason::NotEnough);
        let bought = table.undoable().iter().find(|entry| {
            let is_it =
                before.is_some_and(|(_, number)| *number == entry.number) && entry.time.abs_diff(now) < TOGETHER;
            is_it && entry.action.as_deref().is_some_and(acquires)
        });
        let bought = bought.map(|entry| (entry.number, entry.change.events.clone()));
        let held = Held { hold_reason, request, attempt: Rc::new(attempt), twins, rest: rest.map(Rc::new), bought };
        let question = self.saved_mut().ask(key, QuestionKind::Held(Box::new(held)));
        if let Some(attacked) = defender.filter(|_| hold_reason == HoldReason::Defence) {
            self.ask_defence(&attacked, Some(question), table.world());
        }
        Ok((Outcome::Held, None))
    }

    /// The game master says yes. An attack, or stepping in, then stands though its turn has passed.
    pub(super) fn allow(&mut self, key: Key, held: &Held, table: &mut Table, now: u64, random: Random) -> Taken {
        let seat_record = self.saved.seat_record(key).ok_or(Reason::GameMasterOnly)?;
        let (world, viewer) = (table.world(), self.saved.viewer(seat_record));
        check(seat_record, &viewer, world, &held.attempt, held.hold_reason != HoldReason::Interrupts)?;
        let shown = held.attempt.shown.as_ref();
        let action = within_means(world, held.action()).filter(|_| held.hold_reason == HoldReason::NotEnough);
        let action = action.unwrap_or_else(|| {
            with_criticals_drawn(world, held.action(), shown, &viewer, &mut |sides| face(sides, random))
        });
        let attempt = Attempt { action: Rc::new(action), ..Attempt::clone(&held.attempt) };
        self.carry_out(key, held.request, &attempt, held.hold_reason != HoldReason::SameHit, table, now)
    }

    /// The game master says no, or the player takes it back.
    pub(super) fn decline(&mut self, key: Key, held: &Held, table: &mut Table, now: u64) -> Taken {
        let seat_record = self.saved_mut().seat_record_mut(key).ok_or(Reason::GameMasterOnly)?;
        match held.hold_reason {
            HoldReason::SameHit => {
                seat_record.harms.retain(|harmed| !held.twins.contains(harmed));
                let rest = Rc::clone(held.rest.as_ref().ok_or(Reason::SameHit)?);
                let attempt = Attempt { action: rest, events: Vec::new(), ..Attempt::clone(&held.attempt) };
                self.carry_out(key, held.request, &attempt, false, table, now)
            }
            HoldReason::NotEnough => {
                let bought: Vec<u32> = bought_after(seat_record, held).iter().map(|request| request.number).collect();
                seat_record.behind.retain(|request| !bought.contains(&request.number));
                bought.iter().for_each(|request| seat_record.answer(*request, Outcome::Refused(Reason::Unpaid)));
                let removal =
                    |(entry, _): &(u32, _)| CommandRun::run(table, Command::Correct(*entry, None), now).ok()?;
                Ok((Outcome::Refused(Reason::NotEnough), held.bought.as_ref().and_then(removal)))
            }
            HoldReason::Removes => {
                for part in held.action().parts() {
                    if let Action::Remove(who) = part {
                        seat_record.characters.remove(who);
                    }
                }
                DONE
            }
            HoldReason::EachOne
            | HoldReason::Overrules
            | HoldReason::Interrupts
            | HoldReason::OutOfTurn
            | HoldReason::TakesHold
            | HoldReason::Defence => Err(Reason::Declined),
        }
    }

    /// What a held request that spends too much was to pay for.
    pub fn purchases(&self, question: &Question) -> Vec<Event> {
        let held = question.held().filter(|held| held.hold_reason == HoldReason::NotEnough);
        let Some((held, seat_record)) = held.zip(self.saved.seat_record(question.seat)) else { return Vec::new() };
        let after = bought_after(seat_record, held).into_iter().filter_map(|request| request.attempt());
        held.bought
            .iter()
            .flat_map(|(_, events)| events)
            .chain(after.flat_map(|attempt| &attempt.events))
            .cloned()
            .collect()
    }
}
