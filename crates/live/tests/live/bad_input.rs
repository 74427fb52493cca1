//! What no app of ours would send.

use crate::support::*;
use gambeson_live::{PROTOCOL, Standing, limits};
use gambeson_rules::hit::Harm;
use gambeson_rules::play::{Action, Adjustment, Edit, Edited, FightAction, Refusal, World};
use gambeson_rules::{Id, Name};
use rand_pcg::rand_core::Rng;
use serde_json::json;

fn requests(game: &Game, numbers: std::ops::Range<u32>, action: &Action) -> String {
    let moment = gambeson_live::TurnStamp::of(&game.phones[0].world(), action, None);
    let attempt = json!({ "action": action, "moment": moment, "view": 999, "events": [], "overwritten": [] });
    let list: Vec<_> = numbers.map(|number| json!({ "number": number, "time": 0, "ask": { "do": attempt } })).collect();
    json!({ "requests": { "epoch": 1, "list": list } }).to_string()
}

/// What each device has saved.
fn saves(game: &Game) -> Vec<u32> {
    game.phones.iter().map(|phone| phone.disk.revision).chain([game.disk.revision, game.disk.table.head()]).collect()
}

#[test]
fn messages_that_are_too_large_cut_short_changed_repeated_reflected_or_anothers_change_nothing() {
    let mut game = Game::fighting(&["Vera"]);
    game.ask(0, hit(mace(9, &game.phones[0].hero(), "left_leg")));
    game.restart_master();
    game.phones[0].restart();
    game.wait(5_000);
    let before = saves(&game);

    let mut other_table = Game::new(2);
    other_table.knock(None);
    let real: Vec<Vec<u8>> = game.wire.iter().chain(&other_table.wire).map(|message| message.bytes.clone()).collect();
    let mut bad = vec![game.forge(0, PROTOCOL, false, "{"), game.forge(0, PROTOCOL, true, r#"{"beat":7}"#)];
    bad.push(game.forge(0, PROTOCOL, false, &" ".repeat(3 * limits::FROM_SEAT.inflated)));
    for message in real {
        let mut changed = message.clone();
        changed[game.random.next_u32() as usize % message.len()] ^= 1;
        let short = message[..game.random.next_u32() as usize % message.len()].to_vec();
        bad.extend([[&message[..], &[0; limits::MESSAGE]].concat(), short, changed, message]);
    }
    for message in bad {
        game.master.receive(&message, game.now);
        game.phones[0].seat.receive(&message, game.now);
        game.wait(100);
    }
    assert_eq!((saves(&game), game.phones[0].seat.standing(game.now)), (before, Standing::Live));
}

#[test]
fn a_knock_played_again_under_a_twin_of_its_key_is_no_second_knock() {
    let mut game = Game::new(1);
    game.knock(None);
    let mut twin = game.wire.iter().find(|message| message.topic == game.master.topic()).unwrap().bytes.clone();
    // X25519 ignores this bit.
    twin[31] ^= 0x80;
    game.master.receive(&twin, game.now);
    assert_eq!(game.master.knocks(game.now).count(), 1);
}

#[test]
fn a_seat_that_asks_for_what_it_may_not_do_is_refused() {
    let mut game = Game::fighting(&["Vera", "Bors"]);
    game.act(order(FightAction::Next));
    let (vera, bors, orc) = (game.phones[0].hero(), game.phones[1].hero(), Id::from(ORC));
    let world = game.table.world().clone();
    let mut adjusted = blow(&world, &vera, 1, &orc);
    adjusted.adjustment = Some(Adjustment::new(Harm::new(99, 0), 0));
    let helm = game.sheet(&vera).pieces[0].id.clone();
    let forbidden = [
        edit(&bors, write_notes("Mine now".to_owned())),
        edit(&World::SAMPLE.into(), write_notes("Mine now".to_owned())),
        edit(&vera, Edit::ReviseSecret(Edited::new(String::new(), "Mine".to_owned()))),
        Action::Remove(orc.clone()),
        Action::Duplicate { original: orc.clone(), id: "copy".into() },
        Action::Add(World::RULES.into(), hero("Rules").into()),
        hit(mace(9, &orc, "torso")),
        hit(adjusted),
        hit(blow(&world, &orc, 9, &vera)),
        hit(blow(&world, &vera, 9, &World::SAMPLE.into())),
        Action::Give { from: bors.clone(), gear: helm.clone(), to: vera.clone(), id: "loot".into() },
        Action::Give { from: vera.clone(), gear: helm.clone(), to: bors.clone(), id: helm },
        order(FightAction::Next),
        order(FightAction::Delay(bors)),
        order(FightAction::End),
        Action::Prepare("mine".into(), Name::own("Mine")),
        Action::Import(vec![(orc, None)]),
        Action::Together(vec![edit(&vera, write_notes("Hm".to_owned())), order(FightAction::End)]),
    ];
    game.phones[0].is_away = true;
    for (action, number) in forbidden.iter().zip(2..) {
        let forged = game.forge(0, PROTOCOL, false, &requests(&game, number..number + 1, action));
        game.master.receive(&forged, game.now);
        game.wait(100);
        assert_eq!(game.table.world(), &world, "{action:?}");
    }
    assert_eq!(game.disk.row.matches("refused").count(), forbidden.len());
    assert_eq!(game.phones[0].seat.ask(&forbidden[0], None, 0), Err(Refusal::GameMasterOnly));
}

#[test]
fn one_seats_flood_does_not_stall_another() {
    let mut game = Game::fighting(&["Vera", "Bors"]);
    let (vera, bors) = (game.phones[0].hero(), game.phones[1].hero());
    let head = game.table.head();
    game.phones[0].is_away = true;
    game.phones[1].seat.ask(&hit(mace(9, &bors, "left_leg")), None, game.now).unwrap();
    let miss = Action::Miss { attacker: vera, attack_source: None, overruled: false };
    for batch in 0..300 {
        let forged = game.forge(0, PROTOCOL, false, &requests(&game, 2 + batch * 4..6 + batch * 4, &miss));
        game.master.receive(&forged, game.now);
        game.step().iter().for_each(|message| game.deliver(message));
    }
    let steps = game.table.undoable().iter().filter(|entry| entry.number > head);
    assert!(steps.take(6).any(|entry| entry.change.impacts().count() == 1));
    assert!((50..=limits::REQUEST_RATE.burst + 1).contains(&u64::from(game.table.head() - head)));
}

#[test]
fn an_app_that_is_too_old_is_told_so_and_changes_nothing() {
    let mut game = Game::seated(&["Vera"]);
    let before = saves(&game);
    for (protocol, standing) in [(PROTOCOL + 1, Standing::TooOld), (PROTOCOL - 1, Standing::MasterTooOld)] {
        let forged = game.forge(0, protocol, true, r#"{"dismissed":"closed"}"#);
        game.phones[0].seat.receive(&forged, game.now);
        assert_eq!(game.phones[0].seat.standing(game.now), standing);
    }
    let forged = game.forge(0, PROTOCOL + 1, false, r#""farewell""#);
    game.master.receive(&forged, game.now);
    game.settle();
    assert!(game.master.is_outdated(game.now) && saves(&game) == before);
}

#[test]
fn old_heartbeats_keep_nobody_live() {
    let mut game = Game::seated(&["Vera"]);
    game.wait(5_000);
    let old = game.wire.clone();
    game.now += 60_000;
    game.restart_master();
    game.phones[0].restart();
    game.step();
    old.iter().for_each(|message| game.deliver(message));
    assert!(game.phones[0].seat.standing(game.now) == Standing::Apart);
    assert!(!game.master.is_live(game.phones[0].seat.key(), game.now));
}

#[test]
fn a_view_of_many_pieces_arrives_though_every_sending_loses_one() {
    let mut game = Game::seated(&["Vera"]);
    let vera = game.phones[0].hero();
    let notes: String = (0..20_000).filter_map(|_| char::from_u32(0x4e00 + game.random.next_u32() % 20_000)).collect();
    game.phones[0].is_away = true;
    game.act(edit(&vera, write_notes(notes.clone())));
    game.phones[0].is_away = false;
    let mut sendings = 0;
    for _ in 0..200 {
        game.now += 100;
        let mut messages = game.step();
        let large: Vec<usize> = (0..messages.len()).filter(|&at| messages[at].bytes.len() == limits::MESSAGE).collect();
        if !large.is_empty() {
            messages.remove(large[sendings % large.len()]);
            sendings += 1;
        }
        messages.iter().for_each(|message| game.deliver(message));
    }
    assert_eq!((sendings, &game.phones[0].sheet().notes), (2, &notes));
}
