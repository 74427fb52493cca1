//! What the game master decides about the table.

use super::Master;
use super::questions::QuestionKind;
use super::saved::{Relays, SeatRecord};
use super::sheets::put;
use super::{Attacked, JoinRequest, Restore};
use crate::invitation::are_relays;
use crate::keys::random_id;
use crate::letter::Dismissal;
use crate::{CommandRun, Key, Prompt, Random, Write, limits};
use gambeson_rules::merge::{Choice, Field, Merge};
use gambeson_rules::play::{Action, Command, Refusal, Table, World};
use gambeson_rules::{Id, Name, ValidationError};

/// Renewed links whose knocks are still told so.
const OLD_LINKS: usize = 8;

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
    Restore(Restore),
    /// The step with this number, which [`Master::undoable`] gives.
    Undo(u32),
    /// The entry with this number, which [`Master::redoable`] gives.
    Redo(u32),
    /// Of each player in this fight who has none.
    AskInitiative(Id),
    /// For the blow that the game master is entering, in place of any earlier one.
    AskDefence(Option<Attacked>),
    /// Nobody need answer it.
    Pass(Prompt),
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
        self.clock.tick(now);
        self.refresh_views(table, now);
        let mut step = None;
        match decision {
            Decision::Admit(key, admission) => self.admit(*key, *admission, table, now)?,
            Decision::Refuse(key) if self.saved.seat_record(*key).is_some() => return Err(Refusal::RemovedMeanwhile),
            Decision::Refuse(key) => self.saved_mut().dismiss(*key, Dismissal::Refused),
            Decision::Remove(key) => self.saved_mut().dismiss(*key, Dismissal::Removed),
            Decision::RenewLink => {
                let saved = self.saved_mut();
                saved.old_secrets.insert(0, std::mem::replace(&mut saved.secret, random_id(random)));
                saved.old_secrets.truncate(OLD_LINKS);
            }
            Decision::Give(who, to) => self.give(who, *to, table.world())?,
            Decision::OpenPlay(open) => self.saved_mut().open_play = *open,
            Decision::Approve(approves) => self.saved_mut().approves = *approves,
            Decision::Relays(relays) if are_relays(&relays.addresses) => self.saved_mut().relays = relays.clone(),
            Decision::Relays(_) => return Err(ValidationError::TooMany(limits::RELAYS).into()),
            Decision::Rename(name) => self.saved_mut().name = name.clone(),
            Decision::Yes(number) => step = self.settle(*number, Some(&[]), table, now, random)?,
            Decision::No(number) => step = self.settle(*number, None, table, now, random)?,
            Decision::Merge(number, answers) => step = self.settle(*number, Some(answers), table, now, random)?,
            Decision::Restore(restore) => {
                let command = self.restoring(restore, table);
                step = CommandRun::run(table, command, now)?;
            }
            Decision::Undo(number) => step = self.undo(*number, table, now)?,
            Decision::Redo(number) => step = self.redo(*number, table, now)?,
            Decision::AskInitiative(fight) => self.ask_initiative(fight, table.world()),
            Decision::AskDefence(attacked) => {
                self.withdraw_defence();
                attacked.iter().for_each(|attacked| _ = self.ask_defence(attacked, None, table.world()));
            }
            Decision::Pass(prompt) => self.pass(prompt),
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
        self.door.stir();
        Ok(self.finish(table, step, now))
    }

    /// The game master's characters that a knock says it has played, and that no seat has.
    pub fn returners<'a>(&self, knock: &'a JoinRequest, world: &World) -> Vec<&'a Id> {
        let is_free = |id: &&Id| world.character(id).is_ok_and(|one| !one.extra) && self.saved.seat_of(id).is_none();
        knock.returns_as.iter().take(limits::CHARACTERS).filter(is_free).collect()
    }

    /// What a knock most likely wants. Someone whose characters still have a seat is given that seat.
    pub fn usual_admission(&self, knock: &JoinRequest) -> Admission {
        match knock.returns_as.iter().find_map(|id| self.saved.seat_of(id)) {
            Some(old) => Admission::InPlaceOf(old.key),
            None if knock.watches => Admission::Spectator,
            None => Admission::Player,
        }
    }

    fn admit(&mut self, key: Key, admission: Admission, table: &Table, now: u64) -> Result<(), Refusal> {
        let knock = self.knocks(now).find(|knock| knock.key == key).ok_or(Refusal::RemovedMeanwhile)?;
        let returners: Vec<Id> = self.returners(knock, table.world()).into_iter().cloned().collect();
        let mut seat_record = SeatRecord::new(key, knock.name.clone(), admission == Admission::Spectator);
        seat_record.has_own_name = knock.watches && matches!(knock.name, Name::Own(_));
        let is_back = admission == self.usual_admission(knock) && !knock.watches;
        match admission {
            Admission::InPlaceOf(old) => {
                let old = self.saved.seat_record(old).ok_or(Refusal::RemovedMeanwhile)?;
                let (characters, has_own_name) = (old.characters.clone(), old.has_own_name);
                let new = SeatRecord::new(key, old.name.clone(), old.watches);
                seat_record = SeatRecord { characters, has_own_name, may_bring: is_back, ..new };
                let old = old.key;
                self.saved_mut().dismiss(old, Dismissal::Replaced);
            }
            _ if self.saved.seat_records.len() >= limits::SEATS => {
                return Err(ValidationError::TooMany(limits::SEATS).into());
            }
            Admission::Player | Admission::Spectator => {}
        }
        if is_back || admission == Admission::Player {
            seat_record.characters.extend(returners);
        }
        // Their phone has the log up to when they left.
        if is_back && !seat_record.characters.is_empty() {
            seat_record.window.after = table.head();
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
                    None => self.decline(question.seat, held, table, now),
                };
                self.answer(question.seat, held.request, taken, table)
            }
            (QuestionKind::Merge(sheets), Some(answers)) => {
                let merge: Merge = sheets.merge(table.world(), answers).ok_or(Refusal::NoSuchCharacter)?;
                let step = run(table, put(&sheets.who, merge.sheet().ok_or(Refusal::NeedsCriticalDetails)?))?;
                self.note_entries(table, Some(question.seat));
                step
            }
            (QuestionKind::Crossed(conflict), Some(_)) => {
                run(table, Action::Edit(conflict.who.clone(), conflict.offer.clone()))?
            }
            (_, None) => None,
        };
        self.saved_mut().questions.retain(|question| question.number != number);
        Ok(step)
    }
}
