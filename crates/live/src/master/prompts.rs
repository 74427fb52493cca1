//! Asking a player's phone for a decision, and taking its reply.

use super::Master;
use super::requests::{DONE, Taken};
use super::saved::SeatRecord;
use crate::access::Seen;
use crate::letter::{Attempt, Outcome, Reason};
use crate::{Defence, Key, Prompt, Random, Reply, Topic, TurnStamp};
use gambeson_rules::Delivery;
use gambeson_rules::dice::Roll;
use gambeson_rules::play::{Action, CheckSpec, FightAction, Initiative, Table, World};
use gambeson_rules::{Id, Name, Stage};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// A blow that waits for its target's defence.
#[derive(Clone, Debug, PartialEq)]
pub struct Attacked {
    pub who: Id,
    pub attacker: Id,
    pub weapon: Option<Name>,
    pub delivery: Delivery,
}

/// A prompt that does not follow from the seat's view.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Asked {
    pub prompt: Prompt,
    /// The question that holds another player's blow. Without one, a defence is for the game master's own.
    question: Option<u32>,
    /// That blow ends with its turn.
    turn: Option<TurnStamp>,
    pub defence: Option<Defence>,
}

impl Asked {
    fn is_for_own_blow(&self) -> bool {
        matches!(self.prompt.topic, Topic::Defence { .. }) && self.question.is_none()
    }
}

impl Master {
    /// Each decision that the table waits for, with the seat that is to make it.
    pub fn awaited(&self) -> impl Iterator<Item = (Key, &Prompt)> {
        let of_seat =
            |key: Key| self.lines.get(&key).into_iter().flat_map(|line| &line.views.prompts).map(move |it| (key, it));
        self.saved.seat_records.iter().flat_map(move |seat_record| of_seat(seat_record.key))
    }

    /// The player's defence against the game master's own blow, once they have replied.
    pub fn defence(&self) -> Option<(&Prompt, &Defence)> {
        let asked = self.saved.seat_records.iter().flat_map(|seat_record| &seat_record.asked);
        asked.filter(|asked| asked.is_for_own_blow()).find_map(|asked| Some((&asked.prompt, asked.defence.as_ref()?)))
    }

    pub(super) fn is_save_awaited(&self, key: Key, who: &Id, made: &CheckSpec) -> bool {
        let is_it = |topic: &Topic| matches!(topic, Topic::Save { check, .. } if check.purpose == made.purpose);
        self.awaited().any(|(seat, prompt)| seat == key && prompt.who == *who && is_it(&prompt.topic))
    }

    /// Of each player in the fight who has none.
    pub(super) fn ask_initiative(&mut self, id: &Id, world: &World) {
        let Ok(fight) = world.fight(id) else { return };
        for one in fight.combatants.iter().filter(|one| one.initiative.is_none() && world.fights_on(one)) {
            let prompt =
                Prompt { who: one.id.clone(), topic: Topic::Initiative { fight: id.clone(), round: fight.round } };
            let is_new = |seat_record: &&SeatRecord| seat_record.asked.iter().all(|asked| asked.prompt != prompt);
            let Some(key) = self.saved.seat_of(&one.id).filter(is_new).map(|seat_record| seat_record.key) else {
                continue;
            };
            let asked = Asked { prompt, question: None, turn: None, defence: None };
            self.saved_mut().seat_record_mut(key).into_iter().for_each(|it| it.asked.push(asked.clone()));
        }
    }

    /// Whether a player would be asked. Being asked would tell them of an attacker whom they do not see.
    pub fn would_ask(&self, attacked: &Attacked, world: &World) -> bool {
        let sees_attacker =
            |seat_record: &SeatRecord| self.saved.viewer(seat_record).sees(world, &attacked.attacker) > Seen::Not;
        self.saved.seat_of(&attacked.who).is_some_and(sees_attacker)
    }

    /// The other player whose roll this seat's one blow waits for.
    pub(super) fn defender(&self, key: Key, action: &Action, shown: Option<&Id>, world: &World) -> Option<Attacked> {
        let [strike] = action.strikes()[..] else { return None };
        let who = strike.target.clone().filter(|who| self.saved.seat_of(who).is_some_and(|seat| seat.key != key))?;
        let result = world.roll_result(strike, shown).ok()?.filter(|result| result.awaits_parry())?;
        Some(Attacked { who, attacker: result.attacker.id?, weapon: result.weapon, delivery: result.delivery })
            .filter(|it| self.would_ask(it, world))
    }

    pub(super) fn ask_defence(&mut self, attacked: &Attacked, question: Option<u32>, world: &World) -> Option<()> {
        let key = self.saved.seat_of(&attacked.who).filter(|_| self.would_ask(attacked, world))?.key;
        let attacker = world.name(&attacked.attacker).ok()?.clone();
        let turn = world.fight_of(&attacked.attacker).and_then(|(id, _)| TurnStamp::of_fight(world, id));
        let seat_record = self.saved_mut().seat_record_mut(key)?;
        seat_record.last_asked += 1;
        let topic = Topic::Defence {
            serial: seat_record.last_asked,
            attacker,
            weapon: attacked.weapon.clone(),
            delivery: attacked.delivery,
        };
        seat_record.asked.push(Asked {
            prompt: Prompt { who: attacked.who.clone(), topic },
            question,
            turn,
            defence: None,
        });
        Some(())
    }

    /// Whether a player has been asked to defend against the game master's own blow.
    pub fn awaits_own_defence(&self) -> bool {
        self.saved.seat_records.iter().flat_map(|seat_record| &seat_record.asked).any(Asked::is_for_own_blow)
    }

    /// That blow no longer waits.
    pub(super) fn withdraw_defence(&mut self) {
        if self.awaits_own_defence() {
            self.saved_mut().seat_records.iter_mut().for_each(|it| it.asked.retain(|asked| !asked.is_for_own_blow()));
        }
    }

    /// Nobody need answer it.
    pub(super) fn pass(&mut self, prompt: &Prompt) {
        for seat_record in self.saved_mut().seat_records.iter_mut().filter(|it| it.characters.contains(&prompt.who)) {
            seat_record.asked.retain(|asked| asked.prompt != *prompt);
            seat_record.passed.push(prompt.clone());
        }
    }

    /// Forgets the prompts that have been answered for, or whose moment is over.
    pub(super) fn drop_outdated_prompts(&mut self, world: &World) {
        let questions = &self.saved.questions;
        let holds = |asked: &Asked| match (&asked.prompt.topic, asked.question) {
            (Topic::Initiative { fight, round }, _) => world.fight(fight).is_ok_and(|fight| {
                let has_none = fight.combatant(&asked.prompt.who).is_some_and(|one| one.initiative.is_none());
                has_none && fight.stage != Stage::Over && fight.round == *round
            }),
            (_, Some(number)) => questions.iter().any(|question| question.number == number),
            (_, None) => {
                asked.turn.as_ref().is_none_or(|turn| TurnStamp::of_fight(world, &turn.fight).as_ref() == Some(turn))
            }
        };
        for SeatRecord { asked, characters, .. } in &mut self.saved.seat_records {
            self.is_dirty |= asked.extract_if(.., |it| !characters.contains(&it.prompt.who) || !holds(it)).count() > 0;
        }
    }

    pub(super) fn take_reply(
        &mut self,
        key: Key,
        request: u32,
        (prompt, reply): &(Prompt, Reply),
        table: &mut Table,
        now: u64,
        random: Random,
    ) -> Taken {
        let is_awaited = self.awaited().any(|awaited| awaited == (key, prompt));
        let (world, who) = (table.world(), &prompt.who);
        match (&prompt.topic, reply) {
            (Topic::Shield { .. }, Reply::Pass) => {
                is_awaited.then(|| self.pass(prompt));
                DONE
            }
            _ if !is_awaited => Err(Reason::Answered),
            (Topic::Initiative { fight, round: _ }, Reply::Initiative(roll)) => {
                let dice = roll.result(&world.rules().turns.initiative).map_err(|_| Reason::Impossible)?;
                let initiative = match roll {
                    Roll::Rolled(faces) => Initiative::Faces(faces.clone()),
                    _ => Initiative::Total(world.character(who)?.initiative_with(dice, world.rules())),
                };
                let action =
                    Rc::new(Action::Fight(fight.clone(), FightAction::Initiative(vec![(who.clone(), initiative)])));
                let attempt =
                    Attempt { action, shown: None, moment: None, view: 0, events: Vec::new(), overwritten: Vec::new() };
                // The same total as in the last round is no step, and is an answer all the same.
                self.carry_out(key, request, &attempt, true, table, now).inspect(|_| self.pass(prompt))
            }
            (Topic::Defence { delivery, .. }, Reply::Defence(defence)) => {
                let (rules, sheet) = (world.rules(), world.character(who)?);
                let is_theirs =
                    defence.with.as_ref().is_none_or(|with| sheet.defences(*delivery, rules).contains(with));
                defence.roll.result(&rules.check().dice).ok().filter(|_| is_theirs).ok_or(Reason::Impossible)?;
                self.take_defence(key, prompt, defence, table, now, random)
            }
            _ => Err(Reason::Impossible),
        }
    }

    fn take_defence(
        &mut self,
        key: Key,
        prompt: &Prompt,
        defence: &Defence,
        table: &mut Table,
        now: u64,
        random: Random,
    ) -> Taken {
        let seat_record = self.saved_mut().seat_record_mut(key).ok_or(Reason::GameMasterOnly)?;
        let asked = seat_record.asked.iter_mut().find(|asked| asked.prompt == *prompt).ok_or(Reason::Answered)?;
        asked.defence = Some(defence.clone());
        let number = asked.question;
        let Some(question) = self.saved.questions.extract_if(.., |it| Some(it.number) == number).next() else {
            return DONE;
        };
        let mut held = question.held().ok_or(Reason::Impossible)?.clone();
        let defended = held.action().with_parts(&mut |part| {
            let mut part = part.clone();
            let strikes = if let Action::Hit(strikes) = &mut part { &mut strikes[..] } else { &mut [] };
            for to_hit in strikes.iter_mut().filter_map(|strike| strike.to_hit.as_mut()) {
                (to_hit.defence, to_hit.parry) = (defence.with.clone(), Some(defence.roll.clone()));
            }
            part
        });
        Rc::make_mut(&mut held.attempt).action = Rc::new(defended);
        let taken = self.allow(question.seat, &held, table, now, random);
        Ok((Outcome::Done, self.answer(question.seat, held.request, taken, table)))
    }
}
