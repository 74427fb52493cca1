//! A table of devices with disks, run as the crate's docs say.

use gambeson_live::{Admission, BroughtCharacter, Decision, Home, Master, Message, Relays, Restore, Seat, Write};
use gambeson_rules::HouseRules;
use gambeson_rules::hit::DamageType;
use gambeson_rules::play::{
    Action, Attack, AttackSource, Command, DamageRoll, Edit, Edited, Event, FightAction, Location, Record, Refusal,
    Strike, Table, World,
};
use gambeson_rules::{Character, Damage, Delivery, Id, Manner, Name, Side, catalogue};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use std::rc::Rc;

pub const FIGHT: &str = "fight";
pub const ORC: &str = "orc";

#[derive(Clone)]
pub struct Disk {
    pub table: Table,
    pub row: String,
    pub revision: u32,
}

impl Disk {
    fn new(table: &Table) -> Self {
        Self { table: table.clone(), row: String::new(), revision: 0 }
    }

    /// Says whether no other tab was first.
    pub fn write(&mut self, write: &Write, table: &Table) -> bool {
        let follows = write.head == self.table.head() && write.revision == self.revision;
        if follows {
            *self = Self { table: table.clone(), row: write.row.clone(), revision: self.revision + 1 };
        }
        follows
    }
}

#[derive(Clone)]
pub struct Phone {
    pub seat: Seat,
    pub table: Table,
    pub disk: Disk,
    pub is_away: bool,
    /// The events that have gone from its view into its own journal.
    pub journal: Vec<Event>,
}

impl Phone {
    pub fn new(seat: Seat) -> Self {
        let table = Table::new(World::default());
        Self { seat, disk: Disk::new(&table), table, is_away: false, journal: Vec::new() }
    }

    pub fn restart(&mut self) {
        self.seat = Seat::read(&self.disk.row, self.disk.revision).unwrap();
        self.table = self.disk.table.clone();
    }

    pub fn save(&mut self, now: u64) {
        if let Some(write) = self.seat.work(&mut self.table, now) {
            assert!(self.disk.write(&write, &self.table));
            let archived = write.step.iter().flat_map(|step| &step.commit.imported);
            self.journal.extend(archived.flat_map(|entry| entry.change.events.clone()));
        }
    }

    pub fn world(&self) -> World {
        self.seat.table().world().clone()
    }

    pub fn hero(&self) -> Id {
        self.seat.own().first().unwrap().clone()
    }

    pub fn sheet(&self) -> Rc<Character> {
        self.world().character(&self.hero()).unwrap().clone()
    }

    pub fn last_events(&self) -> Vec<Event> {
        self.seat.log().pop().unwrap().events
    }
}

#[derive(Clone)]
pub struct Game {
    pub now: u64,
    pub random: Pcg32,
    pub master: Master,
    pub table: Table,
    pub disk: Disk,
    pub phones: Vec<Phone>,
    /// Every message that was published.
    pub wire: Vec<Message>,
}

pub fn hero(name: &str) -> Character {
    let mut hero = catalogue::characters().remove(0);
    hero.name = Name::own(name);
    hero
}

/// As the sample of a first campaign.
pub fn from_home(sheet: Character) -> BroughtCharacter {
    let world = World::from_iter([(World::SAMPLE.into(), Record::Character(Rc::new(sheet)))]);
    BroughtCharacter { world, home: Home { campaign: "first".into(), id: World::SAMPLE.into() }, has_played: false }
}

/// The decision that puts every record of a backup in.
pub fn restoring(backup: &World, made: u64) -> Decision {
    let records = backup.records().map(|(id, record)| (id.clone(), Some(record.clone())));
    let command = Command::Import(Rc::new(Action::Import(records.collect())), Rc::new([]));
    Decision::Restore(Restore { command, made, merged: Default::default() })
}

pub fn type_wounds(sheet: &Character, wounds: u32) -> Edit {
    Edit::ReviseDamage { was: sheet.damage.clone(), now: Damage { wounds, ..sheet.damage.clone() } }
}

pub fn mace(damage: u32, target: &Id, part: &str) -> Strike {
    let attack = Attack::direct(Manner::new(DamageType::Blunt, Delivery::Hand, false), DamageRoll::Total(damage));
    Strike::new(attack, Some(target.clone()), Location::Picked(part.into()))
}

/// With the attacker's first weapon.
pub fn blow(world: &World, attacker: &Id, damage: u32, target: &Id) -> Strike {
    let weapon = world.character(attacker).unwrap().weapons[0].id.clone();
    let attack_source = AttackSource::Weapon { id: weapon, mode: 0, ammunition: None };
    let attack = Attack::new(Some(attacker.clone()), attack_source, DamageRoll::Total(damage));
    Strike::new(attack, Some(target.clone()), Location::Picked("torso".into()))
}

pub fn hit(strike: Strike) -> Action {
    Action::Hit(vec![strike])
}

pub fn order(order: FightAction) -> Action {
    Action::Fight(FIGHT.into(), order)
}

pub fn edit(who: &Id, edit: Edit) -> Action {
    Action::Edit(who.clone(), edit)
}

impl Game {
    pub fn new(seed: u64) -> Self {
        let mut random = Pcg32::seed_from_u64(seed);
        let relays = Relays { addresses: vec!["ws://127.0.0.1:1/mqtt".to_owned()], are_own: true };
        let master = Master::start(Name::own("Thursday"), relays, 0, &mut || random.next_u32());
        let table = Table::new(World::sample());
        let disk = Disk::new(&table);
        let mut game = Self { now: 1_000_000, random, master, table, disk, phones: Vec::new(), wire: Vec::new() };
        game.settle();
        game
    }

    /// With these players, who are admitted and live.
    pub fn seated(names: &[&str]) -> Self {
        let mut game = Self::new(1);
        for name in names {
            let phone = game.knock(Some(hero(name)));
            game.admit(phone, Admission::Player);
        }
        game
    }

    /// They fight an orc, who acts last. The turn is the first player's.
    pub fn fighting(names: &[&str]) -> Self {
        Self::fighting_one(names, hero("Grishnak"))
    }

    pub fn fighting_one(names: &[&str], orc: Character) -> Self {
        let mut game = Self::seated(names);
        game.act(Action::Prepare(FIGHT.into(), Name::own("Bridge")));
        for phone in game.phones.clone() {
            game.act(order(FightAction::Join(phone.hero(), Side::Party)));
        }
        game.act(order(FightAction::Enlist(Rc::new(orc), vec![ORC.into()], Side::Foes)));
        game.act(order(FightAction::Next));
        game
    }

    /// Gives the new phone's place.
    pub fn knock(&mut self, sheet: Option<Character>) -> usize {
        let name = sheet.as_ref().map_or(Name::own("Screen"), |sheet| sheet.name.clone());
        let brought = Vec::from_iter(sheet.map(from_home));
        let seat = Seat::knock(self.master.invitation(), name, &brought, 0, &mut || self.random.next_u32());
        self.add(seat)
    }

    pub fn add(&mut self, seat: Seat) -> usize {
        self.phones.push(Phone::new(seat));
        self.settle();
        self.phones.len() - 1
    }

    pub fn admit(&mut self, phone: usize, admission: Admission) {
        self.decide(Decision::Admit(self.phones[phone].seat.key(), admission)).unwrap();
    }

    pub fn decide(&mut self, decision: Decision) -> Result<(), Refusal> {
        let write = self.master.decide(&decision, &mut self.table, self.now, &mut || self.random.next_u32())?;
        assert!(write.is_none_or(|write| self.disk.write(&write, &self.table)));
        self.settle();
        Ok(())
    }

    pub fn run(&mut self, command: Command) {
        self.table.run(&command, self.now).unwrap();
        self.disk.table = self.table.clone();
        self.settle();
    }

    /// The game master's.
    pub fn act(&mut self, action: Action) {
        self.run(Command::from(action));
    }

    pub fn ask(&mut self, phone: usize, action: Action) {
        self.phones[phone].seat.ask(&action, None, self.now).unwrap();
        self.settle();
    }

    /// To the oldest question.
    pub fn answer(&mut self, is_yes: bool) {
        let number = self.master.questions()[0].number;
        self.decide(if is_yes { Decision::Yes(number) } else { Decision::No(number) }).unwrap();
    }

    pub fn undo(&mut self) {
        self.decide(Decision::Undo(self.master.undoable(&self.table).unwrap().number)).unwrap();
    }

    pub fn take_back(&mut self, phone: usize, request: u32) {
        self.phones[phone].seat.take_back(request, self.now).unwrap();
        self.settle();
    }

    pub fn turn(&self) -> Option<Id> {
        self.table.world().fight(&FIGHT.into()).unwrap().turn.clone()
    }

    pub fn sheet(&self, id: &Id) -> Rc<Character> {
        self.table.world().character(id).unwrap().clone()
    }

    pub fn restart_master(&mut self) {
        self.master = Master::read(&self.disk.row, self.disk.revision).unwrap();
        self.table = self.disk.table.clone();
    }

    pub fn come_back(&mut self, phone: usize) {
        self.phones[phone].is_away = false;
        self.phones[phone].seat.connected();
        self.settle();
    }

    /// A second goes by on a perfect network.
    pub fn settle(&mut self) {
        self.wait(1_000);
    }

    pub fn wait(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds / 100 {
            self.now += 100;
            let messages = self.step();
            messages.iter().for_each(|message| self.deliver(message));
            self.wire.extend(messages);
        }
    }

    /// Every device saves, and gives what it publishes.
    pub fn step(&mut self) -> Vec<Message> {
        let random = &mut || self.random.next_u32();
        while let Some(write) = self.master.work(&mut self.table, self.now, random) {
            assert!(self.disk.write(&write, &self.table));
        }
        let mut messages = self.master.send(self.now, random);
        for phone in &mut self.phones {
            phone.save(self.now);
            messages.extend(phone.seat.send(self.now, random).into_iter().filter(|_| !phone.is_away));
        }
        messages
    }

    pub fn deliver(&mut self, Message { topic, bytes }: &Message) {
        if *topic == self.master.topic() {
            self.master.receive(bytes, self.now);
        }
        for phone in self.phones.iter_mut().filter(|phone| !phone.is_away && phone.seat.topic() == *topic) {
            phone.seat.receive(bytes, self.now);
        }
    }

    /// What the master has published to this phone, from the message `since` on.
    pub fn sent_to(&self, phone: usize, since: usize) -> Vec<Vec<u8>> {
        let topic = self.phones[phone].seat.topic();
        self.wire[since..].iter().filter(|it| it.topic == topic).map(|it| it.bytes.clone()).collect()
    }

    /// The box between a phone and the master, made from the phone's saved key as the formats page describes it.
    fn cipher(&self, phone: usize) -> (crypto_box::ChaChaBox, [u8; 32]) {
        let row: serde_json::Value = serde_json::from_str(&self.phones[phone].disk.row).unwrap();
        let key = |path: &str| -> [u8; 32] {
            let text = row.pointer(path).unwrap().as_str().unwrap();
            data_encoding::BASE64URL_NOPAD.decode(text.as_bytes()).unwrap().try_into().unwrap()
        };
        let cipher =
            crypto_box::ChaChaBox::new(&key("/state/invitation/master").into(), &key("/state/keys/private").into());
        (cipher, key("/state/keys/public"))
    }

    /// A letter of one piece, to or from this phone.
    pub fn plaintext(&self, phone: usize, message: &[u8]) -> String {
        use crypto_box::aead::Aead;
        let plain = self.cipher(phone).0.decrypt(message[32..56].into(), &message[56..]).unwrap();
        String::from_utf8(miniz_oxide::inflate::decompress_to_vec(&plain[51..]).unwrap()).unwrap()
    }

    /// The letters of one piece that the master has sent to this phone.
    pub fn plaintext_to(&self, phone: usize) -> Vec<String> {
        self.sent_to(phone, 0).iter().map(|message| self.plaintext(phone, message)).collect()
    }

    /// A message that no app of ours would make, under a phone's key.
    pub fn forge(&mut self, phone: usize, protocol: u8, by_master: bool, letter: &str) -> Vec<u8> {
        use crypto_box::aead::Aead;
        let (cipher, public) = self.cipher(phone);
        let sender = if by_master { self.sent_to(phone, 0)[0][..32].to_vec() } else { public.to_vec() };
        let packed = miniz_oxide::deflate::compress_to_vec(letter.as_bytes(), 6);
        let plain = [&sender[..], &[protocol, 0, 1], &[0; 8], &self.now.to_le_bytes(), &packed].concat();
        let mut nonce = [0; 24];
        self.random.fill_bytes(&mut nonce);
        [sender, nonce.to_vec(), cipher.encrypt(&nonce.into(), &plain[..]).unwrap()].concat()
    }
}

/// The same blow, with this attack roll.
pub fn rolling(mut strike: Strike, total: i32) -> Strike {
    strike.to_hit.insert(Box::default()).roll = Some(gambeson_rules::dice::Roll::Total(total));
    strike
}

pub fn with_attack_roll(attack_roll: gambeson_rules::AttackRoll) -> Action {
    standard_but(|game| game.attack.roll = attack_roll)
}

pub fn standard_but(change: impl FnOnce(&mut gambeson_rules::games::Game)) -> Action {
    house_rules(Rc::new(HouseRules::default().edited(change).unwrap()))
}

/// Changes whatever `now` has that the standard game does not.
pub fn house_rules(now: Rc<HouseRules>) -> Action {
    Action::ReviseRules(Edited::new(Rc::default(), now))
}

/// Typed into an empty field.
pub fn write_notes(now: String) -> Edit {
    Edit::ReviseNotes(Edited::new(String::new(), now))
}
