//! Putting what the player does in the outbox.

use super::Seat;
use crate::envelope::pack;
use crate::letter::{Ask, Attempt, Request};
use crate::prompt::due;
use crate::{Prompt, Reply, TurnStamp, limits};
use gambeson_rules::play::{Action, Edit, Event, LogEntry, Refusal, World};
use gambeson_rules::{Id, ValidationError};
use std::rc::Rc;

/// A damage that was typed while a blow fell travels as the total that the phone came to.
fn with_totals_as_shown(action: &Action, before: &World, after: &World) -> Action {
    action.with_parts(&mut |part| match part {
        Action::Edit(who, Edit::ReviseDamage { .. })
            if let (Ok(was), Ok(now)) = (before.character(who), after.character(who)) =>
        {
            Action::Edit(who.clone(), Edit::ReviseDamage { was: was.damage.clone(), now: now.damage.clone() })
        }
        other => other.clone(),
    })
}

impl Seat {
    /// Refuses what is not this player's to do, or cannot be done as things are shown.
    pub fn permit(&self, action: &Action) -> Result<(), Refusal> {
        if self.watches() {
            Err(Refusal::GameMasterOnly)
        } else {
            self.shown.viewer.permit(&self.shown.visible, action)
        }
    }

    /// Puts an action in the outbox, and gives what it is expected to do.
    pub fn ask(&mut self, action: &Action, shown: Option<&Id>, now: u64) -> Result<Vec<Event>, Refusal> {
        if let (Action::Import(records), false) = (action, self.watches()) {
            return self.import(records, now);
        }
        self.permit(action)?;
        let world = &self.shown.visible.world;
        let change = world.apply_in(shown, action)?;
        let after = world.after(&change);
        let overwritten = action.parts().into_iter().filter_map(|part| {
            let Action::Edit(who, edit) = part else { return None };
            Some((who.clone(), edit.between(after.character(who).ok()?, world.character(who).ok()?)?))
        });
        let is_one = action.parts().len() == 1;
        let attempt = Attempt {
            action: Rc::new(if is_one { with_totals_as_shown(action, world, &after) } else { action.clone() }),
            moment: TurnStamp::of(world, action, shown),
            shown: shown.cloned(),
            view: self.saved.mark.map_or(0, |mark| mark.number),
            events: change.events.clone(),
            overwritten: overwritten.collect(),
        };
        let request = self.request(Ask::Do(Box::new(attempt)), now)?;
        self.shown.add(&request);
        Ok(change.events)
    }

    /// Asks to take back [`Seat::last_step`], or one of [`Seat::short`].
    pub fn take_back(&mut self, request: u32, now: u64) -> Result<(), Refusal> {
        let is_it = |step: &LogEntry| step.number == request;
        if !self.latest_own_step().iter().any(is_it) && !self.short().iter().any(is_it) {
            return Err(Refusal::NotTheLatest);
        }
        self.request(Ask::TakeBack(request), now)?;
        self.shown = self.saved.shown();
        Ok(())
    }

    /// The held steps that spend more than is left by now. The player may take one back before the game master answers.
    pub fn short(&self) -> Vec<LogEntry> {
        let taken_back = self.saved.taken_back();
        let is_short = |number: u32| self.saved.view.heading.short.contains(&number) && !taken_back.contains(&number);
        let step = |request: &Rc<Request>| {
            let Attempt { action, events, .. } = request.attempt()?.clone();
            Some(LogEntry {
                number: request.number,
                time: request.time,
                action: Some(action),
                events,
                corrected: false,
                round: None,
            })
        };
        self.saved.held.iter().filter(|request| is_short(request.number)).filter_map(step).collect()
    }

    /// What the player is to decide, the most pressing first.
    pub fn prompts(&self) -> Vec<Prompt> {
        let confirmed = self.saved.view.log.iter().map(|told| (told.time, &told.events));
        let steps = confirmed.chain(self.shown.steps.iter().map(|step| (step.time, &step.events)));
        let story =
            steps.rev().flat_map(|(time, events)| events.iter().rev().map(move |event| (time, event))).collect();
        let mut prompts = self.saved.view.heading.prompts_with(due(&self.shown.visible.world, self.own(), &story));
        let is_replied =
            |prompt: &Prompt| self.saved.waiting().any(|it| matches!(&it.ask, Ask::Reply(reply) if reply.0 == *prompt));
        prompts.retain(|prompt| !is_replied(prompt) && self.saved.dismissed.is_none());
        prompts
    }

    pub fn reply(&mut self, prompt: &Prompt, reply: Reply, now: u64) -> Result<(), Refusal> {
        self.prompts().iter().find(|other| *other == prompt).ok_or(Refusal::RemovedMeanwhile)?;
        self.request(Ask::Reply(Box::new((prompt.clone(), reply))), now).map(drop)
    }

    pub(super) fn request(&mut self, ask: Ask, now: u64) -> Result<Rc<Request>, Refusal> {
        if self.waiting() >= limits::OUTBOX {
            return Err(ValidationError::TooMany(limits::OUTBOX).into());
        }
        let request = Rc::new(Request { number: self.saved.last_request + 1, time: now, ask });
        pack(&request, limits::REQUEST).ok_or(Refusal::TooLargeToSave(limits::REQUEST.inflated))?;
        let saved = self.saved_mut();
        saved.last_request = request.number;
        saved.outbox.push(Rc::clone(&request));
        Ok(request)
    }
}
