//! The latest steps of one seat's log. Nothing in it counts the steps that the seat may not know.

use crate::access::{Played, Viewer};
use crate::actions::hands_the_turn_on;
use crate::limits;
use crate::view::Told;
use gambeson_rules::Id;
use gambeson_rules::play::{Action, Edit, Event, FightAction, LogEntry, Table, World};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;

/// Which steps a seat's view holds. It only moves forward, so the phone can keep for good what leaves it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Window {
    /// It holds none up to this entry of the journal.
    pub after: u32,
    /// How many have left it.
    pub earlier: u32,
    entries: Vec<u32>,
}

/// The steps in reach of Undo, the newest first, and the worlds between them as far back as anyone has asked.
pub(super) struct Past<'a> {
    table: &'a Table,
    pub steps: Vec<LogEntry>,
    worlds: Vec<World>,
}

impl<'a> Past<'a> {
    pub fn of(table: &'a Table) -> Self {
        Self { table, steps: table.recent().collect(), worlds: vec![table.world().clone()] }
    }

    fn played(&mut self, step: usize) -> Option<Played> {
        let (log_entry, entries) = (self.steps[step].clone(), self.table.undoable());
        let depth = entries.iter().rev().position(|entry| entry.number == log_entry.number)?;
        for entry in entries.iter().rev().take(depth + 1).skip(self.worlds.len() - 1) {
            self.worlds.push(self.worlds.last()?.after(&entry.change.inverse()));
        }
        Some(Played { log_entry, before: self.worlds[depth + 1].clone(), after: self.worlds[depth].clone() })
    }
}

/// One step, as a seat hears it.
#[derive(Clone)]
struct HeardStep {
    /// All its events, by which a correction is noticed.
    whole: Vec<Event>,
    told: Rc<Told>,
    /// It gave the turn to someone hidden.
    opens_a_gap: bool,
    /// It passed on the turn of someone hidden, and so is told as part of the step that gave it to them.
    continues: bool,
}

/// What a seat has heard of each step, by its entry, so that a step is filtered once.
#[derive(Clone, Default)]
pub(super) struct Heard {
    viewer: Viewer,
    steps: BTreeMap<u32, HeardStep>,
}

fn is_settled(viewer: &Viewer, action: Option<&Action>, told: &[Event]) -> bool {
    let answers = |part: &Action| {
        matches!(part, Action::Edit(_, Edit::Answer(..)) | Action::Fight(_, FightAction::Initiative(_)))
    };
    let is_anothers = |id: &Id| !viewer.own.contains(id);
    let reveals = |event: &Event| match event {
        Event::Hit(report) => report.impact.iter().flat_map(|impact| &impact.target.id).any(is_anothers),
        other => matches!(other, Event::Witnessed(_) | Event::BlowMissed(_)),
    };
    action.into_iter().flat_map(Action::parts).any(answers) || told.iter().any(reveals)
}

fn hear(viewer: &Viewer, played: &Played, request: Option<u32>) -> HeardStep {
    let Played { log_entry, before, after } = played;
    let (action, events) = (log_entry.action.as_deref(), viewer.hear(played));
    let is_hidden = |world| action.and_then(Action::fight).is_some_and(|fight| viewer.is_hidden_turn(world, fight));
    let is_settled = request.is_some() && is_settled(viewer, action, &events);
    let (time, round, corrected) = (log_entry.time, log_entry.round.clone(), log_entry.corrected);
    HeardStep {
        whole: log_entry.events.clone(),
        told: Rc::new(Told { time, round, events, corrected, request, is_settled }),
        opens_a_gap: !is_hidden(before) && is_hidden(after),
        continues: is_hidden(before) && action.is_some_and(hands_the_turn_on),
    }
}

impl Heard {
    /// Keeps only the steps that have gone out of Undo's reach, which cannot be heard again.
    pub fn forget_those_in_reach(&mut self, table: &Table) {
        self.steps.split_off(&oldest_in_reach(table));
    }

    fn catch_up(&mut self, viewer: &Viewer, requests: &[(u32, u32)], window: &Window, past: &mut Past) {
        if self.viewer != *viewer {
            *self = Self { viewer: viewer.clone(), steps: BTreeMap::new() };
        }
        let mut known = self.steps.split_off(&oldest_in_reach(past.table));
        self.steps.retain(|entry, step| window.entries.contains(entry) || (step.continues && *entry > window.after));
        for place in 0..past.steps.len() {
            let step = &past.steps[place];
            let number = step.number;
            if number <= window.after {
                continue;
            }
            let request = requests.iter().find(|(_, entry)| *entry == number).map(|(request, _)| *request);
            let holds = |it: &HeardStep| {
                let Told { corrected, round, request: its_request, .. } = &*it.told;
                it.whole == step.events && (*corrected, round, *its_request) == (step.corrected, &step.round, request)
            };
            let heard =
                known.remove(&number).filter(holds).or_else(|| Some(hear(viewer, &past.played(place)?, request)));
            self.steps.extend(heard.map(|heard| (number, heard)));
        }
    }

    /// The log, the oldest step first. `ahead` are the steps that will pass the turns of those hidden.
    pub fn log(
        &mut self,
        viewer: &Viewer,
        requests: &[(u32, u32)],
        window: &mut Window,
        past: &mut Past,
        ahead: &[Played],
    ) -> Vec<Rc<Told>> {
        self.catch_up(viewer, requests, window, past);
        let ahead: Vec<HeardStep> = ahead.iter().map(|played| hear(viewer, played, None)).collect();
        let (mut log, mut gap): (Vec<(u32, Rc<Told>)>, Option<usize>) = (Vec::new(), None);
        for (entry, step) in
            self.steps.iter().map(|(entry, step)| (Some(*entry), step)).chain(ahead.iter().map(|it| (None, it)))
        {
            match (gap.filter(|_| step.continues), entry) {
                (Some(gap), _) => Rc::make_mut(&mut log[gap].1).events.extend(step.told.events.iter().cloned()),
                // The step that it belongs to has left the window, and has told of it already.
                (None, Some(_)) if step.continues => {}
                (None, Some(entry)) => {
                    gap = if step.opens_a_gap { Some(log.len()) } else { gap };
                    log.push((entry, Rc::clone(&step.told)));
                }
                (None, None) => {}
            }
        }
        log.retain(|(_, told)| !told.events.is_empty());

        let oldest = oldest_in_reach(past.table);
        let forgotten = window.entries.iter().filter(|entry| **entry < oldest && !self.steps.contains_key(entry));
        let pushed_out = log.drain(..log.len().saturating_sub(limits::LOG)).map(|(entry, _)| entry);
        for entry in forgotten.copied().chain(pushed_out).collect::<Vec<_>>() {
            (window.after, window.earlier) = (window.after.max(entry), window.earlier + 1);
        }
        let (entries, log) = log.into_iter().unzip();
        window.entries = entries;
        log
    }
}

/// Any earlier entry stands for good.
pub(super) fn oldest_in_reach(table: &Table) -> u32 {
    table.undoable().first().or(table.redoable().last()).map_or(table.head() + 1, |entry| entry.number)
}
