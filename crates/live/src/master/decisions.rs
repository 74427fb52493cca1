//! What the game master decides about the table.

use super::Master;
use super::saved::{HoldReason, QuestionKind, Relays, Restored, SeatRecord};
use super::sheets::put;
use crate::invitation::are_relays;
use crate::keys::random_id;
use crate::letter::{Dismissal, Reason};
use crate::{CommandRun, Key, Random, Write, limits};
use gambeson_rules::merge::{Choice, Field, Merge};
use gambeson_rules::play::{Action, Command, Refusal, Table, World};
use gambeson_rules::{Id, Name, ValidationError};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Admission {
    Player,
    Spectator,
    /// They get this seat and its characters.
    InPlaceOf(Key),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Decision {
    Admit(Key, Admission),
    Refuse(Key),
    Remove(Key),
    /// Whoever has only the old link can no longer knock.
    RenewLink,
    /// To a seat, or with none back to the game master.
    Give(Id, Option<Key>),
    OpenPlay(bool),
    /// See each action before it applies.
    Approve(bool),
    Relays(Relays),
    Rename(Name),
    /// To the question with this number: allow the action, or take the other value.
    Yes(u32),
    /// Decline the action, or let the value stand.
    No(u32),
    Merge(u32, Vec<(Field, Choice)>),
    /// Runs the import of a backup that was made at this time, and begins a new epoch.
    Restore(Command, u64),
    Close,
}

impl Master {
    /// A refusal leaves everything as it was.
    pub fn decide(
        &mut self,
        decision: &Decision,
        table: &mut Table,
        now: u64,
        random: Random,
    ) -> Result<Option<Write>, Refusal> {
        self.refresh_views(table, now);
        let mut step = None;
        match decision {
            Decision::Admit(key, admission) => self.admit(*key, *admission, table.world(), now)?,
            Decision::Refuse(key) if self.saved.seat_record(*key).is_some() => return Err(Refusal::RemovedMeanwhile),
            Decision::Refuse(key) => self.saved_mut().dismiss(*key, Dismissal::Refused),
            Decision::Remove(key) => self.saved_mut().dismiss(*key, Dismissal::Removed),
            Decision::RenewLink => self.saved_mut().secret = random_id(random),
            Decision::Give(who, to) => self.give(who, *to, table.world())?,
            Decision::OpenPlay(open) => self.saved_mut().open_play = *open,
            Decision::Approve(approves) => self.saved_mut().approves = *approves,
            Decision::Relays(relays) if are_relays(&relays.addresses) => self.saved_mut().relays = relays.clone(),
            Decision::Relays(_) => return Err(ValidationError::TooMany(limits::RELAYS).into()),
            Decision::Rename(name) => self.saved_mut().name = name.clone(),
            Decision::Yes(number) => step = self.settle(*number, Some(&[]), table, now, random)?,
            Decision::No(number) => step = self.settle(*number, None, table, now, random)?,
            Decision::Merge(number, answers) => step = self.settle(*number, Some(answers), table, now, random)?,
            Decision::Restore(command, made) => {
                step = CommandRun::run(table, command.clone(), now)?;
                self.begin_epochs(table.world(), *made, now);
            }
            Decision::Close => {
                let saved = self.saved_mut();
                saved.closed = Some(now);
                saved
                    .seat_records
                    .clone()
                    .iter()
                    .for_each(|seat_record| saved.dismiss(seat_record.key, Dismissal::Closed));
            }
        }
        self.callers.iter_mut().for_each(|caller| caller.is_owed = true);
        Ok(self.finish(table, step, now))
    }

    /// The character of the game master's that a knock says it is, if no other seat has them.
    pub fn returner<'a>(&self, knock: &'a super::JoinRequest, world: &World) -> Option<&'a Id> {
        let is_free = |id: &Id| self.saved.seat_records.iter().all(|seat_record| !seat_record.characters.contains(id));
        knock.returns_as.as_ref().filter(|id| world.character(id).is_ok_and(|one| !one.extra) && is_free(id))
    }

    fn admit(&mut self, key: Key, admission: Admission, world: &World, now: u64) -> Result<(), Refusal> {
        let knock = self.knocks(now).find(|knock| knock.key == key).ok_or(Refusal::RemovedMeanwhile)?;
        let mut seat_record = SeatRecord::new(key, knock.name.clone(), admission == Admission::Spectator);
        match admission {
            Admission::InPlaceOf(old) => {
                let old = self.saved.seat_record(old).ok_or(Refusal::RemovedMeanwhile)?;
                seat_record = SeatRecord::new(key, old.name.clone(), old.watches);
                seat_record.characters = old.characters.clone();
                seat_record.may_bring = false;
                let old = old.key;
                self.saved_mut().dismiss(old, Dismissal::Replaced);
            }
            _ if self.saved.seat_records.len() >= limits::SEATS => {
                return Err(ValidationError::TooMany(limits::SEATS).into());
            }
            Admission::Player => seat_record.characters.extend(self.returner(knock, world).cloned()),
            Admission::Spectator => {}
        }
        self.saved_mut().seat_records.push(seat_record);
        Ok(())
    }

    fn give(&mut self, who: &Id, to: Option<Key>, world: &World) -> Result<(), Refusal> {
        world.character(who)?;
        to.iter().try_for_each(|key| self.saved.seat_record(*key).map(drop).ok_or(Refusal::RemovedMeanwhile))?;
        for seat_record in &mut self.saved_mut().seat_records {
            seat_record.characters.remove(who);
            if Some(seat_record.key) == to {
                seat_record.characters.insert(who.clone());
                seat_record.watches = false;
            }
        }
        Ok(())
    }

    /// Without `answers`, the answer is no.
    fn settle(
        &mut self,
        number: u32,
        answers: Option<&[(Field, Choice)]>,
        table: &mut Table,
        now: u64,
        random: Random,
    ) -> Result<Option<CommandRun>, Refusal> {
        let question = self.saved.questions.iter().find(|question| question.number == number);
        let question = question.ok_or(Refusal::RemovedMeanwhile)?.clone();
        let run = |table: &mut Table, action: Action| CommandRun::run(table, Command::from(action), now);
        let step = match (&question.kind, answers) {
            (QuestionKind::Held(held), answers) => {
                let taken = match answers {
                    Some(_) => self.allow(question.seat, held, table, now, random),
                    None => {
                        Err(if held.hold_reason == HoldReason::SameHit { Reason::SameHit } else { Reason::Declined })
                    }
                };
                self.answer(question.seat, held.request, taken, table)
            }
            (QuestionKind::Merge(sheets), Some(answers)) => {
                let merge: Merge = sheets.merge(table.world(), answers).ok_or(Refusal::NoSuchCharacter)?;
                run(table, put(&sheets.who, merge.sheet().ok_or(Refusal::NeedsCriticalDetails)?))?
            }
            (QuestionKind::Crossed(conflict), Some(_)) => {
                run(table, Action::Edit(conflict.who.clone(), conflict.offer.clone()))?
            }
            (_, None) => None,
        };
        self.saved_mut().questions.retain(|question| question.number != number);
        Ok(step)
    }

    fn begin_epochs(&mut self, world: &World, made: u64, now: u64) {
        let saved = self.saved_mut();
        for seat_record in saved.seat_records.clone() {
            let sheets =
                seat_record.characters.iter().filter_map(|id| Some((id.clone(), Rc::clone(world.character(id).ok()?))));
            saved.begin_epoch(seat_record.key, now, Some(Restored { time: made, sheets: sheets.collect() }));
        }
    }
}
