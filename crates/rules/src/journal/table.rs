//! The world with its journal: what was done, and what can be undone.

use super::{LogEntry, Revision};
use crate::basics::Id;
use crate::game::Refusal;
use crate::world::{Action, Change, Record, Touched, World};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Something to do at the table. Undo and redo name their entry, so that they never reach another tab's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// See [`World::apply_in`].
    Do {
        action: Rc<Action>,
        shown: Option<Id>,
    },
    Undo(u32),
    Redo(u32),
    /// Replaces the step with this number, or removes it. See [`Table::preview_correction`].
    Correct(u32, Option<Rc<Action>>),
    /// An [`Action::Import`], and the steps of the log that come with it, the oldest first.
    Import(Rc<Action>, Rc<[LogEntry]>),
    /// Keeps records that are [bookkeeping](Record::Bookkeeping), or pictures. That is no step: the log and Undo pass it by.
    Note(Rc<[(Id, Record)]>),
    /// Makes the records those of this world, and adds these steps to the log. Nothing before it can be undone.
    Mirror(World, Rc<[LogEntry]>),
}

/// What a command changes, and for a correction, what it tells anew.
type Worked = Result<(Change, Option<Revision>), Refusal>;

impl Command {
    /// A hit, an Undo or a Redo.
    pub fn is_plain(&self) -> bool {
        match self {
            Self::Do { action, .. } => matches!(**action, Action::Hit(_)),
            Self::Undo(_) | Self::Redo(_) => true,
            Self::Correct(..) | Self::Import(..) | Self::Note(_) | Self::Mirror(..) => false,
        }
    }
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        Self::Do { action: Rc::new(action), shown: None }
    }
}

/// Why an entry was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Cause {
    Action,
    /// Of the entry with this number.
    Undo(u32),
    Redo(u32),
    /// It came from another log, with the import that has the number `by`.
    Imported {
        by: u32,
        corrected: bool,
    },
    /// See [`Command::Note`].
    Note,
}

/// A line of the journal. Only those that can be undone or redone keep their action and records.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub number: u32,
    /// Milliseconds since 1970.
    pub time: u64,
    pub cause: Cause,
    pub action: Option<Rc<Action>>,
    pub change: Change,
    /// For a correction, which has no action of its own.
    pub revision: Option<Revision>,
}

impl Entry {
    fn events_only(&self) -> Self {
        let revision = self.revision.as_ref().map(|Revision { from, log_entries }| Revision {
            from: *from,
            log_entries: log_entries.iter().cloned().map(LogEntry::without_action).collect(),
        });
        let change =
            Change { events: self.change.events.clone(), records: Vec::new(), round: self.change.round.clone() };
        Self { action: None, change, revision, ..*self }
    }
}

/// All that a store must write, at once, to keep one command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Commit {
    /// To append before `entry`: the log that an import brings.
    pub imported: Vec<Rc<Entry>>,
    /// To append.
    pub entry: Rc<Entry>,
    /// What happened to the records.
    pub change: Change,
    /// Entries that are out of reach now, in the shorter form that replaces them.
    pub aged: Vec<Entry>,
    /// The numbers of the entries that can be undone afterwards, the next one last.
    pub undo: Vec<u32>,
    pub redo: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    world: World,
    head: u32,
    undo: Vec<Rc<Entry>>,
    redo: Vec<Rc<Entry>>,
}

impl Table {
    /// How many steps can be undone.
    pub const REACH: usize = 128;

    /// A table with no past.
    pub fn new(world: World) -> Self {
        Self::restore(world, 0, Vec::new(), Vec::new())
    }

    /// A table as its last [`Commit`] left it. `head` is the number of the last entry.
    pub fn restore(world: World, head: u32, undo: Vec<Rc<Entry>>, redo: Vec<Rc<Entry>>) -> Self {
        Self { world, head, undo, redo }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn head(&self) -> u32 {
        self.head
    }

    /// The entries that can be undone, the next one last.
    pub fn undoable(&self) -> &[Rc<Entry>] {
        &self.undo
    }

    /// The entries that can be redone, the next one last.
    pub fn redoable(&self) -> &[Rc<Entry>] {
        &self.redo
    }

    /// Carries out `command` at `time`. A refusal leaves the table as it was.
    pub fn run(&mut self, command: &Command, time: u64) -> Result<Commit, Refusal> {
        self.run_by(command, time, Self::change_of)
    }

    /// The same for a command that [is plain](Command::is_plain). A program that calls only this needs no code for the others.
    pub fn run_plain(&mut self, command: &Command, time: u64) -> Result<Commit, Refusal> {
        self.run_by(command, time, |table, command| match command {
            Command::Do { action, shown } => Ok((table.world.apply_hit(shown.as_ref(), action)?, None)),
            _ => Err(Refusal::NoChange),
        })
    }

    fn change_of(&self, command: &Command) -> Worked {
        let change = match command {
            Command::Do { action, shown } => self.world.apply_in(shown.as_ref(), action)?,
            Command::Import(action, _) => self.world.apply(action)?,
            Command::Correct(of, action) => {
                let correction = self.preview_correction(*of, action.as_ref()).map_err(|refused| refused.why)?;
                return Ok((correction.change, Some(correction.revision)));
            }
            Command::Note(notes) => {
                let mut change = self.world.noted(notes)?;
                if notes.iter().any(|(_, record)| record.is_picture()) {
                    change.records.extend(self.unused_pictures());
                }
                change
            }
            Command::Mirror(world, log) => {
                world.validate().map_err(|(_, flaw)| flaw)?;
                let records = self.world.differences(world);
                if records.is_empty() && log.is_empty() {
                    return Err(Refusal::NoChange);
                }
                Change { records, ..Change::default() }
            }
            // Their entries hold their changes.
            Command::Undo(_) | Command::Redo(_) => return Err(Refusal::NoChange),
        };
        Ok((change, None))
    }

    /// The removal of each picture that no map shows, nor would after Undo or Redo. They go when another comes.
    fn unused_pictures(&self) -> Vec<Touched> {
        let touched = self.undo.iter().chain(&self.redo).flat_map(|entry| &entry.change.records);
        let records = touched
            .flat_map(|one| one.before.iter().chain(&one.after))
            .chain(self.world.records().map(|(_, record)| record));
        let shown: Vec<&Id> = records.filter_map(Record::picture_shown).collect();
        let unused = self.world.records().filter(|(id, record)| record.is_picture() && !shown.contains(id));
        unused.map(|(id, record)| Touched { id: id.clone(), before: Some(record.clone()), after: None }).collect()
    }

    fn run_by(
        &mut self,
        command: &Command,
        time: u64,
        change_of: fn(&Self, &Command) -> Worked,
    ) -> Result<Commit, Refusal> {
        let log = if let Command::Import(_, log) | Command::Mirror(_, log) = command { &log[..] } else { &[] };
        let first = self.head.saturating_add(1);
        let number = first.saturating_add(log.len() as u32);
        let step = |action, (change, revision): (Change, _)| {
            (Rc::new(Entry { number, time, cause: Cause::Action, action, change: change.clone(), revision }), change)
        };
        let marker = |cause, of: &Entry| Rc::new(Entry { number, time, cause, revision: None, ..of.events_only() });
        let note = || {
            Rc::new(Entry { number, time, cause: Cause::Note, action: None, change: Change::default(), revision: None })
        };
        let (entry, change) = match *command {
            Command::Undo(of) => {
                let undone = move_top(&mut self.undo, &mut self.redo, of)?;
                (marker(Cause::Undo(of), &undone), undone.change.inverse())
            }
            Command::Redo(of) => {
                let redone = move_top(&mut self.redo, &mut self.undo, of)?;
                (marker(Cause::Redo(of), &redone), redone.change.clone())
            }
            Command::Do { ref action, .. } | Command::Import(ref action, _) => {
                step(Some(Rc::clone(action)), change_of(self, command)?)
            }
            Command::Correct(..) => step(None, change_of(self, command)?),
            Command::Note(_) | Command::Mirror(..) => (note(), change_of(self, command)?.0),
        };
        let is_mirror = matches!(command, Command::Mirror(..));
        let mut aged = Vec::new();
        if is_mirror {
            aged.extend(self.undo.drain(..).chain(self.redo.drain(..)).map(|entry| entry.events_only()));
        }
        if entry.cause == Cause::Action {
            self.undo.push(Rc::clone(&entry));
            let beyond = self.undo.len().saturating_sub(Self::REACH);
            aged.extend(self.undo.drain(..beyond).chain(self.redo.drain(..)).map(|entry| entry.events_only()));
        }
        self.world = self.world.after(&change);
        self.head = number;
        let numbers = |entries: &[Rc<Entry>]| entries.iter().map(|entry| entry.number).collect();
        let imported = log.iter().zip(first..number).map(|(log_entry, own)| {
            let imported = Cause::Imported { by: number, corrected: log_entry.corrected };
            let cause = if is_mirror { Cause::Action } else { imported };
            Rc::new(Entry { cause, action: None, ..Entry::telling(own, log_entry) })
        });
        Ok(Commit {
            imported: imported.collect(),
            entry,
            change,
            aged,
            undo: numbers(&self.undo),
            redo: numbers(&self.redo),
        })
    }
}

fn move_top(from: &mut Vec<Rc<Entry>>, to: &mut Vec<Rc<Entry>>, number: u32) -> Result<Rc<Entry>, Refusal> {
    let entry = from.pop_if(|entry| entry.number == number).ok_or(Refusal::NotTheLatest)?;
    to.push(Rc::clone(&entry));
    Ok(entry)
}

impl Table {
    /// A table only to be shown, whose latest steps are `log`, the oldest first.
    pub fn showing(world: World, head: u32, log: &[LogEntry]) -> Self {
        let entries = log.iter().map(|log_entry| Rc::new(Entry::telling(log_entry.number, log_entry)));
        Self::restore(world, head, entries.collect(), Vec::new())
    }
}
