//! Counted once, and in order.

use crate::playing::{doubts, outcomes};
use crate::support::*;
use gambeson_live::{Decision, Harmed, HoldReason, Outcome, QuestionKind, Reason, Standing};
use gambeson_rules::hit::Harm;
use gambeson_rules::play::{Action, Command, Edit, Event, FightAction, PackEdit};
use gambeson_rules::{Id, Item, Name, Pool};

fn apart() -> (Game, Id) {
    let mut game = Game::seated(&["Vera", "Bors"]);
    game.phones[0].is_away = true;
    let vera = game.phones[0].hero();
    (game, vera)
}

fn hit_points(game: &Game, who: &Id) -> u32 {
    let left = game.sheet(who).pools(game.table.world().rules()).hit_points;
    assert_eq!((game.phones[0].sheet(), game.phones[0].seat.waiting()), (game.sheet(who), 0));
    left.try_into().unwrap()
}

fn twins(game: &Game) -> Vec<Harmed> {
    let QuestionKind::Held(held) = &game.master.questions()[0].kind else { panic!() };
    held.twins.clone()
}

fn hurt(wounds: u32) -> Edit {
    Edit::Hurt(Harm::new(wounds, 0))
}

#[test]
fn a_healing_waits_behind_a_held_hit_and_another_characters_step_does_not() {
    for approves in [false, true] {
        let (mut game, vera) = apart();
        game.decide(Decision::Approve(approves)).unwrap();
        game.ask(0, hit(mace(9, &vera, "left_leg")));
        game.ask(0, edit(&vera, Edit::Heal(Pool::HitPoints, 6)));
        game.ask(0, Action::Add("mule".into(), hero("Mule").into()));
        game.act(hit(mace(4, &vera, "right_leg")));
        game.come_back(0);
        assert_eq!(
            (doubts(&game).len(), game.table.world().character(&"mule".into()).is_ok()),
            (1 + usize::from(approves), !approves)
        );
        game.restart_master();
        while !game.master.questions().is_empty() {
            game.answer(true);
        }
        game.wait(5_000);
        assert_eq!(game.sheet(&vera).pools(game.table.world().rules()).hit_points, 13);
    }
}

#[test]
fn a_typed_total_and_the_game_masters_hit_are_asked_about() {
    for (typed, dealt, is_another, left) in [
        (7, &[7][..], false, 9),
        (7, &[7], true, 2),
        (12, &[7], false, 4),
        (12, &[7, 5], false, 4),
        (7, &[7, 2], false, 7),
    ] {
        let (mut game, vera) = apart();
        game.ask(0, edit(&vera, type_wounds(&game.sheet(&vera), typed)));
        dealt.iter().for_each(|wounds| game.act(edit(&vera, hurt(*wounds))));
        game.come_back(0);
        assert_eq!(doubts(&game), [HoldReason::SameHit]);
        game.answer(is_another);
        assert_eq!((hit_points(&game, &vera), doubts(&game)), (left, Vec::new()), "{typed} against {dealt:?}");
    }
}

#[test]
fn a_healing_that_both_typed_counts_once_and_two_totals_cross() {
    for (masters, is_crossed) in [(3, false), (5, true)] {
        let mut game = Game::seated(&["Vera"]);
        let vera = game.phones[0].hero();
        game.act(edit(&vera, hurt(7)));
        game.phones[0].is_away = true;
        game.ask(0, edit(&vera, type_wounds(&game.sheet(&vera), 3)));
        game.act(edit(&vera, type_wounds(&game.sheet(&vera), masters)));
        game.come_back(0);
        assert_eq!(
            (hit_points(&game, &vera), matches!(outcomes(&game, 0)[..], [Outcome::Crossed(_)])),
            (13, is_crossed)
        );
        if is_crossed {
            game.answer(true);
            assert_eq!(hit_points(&game, &vera), 11);
        }
    }
}

#[test]
fn each_of_two_hits_stands_beside_its_likeliest_twin_and_a_third_is_not_asked_about() {
    let (mut game, vera) = apart();
    let blows = [(9, "left_leg"), (5, "right_leg")];
    blows.iter().for_each(|(damage, part)| game.ask(0, hit(mace(*damage, &vera, part))));
    game.ask(0, edit(&vera, hurt(1)));
    blows.iter().rev().for_each(|(damage, part)| game.act(hit(mace(*damage, &vera, part))));
    game.come_back(0);
    for (damage, part) in blows {
        assert_eq!(Vec::from_iter(twins(&game).into_iter().flat_map(|twin| twin.blow)), [(damage, Name::stock(part))]);
        game.answer(false);
    }
    assert_eq!(hit_points(&game, &vera), 16 - 7 - 3 - 1);
}

#[test]
fn a_hit_that_was_undone_or_that_the_phone_has_seen_is_no_twin() {
    let (mut game, vera) = apart();
    game.ask(0, hit(mace(9, &vera, "left_leg")));
    game.act(hit(mace(9, &vera, "left_leg")));
    game.undo();
    game.come_back(0);
    game.act(edit(&vera, hurt(1)));
    game.ask(0, edit(&vera, hurt(1)));
    assert_eq!((hit_points(&game, &vera), doubts(&game)), (7, Vec::new()));
}

#[test]
fn a_purchase_that_the_game_master_has_made_too_dear_is_asked_of_both() {
    for is_paid_first in [true, false] {
        for answer in ["yes", "no", "taken back"] {
            let (mut game, vera) = apart();
            let mut steps = [
                PackEdit::Count("silver".into(), -20),
                PackEdit::AddItem(Item::new("rope".into(), Name::own("Rope"), 1)),
            ];
            steps.rotate_left(usize::from(!is_paid_first));
            steps.into_iter().for_each(|step| game.ask(0, edit(&vera, Edit::Pack(step))));
            game.ask(0, edit(&vera, hurt(1)));
            game.act(edit(&vera, Edit::Pack(PackEdit::Count("silver".into(), -25))));
            game.come_back(0);
            let short = game.phones[0].seat.short();
            assert_eq!((doubts(&game), short.len()), (vec![HoldReason::NotEnough], 1));
            assert_eq!(game.master.purchases(&game.master.questions()[0]).len(), 1);

            match answer {
                "taken back" => game.take_back(0, short[0].number),
                word => game.answer(word == "yes"),
            }
            let (sheet, has_bought) = (game.sheet(&vera), answer == "yes");
            assert_eq!(
                (sheet.counters[0].value, sheet.item(&"rope".into()).is_some()),
                (if has_bought { 0 } else { 5 }, has_bought)
            );
            assert_eq!(hit_points(&game, &vera), 15);
            assert_eq!(game.phones[0].seat.notices().iter().any(|notice| notice.again.is_some()), !has_bought);
        }
    }
}

#[test]
fn an_attack_whose_turn_has_passed_or_is_anothers_is_the_game_masters_to_take() {
    let mut game = Game::fighting(&["Vera", "Bors"]);
    let attack = |game: &Game, phone: usize| hit(blow(game.table.world(), &game.phones[phone].hero(), 20, &ORC.into()));
    game.ask(1, attack(&game, 1));
    game.phones[0].is_away = true;
    game.ask(0, attack(&game, 0));
    game.act(order(FightAction::Next));
    game.come_back(0);
    assert_eq!((doubts(&game), game.sheet(&ORC.into()).damage.total()), (vec![HoldReason::OutOfTurn; 2], 0));
    game.answer(false);
    game.answer(true);
    assert_eq!(game.table.undoable().last().unwrap().action.as_deref(), Some(&attack(&game, 0)));
    assert_eq!((outcomes(&game, 0), outcomes(&game, 1)), (Vec::new(), vec![Outcome::Refused(Reason::Declined)]));
}

#[test]
fn a_tap_just_after_a_player_has_passed_the_turn_is_known_for_what_it_is() {
    let mut game = Game::fighting(&["Vera"]);
    assert!(!game.master.has_just_passed_the_turn(game.now));
    game.phones[0].seat.ask(&order(FightAction::Next), None, game.now).unwrap();
    game.wait(200);
    assert_eq!(game.turn(), Some(ORC.into()));
    assert_eq!(
        [100, 600, 1_100].map(|later| game.master.has_just_passed_the_turn(game.now + later)),
        [true, true, false]
    );
}

#[test]
fn a_phone_that_is_300_steps_behind_keeps_what_it_had_and_marks_the_rest() {
    let mut game = Game::seated(&["Vera"]);
    let vera = game.phones[0].hero();
    let gain = edit(&vera, Edit::Pack(PackEdit::Count("silver".into(), 1)));
    game.phones[0].is_away = true;
    for step in 0..300 {
        game.table.run(&Command::from(gain.clone()), game.now).unwrap();
        game.disk.table = game.table.clone();
        game.wait(100);
        (step == 150).then(|| game.restart_master());
    }
    game.come_back(0);

    let journal = &game.phones[0].journal;
    assert!(matches!(journal[..], [Event::Sheet { .. }, Event::Untold { steps: 260 }]), "{journal:?}");
    assert_eq!(game.phones[0].seat.log().len(), 40);
}

#[test]
fn a_clock_that_is_set_back_at_either_end_decides_nothing() {
    let mut game = Game::seated(&["Vera"]);
    let (vera, key) = (game.phones[0].hero(), game.phones[0].seat.key());
    game.now -= 900_000;
    for _ in 0..45 {
        game.act(edit(&vera, Edit::Pack(PackEdit::Count("silver".into(), 1))));
        assert!(game.master.is_live(key, game.now) && game.phones[0].seat.standing(game.now) == Standing::Live);
    }
    assert_eq!(game.phones[0].journal.len() + game.phones[0].seat.log().len(), 46);

    game.restart_master();
    game.wait(15_000);
    game.ask(0, edit(&vera, hurt(1)));
    assert!(game.master.is_live(key, game.now) && hit_points(&game, &vera) == 15);
}
