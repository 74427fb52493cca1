//! Notes that are being typed, as they are stashed until the save has them.

use crate::{ReadError, json};
use gambeson_rules::Id;
use gambeson_rules::play::{Action, Edit, Edited, Entry, Table};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct TypedNotes {
    pub who: Id,
    /// The notes when the typing began.
    pub was: String,
    pub now: String,
    /// The journal's last entry at the time of the last key.
    head: u32,
}

impl TypedNotes {
    pub fn new(who: Id, was: String, now: String, head: u32) -> Self {
        Self { who, was, now, head }
    }

    pub fn text(&self) -> String {
        json::write(self)
    }

    pub fn read(text: &str) -> Result<Self, ReadError> {
        json::read(text)
    }

    pub fn action(&self) -> Action {
        Action::Edit(self.who.clone(), Edit::ReviseNotes(Edited::new(self.was.clone(), self.now.clone())))
    }

    /// Whether they have become a step at `table`, even one that is undone. The stash is then only a leftover.
    pub fn were_saved(&self, table: &Table) -> bool {
        let saved_them = |entry: &Rc<Entry>| match entry.action.as_deref() {
            Some(Action::Edit(who, Edit::ReviseNotes(notes))) => {
                entry.number > self.head && *who == self.who && notes.now == self.now
            }
            _ => false,
        };
        table.undoable().iter().chain(table.redoable()).any(saved_them)
    }
}
