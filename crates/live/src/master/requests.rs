//! Taking each seat's next request, once.

use super::Master;
use super::ledger::{Chair, Doubt, Harmed, Held, Matter};
use super::sheets::crossings;
use crate::letter::{Ask, Attempt, Crossing, Outcome, Reason, Request};
use crate::{Key, Random, Step, limits};
use gambeson_rules::hit::Harm;
use gambeson_rules::play::{Action, Command, Edit, Event, Report, Sight, Table, World};
use gambeson_rules::{Damage, Id};
use std::rc::Rc;

/// A seat that leaves this many answers unheard has no more requests taken.
const UNHEARD: usize = 4 * limits::BATCH;

/// What a request comes to.
pub(super) type Taken = Result<(Outcome, Option<Step>), Reason>;

impl Chair {
    /// `view` is the first to show it, for harm that the seat did not deal itself.
    pub(super) fn note_harm(&mut self, world: &World, view: Option<u32>) {
        let sum = |damage: Damage| u64::from(damage.wounds) + u64::from(damage.bruises) + u64::from(damage.critical);
        for (id, character) in self.characters.iter().filter_map(|id| Some((id, world.character(id).ok()?))) {
            let damage = character.damage;
            let harmed = self.harm.entry(id.clone()).or_insert(Harmed { damage, since_view: 0 });
            if let Some(view) = view.filter(|_| sum(damage) > sum(harmed.damage)) {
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
    pub(super) fn take_request(&mut self, table: &mut Table, now: u64, random: Random) -> Option<Step> {
        // First, so that harm which the game master has just dealt is known.
        self.refresh_views(table, now);
        let (key, request) = self.next_request(now)?;
        let heard = self.lines.get(&key)?.heard;
        let chair = self.ledger_mut().chair_mut(key)?;
        chair.taken = request.number;
        chair.verdicts.retain(|verdict| (chair.epoch, verdict.serial) > heard);
        let taken = match &request.ask {
            Ask::Do(attempt) => self.consider(key, request.number, attempt, table, now, random),
            Ask::TakeBack(earlier) => self.take_back(key, *earlier, table, now),
            Ask::Bring(sheets) => self.take_in(key, sheets, table, now),
        };
        self.answer(key, request.number, taken, table)
    }

    fn next_request(&mut self, now: u64) -> Option<(Key, Rc<Request>)> {
        let mut chairs: Vec<&Chair> = self.ledger.chairs.iter().collect();
        let after_the_last = chairs.iter().position(|chair| Some(chair.key) == self.served).map_or(0, |last| last + 1);
        chairs.rotate_left(after_the_last);
        chairs.into_iter().find_map(|chair| {
            let line = self.lines.get_mut(&chair.key)?;
            let next = (chair.epoch, chair.taken.checked_add(1)?);
            let unheard = chair.verdicts.iter().filter(|verdict| (chair.epoch, verdict.serial) > line.heard).count();
            let is_due = line.inbox.contains_key(&next) && unheard < UNHEARD;
            let request =
                (is_due && line.requests.allows(limits::REQUEST_RATE, now)).then(|| line.inbox.remove(&next))??;
            self.served = Some(chair.key);
            Some((chair.key, request))
        })
    }

    pub(super) fn answer(&mut self, key: Key, request: u32, taken: Taken, table: &Table) -> Option<Step> {
        let (outcome, step) = taken.unwrap_or_else(|reason| (Outcome::Refused(reason), None));
        if let Some(chair) = self.ledger_mut().chair_mut(key) {
            chair.answer(request, outcome);
            chair.note_harm(table.world(), None);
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
        let chair = self.ledger.chair(key).ok_or(Reason::GameMasterOnly)?;
        let world = table.world();
        let sight = self.ledger.sight(chair);
        check(chair, &sight, world, sent, true)?;
        let action = world.with_parries_rolled(&sight.as_meant(world, &sent.action), &mut |sides| face(sides, random));
        let action = world.with_criticals_drawn(&action, &sight, &mut |sides| face(sides, random));
        let attempt = Attempt { action: Rc::new(action), ..sent.clone() };

        let was_harmed = |who: &&Id| chair.harm.get(*who).is_some_and(|harmed| harmed.since_view > sent.view);
        let needs_no_leave = |part: &&Action| {
            matches!(
                part,
                Action::Roll(_) | Action::Edit(_, Edit::ReviseNotes { .. } | Edit::Notes(_) | Edit::Answer(..))
            )
        };
        let doubt = match &*sent.action {
            action if action.told_victims().iter().any(was_harmed) => Doubt::SameHit,
            action if sight.interrupts(world, action) => Doubt::Interrupts,
            action if action.overrules() => Doubt::Overrules,
            action if self.ledger.approves && !action.parts().iter().all(needs_no_leave) => Doubt::EachOne,
            _ => return self.carry_out(key, request, &attempt, table, now),
        };
        if self.ledger.questions.iter().filter(|question| question.seat == key).count() >= limits::OUTBOX {
            return Err(Reason::OverLimit);
        }
        self.ledger_mut().ask(key, Matter::Held(Held { doubt, request, attempt: Rc::new(attempt) }));
        Ok((Outcome::Held, None))
    }

    /// The game master has allowed it. An attack, or stepping in, then stands though its turn has passed.
    pub(super) fn allow(&mut self, key: Key, held: &Held, table: &mut Table, now: u64, random: Random) -> Taken {
        let chair = self.ledger.chair(key).ok_or(Reason::GameMasterOnly)?;
        let world = table.world();
        let minds_the_turn = held.action().moves_the_turn() && held.doubt != Doubt::Interrupts;
        let sight = self.ledger.sight(chair);
        check(chair, &sight, world, &held.attempt, minds_the_turn)?;
        let action = Rc::new(world.with_criticals_drawn(held.action(), &sight, &mut |sides| face(sides, random)));
        self.carry_out(key, held.request, &Attempt { action, ..Attempt::clone(&held.attempt) }, table, now)
    }

    fn carry_out(&mut self, key: Key, request: u32, attempt: &Attempt, table: &mut Table, now: u64) -> Taken {
        let before = table.world().clone();
        let Some(step) = Step::run(table, Command::Do(Rc::clone(&attempt.action)), now)? else {
            return Ok((Outcome::Done, None));
        };
        let chair = self.ledger_mut().chair_mut(key).ok_or(Reason::GameMasterOnly)?;
        chair.characters.extend(made_by(&attempt.action).cloned());
        chair.steps.push((request, table.head()));
        chair.steps.drain(..chair.steps.len().saturating_sub(limits::LOG));

        let shown = harm_to_own(chair, &attempt.action, &attempt.events);
        let dealt = harm_to_own(chair, &attempt.action, &step.commit.change.events);
        let crossed = crossings(attempt, &chair.characters, &before, table.world());
        // A player who takes the game master's value leaves them nothing to decide.
        let parts = attempt.action.parts();
        let is_taken = |it: &Crossing| {
            parts.iter().any(|part| matches!(part, Action::Edit(who, edit) if (who, edit) == (&it.who, &it.offer)))
        };
        self.ledger.questions.retain(|question| !matches!(&question.matter, Matter::Crossed(it) if is_taken(it)));
        for crossing in &crossed {
            self.ledger.ask(key, Matter::Crossed(Box::new(crossing.clone())));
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
        let is_it = |matter: &Matter| matches!(matter, Matter::Held(held) if held.request == request);
        if let Some(place) = self.ledger.questions.iter().position(|it| it.seat == key && is_it(&it.matter)) {
            self.ledger_mut().questions.remove(place);
            self.answer(key, request, Ok((Outcome::Done, None)), table);
            return Ok((Outcome::Done, None));
        }
        let chair = self.ledger_mut().chair_mut(key).ok_or(Reason::GameMasterOnly)?;
        let stands = |entry: u32| table.episodes().iter().any(|episode| episode.deed.number == entry);
        let Some(place) = chair.steps.iter().position(|(other, _)| *other == request) else {
            // It was refused or changed nothing, unless it is too old to be listed.
            let is_too_old = chair.steps.len() == limits::LOG && chair.steps[0].0 > request;
            return if is_too_old { Err(Reason::TooLate) } else { Ok((Outcome::Done, None)) };
        };
        let entry = chair.steps[place].1;
        let is_answer = |action: &Action| matches!(action.itself(), Action::Edit(_, Edit::Answer(..)));
        // Or a check that was asked for could be rolled until it succeeds.
        if table.undoable().iter().any(|step| step.number == entry && step.action.as_deref().is_some_and(is_answer)) {
            return Err(Reason::GameMasterOnly);
        }
        let is_last = chair.steps[place + 1..].iter().all(|(_, later)| !stands(*later));
        if !is_last
            || has_been_played_on(entry, table)
            || !table.rehearse(entry, None).is_ok_and(|rehearsal| rehearsal.differences.len() == 1)
        {
            return Err(Reason::TooLate);
        }
        Ok((Outcome::Done, Step::run(table, Command::Correct(entry, None), now)?))
    }
}

fn check(chair: &Chair, sight: &Sight, world: &World, attempt: &Attempt, minds_the_turn: bool) -> Result<(), Reason> {
    let action = &attempt.action;
    let view = sight.view(world);
    if chair.watches {
        return Err(Reason::GameMasterOnly);
    }
    if minds_the_turn && view.moment_of(action) != attempt.moment {
        return Err(Reason::TurnPassed);
    }
    sight.permit(&view, action)?;
    let made = made_by(action).count();
    if made > 0 && chair.characters.iter().filter(|id| world.character(id).is_ok()).count() + made > limits::CHARACTERS
    {
        return Err(Reason::OverLimit);
    }
    // A new character or item must not take the place of someone else's.
    let takes_a_place = |part: &Action| match part {
        Action::Give { to, id, .. } => world.character(to).is_ok_and(|taker| taker.gear(id).is_some()),
        _ => false,
    };
    let is_taken = made_by(action).any(|id| world.name(id).is_ok() || sight.party.contains(id));
    if is_taken || action.parts().into_iter().any(takes_a_place) { Err(Reason::Impossible) } else { Ok(()) }
}

/// Whether the step handed the turn on, and someone has acted since. They would have that turn twice.
fn has_been_played_on(entry: u32, table: &Table) -> bool {
    let deeds = table.episodes().into_iter().map(|episode| episode.deed).take_while(|deed| deed.number >= entry);
    let actions: Vec<_> = deeds.filter_map(|deed| deed.action).collect();
    let is_play = |part: &&Action| matches!(part, Action::Hit(_) | Action::Miss { .. } | Action::Fight(..));
    let has_play = |later: &[Rc<Action>]| later.iter().any(|action| action.parts().iter().any(is_play));
    actions.split_last().is_some_and(|(own, later)| own.moves_the_turn() && has_play(later))
}

/// One for each strike, and `None` for one that missed.
fn blows(events: &[Event]) -> impl Iterator<Item = Option<&Report>> {
    events.iter().filter(|event| event.is_blow()).map(Event::report)
}

fn redrawn(shown: &[Event], dealt: &[Event]) -> Option<Outcome> {
    let criticals = |events: &[Event]| Vec::from_iter(blows(events).map(|report| Some(report?.swing.critical)));
    let (asked, drawn) = criticals(shown)
        .into_iter()
        .zip(criticals(dealt))
        .filter_map(|(asked, drawn)| asked.zip(drawn))
        .find(|(asked, drawn)| asked != drawn)?;
    Some(Outcome::Redrawn { asked: asked?, drawn })
}

fn harm_to_own(chair: &Chair, action: &Action, events: &[Event]) -> Harm {
    let dealt = action.strikes().into_iter().zip(blows(events));
    let own = dealt.filter(|(strike, _)| strike.target.as_ref().is_some_and(|id| chair.characters.contains(id)));
    own.filter_map(|(_, report)| report?.impact.as_ref()).fold(Harm::default(), |sum, impact| sum.plus(impact.harm))
}

/// Of 32 bits, the bias is far below what any number of games could show.
fn face(sides: u32, random: Random) -> u32 {
    random() % sides + 1
}
