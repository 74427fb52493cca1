//! A table that `b19a3d6` saved goes on under this release.
//!
//! In the fixture, Bors's healing waits for the game master. Vera stands behind a wall of 3, and while she was away she
//! struck the orc, took a mace and spent 4 silver.

use crate::support::*;
use gambeson_formats::save::{Dump, Meta};
use gambeson_live::{Decision, Master, Seat};
use gambeson_rules::play::{Event, Table};
use serde_json::Value;

fn disk(saved: &Value) -> Disk {
    let save: Value = serde_json::from_str(saved["save"].as_str().unwrap()).unwrap();
    let texts = |store: &str| serde_json::from_value(save[store].clone()).unwrap();
    let dump =
        Dump { meta: save["meta"].as_str().unwrap().to_owned(), records: texts("records"), journal: texts("journal") };
    let (rows, is_whole) = dump.rebuilt().unwrap();
    assert!(is_whole);
    let records: Vec<String> = rows.records.into_iter().filter_map(|(_, text)| text).collect();
    let entries: Vec<String> = rows.journal.into_iter().map(|(_, text)| text).collect();
    let table: Table = Meta::read(&rows.meta).unwrap().table(&records, &entries).unwrap();
    Disk { table, row: saved["row"].as_str().unwrap().to_owned(), revision: saved["revision"].as_u64().unwrap() as u32 }
}

fn upgraded() -> Game {
    let saved: Value = serde_json::from_str(include_str!("fixtures/2-table.json")).unwrap();
    let mut game = Game::new(1);
    game.now = saved["now"].as_u64().unwrap() + 60_000;
    game.disk = disk(&saved["master"]);
    game.table = game.disk.table.clone();
    game.master = Master::read(&game.disk.row, game.disk.revision).unwrap();
    for disk in saved["seats"].as_array().unwrap().iter().map(disk) {
        let seat = Seat::read(&disk.row, disk.revision).unwrap();
        game.phones.push(Phone { table: disk.table.clone(), disk, ..Phone::new(seat) });
    }
    game
}

#[test]
fn a_seat_shows_its_waiting_steps_and_has_the_wall_once() {
    let vera = &upgraded().phones[0];
    assert_eq!((vera.seat.waiting(), vera.sheet().covers.len(), vera.sheet().damage.wounds), (3, 0, VERAS_WOUNDS));
    assert!(vera.seat.log().iter().flat_map(|step| &step.events).any(|event: &Event| event.befalls(&vera.hero())));
}

/// The tests expect the numbers that the release itself came to.
const VERAS_WOUNDS: u32 = 4;

#[test]
fn the_waiting_steps_happen_once_and_the_held_one_is_still_asked() {
    let mut game = upgraded();
    game.wait(8_000);
    let (vera, bors) = (game.phones[0].hero(), game.phones[1].hero());
    let silver = game.sheet(&vera).counters[0].value;
    assert_eq!(
        (game.sheet(&vera).damage.wounds, game.sheet(&ORC.into()).damage.bruises, silver),
        (VERAS_WOUNDS, 1, 26)
    );

    let taken = game.sheet(&bors).damage.total();
    game.decide(Decision::Yes(game.master.questions()[0].number)).unwrap();
    assert_eq!(game.sheet(&bors).damage.total(), taken - 1);
    for phone in &game.phones {
        assert_eq!((phone.seat.waiting(), phone.seat.notices().len()), (0, 0));
        assert_eq!(Some(phone.seat.view()), game.master.view(phone.seat.key(), &game.table).as_ref());
    }
}
