//! Knocking, admitting, and losing a seat.

use crate::support::*;
use gambeson_live::{Admission, BroughtCharacter, Decision, Dismissal, Home, Invitation, Seat, Standing, limits};
use gambeson_rules::play::{Action, Command, Refusal, World};
use gambeson_rules::{Name, ValidationError};
use rand_pcg::rand_core::Rng;

fn standing(game: &Game, phone: usize) -> Standing {
    game.phones[phone].seat.standing(game.now)
}

#[test]
fn a_knock_shows_its_name_and_code_and_what_was_done_meanwhile_arrives_with_the_character() {
    let mut game = Game::new(1);
    let phone = game.knock(Some(hero("Vera")));
    let vera = game.phones[phone].hero();
    game.ask(phone, hit(mace(9, &vera, "left_leg")));
    let knock = game.master.knocks(game.now).next().unwrap().clone();
    assert_eq!((knock.name, knock.key.code()), (Name::own("Vera"), game.phones[phone].seat.key().code()));
    assert_eq!((standing(&game, phone), game.table.head()), (Standing::Knocking, 0));

    game.admit(phone, Admission::Player);
    game.settle();
    assert_eq!((standing(&game, phone), game.phones[phone].seat.waiting()), (Standing::Live, 0));
    assert!(game.master.is_live(knock.key, game.now));
    assert_eq!(game.sheet(&vera).damage.wounds, 7);
    // She came with the id of the game master's sample.
    assert_eq!(game.table.world().character(&World::SAMPLE.into()), World::sample().character(&World::SAMPLE.into()));
}

#[test]
fn a_refused_knock_leaves_the_way_home_with_the_sheet_as_it_is_by_then() {
    let mut game = Game::new(1);
    let phone = game.knock(Some(hero("Vera")));
    game.ask(phone, hit(mace(9, &game.phones[phone].hero(), "left_leg")));
    game.decide(Decision::Refuse(game.phones[phone].seat.key())).unwrap();
    game.phones[phone].restart();
    assert_eq!(standing(&game, phone), Standing::Dismissed(Dismissal::Refused));
    let (home, sheet) = game.phones[phone].seat.way_home().unwrap();
    assert_eq!((home.id.as_str(), sheet.damage.wounds), (World::SAMPLE, 7));

    game.wire.clone().iter().for_each(|old| game.deliver(old));
    assert_eq!(game.master.knocks(game.now).count(), 0);
}

#[test]
fn removing_a_seat_and_renewing_the_link_disturb_nobody_else() {
    let mut game = Game::seated(&["Vera", "Bors"]);
    let old_link = game.master.invitation();
    let bors = game.phones[1].hero();
    game.decide(Decision::Remove(game.phones[1].seat.key())).unwrap();
    game.decide(Decision::RenewLink).unwrap();
    let late = Seat::knock(old_link, Name::own("Late"), None, 0, &mut || game.random.next_u32());
    game.add(late);

    let expected = [Standing::Live, Standing::Dismissed(Dismissal::Removed), Standing::Dismissed(Dismissal::Outdated)];
    assert_eq!([0, 1, 2].map(|phone| standing(&game, phone)), expected);
    assert_eq!(game.phones[1].disk.table.world().character(&bors), game.table.world().character(&bors));
}

#[test]
fn a_closed_table_tells_those_who_were_away_and_those_who_come_late() {
    let mut game = Game::seated(&["Vera"]);
    game.phones[0].is_away = true;
    game.decide(Decision::Close).unwrap();
    game.restart_master();
    game.come_back(0);
    game.knock(None);
    assert_eq!([0, 1].map(|phone| standing(&game, phone)), [Standing::Dismissed(Dismissal::Closed); 2]);
}

#[test]
fn a_new_phone_gets_the_old_seat_and_keeps_the_sheet_that_it_came_with() {
    let mut game = Game::seated(&["Vera"]);
    let vera = game.phones[0].hero();
    let new = game.knock(Some(hero("Sample")));
    game.admit(new, Admission::InPlaceOf(game.phones[0].seat.key()));
    game.settle();
    assert_eq!(standing(&game, 0), Standing::Dismissed(Dismissal::Replaced));
    assert_eq!(Vec::from_iter(game.phones[new].seat.own().clone()), [vera]);
    assert_eq!((game.table.world().characters().count(), game.phones[new].seat.aside().len()), (2, 1));
}

#[test]
fn a_character_is_given_to_a_seat_and_taken_back() {
    let mut game = Game::new(1);
    let screen = game.knock(None);
    game.admit(screen, Admission::Spectator);
    let rest = edit(&World::SAMPLE.into(), write_notes("Mine".to_owned()));
    assert_eq!(game.phones[screen].seat.ask(&rest, None, 0), Err(Refusal::GameMasterOnly));

    game.decide(Decision::Give(World::SAMPLE.into(), Some(game.phones[screen].seat.key()))).unwrap();
    game.ask(screen, rest);
    assert_eq!(game.sheet(&World::SAMPLE.into()).notes, "Mine");
    game.decide(Decision::Give(World::SAMPLE.into(), None)).unwrap();
    assert!(game.phones[screen].seat.own().is_empty());
}

#[test]
fn a_sheet_that_the_game_master_removes_stays_on_its_phone() {
    let mut game = Game::seated(&["Vera"]);
    let vera = game.phones[0].hero();
    game.act(Action::Remove(vera.clone()));
    assert!(game.phones[0].disk.table.world().character(&vera).is_ok());
    assert_eq!(Vec::from_iter(game.phones[0].seat.aside().keys()), [&vera]);
    game.run(Command::Undo(game.table.head()));
    assert_eq!((game.phones[0].hero(), game.phones[0].seat.aside().len()), (vera, 0));
}

#[test]
fn a_player_who_left_comes_back_as_the_same_character() {
    let mut game = Game::seated(&["Vera"]);
    let vera = game.phones[0].hero();
    for message in game.phones[0].seat.farewell(&mut || game.random.next_u32()) {
        game.deliver(&message);
    }
    game.settle();
    assert!(game.master.seat_records().is_empty());

    let home = Home { campaign: "old".into(), id: vera.clone() };
    let brought_character =
        BroughtCharacter { sheet: game.phones[0].sheet(), rules: Default::default(), home, has_played: true };
    let seat = Seat::knock(game.master.invitation(), Name::own("Vera"), Some(brought_character), 0, &mut || {
        game.random.next_u32()
    });
    let phone = game.add(seat);
    game.admit(phone, Admission::Player);
    game.settle();
    assert_eq!((game.phones[phone].hero(), game.table.world().characters().count()), (vera, 2));
    assert!(game.master.questions().is_empty());
}

#[test]
fn knocks_and_seats_have_limits() {
    let mut game = Game::new(1);
    for _ in 0..=limits::KNOCKS {
        game.knock(None);
    }
    assert_eq!(
        (game.master.knocks(game.now).count(), standing(&game, limits::KNOCKS)),
        (limits::KNOCKS, Standing::Crowded)
    );
    (0..limits::SEATS).for_each(|phone| game.admit(phone, Admission::Spectator));
    let one_more = Decision::Admit(game.phones[limits::SEATS].seat.key(), Admission::Spectator);
    assert_eq!(game.decide(one_more), Err(ValidationError::TooMany(limits::SEATS).into()));
}

#[test]
fn a_link_reads_back_from_a_chat_and_a_damaged_one_is_refused() {
    let invitation = Game::new(1).master.invitation();
    let link = invitation.link();
    assert_eq!(Invitation::read(&format!("Come! https://example.org/{link} at eight")), Ok(invitation));
    assert!((0..link.len()).all(|end| Invitation::read(&link[..end]).is_err()));
    let flipped = format!("{}{}{}", &link[..60], if &link[60..61] == "A" { "B" } else { "A" }, &link[61..]);
    assert!(Invitation::read(&flipped).is_err());
}
