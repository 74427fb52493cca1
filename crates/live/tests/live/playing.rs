//! Playing while everyone is live.

use crate::support::*;
use gambeson_live::{Decision, HoldReason, Outcome, QuestionKind, Reason};
use gambeson_rules::hit::{Critical, DamageType};
use gambeson_rules::play::{
    Action, Attack, AttackSource, Command, DamageRoll, Edit, Event, FightAction, Record, Throw, World,
};
use gambeson_rules::{Arrow, Cover, Delivery, Hides, HouseRules, Id, Manner, Name, Pool};
use std::rc::Rc;

pub fn outcomes(game: &Game, phone: usize) -> Vec<Outcome> {
    game.phones[phone].seat.notices().iter().map(|notice| notice.outcome.clone()).collect()
}

pub fn doubts(game: &Game) -> Vec<HoldReason> {
    let hold_reason =
        |kind: &QuestionKind| if let QuestionKind::Held(held) = kind { Some(held.hold_reason) } else { None };
    game.master.questions().iter().filter_map(|question| hold_reason(&question.kind)).collect()
}

#[test]
fn the_game_masters_hit_undo_correction_and_rules_reach_the_phone() {
    let mut game = Game::fighting(&["Vera"]);
    let vera = game.phones[0].hero();
    game.act(hit(mace(9, &vera, "left_leg")));
    let step = game.table.head();
    assert_eq!(game.phones[0].sheet().damage.wounds, 7);
    assert_eq!(game.phones[0].last_events()[0].report().unwrap().impact.as_ref().unwrap().protection, 2);

    game.run(Command::Correct(step, Some(Rc::new(hit(mace(5, &vera, "left_leg"))))));
    assert_eq!((game.phones[0].sheet().damage.wounds, game.phones[0].seat.log().pop().unwrap().corrected), (3, true));
    game.run(Command::Undo(step + 1));
    game.run(Command::Undo(step));
    assert_eq!((game.phones[0].sheet().damage.wounds, game.phones[0].last_events()[0].report()), (0, None));

    let rules = standard_but(|game| game.set_option("bruising", gambeson_rules::Setting::Switch(false)));
    game.act(rules);
    assert!(!game.phones[0].world().rules().is_on("bruising"));
}

#[test]
fn a_hit_costs_a_seat_under_4_kb_however_long_the_log_and_the_notes() {
    let mut game = Game::fighting(&["Vera"]);
    let vera = game.phones[0].hero();
    let notes = (0..3_000_u32).map(|number| format!("{:x} ", number.wrapping_mul(2_654_435_761) >> 12)).collect();
    game.act(edit(&vera, write_notes(notes)));
    for _ in 0..60 {
        game.act(hit(mace(1, &vera, "torso")));
    }
    let since = game.wire.len();
    game.act(hit(blow(game.table.world(), &ORC.into(), 15, &vera)));
    assert!((500..4_000).contains(&game.sent_to(0, since).concat().len()));
    // What has left the view is in the phone's own journal.
    assert!(game.phones[0].disk.table.head() > 20);
}

#[test]
fn a_knockdown_with_no_free_cell_stays_as_the_player_entered_it() {
    let mut game = Game::fighting(&["Vera"]);
    let mut strike = mace(9, &game.phones[0].hero(), "left_leg");
    strike.attack.critical = Some(Critical::new("knockdown"));
    game.ask(0, hit(strike.clone()));
    assert_eq!(game.table.undoable().last().unwrap().action.as_ref().unwrap().strikes(), [&strike]);
}

#[test]
fn each_critical_event_on_a_foe_is_drawn_by_the_master() {
    for (_, event) in HouseRules::default().critical_faces() {
        let mut game = Game::fighting(&["Vera"]);
        let mut strike = mace(9, &ORC.into(), "left_leg");
        let manner = Manner::new(DamageType::Stab, Delivery::Shot(Arrow::Ordinary), false);
        let arrow = AttackSource::Direct { manner, dice: "2d6".parse().ok() };
        strike.attack = Attack::new(Some(game.phones[0].hero()), arrow, DamageRoll::Total(9));
        strike.attack.critical = Some(event);
        game.ask(0, hit(strike));

        let [Event::Witnessed(seen)] = &game.phones[0].last_events()[..] else { panic!("{event:?}") };
        let impact = game.table.undoable().last().unwrap().change.impacts().next().unwrap();
        assert_eq!((seen.critical, seen.harm), (Some(event), impact.harm));
        assert_eq!(impact.suffered.is_some(), !HouseRules::default().changes_damage(event), "{event:?}");
    }
}

#[test]
fn an_event_that_cannot_apply_to_a_foe_is_rolled_again_or_dropped_and_the_player_is_told() {
    for die in [Some(Throw::Rolled(5)), None] {
        let mut naked = hero("Orc");
        naked.pieces.clear();
        let mut game = Game::fighting_one(&["Vera"], naked);
        let mut strike = blow(&game.phones[0].world(), &game.phones[0].hero(), 9, &ORC.into());
        strike.attack.critical = Some(Critical::new("damaged_armor"));
        strike.attack.critical_details.die = die;
        game.ask(0, hit(strike));
        let [Event::Witnessed(seen)] = &game.phones[0].last_events()[..] else { panic!() };
        assert_eq!(seen.critical.is_some(), die.is_some());
        assert_eq!(
            outcomes(&game, 0),
            [Outcome::Redrawn { asked: Critical::new("damaged_armor"), drawn: seen.critical }]
        );
    }
}

#[test]
fn stepping_in_waits_for_the_game_master_since_it_ends_anothers_turn() {
    let mut game = Game::fighting(&["Vera", "Bors"]);
    let (vera, bors) = (game.phones[0].hero(), game.phones[1].hero());
    let turn = |game: &Game| game.phones[0].world().fight(&FIGHT.into()).unwrap().turn.clone();
    game.ask(0, order(FightAction::Delay(vera.clone())));
    game.ask(0, order(FightAction::StepIn(vera.clone())));
    assert_eq!((doubts(&game), turn(&game)), (vec![HoldReason::Interrupts], Some(bors)));
    game.ask(1, order(FightAction::Next));
    game.decide(Decision::Yes(1)).unwrap();
    assert_eq!(turn(&game), Some(vera));
}

#[test]
fn the_end_of_a_turn_is_taken_back_only_until_the_next_has_acted() {
    let mut game = Game::fighting(&["Vera"]);
    for has_acted in [false, true] {
        game.ask(0, order(FightAction::Next));
        if has_acted {
            game.act(Action::Miss { attacker: ORC.into(), attack_source: None, overruled: false });
        }
        let step = game.phones[0].seat.last_step().unwrap().number;
        game.phones[0].seat.take_back(step, game.now).unwrap();
        game.settle();
        assert_eq!(game.table.world().fight(&FIGHT.into()).unwrap().turn == Some(ORC.into()), has_acted);
    }
    assert_eq!(outcomes(&game, 0), [Outcome::Refused(Reason::TooLate)]);
}

#[test]
fn a_sheet_that_a_player_imports_may_share_its_id_with_one_of_the_game_masters() {
    let mut game = Game::seated(&["Vera"]);
    game.ask(0, Action::Import(vec![(World::SAMPLE.into(), Some(Record::Character(Rc::new(hero("Mira")))))]));
    assert_eq!((game.phones[0].seat.own().len(), outcomes(&game, 0)), (2, Vec::new()));
    assert_eq!(game.sheet(&World::SAMPLE.into()).name, Name::stock("ilona"));
}

#[test]
fn a_player_gives_an_item_takes_cover_and_strikes_an_area() {
    let mut game = Game::fighting(&["Vera", "Bors"]);
    let (vera, bors, orc) = (game.phones[0].hero(), game.phones[1].hero(), Id::from(ORC));
    let helm = game.sheet(&vera).pieces[0].id.clone();
    game.ask(0, Action::Give { from: vera.clone(), gear: helm.clone(), to: bors.clone(), id: "gift".into() });
    assert!(game.phones[1].sheet().gear(&"gift".into()).is_some() && game.phones[0].sheet().gear(&helm).is_none());

    let cover =
        Cover::person(&HouseRules::default(), Name::own("Grishnak"), Some(orc.clone()), Vec::new(), Hides::WholeBody);
    game.ask(0, edit(&vera, Edit::TakeCover { cover, place: 0, instead_of: None }));
    game.answer(true);
    game.act(order(FightAction::Hide(orc.clone(), true)));
    game.ask(0, edit(&vera, Edit::LeaveCover(game.phones[0].sheet().covers[0].clone())));
    assert_eq!(game.sheet(&vera).covers, []);
    game.act(order(FightAction::Hide(orc.clone(), false)));

    let world = game.phones[0].world();
    let fire = blow(&world, &vera, 30, &orc).attack;
    let strikes = world.area_attack(&fire, &[orc.clone(), bors.clone()], None, &mut |_| vec![3, 4]).unwrap();
    game.ask(0, Action::Hit(strikes));
    assert!(game.sheet(&orc).damage.wounds > 0 && game.phones[1].sheet().damage.wounds > 0);
}

#[test]
fn ending_a_turn_just_as_the_game_master_does_skips_nobody() {
    let mut game = Game::fighting(&["Vera", "Bors"]);
    game.phones[0].seat.ask(&order(FightAction::Next), None, game.now).unwrap();
    game.act(order(FightAction::Next));
    assert_eq!(game.table.world().fight(&FIGHT.into()).unwrap().turn, Some(game.phones[1].hero()));
    assert_eq!(outcomes(&game, 0), [Outcome::Refused(Reason::TurnPassed)]);
    game.ask(1, order(FightAction::Delay(game.phones[1].hero())));
    assert_eq!(game.table.world().fight(&FIGHT.into()).unwrap().turn, Some(ORC.into()));
}

#[test]
fn a_held_action_and_those_behind_it_get_their_second_answers() {
    let mut game = Game::fighting(&["Vera"]);
    let vera = game.phones[0].hero();
    game.decide(Decision::Approve(true)).unwrap();
    game.ask(0, hit(mace(9, &vera, "left_leg")));
    game.ask(0, hit(mace(5, &vera, "right_leg")));
    game.ask(0, edit(&vera, write_notes("Ouch".to_owned())));
    assert_eq!((doubts(&game), game.sheet(&vera).damage.wounds), (vec![HoldReason::EachOne], 0));
    assert_eq!((game.phones[0].sheet().notes.as_str(), game.phones[0].sheet().damage.wounds), ("Ouch", 10));

    game.restart_master();
    game.answer(false);
    game.answer(true);
    game.wait(5_000);
    assert_eq!((game.phones[0].sheet().damage.wounds, game.phones[0].seat.waiting()), (3, 0));
    assert_eq!(
        (outcomes(&game, 0), game.sheet(&vera).notes.as_str()),
        (vec![Outcome::Refused(Reason::Declined)], "Ouch")
    );
}

#[test]
fn overruling_takes_the_game_masters_word() {
    let mut game = Game::fighting(&["Vera"]);
    game.ask(0, Action::Miss { attacker: game.phones[0].hero(), attack_source: None, overruled: true });
    assert_eq!(doubts(&game), [HoldReason::Overrules]);
}

#[test]
fn a_last_step_is_taken_back_only_if_no_later_one_changes() {
    let mut game = Game::fighting(&["Vera"]);
    let vera = game.phones[0].hero();
    let take_back = |game: &mut Game| {
        let step = game.phones[0].seat.last_step().unwrap().number;
        game.phones[0].seat.take_back(step, game.now).unwrap();
        game.settle();
    };
    game.ask(0, hit(mace(9, &vera, "left_leg")));
    game.act(hit(mace(9, &World::SAMPLE.into(), "left_leg")));
    take_back(&mut game);
    assert_eq!((game.sheet(&vera).damage.wounds, outcomes(&game, 0)), (0, Vec::new()));

    game.ask(0, hit(mace(9, &vera, "left_leg")));
    game.act(edit(&vera, Edit::Heal(Pool::HitPoints, 2)));
    take_back(&mut game);
    assert_eq!((game.sheet(&vera).damage.wounds, outcomes(&game, 0)), (5, vec![Outcome::Refused(Reason::TooLate)]));
}

#[test]
fn two_tabs_of_the_master_take_a_request_once() {
    let mut game = Game::fighting(&["Vera"]);
    let vera = game.phones[0].hero();
    let (mut tab, mut tabs_table) = (game.master.clone(), game.table.clone());
    let since = game.wire.len();
    game.ask(0, hit(mace(9, &vera, "left_leg")));
    game.wire[since..].iter().for_each(|message| tab.receive(&message.bytes, game.now));
    let write = tab.work(&mut tabs_table, game.now, &mut || 4).unwrap();
    assert!(!game.disk.write(&write, &tabs_table));

    tab.reload(gambeson_live::Master::read(&game.disk.row, game.disk.revision).unwrap());
    game.master = tab;
    game.wait(5_000);
    assert_eq!((game.sheet(&vera).damage.wounds, game.phones[0].sheet().damage.wounds), (7, 7));
}

#[test]
fn a_blow_on_nobody_here_is_told_to_the_game_master_and_stays_in_the_attackers_log_alone() {
    let mut game = Game::seated(&["Vera", "Bors"]);
    let mut strike = blow(&game.phones[0].world(), &game.phones[0].hero(), 9, &ORC.into());
    strike.target = None;
    game.ask(0, hit(strike));
    assert_eq!(game.phones[0].last_events(), game.table.undoable().last().unwrap().change.events);
    assert_eq!(game.phones[1].last_events()[0].report(), None);
}
