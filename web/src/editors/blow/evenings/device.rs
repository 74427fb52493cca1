//! A table with its save, and all that was ever on it.

use gambeson_formats::import::Import;
use gambeson_formats::save::{Meta, Rows, read_sound_entry};
use gambeson_formats::{Parcel, Scope};
use gambeson_rules::Id;
use gambeson_rules::play::{Action, Command, LogEntry, LogReader, Refusal, Table, World};
use std::collections::BTreeMap;
use std::rc::Rc;

pub struct Device {
    pub table: Rc<Table>,
    meta: String,
    records: BTreeMap<Id, String>,
    journal: BTreeMap<u32, String>,
    /// By the number of each step, the world before it and after.
    pub moments: BTreeMap<u32, [World; 2]>,
    clock: u64,
}

impl Device {
    pub fn new(world: World) -> Self {
        let table = Rc::new(Table::new(world));
        let rows = Rows::whole(&table);
        let (records, journal, moments) = Default::default();
        let mut device = Self { table, meta: String::new(), records, journal, moments, clock: 0 };
        device.write(rows);
        device
    }

    pub fn world(&self) -> World {
        self.table.world().clone()
    }

    fn write(&mut self, rows: Rows) {
        self.meta = rows.meta;
        self.journal.extend(rows.journal);
        for (id, row) in rows.records {
            match row {
                Some(row) => self.records.insert(id, row),
                None => self.records.remove(&id),
            };
        }
    }

    pub fn run(&mut self, command: &Command) -> Result<(), Refusal> {
        let (before, mut table) = (self.world(), Table::clone(&self.table));
        self.clock += 1_000;
        let ran = Rows::run(&mut table, command, self.clock);
        let (_, rows) = ran.inspect_err(|_| assert!(table == *self.table, "a refusal changes nothing"))?;
        assert_eq!(table.world().validate(), Ok(()), "{command:?}");
        self.table = Rc::new(table);
        self.write(rows);
        self.moments.insert(self.table.head(), [before, self.world()]);
        Ok(())
    }

    pub fn act(&mut self, action: Action) -> bool {
        self.run(&action.into()).is_ok()
    }

    /// Goes on from the save alone.
    pub fn restart(&mut self) {
        let meta = Meta::read(&self.meta).unwrap();
        let entries: Vec<String> = meta.entries_in_reach().map(|number| self.journal[&number].clone()).collect();
        let read = meta.sound_table(&Vec::from_iter(self.records.values().cloned()), &entries).unwrap();
        assert!(read == *self.table, "the save holds the table");
        self.table = Rc::new(read);
    }

    /// From the save, the oldest first.
    pub fn log(&self) -> Vec<LogEntry> {
        let mut reader = LogReader::default();
        let entries = self.journal.values().rev().map(|row| read_sound_entry(row).unwrap());
        let mut log: Vec<LogEntry> = entries.flat_map(|entry| reader.read(&entry)).collect();
        log.reverse();
        log
    }

    pub fn send(&mut self, scope: Scope, ids: &[Id]) -> String {
        let mut parcel = Parcel::of(scope, self.table.world(), ids, self.clock);
        _ = self.run(&parcel.trace(self.table.world()));
        if scope == Scope::Everything {
            parcel.log = self.log().into_iter().map(LogEntry::without_action).collect();
        }
        parcel.file().text
    }

    /// With the choices that the screen starts with. Says whether it was taken with no question.
    pub fn take(&mut self, file: &str) -> bool {
        let import = Import::new(Parcel::read(file.as_bytes()).unwrap(), &self.table);
        let command = import.plan(&self.table).command(&import, &self.log(), self.table.world());
        command.is_some_and(|command| self.run(&command).is_ok())
    }
}
