//! A save, a backup and a link of each format. They never change, and each must open in every later release.

use crate::support::*;
use gambeson_formats::save::Meta;
use gambeson_formats::{Parcel, Scope, VERSION};
use gambeson_rules::dice::{Formula, Roll};
use gambeson_rules::play::*;
use gambeson_rules::*;
use serde_json::Value;
use std::fmt::Display;
use std::rc::Rc;

/// Made by the release's own app, in `tests/upgrade`.
const MID_ROUND: &str = "1-mid-round";

/// Each save, with its format.
fn saves() -> impl Iterator<Item = (u32, Store)> {
    (1..=VERSION).map(|version| (version, stored(version))).chain([(1, stored(MID_ROUND))])
}

fn path(name: &str) -> String {
    format!("{}/tests/formats/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(path(name)).expect(name)
}

/// The rows of a format's save, as its release stored them.
fn stored(name: impl Display) -> Store {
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

fn rebuilt(old: &Store) -> Device {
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
        assert_eq!(link.world.character(&World::SAMPLE.into()), Ok(&Rc::new(shared)));
        Device::new().import(&backup);
    }
}

#[test]
fn a_save_of_each_format_is_rebuilt_with_its_undo_and_its_log() {
    for (version, old) in saves() {
        let mut device = rebuilt(&old);
        assert_eq!(Meta::read(&old.meta).unwrap().is_current(), version == VERSION);
        assert!(Meta::read(&device.store.meta).unwrap().is_current());
        assert!(old.read().as_ref() == Ok(&device.table));
        assert!(old.log() == device.store.log());

        let world = device.table.world().clone();
        let steps: Vec<u32> = device.table.undoable().iter().map(|entry| entry.number).collect();
        assert!(steps.len() > 10);
        for &step in steps.iter().rev() {
            device.run(Command::Undo(step));
        }
        assert!(device.store.log().is_empty());
        for &step in &steps {
            device.run(Command::Redo(step));
        }
        assert!(device.table.world() == &world);
    }
}

#[test]
fn each_recent_step_of_each_format_runs_again_to_the_same_turn() {
    for (_, old) in saves() {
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

#[test]
fn rows_of_format_1_need_no_rewriting() {
    let old = stored(1);
    let new = rebuilt(&old).store;
    assert!(new.records == old.records);
    assert!(new.journal == old.journal);
    assert_eq!(new.meta, old.meta.replace(r#""version":1"#, &format!(r#""version":{VERSION}"#)));
}

/// One of each thing that the newest format can hold and the one before cannot.
fn use_what_is_new(device: &mut Device) {
    let renamed = |gear: &Gear| {
        let Gear::Piece(mut piece) = gear.clone() else { panic!("not a piece") };
        piece.name = Name::own("Sallet");
        Gear::Piece(piece)
    };
    let world = device.table.world().clone();
    let ilona = world.character(&World::SAMPLE.into()).unwrap();
    let piece = Gear::Piece(ilona.pieces[0].clone());
    let wall = Cover::new(Name::own("Wall"), 5, Hides::WaistDown);
    let mut mended = ilona.damage;
    mended.wounds -= 1;
    for edit in [
        Edit::revise_gear(piece.clone(), renamed(&piece)),
        Edit::ReviseDamage { was: ilona.damage, now: mended },
        Edit::ReviseNotes { was: ilona.notes.clone(), now: "Owes 3 gold".to_owned() },
        Edit::ReviseSecret { was: String::new(), now: "Heir to the duke".to_owned() },
        Edit::TakeCover { cover: wall.clone(), place: 0, instead_of: None },
        Edit::LeaveCover(wall),
        Edit::Spend(1),
    ] {
        device.act(Action::Edit(World::SAMPLE.into(), edit));
    }
    let helm = world.item(&"helm".into()).unwrap();
    device.act(Action::ReviseItem { now: Box::new(renamed(&helm)), was: Box::new(helm) });
    let mut rules = HouseRules::clone(world.rules());
    let mut harpy = rules.usual_body();
    harpy.name = Name::own("Harpy");
    rules.bodies.push(harpy.with_id("flier".into()));
    rules.initiative_when = InitiativeWhen::EachRound;
    rules.ties = Ties::Party;
    device.act(Action::ReviseRules { was: Rc::clone(world.rules()), now: Rc::new(rules) });
    play_turns(device);
    play_the_whole_character(device);
    travel(device);
}

fn play_the_whole_character(device: &mut Device) {
    let ilona = Id::from(World::SAMPLE);
    let fight = device.table.world().fights().next().unwrap().0.clone();
    let other = device.table.world().characters().find(|(id, _)| **id != ilona).unwrap().0.clone();
    let mut rules = HouseRules::clone(device.table.world().rules());
    rules.attack_roll = AttackRoll::Rolled;
    rules.checks.difficulty = 11;
    rules.skills.pop();
    device.act(Action::SetRules(Rc::new(rules)));
    let mut arrows = Item::new("arrows".into(), Name::own("Arrows"), 12);
    arrows.ammunition = Some(Arrow::Piercing);
    let mut luck = Counter::new("luck".into(), Name::stock(Counter::LUCK), 1);
    luck.maximum = Some(Formula::number(3));
    luck.refill = Some(Refill::AtRest);
    let mut bow = catalogue::weapons().into_iter().find(Weapon::is_bow).unwrap().shooting(&arrows.name, true);
    bow.modes[0].dice = "3d6!kh2".parse().unwrap();
    bow.modes[0].cost = 1;
    let attack_source = AttackSource::Loaded { id: bow.id.clone(), mode: 0, ammunition: arrows.id.clone() };
    let check_spec = CheckSpec::new(SkillOrAttribute::Skill("cooking".into()));
    for edit in [
        Edit::OwnSkill(Skill::new("cooking".into(), Name::own("Cooking"), None)),
        Edit::Level("cooking".into(), 2),
        Edit::MakeCheck(CheckSpec::new(SkillOrAttribute::Attribute("perception".into())), Roll::Faces(vec![3, 4])),
        Edit::Ask("request".into(), check_spec),
        Edit::Answer("request".into(), Roll::Rolled(vec![6, 6])),
        Edit::Pack(PackEdit::AddItem(arrows)),
        Edit::Pack(PackEdit::AddCounter(luck)),
        Edit::Put(Gear::Weapon(bow)),
        Edit::Portrait(Portrait::of_address("data:image/jpeg;base64,/9j/4AAQ").ok()),
        Edit::InParty(true),
    ] {
        device.act(Action::Edit(ilona.clone(), edit));
    }
    let shot = |roll: i32| {
        let mut attack = Attack::new(Some(ilona.clone()), attack_source.clone(), DamageRoll::Typed(vec![6, 1, 2, 3]));
        attack.overruled = true;
        let mut strike = Strike::new(attack, Some(other.clone()), Location::Picked("torso".into()));
        let to_hit = strike.to_hit.insert(Box::default());
        to_hit.roll = Some(Roll::Total(roll));
        to_hit.parry = Some(Roll::Total(3));
        strike
    };
    let wall = Cover::new(Name::own("Wall"), 5, Hides::WaistDown);
    for action in [
        Action::Hit(vec![shot(2), shot(11)]),
        Action::Hand { from: ilona.clone(), what: "arrows".into(), count: 2, to: other.clone(), id: "given".into() },
        Action::Roll(Rc::new(FreeRoll::new("1d10!".parse().unwrap(), Roll::Total(13)))),
        Action::Fight(fight.clone(), FightAction::PutPlace(Place::new("gate".into(), Name::own("Gate"), Some(wall)))),
        Action::Fight(fight, FightAction::Go(vec!["Bea".into()], Some("gate".into()))),
    ] {
        device.act(action);
    }
}

/// The sheet is sent, comes back wounded from a table with an item of its own, and is merged.
fn travel(device: &mut Device) {
    let mut other = Device::new();
    other.receive(&device.send(Scope::Invitation, &[World::SAMPLE]));
    other.act(mace(World::SAMPLE, 5));
    other.act(Action::Stock(vec![("mace".into(), None)]));
    device.receive(&other.send(Scope::Invitation, &[World::SAMPLE]));
    let fight = device.table.world().fights().next().unwrap().0.clone();
    let heal = Action::Edit(World::SAMPLE.into(), Edit::Heal(Pool::HitPoints, 1));
    device.act(Action::InFight(fight.clone(), Box::new(heal)));
    let rules = Rc::new(Preset::Proportional.over(device.table.world().rules()));
    device.act(Action::Together(vec![Action::SetRules(rules), Action::Refit(vec![World::SAMPLE.into()])]));
    device.act(Action::Fight(fight, FightAction::End));
}

fn play_turns(device: &mut Device) {
    let (id, _) = device.table.world().fights().next().unwrap();
    let id = id.clone();
    let guest = |name: &str| FightAction::Guest(name.into(), Name::own(name), Side::Others);
    device.act(Action::Fight(id.clone(), FightAction::Reopen));
    for order in [
        guest("Bea"),
        guest("Dan"),
        FightAction::StunGuest("Bea".into(), 2),
        FightAction::GuestDown("Dan".into(), true),
    ] {
        device.act(Action::Fight(id.clone(), order));
    }
    let fight = Rc::clone(device.table.world().fight(&id).unwrap());
    let acting = fight.turn.clone().unwrap();
    let extras = device.table.world().characters().filter(|(_, one)| one.extra);
    let mut copies = extras.map(|(id, _)| id.clone()).collect::<Vec<_>>().into_iter();
    let mut another = || copies.rfind(|id| *id != acting).unwrap();
    let taken_out = another();
    for order in [
        FightAction::Delay(acting.clone()),
        FightAction::StepIn(acting.clone()),
        FightAction::Acted("Bea".into(), true),
        FightAction::Hide("Bea".into(), true),
        FightAction::Withdraw(another(), Some(Withdrawal::Fled)),
        FightAction::Initiative(vec![(another(), Initiative::Cleared)]),
        FightAction::Leave(taken_out.clone()),
    ] {
        device.act(Action::Fight(id.clone(), order));
    }
    device.act(Action::Keep(taken_out));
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
