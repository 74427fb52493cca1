//! One device that is given the same steps and answers as the table, and knows nothing of seats, views or holds.

use crate::support::*;
use gambeson_live::{CommandRun, Held, HoldReason};
use gambeson_rules::play::{Action, Command, Edit, Event, PackEdit, Table, World};
use gambeson_rules::{Damage, Id, Name};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// What a player did on their phone.
#[derive(Clone)]
pub struct Deed {
    pub phone: usize,
    pub action: Action,
    pub preview: Vec<Event>,
    /// It is the blow that the game master has just entered too, as this entry.
    pub twin: Option<(u32, (u32, Name))>,
}

/// Each deed travels with a number of its own in place of the fight on show, where no rule minds it.
pub fn mark_as_fight(mark: u32) -> Id {
    format!("mark{mark}").as_str().into()
}

pub struct OneDevice {
    pub table: Table,
    pub deeds: BTreeMap<u32, Deed>,
    /// The entry of each deed that has happened.
    pub happened: BTreeMap<u32, u32>,
    /// Whether the game master said yes, and to what.
    answers: BTreeMap<u32, (bool, Held)>,
    /// The blows that an answer has paired off.
    paired: Vec<(u32, Name)>,
    /// The game master's own steps that stand, the last one last.
    pub own: Vec<u32>,
    /// Each phone's last deed on its character.
    latest: BTreeMap<usize, u32>,
}

impl OneDevice {
    pub fn new(table: Table) -> Self {
        let (deeds, happened, answers, latest) = Default::default();
        Self { table, deeds, happened, answers, paired: Vec::new(), own: Vec::new(), latest }
    }

    pub fn stands(&self, entry: u32) -> bool {
        self.table.undoable().first().is_some_and(|oldest| entry < oldest.number)
            || self.table.recent().any(|step| step.number == entry)
    }

    pub fn master_runs(&mut self, command: &Command, now: u64) {
        self.table.run(command, now).unwrap();
        self.own.push(self.table.head());
    }

    /// The game master's own last step.
    pub fn last_own(&self) -> Option<u32> {
        let top = self.table.undoable().last().map(|entry| entry.number);
        self.own.iter().copied().rev().find(|entry| Some(*entry) == top || self.stands(*entry))
    }

    pub fn undo(&mut self, now: u64) {
        let entry = self.last_own().unwrap();
        self.own.retain(|other| *other != entry);
        let is_top = self.table.undoable().last().is_some_and(|top| top.number == entry);
        self.table.run(&if is_top { Command::Undo(entry) } else { Command::Correct(entry, None) }, now).unwrap();
    }

    pub fn answered(&mut self, mark: u32, is_yes: bool, held: &Held) {
        self.paired.extend(held.twins.iter().filter(|_| !is_yes).flat_map(|twin| twin.blow.clone()));
        self.answers.insert(mark, (is_yes, held.clone()));
    }

    /// What the deed means here, given the answer about it.
    fn meaning(&self, mark: u32, as_carried_out: &Action) -> Action {
        let (deed, answer) = (&self.deeds[&mark], self.answers.get(&mark));
        let asked = |reason| answer.filter(|(_, held)| held.hold_reason == reason);
        let sheet = |who| self.table.world().character(who).unwrap();
        match (&deed.action, asked(HoldReason::SameHit)) {
            // A blow's only secret is the dice of its defence.
            (Action::Hit(strikes), None) if strikes[0].attack.attacker.is_some() => as_carried_out.clone(),
            (Action::Edit(who, Edit::ReviseDamage { was, now }), Some((is_another, held))) => {
                let known: u32 = held.twins.iter().filter(|_| !is_another).map(|twin| twin.harm.total()).sum();
                edit(
                    who,
                    Edit::ReviseDamage { was: was.clone(), now: Damage { wounds: now.wounds - known, ..now.clone() } },
                )
            }
            (Action::Edit(who, Edit::ReviseDamage { now, .. }), None) => edit(who, type_wounds(sheet(who), now.wounds)),
            (_, Some((false, _))) => panic!("the same blow has counted twice"),
            (Action::Edit(who, Edit::Pack(PackEdit::Count(what, by))), _) if asked(HoldReason::NotEnough).is_some() => {
                edit(who, Edit::Pack(PackEdit::Count(what.clone(), (*by).max(-(sheet(who).counters[0].value as i32)))))
            }
            (Action::Hand { from, count, .. }, _) if asked(HoldReason::NotEnough).is_some() => {
                deed.action.with_amount(sheet(from).counters[0].value.min(*count)).unwrap()
            }
            (action, _) => action.clone(),
        }
    }

    /// The master's disk has taken a step that a seat brought about.
    pub fn seat_step(&mut self, step: &CommandRun, now: u64) {
        let marked = match &step.command {
            Command::Do { action, shown: Some(fight) } => {
                Some((action, fight.as_str()["mark".len()..].parse::<u32>().unwrap()))
            }
            _ => None,
        };
        let Some((action, mark)) = marked else { return drop(self.table.run(&step.command, now).unwrap()) };
        let deed = &self.deeds[&mark];
        if !matches!(deed.action, Action::Roll(_)) {
            assert!(self.latest.insert(deed.phone, mark) < Some(mark), "a step has passed an earlier one");
        }
        let is_asked = self.answers.get(&mark).is_some_and(|(_, held)| held.hold_reason == HoldReason::SameHit);
        let twin = deed.twin.as_ref().filter(|(entry, blow)| self.stands(*entry) && !self.paired.contains(blow));
        assert!(is_asked || twin.is_none(), "a blow that both entered has counted twice, unasked");
        let action = Rc::new(self.meaning(mark, action));
        self.table.run(&Command::Do { action, shown: Some(mark_as_fight(mark)) }, now).unwrap();
        assert!(self.happened.insert(mark, self.table.head()).is_none(), "a request has happened twice");
    }

    /// The backup takes the place of all but the players' sheets, and no heirloom is lost by it.
    pub fn restore(&mut self, step: &CommandRun, players: &BTreeSet<Id>, now: u64) {
        let before = self.table.world().clone();
        self.master_runs(&step.command, now);
        let after = self.table.world();
        assert!(
            players.iter().all(|who| before.record(who) == after.record(who)),
            "a restore has changed a player's sheet"
        );
        assert!(heirlooms(after).is_superset(&heirlooms(&before)), "a restore has lost a gift");
    }
}

/// Each player starts with one, under a name of its own.
pub fn heirlooms(world: &World) -> BTreeSet<Name> {
    let weapons = world.characters().flat_map(|(_, sheet)| &sheet.weapons);
    weapons.map(|weapon| weapon.name.clone()).filter(|name| matches!(name, Name::Own(_))).collect()
}
