//! Carrying out a player's action, and telling them how it differed from their preview.

use super::Master;
use super::questions::QuestionKind;
use super::requests::{DONE, Taken};
use super::sheets::conflicts;
use crate::actions::{hands_the_turn_on, made_by};
use crate::letter::{Attempt, EditConflict, Outcome, Reason};
use crate::{CommandRun, Key, limits};
use gambeson_rules::Lost;
use gambeson_rules::hit::Harm;
use gambeson_rules::play::{Action, Command, Edit, Event, Report, Table, World};
use gambeson_rules::{Damage, Id};
use std::collections::BTreeSet;
use std::rc::Rc;

/// A total that was typed stands as that total, whatever the damage has become. Also gives each damage that it so sets
/// aside.
fn with_totals_standing(world: &World, action: &Action) -> (Action, Vec<(Id, Damage)>) {
    let mut set_aside = Vec::new();
    let action = action.with_parts(&mut |part| {
        let Action::Edit(who, Edit::ReviseDamage { was, now }) = part else { return part.clone() };
        let Ok(has) = world.character(who).map(|sheet| sheet.damage.clone()) else { return part.clone() };
        let mut crosses = false;
        let mut total = |of: &dyn Fn(&Damage) -> u32| {
            crosses |= of(was) != of(now) && of(&has) != of(was) && of(&has) != of(now);
            if of(was) == of(now) { of(&has) } else { of(now) }
        };
        let mut stands = Damage::new(total(&|it| it.wounds), total(&|it| it.bruises));
        for Lost { pool, part, points: _ } in [was, now, &has].into_iter().flat_map(|damage| &damage.lost) {
            stands.set(*pool, part.as_ref(), total(&|it| it.on(*pool, part.as_ref())));
        }
        set_aside.extend(crosses.then(|| (who.clone(), has.clone())));
        Action::Edit(who.clone(), Edit::ReviseDamage { was: has, now: stands })
    });
    (action, set_aside)
}

impl Master {
    /// Unless `totals_stand`, a typed damage counts as the harm that it adds.
    pub(super) fn carry_out(
        &mut self,
        key: Key,
        request: u32,
        attempt: &Attempt,
        totals_stand: bool,
        table: &mut Table,
        now: u64,
    ) -> Taken {
        let before = table.world().clone();
        let (action, set_aside) = if totals_stand {
            with_totals_standing(&before, &attempt.action)
        } else {
            ((*attempt.action).clone(), Vec::new())
        };
        let action = Rc::new(action);
        let command = Command::Do { action: Rc::clone(&action), shown: attempt.shown.clone() };
        let Some(step) = CommandRun::run(table, command, now)? else { return DONE };
        let events = &step.commit.change.events;
        if hands_the_turn_on(&action) {
            self.turn_passed = Some(self.clock.at(now));
        }
        let seat_record = self.saved_mut().seat_record_mut(key).ok_or(Reason::GameMasterOnly)?;
        seat_record.characters.extend(made_by(&action).cloned());
        seat_record.steps.extend((!events.is_empty()).then_some((request, table.head())));
        seat_record.steps.drain(..seat_record.steps.len().saturating_sub(limits::LOG));

        let own = &seat_record.characters;
        let [shown, dealt] = [&attempt.events, events].map(|events| harm_to(own, events));
        let crossed = conflicts(attempt, &set_aside, own, &before, table.world());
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
            true if shown != dealt && !attempt.events.is_empty() => Outcome::Differed { shown, dealt },
            true => redrawn(&attempt.events, events).unwrap_or(Outcome::Done),
        };
        Ok((outcome, Some(step)))
    }
}

/// One for each strike, and `None` for one that missed.
pub(super) fn blows(events: &[Event]) -> impl Iterator<Item = Option<&Report>> {
    events.iter().filter(|event| event.begins_a_strike()).map(Event::report)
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

fn harm_to(own: &BTreeSet<Id>, events: &[Event]) -> Harm {
    let impacts = events.iter().filter_map(|event| event.report()?.impact.as_ref());
    let on_own = impacts.filter(|impact| own.iter().any(|id| impact.target.is(id)));
    on_own.fold(Harm::default(), |sum, impact| sum.plus(impact.harm))
}
