//! What is done in memory and not yet saved.

use crate::platform::database::{Held, TableRow};
use crate::platform::parts::runner_of;
use gambeson_formats::save::Rows;
use gambeson_live::{CommandRun, Write};
use gambeson_rules::play::{Action, Command, Commit, Entry, Refusal, Table, World};
use std::collections::VecDeque;
use std::rc::Rc;
use yew::Callback;

/// One transaction.
pub struct Pending {
    /// The journal's last entry that it was made on.
    pub head: u32,
    pub step: Option<CommandRun>,
    /// A live table's master or seat, as this leaves it.
    pub row: Option<TableRow>,
    /// Runs if another tab turns out to have written first, and this no longer holds.
    pub withdrawn: Option<Callback<()>>,
    /// For its restore point.
    pub before_import: Option<World>,
}

impl Pending {
    pub fn run(
        table: &mut Table,
        command: Command,
        time: u64,
        withdrawn: Option<Callback<()>>,
    ) -> Result<Self, Refusal> {
        let before = table.clone();
        let ran = Rows::run_by(runner_of(&command).ok_or(Refusal::NotTheLatest)?, table, &command, time)?;
        Ok(Self::of(&before, command, ran, withdrawn))
    }

    /// For a command that has been run on `before`.
    pub fn of(
        before: &Table,
        command: Command,
        (commit, rows): (Commit, Rows),
        withdrawn: Option<Callback<()>>,
    ) -> Self {
        let before_import = matches!(command, Command::Import(..)).then(|| before.world().clone());
        Self {
            head: before.head(),
            step: Some(CommandRun { command, commit, rows }),
            row: None,
            withdrawn,
            before_import,
        }
    }

    /// `before` is the world that it was made on.
    pub fn of_live(write: Write, role: fn(String) -> Held, before: &World, withdrawn: Option<Callback<()>>) -> Self {
        let Write { head, revision, row, step } = write;
        let imports = step.as_ref().is_some_and(|step| matches!(step.command, Command::Import(..)));
        let row = Some(TableRow { revision: revision + 1, held: role(row) });
        Self { head, step, row, withdrawn, before_import: imports.then(|| before.clone()) }
    }

    pub fn commit(&self) -> Option<&Commit> {
        self.step.as_ref().map(|step| &step.commit)
    }
}

#[derive(Clone, Default)]
pub struct Queue(VecDeque<Rc<Pending>>);

impl Queue {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether any of it was done here. What came from a live table is sent again if it is lost.
    pub fn has_own_work(&self) -> bool {
        self.0.iter().any(|pending| pending.row.is_none() || pending.withdrawn.is_some())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn first(&self) -> Option<&Pending> {
        self.0.front().map(AsRef::as_ref)
    }

    pub fn entries(&self) -> impl DoubleEndedIterator<Item = &Rc<Entry>> {
        let commits = self.0.iter().filter_map(|pending| pending.commit());
        commits.flat_map(|commit| commit.imported.iter().chain([&commit.entry]))
    }

    pub fn push(&mut self, pending: Pending) {
        self.0.push_back(Rc::new(pending));
    }

    pub fn note_saved(&mut self, count: usize) {
        self.0.drain(..count.min(self.0.len()));
    }

    /// Whether it holds a live table's writes, and they still follow what the save has.
    pub fn follows(&self, head: u32, revision: u32) -> bool {
        let first_row = self.0.iter().find_map(|pending| pending.row.as_ref());
        self.first().is_some_and(|first| first.head == head)
            && first_row.is_some_and(|row| row.revision == revision + 1)
    }

    /// Runs the commands again on `table`, as another tab left it. Returns what no longer holds, which a live table's
    /// writes never do: a request is simply sent again.
    pub fn replay(&mut self, table: &mut Table) -> Vec<Rc<Pending>> {
        let mut renumbered: Vec<(u32, Option<u32>)> = Vec::new();
        let mut dropped = Vec::new();
        // An import's log holds what this tab's own lacked, which another tab's import may since have brought.
        let first_unsaved = self.entries().next().map_or(u32::MAX, |entry| entry.number);
        let mut theirs = table.undoable().iter().filter(|entry| entry.number >= first_unsaved);
        let they_imported = theirs.any(|entry| matches!(entry.action.as_deref(), Some(Action::Import(_))));
        for old in std::mem::take(&mut self.0) {
            let Some(step) = old.step.as_ref().filter(|_| old.row.is_none()) else {
                renumbered.extend(old.commit().map(|commit| (commit.entry.number, None)));
                dropped.push(old);
                continue;
            };
            let now = |number| renumbered.iter().find(|(was, _)| *was == number).map_or(Some(number), |(_, now)| *now);
            let command = match step.command {
                Command::Undo(number) => now(number).map(Command::Undo),
                Command::Redo(number) => now(number).map(Command::Redo),
                Command::Correct(number, ref action) => {
                    now(number).map(|number| Command::Correct(number, action.clone()))
                }
                Command::Import(..) if they_imported => None,
                ref other => Some(other.clone()),
            };
            let ran = command
                .filter(|command| !hit_now_differs(table, command, &step.commit))
                .map(|command| Pending::run(table, command, step.commit.entry.time, old.withdrawn.clone()))
                .map(|pending| pending.map(|pending| self.push(pending)));
            renumbered.push((step.commit.entry.number, (ran == Some(Ok(()))).then(|| table.head())));
            if !matches!(ran, Some(Ok(()) | Err(Refusal::NoChange))) {
                dropped.push(old);
            }
        }
        dropped
    }
}

/// The player agreed to the harm that they saw, and to no other.
fn hit_now_differs(table: &Table, command: &Command, seen: &Commit) -> bool {
    let run = runner_of(command).filter(|_| matches!(command, Command::Do { .. }));
    run.and_then(|writer| (writer.run)(&mut table.clone(), command, 0).ok())
        .is_some_and(|now| !now.change.deals_the_same_as(&seen.change))
}

#[cfg(test)]
mod tests {
    use super::*;
    use gambeson_rules::hit::DamageType;
    use gambeson_rules::play::Edited;
    use gambeson_rules::play::{Attack, DamageRoll, Edit, Location, Strike};
    use gambeson_rules::{Delivery, Manner};

    fn stab(part: &str) -> Command {
        let attack = Attack::direct(Manner::new(DamageType::Stab, Delivery::Hand, false), DamageRoll::Total(6));
        Command::from(Action::Hit(vec![Strike::new(attack, Some(World::SAMPLE.into()), Location::Picked(part.into()))]))
    }

    /// The sample's wounds and notes, and how many of our commands were dropped.
    fn race(theirs: Command, ours: Vec<Command>) -> (u32, String, usize) {
        let mut saved = Table::new(World::sample());
        let mut here = Table::new(World::sample());
        let mut queue = Queue::default();
        saved.run(&theirs, 0).unwrap();
        ours.into_iter().for_each(|command| queue.push(Pending::run(&mut here, command, 0, None).unwrap()));
        let dropped = queue.replay(&mut saved).len();
        let sample = saved.world().character(&World::SAMPLE.into()).unwrap();
        (sample.damage.wounds, sample.notes.clone(), dropped)
    }

    #[test]
    fn changes_from_two_tabs_both_survive() {
        let note = Command::from(Action::Edit(
            World::SAMPLE.into(),
            Edit::ReviseNotes(Edited::new(String::new(), "Owes 3".into())),
        ));
        assert_eq!(race(stab("left_leg"), vec![note, stab("right_leg")]), (4, "Owes 3".into(), 0));
    }

    #[test]
    fn a_hit_whose_result_has_changed_is_withdrawn() {
        assert_eq!(race(stab("left_leg"), vec![stab("left_leg")]), (2, String::new(), 1));
    }

    #[test]
    fn of_two_imports_at_once_only_the_first_stands() {
        let import = || Command::Import(Rc::new(Action::Import(Vec::new())), Rc::new([]));
        assert_eq!(race(import(), vec![import()]).2, 1);
        assert_eq!(race(stab("left_leg"), vec![import(), import()]).2, 0);
    }

    #[test]
    fn an_unsaved_undo_follows_its_own_step() {
        assert_eq!(race(stab("left_leg"), vec![stab("right_leg"), Command::Undo(1)]), (2, String::new(), 0));
        assert_eq!(race(stab("left_leg"), vec![stab("left_leg"), Command::Undo(1)]), (2, String::new(), 2));
    }
}
