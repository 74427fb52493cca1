//! Running a table.

use super::{Role, on_kept_table, with_master};
use crate::platform::database::Held;
use crate::platform::{self, campaign, random};
use crate::state::queue::Pending;
use crate::state::store::{self, Direction, NextChange, Outcome};
use crate::state::{safety, saving, toast};
use gambeson_live::{
    Admission, Attacked, Decision, Defence, Invitation, JoinRequest, Key, Master, Prompt, Question, Relays,
};
use gambeson_rules::play::{Command, Event, Refusal, SheetEvent};
use gambeson_rules::{Id, Name};
use std::collections::BTreeSet;
use yew::Callback;

/// A closed table answers for this long, so that phones which were away learn of it.
const FAREWELL_MILLISECONDS: u64 = 86_400_000;

#[derive(Clone, PartialEq)]
pub struct Seated {
    pub key: Key,
    pub name: Name,
    pub watches: bool,
    pub characters: BTreeSet<Id>,
    pub is_live: bool,
    pub is_too_old: bool,
    pub waits_for_a_hidden_turn: bool,
}

#[derive(Clone, PartialEq)]
pub struct Knock {
    pub request: JoinRequest,
    pub usual: Admission,
    /// The characters here whom they would take up again.
    pub returners: Vec<Id>,
}

#[derive(PartialEq)]
pub struct Hosting {
    pub invitation: Invitation,
    pub relays: Relays,
    pub is_open_play: bool,
    pub approves: bool,
    pub is_closed: bool,
    pub is_outdated: bool,
    pub seats: Vec<Seated>,
    pub knocks: Vec<Knock>,
    /// Each with what it was to pay for.
    pub questions: Vec<(Question, Vec<Event>)>,
    pub awaited: Vec<Prompt>,
    /// A player's reply to the blow that is being entered.
    pub defence: Option<(Prompt, Defence)>,
    pub asks_defence: bool,
}

impl Hosting {
    pub(super) fn of(master: &Master, is_connected: bool, now: u64) -> Self {
        let world = store::world();
        let seats = master.seat_records().iter().map(|seat_record| Seated {
            key: seat_record.key,
            name: seat_record.name.clone(),
            watches: seat_record.watches,
            characters: seat_record.characters.clone(),
            is_live: is_connected && master.is_live(seat_record.key, now),
            is_too_old: master.is_too_old(seat_record.key, now),
            waits_for_a_hidden_turn: master.waits_for_a_hidden_turn(seat_record.key),
        });
        let knock = |request: &JoinRequest| Knock {
            request: request.clone(),
            usual: master.usual_admission(request),
            returners: master.returners(request, &world).into_iter().cloned().collect(),
        };
        Self {
            invitation: master.invitation().to_play(store::world().rules()),
            relays: master.relays().clone(),
            is_open_play: master.is_open_play(),
            approves: master.approves(),
            is_closed: master.closed().is_some(),
            is_outdated: master.is_outdated(now),
            seats: seats.collect(),
            knocks: master.knocks(now).map(knock).collect(),
            questions: master
                .questions()
                .iter()
                .map(|question| (question.clone(), master.purchases(question)))
                .collect(),
            awaited: master.awaited().map(|(_, prompt)| prompt.clone()).collect(),
            defence: master.defence().map(|(prompt, defence)| (prompt.clone(), defence.clone())),
            asks_defence: master.awaits_own_defence(),
        }
    }

    pub fn awaits(&self, character: &Id) -> bool {
        self.awaited.iter().any(|prompt| prompt.who == *character)
    }

    pub fn seat_of(&self, character: &Id) -> Option<&Seated> {
        self.seats.iter().find(|seat| seat.characters.contains(character))
    }
}

pub fn start(name: Name, relays: Relays) {
    let master = Master::start(name, relays, saving::now().row.revision, &mut random::draw);
    super::take_role(Role::Master(Box::new(master)));
    campaign::set_runs_a_table(&campaign::current(), true);
    safety::ask_to_persist();
}

pub(super) fn work() {
    let now = platform::now();
    let Some(closed) = with_master(|master| master.closed()).filter(|_| saving::now().is_saved()) else { return };
    if closed.is_some_and(|closed| closed.abs_diff(now) > FAREWELL_MILLISECONDS) {
        return disconnect();
    }
    let (before, write) = on_kept_table(|table| with_master(|it| it.work(table, now, &mut random::draw)).flatten());
    let Some(write) = write else { return };
    if let Some(step) = &write.step {
        let is_news = |event: &&Event| {
            event.is_blow()
                || matches!(
                    event,
                    Event::Sheet { what: SheetEvent::Missed, .. }
                        | Event::Corrected { .. }
                        | Event::Sheet { what: SheetEvent::CheckMade(_), .. }
                        | Event::Rolled { .. }
                        | Event::Treated { .. }
                )
        };
        toast::tell(&step.commit.change.events.iter().filter(is_news).cloned().collect::<Vec<_>>());
    }
    saving::write(Pending::of_live(write, Held::Master, before.world(), None));
}

pub fn decide(decision: Decision) -> Outcome {
    let decide = |table: &mut _| with_master(|it| it.decide(&decision, table, platform::now(), &mut random::draw));
    let (before, write) = on_kept_table(decide);
    let Some(write) = write.ok_or(Refusal::RemovedMeanwhile)?? else { return Ok(Vec::new()) };
    let events = write.step.as_ref().map(|step| step.commit.change.events.clone()).unwrap_or_default();
    let withdrawn = Callback::from(|()| toast::show(t!("changed-elsewhere")));
    saving::write(Pending::of_live(write, Held::Master, before.world(), Some(withdrawn)));
    super::status::refresh();
    campaign::set_runs_a_table(&campaign::current(), super::now().open_table().is_some());
    Ok(events)
}

/// A tap that decides this.
pub fn on(decision: Decision) -> impl Fn() {
    move || _ = store::succeeded(decide(decision.clone()))
}

/// Forgets a closed table, and leaves its relays.
pub fn disconnect() {
    super::give_up_the_row(super::nothing_else(&store::kept()));
}

pub(super) fn next_change(way: Direction) -> Option<Option<NextChange>> {
    let table = store::kept();
    with_master(|master| match way {
        Direction::Undo => master.undoable(&table).map(|step| (step.number, step.events)),
        Direction::Redo => master.redoable(&table).map(|entry| match &entry.change.events[..] {
            [Event::Corrected { was, .. }] if table.undoable().last() == Some(entry) => (entry.number, was.clone()),
            events => (entry.number, events.to_vec()),
        }),
    })
}

pub(super) fn run(command: &Command) -> Option<Outcome> {
    with_master(|_| ())?;
    match *command {
        Command::Undo(number) => Some(decide(Decision::Undo(number))),
        Command::Redo(number) => Some(decide(Decision::Redo(number))),
        _ => None,
    }
}

pub(super) fn has_just_passed_the_turn() -> bool {
    with_master(|master| master.has_just_passed_the_turn(platform::now())).unwrap_or(false)
}

/// Someone who is away is not waited for.
pub(super) fn asks_player(attacker: &Id, target: &Id) -> bool {
    let attacked =
        Attacked { who: target.clone(), attacker: attacker.clone(), weapon: None, delivery: Default::default() };
    let is_there = super::now().open_table().and_then(|table| table.seat_of(target)).is_some_and(|seat| seat.is_live);
    is_there && with_master(|master| master.would_ask(&attacked, &store::world())).unwrap_or(false)
}

pub(super) fn ask_initiative(fight: &Id) {
    _ = decide(Decision::AskInitiative(fight.clone()));
}
