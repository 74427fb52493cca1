//! Knocking, admitting, and losing a seat.

use crate::support::*;
use gambeson_live::{Admission, BroughtCharacter, Decision, Dismissal, Home, Invitation, Seat, Standing, limits};
use gambeson_rules::play::{Action, Command, Refusal, World};
use gambeson_rules::play::{Edit, FightAction, Profile, Table};
use gambeson_rules::{Id, Side};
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
    assert_eq!((knock.name, Some(knock.code)), (Name::own("Vera"), game.phones[phone].seat.code()));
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
    let (home, sheet) = game.phones[phone].seat.ways_home().remove(0);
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
    let late = Seat::knock(old_link, Name::own("Late"), &[], 0, &mut || game.random.next_u32());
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

/// From the campaign that the phone has for the table.
fn join_again(game: &mut Game, phone: usize) -> usize {
    let world = game.phones[phone].seat.keepsake();
    let brought = |(id, _): (&Id, _)| BroughtCharacter {
        world: world.clone(),
        home: Home { campaign: "old".into(), id: id.clone() },
        has_played: true,
    };
    let brought: Vec<_> = world.characters().map(brought).collect();
    let seat = Seat::knock(game.master.invitation(), Name::own("Vera"), &brought, 0, &mut || game.random.next_u32());
    game.phones[phone].is_away = true;
    let new = game.add(seat);
    let usual = game.master.usual_admission(game.master.knocks(game.now).next().unwrap());
    game.admit(new, usual);
    game.settle();
    new
}

#[test]
fn a_player_comes_back_with_all_their_characters_whether_or_not_their_farewell_came() {
    for has_come in [true, false] {
        let mut game = Game::seated(&["Vera"]);
        game.ask(0, Action::Add("mule".into(), hero("Mule").into()));
        for message in game.phones[0].seat.farewell(&mut || game.random.next_u32()).iter().filter(|_| has_come) {
            game.deliver(message);
        }
        game.settle();
        assert_eq!(game.master.seat_records().is_empty(), has_come);
        let phone = join_again(&mut game, 0);
        assert_eq!(
            (game.phones[phone].seat.own(), game.table.world().characters().count()),
            (game.phones[0].seat.own(), 3)
        );
        assert_eq!(
            (game.master.questions().len(), game.master.seat_records().len(), game.phones[phone].seat.log().len()),
            (0, 1, 0)
        );
    }
}

#[test]
fn a_campaign_that_has_a_seat_again_keeps_its_own_fights() {
    let mut game = Game::new(1);
    let mut alone = Table::new(World::sample());
    let ilona = Id::from(World::SAMPLE);
    for action in
        [Action::Prepare(FIGHT.into(), Name::own("Spar")), order(FightAction::Join(ilona.clone(), Side::Party))]
    {
        alone.run(&action.into(), 0).unwrap();
    }
    let brought = BroughtCharacter {
        world: alone.world().clone(),
        home: Home { campaign: "own".into(), id: ilona },
        has_played: false,
    };
    let mut seat =
        Seat::knock(game.master.invitation(), Name::own("Vera"), &[brought], 0, &mut || game.random.next_u32());
    seat.keep_the_rest(alone.world());
    let phone = game.add(seat);
    game.admit(phone, Admission::Player);
    let kept = game.phones[phone].disk.table.world();
    assert_eq!(
        (kept.fights().count(), kept.characters().count(), game.phones[phone].world().fights().count()),
        (1, 1, 0)
    );
}

#[test]
fn a_seat_is_called_as_its_character_is_unless_the_player_typed_a_name() {
    let mut game = Game::seated(&["Ilona"]);
    let screen = game.knock(None);
    game.admit(screen, Admission::Spectator);
    game.decide(Decision::Give(World::SAMPLE.into(), Some(game.phones[screen].seat.key()))).unwrap();
    let was = game.phones[0].sheet().profile();
    game.ask(0, edit(&game.phones[0].hero(), Edit::Profile(was.clone(), Profile { name: Name::own("Vera"), ..was })));
    assert_eq!(
        Vec::from_iter(game.master.seat_records().iter().map(|seat| seat.name.clone())),
        ["Vera", "Screen"].map(Name::own)
    );
}

#[test]
fn the_game_master_is_asked_about_their_copy_of_a_character_whom_the_player_removes() {
    for removes_too in [false, true] {
        let mut game = Game::seated(&["Vera"]);
        let vera = game.phones[0].hero();
        game.ask(0, Action::Remove(vera.clone()));
        assert!(game.table.world().character(&vera).is_ok());
        game.answer(removes_too);
        assert_eq!(game.table.world().character(&vera).is_ok(), !removes_too);
        assert_eq!(
            (game.phones[0].disk.table.world().characters().count(), game.phones[0].seat.notices().len()),
            (0, 0)
        );
    }
}

#[test]
fn the_master_chooses_a_knocks_code_and_gives_the_same_after_a_restart() {
    let codes = [1, 2].map(|seed| {
        let mut game = Game::new(seed);
        let seat = Seat::knock(game.master.invitation(), Name::own("Vera"), &[], 0, &mut || 7);
        let phone = game.add(seat);
        let code = game.phones[phone].seat.code();
        game.restart_master();
        game.wait(5_000);
        assert_eq!(game.master.knocks(game.now).next().map(|knock| knock.code), code);
        code.unwrap()
    });
    assert_ne!(codes[0], codes[1], "the phone has the same key in both");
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
