//! Players make their own decisions.

use crate::playing::{doubts, outcomes};
use crate::support::*;
use gambeson_live::Prompt;
use gambeson_live::{Attacked, Decision, Defence, HoldReason, Outcome, Reason, Reply, Topic};
use gambeson_rules::dice::Roll;
use gambeson_rules::play::{Action, Edit, Event, FightAction, Gear, Initiative, Refusal};
use gambeson_rules::{AttackRoll, Delivery, Id, InitiativeWhen, Name, Pool, Setting, Side, SkillOrAttribute};

/// Both ends have the same.
fn topics(game: &Game, phone: usize) -> Vec<Topic> {
    let (prompts, key) = (game.phones[phone].seat.prompts(), game.phones[phone].seat.key());
    assert_eq!(
        prompts,
        Vec::from_iter(game.master.awaited().filter(|(seat, _)| *seat == key).map(|(_, it)| it.clone()))
    );
    prompts.into_iter().map(|prompt| prompt.topic).collect()
}

fn reply(game: &mut Game, phone: usize, reply: Reply) {
    let seat = &mut game.phones[phone].seat;
    seat.reply(&seat.prompts()[0], reply, game.now).unwrap();
    game.settle();
}

fn initiative(game: &Game, phone: usize) -> Option<u32> {
    game.table.world().fight(&FIGHT.into()).unwrap().combatant(&game.phones[phone].hero()).unwrap().initiative
}

#[test]
fn initiative_is_asked_before_the_fight_once_and_the_game_master_can_answer_for_them() {
    let mut game = Game::seated(&["Vera", "Bors"]);
    game.act(Action::Prepare(FIGHT.into(), Name::own("Troll bridge")));
    (0..2).for_each(|phone| game.act(order(FightAction::Join(game.phones[phone].hero(), Side::Party))));
    game.decide(Decision::AskInitiative(FIGHT.into())).unwrap();
    assert!(
        matches!(topics(&game, 0)[..], [Topic::Initiative { .. }]) && !game.plaintext_to(0).concat().contains("Troll")
    );

    reply(&mut game, 0, Reply::Initiative(Roll::Total(99)));
    assert_eq!((initiative(&game, 0), outcomes(&game, 0)), (None, vec![Outcome::Refused(Reason::Impossible)]));
    reply(&mut game, 0, Reply::Initiative(Roll::Total(4)));
    let dexterity = game.phones[0].sheet().attribute_in_play(&"dexterity".into(), game.table.world().rules());
    assert_eq!((initiative(&game, 0), topics(&game, 0)), (Some(4 + dexterity), Vec::new()));

    game.phones[1].is_away = true;
    reply(&mut game, 1, Reply::Initiative(Roll::Total(4)));
    game.act(order(FightAction::Initiative(vec![(game.phones[1].hero(), Initiative::Total(20))])));
    game.come_back(1);
    assert_eq!((initiative(&game, 1), outcomes(&game, 1)), (Some(20), vec![Outcome::Refused(Reason::Answered)]));
}

#[test]
fn initiative_for_each_round_is_asked_by_itself_and_is_not_taken_back() {
    let mut game = Game::fighting(&["Vera"]);
    game.act(standard_but(|game| game.turns.initiative_when = InitiativeWhen::EachRound));
    for _ in 0..2 {
        (0..2).for_each(|_| game.act(order(FightAction::Next)));
        reply(&mut game, 0, Reply::Initiative(Roll::Total(4)));
        assert_eq!((topics(&game, 0), game.phones[0].seat.last_step()), (Vec::new(), None));
        game.act(order(FightAction::Next));
    }
}

fn dodge(total: i32) -> Defence {
    Defence { with: Some(SkillOrAttribute::Skill("dodge".into())), roll: Roll::Total(total) }
}

#[test]
fn a_defence_is_asked_for_the_game_masters_blow_unless_the_attacker_is_hidden() {
    let mut game = Game::fighting(&["Vera"]);
    reply(&mut game, 0, Reply::Pass);
    let ask = Decision::AskDefence(Some(Attacked {
        who: game.phones[0].hero(),
        attacker: ORC.into(),
        weapon: None,
        delivery: Delivery::Hand,
    }));
    game.decide(ask.clone()).unwrap();
    assert!(matches!(&topics(&game, 0)[..], [Topic::Defence { attacker, .. }] if *attacker == Name::own("Grishnak")));
    reply(&mut game, 0, Reply::Defence(dodge(9)));
    assert_eq!((game.master.defence().map(|(_, it)| it.clone()), topics(&game, 0)), (Some(dodge(9)), Vec::new()));

    game.decide(ask.clone()).unwrap();
    assert_eq!((game.master.defence(), topics(&game, 0).len()), (None, 1));
    game.act(order(FightAction::Next));
    assert_eq!(topics(&game, 0), []);
    game.act(order(FightAction::Hide(ORC.into(), true)));
    game.decide(ask).unwrap();
    assert!(!topics(&game, 0).iter().any(|topic| matches!(topic, Topic::Defence { .. })));
}

#[test]
fn an_attack_on_another_player_waits_for_their_defence_or_the_game_masters_roll() {
    for replies in [true, false] {
        let mut game = Game::fighting(&["Vera", "Bors"]);
        game.act(with_attack_roll(AttackRoll::Rolled));
        game.ask(0, hit(rolling(blow(game.table.world(), &game.phones[0].hero(), 9, &game.phones[1].hero()), 7)));
        assert_eq!(doubts(&game), [HoldReason::Defence]);
        if replies {
            reply(&mut game, 1, Reply::Defence(dodge(11)))
        } else {
            game.answer(true)
        }
        let (roll, _) = game.phones[1].last_events()[0].roll_result().unwrap().guard.clone().unwrap().roll.unwrap();
        assert_eq!((roll == Roll::Total(11), doubts(&game), game.phones[0].seat.waiting()), (replies, Vec::new(), 0));
        assert!(matches!(topics(&game, 1)[..], [Topic::Shield { .. }]));
    }
}

#[test]
fn a_save_is_asked_after_each_harm_that_calls_for_one_until_either_side_makes_it() {
    let mut game = Game::seated(&["Vera"]);
    let vera = game.phones[0].hero();
    game.act(standard_but(|game| game.set_option("wound_levels", Setting::Switch(true))));
    game.decide(Decision::Approve(true)).unwrap();
    game.act(hit(mace(7, &vera, "left_leg")));
    for way in 0..3 {
        let [topic @ Topic::Save { check, .. }] = &topics(&game, 0)[..] else { panic!("{way}") };
        let make = edit(&vera, Edit::MakeCheck(check.clone(), Roll::Total(9)));
        match way {
            0 => game.ask(0, make),
            1 => game.act(make),
            _ => {
                reply(&mut game, 0, Reply::Pass);
                assert_eq!(game.master.awaited().count(), 1);
                game.decide(Decision::Pass(Prompt { who: vera.clone(), topic: topic.clone() })).unwrap();
            }
        }
        assert_eq!((topics(&game, 0), doubts(&game)), (Vec::new(), Vec::new()));
        game.act(hit(mace(3, &vera, "right_leg")));
    }
}

#[test]
fn the_shield_is_asked_about_as_each_round_starts() {
    let mut game = Game::fighting(&["Vera"]);
    let vera = game.phones[0].hero();
    assert!(matches!(topics(&game, 0)[..], [Topic::Shield { round: 1, .. }]));
    let shield = game.sheet(&vera).shield().unwrap().clone();
    let moved = shield.moved_to("head".into());
    assert_eq!(moved.guarded, [shield.guarded[1].clone(), "head".into()]);
    game.ask(0, edit(&vera, Edit::revise_gear(Gear::Shield(shield), Gear::Shield(moved))));
    assert_eq!(topics(&game, 0), []);
    (0..2).for_each(|_| game.act(order(FightAction::Next)));
    assert!(matches!(topics(&game, 0)[..], [Topic::Shield { round: 2, .. }]));
    game.act(order(FightAction::Next));
    assert_eq!(topics(&game, 0), []);
}

#[test]
fn a_player_heals_a_friend_and_no_foe() {
    let mut game = Game::fighting(&["Vera", "Bors"]);
    let (vera, bors) = (game.phones[0].hero(), game.phones[1].hero());
    game.act(hit(mace(9, &bors, "left_leg")));
    let treat = |who: Id| Action::Treat { by: vera.clone(), who, pool: Pool::HitPoints, points: 4 };
    game.ask(0, treat(bors));
    assert_eq!(game.phones[1].sheet().damage.wounds, 3);
    assert!(matches!(game.phones[1].last_events()[0], Event::Treated { points: 4, .. }));
    assert_eq!(game.phones[0].seat.ask(&treat(ORC.into()), None, 0), Err(Refusal::GameMasterOnly));
}
