//! What a parcel adds, merges, replaces and removes at a table, by the choices of whoever imports it.

mod arrivals;
pub(crate) mod lineage;
mod plan;
pub(crate) mod versions;

use crate::import::lineage::Lineages;
use crate::migrate::is_untouched_sample;
use crate::{Parcel, Scope};
pub use arrivals::{Arriving, Clash, Fate, SheetPart};
use gambeson_rules::Id;
use gambeson_rules::merge::{Choice, Field};
use gambeson_rules::play::Table;
pub use plan::Plan;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// What to do with a record that is here in another version.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resolution {
    /// Only for a sheet.
    Merge,
    Replace,
    /// It arrives as a copy.
    KeepBoth,
}

/// A parcel that has been opened, and the user's choices about it. Its ids are those of [`Arriving::id`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    pub parcel: Rc<Parcel>,
    /// For each record that has no way of its own. With neither, a record takes the way that loses nothing.
    pub way: Option<Resolution>,
    pub ways: BTreeMap<Id, Resolution>,
    /// To the questions of each merge.
    pub answers: BTreeMap<Id, Vec<(Field, Choice)>>,
    /// What a full backup lacks is removed.
    pub remove_the_rest: bool,
    /// The catalogue's items that an invitation lacks are removed, even those that no invitation brought.
    pub remove_own_items: bool,
    /// The records that the user does not want.
    pub declined: BTreeSet<Id>,
    /// Those who give up a body of their own for the group's.
    pub refitted: BTreeSet<Id>,
    lineages: Rc<Lineages>,
}

impl Import {
    /// With the choices that lose nothing at `table`.
    pub fn new(parcel: Parcel, table: &Table) -> Self {
        let import = Self {
            lineages: Rc::new(parcel.every_lineage()),
            parcel: Rc::new(parcel),
            way: None,
            ways: BTreeMap::new(),
            answers: BTreeMap::new(),
            remove_the_rest: false,
            remove_own_items: false,
            declined: BTreeSet::new(),
            refitted: BTreeSet::new(),
        };
        if import.restores_all_of(table) { import.whole() } else { import }
    }

    /// With the choices that make the table just what a backup holds.
    pub fn whole(self) -> Self {
        Self { way: Some(Resolution::Replace), remove_the_rest: true, ..self }
    }

    /// Whether it is a full backup, and nothing has ever been done at `table`.
    pub fn restores_all_of(&self, table: &Table) -> bool {
        let world = table.world();
        let mut records = world.records().filter(|(_, record)| !record.is_bookkeeping());
        let is_as_new = table.undoable().is_empty() && records.all(|(id, _)| is_untouched_sample(world, id));
        self.parcel.scope == Scope::Everything && is_as_new
    }

    /// What it would do at `table`.
    pub fn plan(&self, table: &Table) -> Plan {
        Plan::new(self, table)
    }
}
