//! Undo and restores, with players' steps in between.

use crate::playing::outcomes;
use crate::support::*;
use gambeson_live::{Decision, Outcome, Reason};
use gambeson_rules::play::{Action, Command, Edit, PackEdit};
use gambeson_rules::{AttackRoll, Id};

fn state(game: &Game, who: &Id) -> (u32, String) {
    (game.sheet(who).damage.wounds, game.sheet(who).notes.clone())
}

#[test]
fn undo_takes_the_game_masters_own_steps_from_under_a_players_and_redo_brings_them_back() {
    let mut game = Game::seated(&["Vera"]);
    let vera = game.phones[0].hero();
    game.act(hit(mace(5, &vera, "right_leg")));
    game.act(hit(mace(9, &vera, "left_leg")));
    game.ask(0, edit(&vera, write_notes("Ouch".to_owned())));
    game.restart_master();
    assert_eq!(game.master.undoable(&game.table).unwrap().events[0].report().unwrap().rolled_attack.damage, 9);
    for wounds in [3, 0] {
        game.undo();
        assert_eq!(state(&game, &vera), (wounds, "Ouch".to_owned()));
    }
    assert_eq!(game.master.undoable(&game.table), None, "her arrival is hers");
    for wounds in [3, 10] {
        game.decide(Decision::Redo(game.master.redoable(&game.table).unwrap().number)).unwrap();
        assert_eq!(state(&game, &vera), (wounds, "Ouch".to_owned()));
    }
    assert_eq!((game.master.redoable(&game.table), outcomes(&game, 0)), (None, Vec::new()));
}

#[test]
fn a_player_whose_step_is_removed_is_told_and_can_have_it_back() {
    let mut game = Game::seated(&["Vera"]);
    let vera = game.phones[0].hero();
    game.ask(0, edit(&vera, write_notes("Owes 3".to_owned())));
    let step = game.table.head();
    game.run(Command::Correct(step, None));
    assert_eq!(outcomes(&game, 0), [Outcome::Removed]);
    game.undo();
    assert_eq!((outcomes(&game, 0), game.sheet(&vera).notes.as_str()), (Vec::new(), "Owes 3"));

    game.phones[0].is_away = true;
    game.run(Command::Correct(step, None));
    game.phones[0].restart();
    game.come_back(0);
    let notice = game.phones[0].seat.notices()[0].clone();
    assert!(notice.events[0].concerns(&vera));
    game.ask(0, (*notice.again.unwrap()).clone());
    assert_eq!(game.sheet(&vera).notes, "Owes 3");
}

#[test]
fn a_settled_attack_is_the_game_masters_to_undo_but_one_that_has_not_left_is_the_players() {
    let mut game = Game::fighting(&["Vera"]);
    game.act(with_attack_roll(AttackRoll::Rolled));
    for total in [2, 12] {
        game.ask(0, hit(rolling(blow(game.table.world(), &game.phones[0].hero(), 20, &ORC.into()), total)));
        let head = game.table.head();
        assert_eq!(game.phones[0].seat.last_step(), None);
        game.take_back(0, game.phones[0].seat.table().head());
        assert_eq!((game.table.head(), outcomes(&game, 0).pop()), (head, Some(Outcome::Refused(Reason::Settled))));
    }
    let head = game.table.head();
    game.phones[0].is_away = true;
    game.ask(0, hit(rolling(blow(game.table.world(), &game.phones[0].hero(), 20, &ORC.into()), 7)));
    game.take_back(0, game.phones[0].seat.last_step().unwrap().number);
    game.come_back(0);
    assert_eq!((game.table.head(), game.phones[0].seat.waiting()), (head, 0));
}

#[test]
fn a_gift_outlasts_a_restore_whoever_got_it_and_wherever_they_are() {
    let mut game = Game::fighting(&["Vera", "Bors"]);
    let (vera, bors, orc) = (game.phones[0].hero(), game.phones[1].hero(), Id::from(ORC));
    let (backup, made) = (game.table.world().clone(), game.now);
    game.phones[1].is_away = true;
    let sword = game.sheet(&vera).weapons[0].id.clone();
    game.ask(0, Action::Give { from: vera.clone(), gear: sword.clone(), to: bors.clone(), id: "gift".into() });
    game.ask(
        0,
        Action::Hand { from: vera.clone(), what: "silver".into(), count: 4, to: orc.clone(), id: "coins".into() },
    );
    game.act(hit(mace(9, &orc, "left_leg")));
    game.decide(restoring(&backup, made)).unwrap();
    game.come_back(1);

    assert_eq!((game.sheet(&vera).gear(&sword), game.phones[1].sheet().gear(&"gift".into()).is_some()), (None, true));
    assert_eq!([&vera, &orc].map(|who| game.sheet(who).counters[0].value), [26, 34]);
    assert_eq!(game.sheet(&orc).damage.total(), 0);
}

#[test]
fn a_gift_that_is_undone_after_the_backup_is_neither_lost_nor_doubled_by_a_restore() {
    for is_to_the_player in [true, false] {
        let mut game = Game::fighting(&["Vera"]);
        let (vera, orc) = (game.phones[0].hero(), Id::from(ORC));
        let weapons = |game: &Game| [&vera, &orc].map(|who| game.sheet(who).weapons.len());
        let before = weapons(&game);
        let (from, to) = if is_to_the_player { (orc.clone(), vera.clone()) } else { (vera.clone(), orc.clone()) };
        game.act(Action::Give { gear: game.sheet(&from).weapons[0].id.clone(), from, to, id: "gift".into() });
        let (backup, made) = (game.table.world().clone(), game.now);
        game.undo();
        game.act(hit(mace(9, &orc, "left_leg")));
        game.decide(restoring(&backup, made)).unwrap();
        assert_eq!((weapons(&game), game.sheet(&orc).damage.total()), (before, 0));
    }
}

#[test]
fn a_restore_and_its_undo_leave_the_players_steps_alone() {
    let mut game = Game::fighting(&["Vera"]);
    let (vera, orc) = (game.phones[0].hero(), Id::from(ORC));
    let (backup, made) = (game.table.world().clone(), game.now);
    game.ask(0, hit(mace(9, &vera, "left_leg")));
    game.act(hit(mace(9, &orc, "left_leg")));
    game.phones[0].is_away = true;
    game.ask(0, edit(&vera, Edit::Pack(PackEdit::Count("silver".into(), -4))));
    game.decide(restoring(&backup, made)).unwrap();
    game.come_back(0);
    let state = |game: &Game| {
        (game.phones[0].sheet().damage.wounds, game.sheet(&vera).counters[0].value, game.sheet(&orc).damage.wounds)
    };
    assert_eq!(state(&game), (7, 26, 0));
    game.undo();
    assert_eq!((state(&game), outcomes(&game, 0)), ((7, 26, 7), Vec::new()));
}
