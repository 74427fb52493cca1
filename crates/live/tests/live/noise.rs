//! A relay that is noisy or slow.

use crate::support::*;
use gambeson_live::{Admission, Decision, Message, PROTOCOL, Seat, Standing, limits};
use gambeson_rules::Name;
use rand_pcg::rand_core::Rng;
use std::collections::{BTreeMap, VecDeque};

fn newcomer(game: &mut Game) -> usize {
    let seat = Seat::knock(game.master.invitation(), Name::own("Late"), &[], 0, &mut || game.random.next_u32());
    game.phones.push(Phone::new(seat));
    game.phones.len() - 1
}

#[test]
fn junk_and_replays_cost_no_newcomer_their_knock_and_no_seat_its_step() {
    let mut game = Game::seated(&["Vera"]);
    let gone = game.knock(None);
    game.phones[gone].is_away = true;
    game.wait(1_200_000);
    let old: Vec<Message> = game.wire.iter().filter(|message| message.topic == game.master.topic()).cloned().collect();
    let mut old = old.iter().cycle();
    let (late, vera) = (game.phones.len(), game.phones[0].hero());
    for tenth in 0..70 {
        if tenth == 60 {
            newcomer(&mut game);
            game.phones[0].seat.ask(&hit(mace(9, &vera, "left_leg")), None, game.now).unwrap();
        }
        game.now += 100;
        for _ in 0..10 {
            let mut junk = [0; 200];
            game.random.fill_bytes(&mut junk);
            game.master.receive(&junk, game.now);
            game.master.receive(&old.next().unwrap().bytes, game.now);
        }
        game.step().iter().for_each(|message| game.deliver(message));
    }
    assert_eq!(Vec::from_iter(game.master.knocks(game.now).map(|knock| knock.key)), [game.phones[late].seat.key()]);
    assert_eq!((game.sheet(&vera).damage.wounds, game.phones[0].seat.standing(game.now)), (7, Standing::Live));
}

#[test]
fn a_strangers_letter_is_not_believed_and_costs_no_write() {
    let mut game = Game::new(1);
    let stranger = newcomer(&mut game);
    game.phones[stranger].is_away = true;
    game.settle();
    let revision = game.disk.revision;
    for protocol in [PROTOCOL + 1, PROTOCOL] {
        let forged = game.forge(stranger, protocol, false, r#""farewell""#);
        game.master.receive(&forged, game.now);
        game.settle();
    }
    assert_eq!((game.master.is_outdated(game.now), game.disk.revision, game.wire.len()), (false, revision, 0));

    // The last release cannot show that it has the link.
    let forged = game.forge(stranger, PROTOCOL - 1, false, r#""farewell""#);
    game.master.receive(&forged, game.now);
    game.settle();
    assert_eq!((game.sent_to(stranger, 0).len(), game.disk.revision), (1, revision));
}

#[test]
fn a_seat_of_the_last_release_is_answered_and_keeps_its_place() {
    let mut game = Game::seated(&["Vera"]);
    game.phones[0].is_away = true;
    let (forged, since) = (game.forge(0, PROTOCOL - 1, false, r#""farewell""#), game.wire.len());
    game.master.receive(&forged, game.now);
    game.settle();
    assert!(game.master.is_too_old(game.phones[0].seat.key(), game.now) && game.sent_to(0, since).len() == 1);
}

#[test]
fn a_round_trip_of_3_seconds_at_8_kb_a_second_works_and_sends_nothing_twice() {
    let mut game = Game::new(1);
    let mut sheet = hero("Vera");
    sheet.notes = (0..20_000).filter_map(|_| char::from_u32(0x4e00 + game.random.next_u32() % 20_000)).collect();
    let seat = Seat::knock(game.master.invitation(), Name::own("Vera"), &[from_home(sheet)], 0, &mut || {
        game.random.next_u32()
    });
    game.phones.push(Phone::new(seat));
    let (vera, key) = (game.phones[0].hero(), game.phones[0].seat.key());
    game.phones[0].seat.ask(&hit(mace(9, &vera, "left_leg")), None, game.now).unwrap();

    // Each way has a line, on which a message arrives after those before it. Both devices have such a line.
    let mut lines: BTreeMap<String, VecDeque<(u64, Message)>> = BTreeMap::new();
    let mut full_pieces = 0;
    for tenth in 0..900 {
        game.now += 100;
        for message in game.step() {
            let line = lines.entry(message.topic.clone()).or_default();
            let free = line.back().map_or(0, |(at, _)| *at).max(game.now + 3_000);
            full_pieces += usize::from(message.bytes.len() == limits::MESSAGE);
            line.push_back((free + message.bytes.len() as u64 / 8, message));
        }
        for line in lines.values_mut() {
            while let Some((_, message)) = line.pop_front_if(|(at, _)| *at <= game.now) {
                game.deliver(&message);
            }
        }
        if game.master.knocks(game.now).next().is_some() {
            let write =
                game.master.decide(&Decision::Admit(key, Admission::Player), &mut game.table, game.now, &mut || 4);
            assert!(game.disk.write(&write.unwrap().unwrap(), &game.table));
        }
        assert!(
            tenth < 600
                || (game.master.is_live(key, game.now) && game.phones[0].seat.standing(game.now) == Standing::Live)
        );
    }
    assert_eq!(
        (game.phones[0].seat.waiting(), game.sheet(&vera).damage.wounds, full_pieces),
        (0, 7, 4),
        "two each way"
    );
}
