use gambeson_formats::import::Import;
use gambeson_formats::save::{Dump, Meta, Rows, read_sound_entry};
use gambeson_formats::{Parcel, ReadError, Scope};
use gambeson_rules::hit::DamageType;
use gambeson_rules::play::Edited;
use gambeson_rules::play::*;
use gambeson_rules::*;
use std::{collections::BTreeMap, rc::Rc};

pub const NAMES: [&str; 4] = ["Őrző Győző", "Ёжик Храбрый", "🧙🏽‍♀️", "<b>=1+1</b>"];

/// The three stores, in memory.
#[derive(Clone, Default)]
pub struct Store {
    pub meta: String,
    pub records: BTreeMap<String, String>,
    pub journal: BTreeMap<u32, String>,
}

impl Store {
    pub fn new(rows: Rows) -> Self {
        let mut store = Self::default();
        store.write(rows);
        store
    }

    pub fn write(&mut self, rows: Rows) {
        assert_eq!(rows.follows, Meta::read(&self.meta).ok().map(|meta| meta.head()));
        self.meta = rows.meta;
        self.journal.extend(rows.journal);
        for (id, text) in rows.records {
            self.records.remove(id.as_str());
            self.records.extend(text.map(|text| (id.to_string(), text)));
        }
    }

    pub fn read(&self) -> Result<Table, ReadError> {
        let meta = Meta::read(&self.meta)?;
        let entries: Vec<String> =
            meta.entries_in_reach().filter_map(|number| self.journal.get(&number)).cloned().collect();
        let records: Vec<String> = self.records.values().cloned().collect();
        let table = meta.table(&records, &entries);
        assert_eq!(meta.sound_table(&records, &entries).as_ref(), table.as_ref().ok().filter(|_| meta.is_current()));
        table
    }

    pub fn dump(&self) -> Dump {
        let mut dump = Dump::default();
        dump.meta.clone_from(&self.meta);
        dump.records = self.records.values().cloned().collect();
        dump.journal = self.journal.values().cloned().collect();
        dump
    }

    /// The oldest first.
    pub fn log(&self) -> Vec<LogEntry> {
        let mut reader = LogReader::default();
        let log: Vec<LogEntry> =
            self.journal.values().rev().flat_map(|row| reader.read(&read_sound_entry(row).unwrap())).collect();
        log.into_iter().rev().collect()
    }
}

/// A table, and the store that keeps it.
pub struct Device {
    pub table: Table,
    pub store: Store,
}

impl Device {
    pub fn new() -> Self {
        let table = Table::new(World::sample());
        Self { store: Store::new(Rows::whole(&table)), table }
    }

    /// A sample fight, some odd names and a hit.
    pub fn played() -> Self {
        let mut device = Self::new();
        device.act(catalogue::sample_fight(&"f".into(), &HouseRules::default()));
        for (name, id) in NAMES.into_iter().zip(["a", "b", "c", "d"]) {
            device.act(Action::Add(
                id.into(),
                Rc::new(catalogue::blank(Name::own(name), stock_body("humanoid"), &HouseRules::default())),
            ));
        }
        device.act(mace(World::SAMPLE, 9));
        device
    }

    pub fn run(&mut self, command: Command) {
        let time = self.now();
        let (_, rows) = Rows::run(&mut self.table, &command, time).unwrap();

        self.store.write(rows);
    }

    pub fn now(&self) -> u64 {
        1_800_000_000_000 + u64::from(self.table.head())
    }

    pub fn run_unless_idle(&mut self, command: Command) {
        if self.table.clone().run(&command, 0) != Err(Refusal::NoChange) {
            self.run(command);
        }
    }

    /// As the app sends it, and as it is read from its file.
    pub fn send(&mut self, scope: Scope, ids: &[&str]) -> Parcel {
        let ids: Vec<Id> = ids.iter().map(|&id| id.into()).collect();
        let mut parcel = Parcel::of(scope, self.table.world(), &ids, self.now());
        let note = parcel.trace(self.table.world());
        self.run_unless_idle(note);
        read(&parcel.file().text).unwrap()
    }

    /// With the choices that the app makes by itself.
    pub fn receive(&mut self, parcel: &Parcel) {
        self.receive_with(parcel, |_| ());
    }

    pub fn receive_with(&mut self, parcel: &Parcel, choose: impl FnOnce(&mut Import)) {
        let mut import = Import::with_log(Rc::new(parcel.clone()), &self.table, &self.store.log());
        choose(&mut import);
        let command = import.plan(&self.table).command(&import, &self.store.log(), self.table.world());
        self.run_unless_idle(command.expect("a question is open"));
    }

    pub fn act(&mut self, action: Action) {
        self.run(Command::from(action));
    }

    pub fn backup(&self) -> Parcel {
        let mut parcel = Parcel::of(Scope::Everything, self.table.world(), &[], 1_800_000_100_000);
        parcel.log = self.store.log().into_iter().map(LogEntry::without_action).collect();
        parcel
    }

    pub fn import(&mut self, parcel: &Parcel) {
        let records = parcel.world.records().map(|(id, record)| (id.clone(), Some(record.clone()))).collect();
        self.run(Command::Import(
            Rc::new(Action::Import(records)),
            LogEntry::news(&parcel.log, &self.store.log()).into(),
        ));
    }
}

pub fn mace(target: &str, damage: u32) -> Action {
    let attack = Attack::direct(Manner::new(DamageType::Blunt, Delivery::Hand, false), DamageRoll::Total(damage));
    Action::Hit(vec![Strike::new(attack, Some(target.into()), Location::Typed(10))])
}

pub fn read(text: &str) -> Result<Parcel, ReadError> {
    Parcel::read(text.as_bytes())
}

pub fn ilona() -> Parcel {
    Parcel::of(Scope::Character, &World::sample(), &[World::SAMPLE.into()], 1_800_000_000_000)
}

/// Typed into an empty field.
pub fn write_notes(now: String) -> Edit {
    Edit::ReviseNotes(Edited::new(String::new(), now))
}

pub fn stock_body(id: &str) -> Body {
    HouseRules::default().bodies.iter().find(|body| body.name == Name::stock(id)).unwrap().clone()
}

pub fn standard_but(change: impl FnOnce(&mut games::Game)) -> HouseRules {
    HouseRules::default().edited(change).unwrap()
}

/// Puts the Humanoid on a d10, and has its head count double.
pub fn on_a_d10(game: &mut games::Game) {
    let body = &mut game.bodies[0];
    body.dice = "1d10".parse().unwrap();
    for (part, numbers) in body.parts.iter_mut().zip([1..=1, 2..=4, 5..=5, 6..=6, 7..=8, 9..=10]) {
        part.numbers = numbers.collect();
    }
    body.parts[0].multiplier = 2;
}
