//! The map at a live table.

use crate::playing::doubts;
use crate::support::*;
use gambeson_live::access::told_fight;
use gambeson_live::{Admission, HoldReason, Outcome, Pointing, Reason};
use gambeson_rules::maps::*;
use gambeson_rules::play::{Action, Command, Edit, Event, FightAction, Obstacle, Record, Refusal};
use gambeson_rules::{Affliction, Cell, CoverKind, Direction, Id, Name, Side};
use std::rc::Rc;

fn on_map(action: MapAction) -> Action {
    order(FightAction::Map(action))
}

fn put(who: &Id, column: i32, row: i32) -> Action {
    on_map(MapAction::Put(vec![(who.clone(), Some((Hex::at(column, row), 3.into())))]))
}

fn walls(lines: Vec<[Point; 2]>, height: u32) -> MapEdit {
    MapEdit::Walls { lines, kind: CoverKind::new(Name::stock("stone_wall"), 30), height }
}

/// Vera and Bors are west of a high wall, right of column 10, and so is the orc.
fn mapped() -> Game {
    let mut game = Game::fighting(&["Vera", "Bors"]);
    let map = Map::new(Name::own("Yard"), 100, 100)
        .drawn(&[walls(vec![[[1230, -60], [1230, 2460]].map(Point::from)], 30)])
        .unwrap();
    let [vera, bors] = [0, 1].map(|phone| game.phones[phone].hero());
    game.act(Action::Together(vec![
        on_map(MapAction::Use(Some(("map".into(), Rc::new(map))))),
        put(&vera, 2, 4),
        put(&bors, 2, 6),
        put(&ORC.into(), 8, 4),
    ]));
    game
}

/// By the way that the phone itself finds.
fn walk(game: &Game, phone: usize, to: Hex, payment: Payment) -> Action {
    let (world, who) = (game.phones[phone].world(), game.phones[phone].hero());
    let cells = world.board(world.fight(&FIGHT.into()).unwrap()).unwrap().path(&who, to).unwrap().cells;
    on_map(MapAction::Move { who, manoeuvre: Manoeuvre::Walk(cells), payment })
}

fn cell_of(game: &Game, phone: usize, who: &Id) -> Option<Hex> {
    Some(game.phones[phone].world().fight(&FIGHT.into()).unwrap().spot(who)?.at)
}

#[test]
fn a_player_moves_their_own_figure_and_asks_to_go_too_far_or_out_of_turn() {
    let mut game = mapped();
    let vera = game.phones[0].hero();
    game.ask(0, walk(&game, 0, Hex::at(4, 4), Payment::ByTheRules));
    assert_eq!(cell_of(&game, 1, &vera), Some(Hex::at(4, 4)));
    game.take_back(0, game.phones[0].seat.last_step().unwrap().number);
    assert_eq!(cell_of(&game, 1, &vera), Some(Hex::at(2, 4)));
    for action in [
        put(&vera, 5, 5),
        walk(&game, 0, Hex::at(3, 4), Payment::Free),
        walk(&game, 1, Hex::at(3, 6), Payment::ByTheRules),
    ] {
        assert_eq!(game.phones[0].seat.permit(&action), Err(Refusal::GameMasterOnly));
    }
    game.ask(0, walk(&game, 0, Hex::at(2, 18), Payment::Overruled));
    game.ask(1, walk(&game, 1, Hex::at(3, 6), Payment::ByTheRules));
    assert_eq!(doubts(&game), [HoldReason::Overrules, HoldReason::OutOfTurn]);
    game.answer(true);
    assert_eq!(cell_of(&game, 1, &vera), Some(Hex::at(2, 18)));
}

#[test]
fn the_second_to_move_to_one_cell_is_told() {
    let mut game = mapped();
    game.phones[0].is_away = true;
    game.ask(0, walk(&game, 0, Hex::at(4, 4), Payment::ByTheRules));
    game.act(put(&game.phones[1].hero(), 4, 4));
    game.come_back(0);
    assert_eq!(game.phones[0].seat.notices()[0].outcome, Outcome::Refused(Reason::CellTaken));
}

#[test]
fn the_master_works_out_the_cover_whatever_the_phone_says() {
    let mut game = mapped();
    let vera = game.phones[0].hero();
    game.act(put(&ORC.into(), 11, 4));
    game.act(put(&vera, 10, 4));
    game.ask(0, hit(blow(&game.phones[0].world(), &vera, 15, &ORC.into())));
    let Event::Witnessed(blow) = &game.phones[0].last_events()[0] else { panic!() };
    assert_eq!(blow.stopped_by, Some(Obstacle::Thing(Name::stock("stone_wall"))));
}

/// Behind the wall, and in hiding before it, all goes by `secret`.
fn evening(secret: i32) -> Game {
    let mut game = mapped();
    let spectator = game.knock(None);
    game.admit(spectator, Admission::Spectator);
    let [vera, orc, unmet, hidden] = [game.phones[0].hero(), ORC.into(), "unmet".into(), "hidden".into()];
    let enlist =
        |id: &Id| order(FightAction::Enlist(Rc::new(hero(&format!("Secret{secret}"))), vec![id.clone()], Side::Foes));
    let hide = |id: &Id, hidden| order(FightAction::Hide(id.clone(), hidden));
    game.act(Action::Together(vec![
        enlist(&unmet),
        put(&unmet, 13, 1 + secret),
        enlist(&hidden),
        hide(&hidden, true),
        put(&hidden, 4 + secret, 4),
    ]));
    game.ask(0, walk(&game, 0, Hex::at(2, 2), Payment::ByTheRules));
    game.act(put(&orc, 11 + secret, 9));
    let step =
        |who: &Id, manoeuvre| on_map(MapAction::Move { who: who.clone(), manoeuvre, payment: Payment::ByTheRules });
    game.act(step(&orc, Manoeuvre::Walk((0..=secret).map(|more| Hex::at(12 + secret + more, 9)).collect())));
    game.act(step(&orc, Manoeuvre::Turn((secret as u8 + 1).into())));
    if secret == 1 {
        game.act(step(&orc, Manoeuvre::Take(Stance::Crouching)))
    } else {
        game.settle()
    }
    let sword = game.sheet(&orc).weapons[0].id.clone();
    game.act(edit(
        &orc,
        Edit::Afflict(Affliction::Disarmed(sword, Some(Cell::Away { yards: 1, direction: Direction::Front }))),
    ));
    game.act(put(&unmet, 20, 3 * secret));
    let mut shot = blow(&game.phones[0].world(), &vera, 9, &orc);
    shot.attack.attack_source =
        gambeson_rules::play::AttackSource::Weapon { id: "short_bow".into(), mode: 0, ammunition: None };
    game.ask(0, hit(shot));
    game.ask(0, order(FightAction::Next));
    game
}

#[test]
fn no_seat_gets_the_cell_of_a_foe_who_is_hidden_or_unseen() {
    let [one, others @ ..] = [0, 1, 2].map(evening);
    for (other, phone) in others.iter().flat_map(|other| [0, 1, 2].map(|phone| (other, phone))) {
        assert_eq!(one.plaintext_to(phone), other.plaintext_to(phone));
    }
    let told = |game: &Game| told_fight(game.table.world(), &FIGHT.into()).unwrap();
    assert_eq!(told(&one), told(&others[1]));
    let world = one.phones[2].world();
    let marks: Vec<_> =
        world.fight(&FIGHT.into()).unwrap().combatants.iter().map(|one| (one.spot.is_some(), one.last_seen)).collect();
    assert_eq!(marks, [(true, None), (true, None), (false, Some(Hex::at(8, 4)))]);
}

#[test]
fn a_foe_comes_on_the_map_when_any_of_the_party_sees_them() {
    let mut game = evening(1);
    game.act(put(&game.phones[1].hero(), 16, 3));
    assert_eq!(["unmet", "hidden"].map(|who| cell_of(&game, 0, &who.into())), [Some(Hex::at(20, 3)), None]);
    assert_eq!(game.phones[0].world().fight(&FIGHT.into()).unwrap().field.as_ref().unwrap().dropped.len(), 1);
}

fn with_a_picture(game: &mut Game) -> Rc<Picture> {
    let noise = (0..300_000_u64)
        .map(|number| char::from(b'A' + (number.wrapping_mul(number).wrapping_mul(2_654_435_761) >> 20) as u8 % 26));
    let picture = Rc::new(Picture::try_from("/9j/".chars().chain(noise).collect::<String>()).unwrap());
    game.run(Command::Note([("picture".into(), Record::Picture(Rc::clone(&picture)))].into()));
    let backdrop = MapEdit::Backdrop(Some(Backdrop::of_size("picture".into(), [100.0, 86.0])));
    game.table.run(&on_map(MapAction::Draw(vec![backdrop])).into(), game.now).unwrap();
    game.disk.table = game.table.clone();
    picture
}

#[test]
fn a_picture_comes_after_its_map_once_and_outlasts_a_restart() {
    let mut game = mapped();
    let picture = with_a_picture(&mut game);
    let has = |game: &Game| game.phones[0].world().picture(&"picture".into()) == Some(&picture);
    game.wait(300);
    game.phones[0].is_away = true;
    game.ask(0, walk(&game, 0, Hex::at(4, 4), Payment::ByTheRules));
    assert!(!has(&game) && game.phones[0].world().map(&"map".into()).unwrap().backdrop().is_some());
    game.come_back(0);
    game.wait(10_000);
    assert!(has(&game));

    let since = game.wire.len();
    game.phones[0].restart();
    game.wait(10_000);
    assert!(has(&game) && cell_of(&game, 0, &game.phones[0].hero()) == Some(Hex::at(4, 4)));
    assert!(game.sent_to(0, since).concat().len() < 3_000 && !game.phones[0].disk.row.contains("/9j/"));
}

#[test]
fn a_move_among_fifty_sends_under_two_kilobytes_and_writes_no_more_as_the_map_grows() {
    let measured = |count: i32| {
        let mut game = mapped();
        let lines =
            (0..count).map(|number| [Point::new(3_000 + number, 60), Point::new(3_000 + number, 180)]).collect();
        let ids: Vec<Id> = (0..47).map(|number| format!("n{number}").as_str().into()).collect();
        let mut steps = vec![
            on_map(MapAction::Draw(vec![walls(lines, 30)])),
            order(FightAction::Enlist(Rc::new(hero("Orc")), ids.clone(), Side::Foes)),
        ];
        steps.extend(ids.iter().zip(0..).map(|(id, number)| put(id, number % 8, 10 + number / 8)));
        game.act(Action::Together(steps));
        let since = game.wire.len();
        game.ask(0, walk(&game, 0, Hex::at(4, 4), Payment::ByTheRules));
        let sent = [0, 1].map(|phone| game.sent_to(phone, since).concat().len());
        assert!(sent.iter().all(|bytes| (200..2_000).contains(bytes)), "{sent:?}");
        game.phones[1].disk.row.len() + game.disk.row.len()
    };
    assert!(measured(2_000).abs_diff(measured(1)) < 20);
}

#[test]
fn everyone_sees_for_a_moment_where_a_player_points() {
    let mut game = mapped();
    let (at, head) = (Hex::at(5, 5), game.table.head());
    for message in game.phones[0].seat.point(at, game.now, &mut || 7) {
        game.deliver(&message);
    }
    game.settle();
    let pointing = Pointing { by: Some(Name::own("Vera")), at };
    assert_eq!([game.master.pointing(game.now), game.phones[1].seat.pointing(game.now)], [Some(&pointing); 2]);
    game.wait(5_000);
    assert_eq!(
        (game.master.pointing(game.now), game.phones[1].seat.pointing(game.now), game.table.head()),
        (None, None, head)
    );
}
