//! A save, a backup and a link of each format. They never change, and each must open in every later release.

use crate::support::*;
use gambeson_formats::save::Meta;
use gambeson_formats::{Parcel, Scope, VERSION};
use gambeson_rules::play::*;
use gambeson_rules::*;
use serde_json::Value;
use std::fmt::Display;
use std::rc::Rc;

/// Made by the release's own app, in `tests/upgrade`.
const MID_ROUND: &str = "1-mid-round";

/// Each save, with its format.
fn saves() -> impl Iterator<Item = (u32, Store)> {
    (1..=VERSION).map(|version| (version, stored(version))).chain([(1, stored(MID_ROUND)), (2, stored("2-places"))])
}

pub fn path(name: &str) -> String {
    format!("{}/tests/formats/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))
}

pub fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(path(name)).expect(name)
}

/// The rows of a format's save, as its release stored them.
pub fn stored(name: impl Display) -> Store {
    let save: Value = serde_json::from_slice(&fixture(&format!("{name}-save.json"))).unwrap();
    let text = |row: &Value| row.as_str().unwrap().to_owned();
    let mut store = Store { meta: text(&save["meta"]), ..Store::default() };
    for row in save["records"].as_array().unwrap().iter().map(text) {
        let record: Value = serde_json::from_str(&row).unwrap();
        store.records.insert(text(&record["id"]), row);
    }
    for row in save["journal"].as_array().unwrap().iter().map(text) {
        let entry: Value = serde_json::from_str(&row).unwrap();
        store.journal.insert(entry["number"].as_u64().unwrap() as u32, row);
    }
    store
}

pub fn rebuilt(old: &Store) -> Device {
    let (rows, whole) = old.dump().rebuilt().unwrap();
    assert!(whole);
    let store = Store::new(rows);
    Device { table: store.read().unwrap(), store }
}

#[test]
fn each_format_opens_whole() {
    for version in 1..=VERSION {
        let open = |kind| Parcel::read(&fixture(&format!("{version}-{kind}"))).unwrap();
        let (save, backup, link) = (open("save.json"), open("backup.json"), open("link.txt"));
        assert_eq!((save.unreadable, &save.world, save.log.len()), (0, &backup.world, backup.log.len()));
        assert!(backup.log.len() > 10 && backup.world.fights().count() == 1);
        let ilona = backup.world.character(&World::SAMPLE.into()).unwrap();
        assert_eq!((&ilona.name, ilona.effects.bleeding, ilona.effects.arrows.len()), (&Name::stock("ilona"), 2, 1));
        let mut shared = Character::clone(ilona);
        shared.secret.clear();
        shared.portrait = None;
        shared.in_party = false;
        shared.asked = None;

        assert!(link.world.character(&World::SAMPLE.into()).unwrap().is_same_but_for_history(&shared));
        Device::new().import(&backup);
    }
}

#[test]
fn a_save_of_each_format_is_rebuilt_with_its_undo_and_its_log() {
    for (version, old) in saves() {
        let mut device = rebuilt(&old);
        assert_eq!(Meta::read(&old.meta).unwrap().is_current(), version == VERSION);
        assert!(Meta::read(&device.store.meta).unwrap().is_current());
        assert_eq!(old.journal.len(), device.store.journal.len());

        let world = device.table.world().clone();
        let steps: Vec<u32> = device.table.undoable().iter().map(|entry| entry.number).collect();
        assert!(steps.len() > 10);
        for &step in steps.iter().rev() {
            device.run(Command::Undo(step));
        }
        assert!(device.store.log().iter().all(|step| step.number < steps[0]));
        for &step in &steps {
            device.run(Command::Redo(step));
        }
        assert!(device.table.world() == &world);
    }
}

#[test]
fn each_recent_step_of_each_format_runs_again_to_the_same_turn() {
    // The rules that this one was played by have changed, so `migrations.rs` compares its numbers and not its events.
    for (_, old) in saves().filter(|(_, old)| old.meta != stored("2-places").meta) {
        let table = rebuilt(&old).table;
        let turns = |world: &World| world.fights().map(|(_, one)| (one.round, one.turn.clone())).collect::<Vec<_>>();
        let steps: Vec<_> = table.undoable().iter().filter(|entry| table.can_correct(entry.number)).collect();
        assert!(steps.len() > 10);
        for entry in steps {
            let (_, log_entries) = table.before(entry.number).unwrap();
            let correction = table.preview_correction(entry.number, log_entries[0].action.as_ref()).unwrap();
            assert_eq!(turns(&table.world().after(&correction.change)), turns(table.world()));
            assert_eq!(correction.differences, []);
        }
    }
}

#[test]
fn a_fight_that_the_release_left_in_mid_round_goes_on_from_a_save_a_backup_or_a_link() {
    let saved = rebuilt(&stored(MID_ROUND));
    let world = saved.table.world();
    assert!(saved.table.redoable().len() == 1 && saved.store.log().iter().any(|log_entry| log_entry.corrected));
    assert_eq!(world.rules().bodies.last().unwrap().name, Name::own("Warg"));
    assert!(world.catalogue().iter().any(|item| *item.name() == Name::own("Tail guard")));
    let imported = |kind| {
        let mut device = Device::new();
        device.receive(&Parcel::read(&fixture(&format!("{MID_ROUND}-{kind}"))).unwrap());
        device
    };
    assert_eq!(imported("backup.json").table.world(), world);
    for mut device in [imported("backup.json"), imported("link.txt"), saved] {
        let id = device.table.world().fights().next().unwrap().0.clone();
        let fight = |device: &Device| Rc::clone(device.table.world().fight(&id).unwrap());
        let order: Vec<Id> = fight(&device).combatants.iter().map(|one| one.id.clone()).collect();
        device.act(Action::Fight(id.clone(), FightAction::Move(order[1].clone(), order.len())));
        for (round, who) in order[2..].iter().map(|who| (2, who)).chain([(3, &order[0])]) {
            device.act(Action::Fight(id.clone(), FightAction::Next));
            assert_eq!((fight(&device).round, fight(&device).turn.as_ref()), (round, Some(who)));
        }
    }
}

/// One of each thing that the newest format can hold and the one before cannot.
fn use_what_is_new(device: &mut Device) {
    let ilona = Id::from(World::SAMPLE);
    let fight = device.table.world().fights().next().unwrap().0.clone();
    device.act(Action::Fight(fight.clone(), FightAction::Reopen));
    let pins = Item { weight: Weight::read("0.005").unwrap(), ..Item::new("pins".into(), Name::own("Pins"), 400) };
    for edit in [
        Edit::Pack(PackEdit::AddItem(pins)),
        Edit::Pack(PackEdit::Split("pins".into(), 9, "few".into())),
        Edit::Pack(PackEdit::Join { heap: "few".into(), onto: "pins".into() }),
        Edit::Afflict(Affliction::Condition(Condition::new(Name::stock("fainted"), None))),
        Edit::Heal(Pool::HitPoints, 1),
    ] {
        device.act(Action::Edit(ilona.clone(), edit));
    }
    let map = Some(("ford".into(), Rc::new(catalogue::maps(device.table.world().rules()).remove(1))));
    let picture = maps::Picture::try_from("/9j/QUJD".to_owned()).unwrap();
    device.run(Command::Note([("picture".into(), Record::Picture(Rc::new(picture)))].into()));
    let crouch = maps::Manoeuvre::Take(maps::Stance::Crouching);
    for action in [
        maps::MapAction::Use(map),
        maps::MapAction::Draw(vec![maps::MapEdit::Backdrop(Some(maps::Backdrop::of_size(
            "picture".into(),
            [22.0, 12.0],
        )))]),
        maps::MapAction::Put(vec![(ilona.clone(), Some((maps::Hex::at(3, 6), Default::default())))]),
        maps::MapAction::Move { who: ilona.clone(), manoeuvre: crouch, payment: maps::Payment::Free },
        maps::MapAction::Keep("kept".into()),
    ] {
        device.act(Action::Fight(fight.clone(), FightAction::Map(action)));
    }
    let combatants = &device.table.world().fight(&fight).unwrap().combatants;
    let copy = combatants.iter().find(|one| one.guest.is_none() && one.id != ilona).unwrap().id.clone();
    let (scouts, scout) = (vec![Id::from("scout-1"), "scout-2".into()], catalogue::characters().remove(1));
    for order in [
        FightAction::Enlist(Rc::new(scout), scouts.clone(), Side::Foes),
        FightAction::Group(scouts.clone()),
        FightAction::OwnTurn(scouts[0].clone(), Some(true)),
        FightAction::Expect(scouts, Some(9)),
        FightAction::ReviseNotes(Edited::new(String::new(), "They come by the ford.".into())),
    ] {
        device.act(Action::Fight(fight.clone(), order));
    }
    device.act(mace(copy.as_str(), 30));
    device.act(Action::Fight(fight.clone(), FightAction::Leave(copy)));
    device.act(Action::Fight(fight, FightAction::End));
}

#[test]
#[ignore = "it writes the fixtures of a new format"]
fn write_missing_fixtures() {
    let mut device = rebuilt(&stored(VERSION - 1));
    use_what_is_new(&mut device);
    let link = device.send(Scope::Character, &[World::SAMPLE]).link();
    for (kind, text) in [
        ("save.json", device.store.dump().text()),
        ("backup.json", device.backup().file().text),
        ("link.txt", format!("https://example.org/{}\n", link.unwrap())),
    ] {
        let path = path(&format!("{VERSION}-{kind}"));
        if !std::fs::exists(&path).unwrap() {
            std::fs::write(path, text).unwrap();
        }
    }
}
