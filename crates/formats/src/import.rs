//! What a parcel adds, replaces and removes at a table, by the choices of whoever imports it.

use crate::{Parcel, Scope};
use gambeson_rules::Id;
use gambeson_rules::play::{Action, Arrival, Command, Deed, Entry, Record, Table, World};
use std::rc::Rc;

/// A part of a sheet that two versions of it may differ in, besides the damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SheetPart {
    Profile,
    Armor,
    Weapons,
    Effects,
    Notes,
}

/// A parcel that has been opened, and the user's choices about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Import {
    pub parcel: Rc<Parcel>,
    /// What would replace something arrives as a copy.
    pub keep_both: bool,
    /// What a full backup lacks is removed.
    pub remove_the_rest: bool,
    /// The records that the user does not want.
    pub declined: Vec<Id>,
}

impl Import {
    /// With the choices that lose nothing at `table`.
    pub fn new(parcel: Parcel, table: &Table) -> Self {
        let mut import =
            Self { parcel: Rc::new(parcel), keep_both: false, remove_the_rest: false, declined: Vec::new() };
        // Two sheets that began as the sample share its id, and only their names tell that they are two.
        let is_stranger = |id, record: &Record| table.world().record(id).is_some_and(|own| own.name() != record.name());
        let would_lose = |(id, record)| is_stranger(id, record) || import.is_outdated(id, table);
        let keep_both = import.parcel.scope != Scope::Everything && import.parcel.world.records().any(would_lose);
        import.keep_both = keep_both;
        import.remove_the_rest = import.restores_all_of(table);
        import
    }

    /// Whether it is a full backup, and nothing has ever been done at `table`.
    pub fn restores_all_of(&self, table: &Table) -> bool {
        self.parcel.scope == Scope::Everything && table.head() == 0
    }

    /// Whether `table` has changed the record since the parcel was made, as far back as undo reaches.
    pub fn is_outdated(&self, id: &Id, table: &Table) -> bool {
        let changes_it = |entry: &Rc<Entry>| {
            let is_import = matches!(entry.action.as_deref(), Some(Action::Import(_)));
            !is_import && entry.time > self.parcel.time && entry.change.records.iter().any(|touched| touched.id == *id)
        };
        table.undoable().iter().any(changes_it)
    }

    /// Where the parcel's character `id` differs from the one `here`.
    pub fn differences(&self, id: &Id, here: &World) -> Vec<SheetPart> {
        let (Ok(new), Ok(own)) = (self.parcel.world.character(id), here.character(id)) else { return Vec::new() };
        let compared = [
            (SheetPart::Profile, new.profile() != own.profile()),
            (SheetPart::Armor, new.pieces != own.pieces || new.shields != own.shields),
            (SheetPart::Weapons, new.weapons != own.weapons),
            (SheetPart::Effects, new.effects != own.effects),
            (SheetPart::Notes, new.notes != own.notes),
        ];
        compared.into_iter().filter_map(|(part, differs)| differs.then_some(part)).collect()
    }

    /// Whether it would replace anything that could be kept beside it.
    pub fn clashes(&self, here: &World) -> bool {
        let mut records = self.parcel.world.records().filter(|(id, _)| !self.declined.contains(id));
        records.any(|(id, record)| record.name().is_some() && here.arrival(id, record) == Arrival::Replaced)
    }

    fn makes_copies(&self, here: &World) -> bool {
        self.keep_both && self.clashes(here)
    }

    /// What is `here` and not in a full backup. Nothing is removed where both are kept.
    pub fn the_rest<'a>(&self, here: &'a World) -> Vec<(&'a Id, &'a Record)> {
        if self.parcel.scope != Scope::Everything || self.makes_copies(here) {
            return Vec::new();
        }
        here.records().filter(|(id, _)| self.parcel.world.record(id).is_none()).collect()
    }

    /// Without what is declined, and the extras of a fight that is.
    fn chosen(&self) -> World {
        let world = &self.parcel.world;
        let in_declined_fight =
            |id| self.declined.iter().any(|fight| world.fight(fight).is_ok_and(|fight| fight.place(id).is_some()));
        let is_left_out = |id| {
            self.declined.contains(id) || (world.character(id).is_ok_and(|one| one.extra) && in_declined_fight(id))
        };
        world.records().filter(|(id, _)| !is_left_out(id)).map(|(id, record)| (id.clone(), record.clone())).collect()
    }

    /// What arrives as a copy: whatever would replace something, and a new fight, whose combatants may.
    pub fn copied(&self, here: &World) -> World {
        let chosen = self.chosen();
        let is_copied = |(id, record): &(&Id, &Record)| match here.arrival(id, record) {
            Arrival::Added => matches!(record, Record::Fight(_)),
            arrival => arrival == Arrival::Replaced && record.name().is_some(),
        };
        let mut ids = Vec::new();
        if self.makes_copies(here) {
            ids.extend(chosen.records().filter(is_copied).map(|(id, _)| id.clone()));
        }
        chosen.excerpt(&ids)
    }

    /// The records as they are to be put in. The id of each copy ends in `suffix`, which must be new.
    pub fn arriving(&self, here: &World, suffix: &str) -> World {
        let chosen = self.chosen();
        let copied = self.copied(here);
        let copies = copied.beside(here, suffix);
        let records = chosen.records().filter(|(id, _)| copied.record(id).is_none()).chain(copies.records());
        records.map(|(id, record)| (id.clone(), record.clone())).collect()
    }

    /// The one step that puts `arriving` in, with those entries of the parcel's log that `log` lacks.
    pub fn command(&self, arriving: &World, here: &World, log: &[Deed]) -> Command {
        let mut records: Vec<_> = arriving.records().map(|(id, record)| (id.clone(), Some(record.clone()))).collect();
        if self.remove_the_rest {
            records.extend(self.the_rest(here).into_iter().map(|(id, _)| (id.clone(), None)));
        }
        Command::Import(Rc::new(Action::Import(records)), Deed::news(&self.parcel.log, log).into())
    }
}
