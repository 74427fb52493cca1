//! Running a table.

use super::{Role, STATION, on_kept_table, with_master};
use crate::platform::database::Held;
use crate::platform::{self, campaign, random};
use crate::state::queue::Pending;
use crate::state::store::{self, Outcome};
use crate::state::{safety, saving, toast};
use gambeson_live::{Decision, Invitation, JoinRequest, Key, Master, Question, Relays};
use gambeson_rules::play::SheetEvent;
use gambeson_rules::play::{Event, Refusal};
use gambeson_rules::{Id, Name};
use std::collections::BTreeSet;
use yew::Callback;

/// A closed table answers for this long, so that phones which were away learn of it.
const FAREWELL_MILLISECONDS: u64 = 86_400_000;
/// A step that arrives this shortly before a tap on Undo is not what the finger was aimed at.
const UNDER_THE_FINGER_MILLISECONDS: u64 = 1_000;

#[derive(Clone, PartialEq)]
pub struct Seated {
    pub key: Key,
    pub name: Name,
    pub watches: bool,
    pub characters: BTreeSet<Id>,
    pub is_live: bool,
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
    /// Each with the character here whom they would take up again.
    pub knocks: Vec<(JoinRequest, Option<Id>)>,
    pub questions: Vec<Question>,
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
        });
        Self {
            invitation: master.invitation(),
            relays: master.relays().clone(),
            is_open_play: master.is_open_play(),
            approves: master.approves(),
            is_closed: master.closed().is_some(),
            is_outdated: master.is_outdated(now),
            seats: seats.collect(),
            knocks: master.knocks(now).map(|knock| (knock.clone(), master.returner(knock, &world).cloned())).collect(),
            questions: master.questions().to_vec(),
        }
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
        STATION.with(|station| station.arrived.set(Some((step.commit.entry.number, now))));
        let is_news = |event: &&Event| {
            event.is_blow()
                || matches!(
                    event,
                    Event::Sheet { what: SheetEvent::Missed, .. }
                        | Event::Corrected { .. }
                        | Event::Sheet { what: SheetEvent::CheckMade(_), .. }
                        | Event::Rolled { .. }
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

pub(super) fn has_just_arrived(step: u32) -> bool {
    let arrived = STATION.with(|station| station.arrived.get());
    arrived.is_some_and(|(number, at)| number == step && at.abs_diff(platform::now()) < UNDER_THE_FINGER_MILLISECONDS)
}
