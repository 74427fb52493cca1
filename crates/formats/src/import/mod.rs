//! What a parcel adds, merges, replaces and removes at a table, by the choices of whoever imports it.

mod arrivals;
pub(crate) mod attributes;
mod campaigns;
mod item;
pub(crate) mod lineage;
mod plan;
pub(crate) mod versions;

use crate::import::lineage::Lineages;
use crate::migrate::is_untouched_sample;
use crate::{Parcel, Scope};
pub use arrivals::{Arriving, Clash, Fate, SheetPart};
pub use attributes::missing_attributes;
pub use campaigns::{Here, Offered, Opened};
use gambeson_rules::Id;
use gambeson_rules::merge::{Choice, Field};
use gambeson_rules::play::{Event, LogEntry, Table, World};
pub use item::KnownItem;
pub use plan::Plan;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
pub use versions::under_ids;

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
    pub takes_catalogue: bool,
    pub takes_log: bool,
    /// The named dice are no part of a table, so the plan leaves them to whoever keeps them.
    pub takes_dice: bool,
    /// It is a backup, and the table has been played on since it was made.
    pub is_older: bool,
    /// Some of that play is out of Undo's reach or came in an import, so any record may be the newer for it.
    has_untraced_play: bool,
    /// Those who give up a body of their own for the group's.
    pub refitted: BTreeSet<Id>,
    lineages: Rc<Lineages>,
}

impl Import {
    /// With the choices that lose nothing at `table`.
    pub fn new(parcel: Parcel, table: &Table) -> Self {
        Self::with_log(Rc::new(parcel), table, &[])
    }

    /// The table's whole `log` tells an older backup where Undo's reach does not.
    pub fn with_log(parcel: Rc<Parcel>, table: &Table, log: &[LogEntry]) -> Self {
        let is_later_play = |step: &LogEntry| {
            let is_import = matches!(step.events[..], [Event::Imported { .. }]);
            parcel.scope == Scope::Everything && step.time > parcel.time && !is_import
        };
        let recent: Vec<LogEntry> = table.recent().collect();
        let has_untraced_play = LogEntry::news(log, &recent).iter().any(is_later_play);
        let import = Self {
            takes_catalogue: true,
            takes_log: true,
            takes_dice: true,
            is_older: has_untraced_play || recent.iter().any(is_later_play),
            has_untraced_play,
            lineages: Rc::new(parcel.every_lineage()),
            parcel,
            way: None,
            ways: BTreeMap::new(),
            answers: BTreeMap::new(),
            remove_the_rest: false,
            remove_own_items: false,
            declined: BTreeSet::new(),
            refitted: BTreeSet::new(),
        };
        if import.restores_all_of(table) { import.whole() } else { import.keeping_the_newer(table) }
    }

    /// An older backup starts with nothing ticked that would take the place of later work. A merge loses none.
    fn keeping_the_newer(mut self, table: &Table) -> Self {
        if self.is_older {
            let plan = self.plan(table);
            let is_outdated = |clash: &Clash| clash.is_outdated && clash.way != Resolution::Merge;
            let outdated = plan.arrivals.iter().filter(|one| one.clash().is_some_and(is_outdated));
            self.declined.extend(outdated.map(|one| one.id.clone()));
            let replaces_rules = plan.arrivals.iter().any(|one| one.fate == Fate::Replaces);
            self.declined.extend((replaces_rules && plan.has_later_rules).then(|| World::RULES.into()));
            self.takes_catalogue = !plan.has_later_catalogue;
        }
        self
    }

    /// With the choices that make the table just what a backup holds.
    pub fn whole(self) -> Self {
        let declined = BTreeSet::new();
        Self { way: Some(Resolution::Replace), remove_the_rest: true, declined, takes_catalogue: true, ..self }
    }

    /// Whether it is a full backup, and nothing has ever been done at `table`.
    pub fn restores_all_of(&self, table: &Table) -> bool {
        self.parcel.scope == Scope::Everything && is_as_new(table)
    }

    /// What it would do at `table`.
    pub fn plan(&self, table: &Table) -> Plan {
        Plan::new(self, table)
    }
}

fn is_as_new(table: &Table) -> bool {
    let world = table.world();
    let mut records = world.records().filter(|(_, record)| !record.is_bookkeeping());
    table.undoable().is_empty() && records.all(|(id, _)| is_untouched_sample(world, id))
}
