//! Attack rolls, checks, free rolls, the pack and places, across devices.

use crate::support::*;
use gambeson_live::Decision;
use gambeson_rules::Mention;
use gambeson_rules::dice::Roll;
use gambeson_rules::play::SheetEvent;
use gambeson_rules::play::{Action, CheckSpec, Edit, Event, FightAction, FreeRoll, Gear, PackEdit, Refusal, Verdict};
use gambeson_rules::{AttackRoll, Cover, Hides, Id, Item, Name, Place, SkillOrAttribute};
use std::rc::Rc;

#[test]
fn the_master_settles_a_foes_defence_and_rolls_for_it() {
    let mut game = Game::fighting(&["Vera"]);
    let vera = game.phones[0].hero();
    game.act(with_attack_roll(AttackRoll::Passive));
    let attack = |game: &Game, total| rolling(blow(&game.phones[0].world(), &vera, 15, &ORC.into()), total);
    assert_eq!(
        game.phones[0].world().roll_result(&attack(&game, 3), None).unwrap().unwrap().verdict,
        Some(Verdict::Unsettled)
    );
    game.ask(0, hit(attack(&game, 3)));
    let missed = game.phones[0].last_events()[0].roll_result().unwrap().clone();
    assert_eq!((missed.verdict, missed.guard, missed.difficulty), (Some(Verdict::Miss), None, None));
    game.ask(0, hit(attack(&game, 4)));
    assert!(matches!(game.phones[0].last_events()[0], Event::Witnessed(_)));

    game.act(with_attack_roll(AttackRoll::Rolled));
    let mut forged = attack(&game, 7);
    forged.to_hit.as_mut().unwrap().parry = Some(Roll::Total(2));
    game.ask(0, hit(forged));
    let guard = game.table.undoable().last().unwrap().change.events[0].roll_result().unwrap().guard.clone().unwrap();
    assert!(matches!(guard.roll, Some((Roll::Rolled(_), _))));
}

#[test]
fn the_game_master_asks_and_only_they_may() {
    let mut game = Game::seated(&["Vera", "Bors"]);
    game.decide(Decision::Approve(true)).unwrap();
    let [vera, bors] = [0, 1].map(|phone| game.phones[phone].hero());
    let ask = Edit::Ask("q".into(), CheckSpec::new(SkillOrAttribute::Skill("stealth".into())));
    assert_eq!(game.phones[0].seat.ask(&edit(&vera, ask.clone()), None, 0), Err(Refusal::GameMasterOnly));
    game.act(Action::for_all(&[vera.clone(), bors.clone()], &ask));
    game.ask(1, edit(&bors, Edit::Answer("q".into(), Roll::Total(9))));
    let margin = |who| game.sheet(who).asked.as_ref().unwrap().answer.as_ref().map(|answer| answer.margin);
    assert_eq!([margin(&vera), margin(&bors)], [None, Some(2)]);

    assert!(game.phones[1].seat.last_step().is_none());
    let answer = game.phones[1].seat.table().head();
    game.phones[1].seat.take_back(answer, game.now).unwrap();
    game.settle();
    assert!(game.sheet(&bors).asked.as_ref().unwrap().answer.is_some());
}

#[test]
fn a_check_a_miss_and_taking_cover_are_told_in_a_fight() {
    let mut game = Game::fighting(&["Vera", "Bors"]);
    let vera = game.phones[0].hero();
    game.ask(
        0,
        edit(&vera, Edit::MakeCheck(CheckSpec::new(SkillOrAttribute::Skill("stealth".into())), Roll::Total(9))),
    );
    assert!(matches!(game.phones[0].last_events()[..], [Event::Sheet { what: SheetEvent::CheckMade(_), .. }]));
    game.ask(0, Action::Miss { attacker: vera.clone(), attack_source: None, overruled: false });
    assert!(matches!(game.phones[1].last_events()[..], [Event::Sheet { what: SheetEvent::Missed, .. }]));
    let cover = Cover::new(Name::own("Cart"), 5, Hides::WaistDown);
    game.ask(0, edit(&vera, Edit::TakeCover { cover, place: 0, instead_of: None }));
    assert!(matches!(game.phones[1].last_events()[..], [Event::Sheet { what: SheetEvent::CoverChanged { .. }, .. }]));
}

#[test]
fn a_roll_is_shown_to_all_or_only_to_the_game_master() {
    let mut game = Game::seated(&["Vera", "Bors"]);
    let roll = |by: Option<Id>, total, is_private| {
        let mut roll = FreeRoll::new("1d20".parse().unwrap(), Roll::Total(total));
        roll.by = by;
        roll.is_private = is_private;
        Action::Roll(Rc::new(roll))
    };
    let vera = Some(game.phones[0].hero());
    game.ask(0, roll(vera.clone(), 1, false));
    game.ask(0, roll(vera, 2, true));
    game.act(roll(None, 3, false));
    game.act(roll(None, 4, true));
    let seen = |phone: &Phone| {
        let events = phone.seat.log().into_iter().flat_map(|log_entry| log_entry.events);
        Vec::from_iter(
            events.filter_map(|event| if let Event::Rolled { result, .. } = event { Some(result) } else { None }),
        )
    };
    assert_eq!([seen(&game.phones[0]), seen(&game.phones[1])], [vec![1, 2, 3], vec![1, 3]]);
    assert_eq!(game.phones[0].seat.ask(&roll(None, 20, false), None, 0), Err(Refusal::GameMasterOnly));
}

#[test]
fn what_is_spent_apart_adds_up_and_a_shot_that_is_refused_costs_nothing() {
    let mut game = Game::fighting(&["Vera", "Bors"]);
    let [vera, bors] = [0, 1].map(|phone| game.phones[phone].hero());
    let mut sword = game.sheet(&vera).weapons[0].clone();
    sword.modes[0].cost = 3;
    sword.modes[0].ammunition.push(Mention::name_only(Name::own("Arrows")));
    game.act(edit(&vera, Edit::Put(Gear::Weapon(sword))));
    game.act(edit(&vera, Edit::Pack(PackEdit::AddItem(Item::new("arrows".into(), Name::own("Arrows"), 5)))));
    game.phones[0].is_away = true;
    game.ask(0, hit(blow(&game.phones[0].world(), &vera, 15, &ORC.into())));
    game.ask(
        0,
        Action::Hand { from: vera.clone(), what: "silver".into(), count: 4, to: bors.clone(), id: "new".into() },
    );
    let left = |sheet: Rc<gambeson_rules::Character>| {
        [sheet.items[1].count, sheet.action_points_spent, sheet.counters[0].value]
    };
    assert_eq!(left(game.phones[0].sheet()), [4, 3, 26]);
    game.act(edit(&vera, Edit::Pack(PackEdit::Count("silver".into(), 10))));
    game.act(order(FightAction::Next));
    game.come_back(0);
    game.answer(false);
    assert_eq!((left(game.phones[0].sheet()), game.phones[1].sheet().counters[0].value), ([5, 0, 36], 34));
}

#[test]
fn a_player_moves_only_their_own() {
    let mut game = Game::fighting(&["Vera"]);
    let wall = Cover::new(Name::own("Wall"), 5, Hides::WholeBody);
    let gate = Place::new("gate".into(), Name::own("Gate"), Some(wall.clone()));
    game.act(order(FightAction::PutPlace(Place { is_known: true, ..gate })));
    let go = |who| order(FightAction::Go(vec![who], Some("gate".into())));
    assert_eq!(game.phones[0].seat.ask(&go(ORC.into()), None, 0), Err(Refusal::GameMasterOnly));
    game.ask(0, go(game.phones[0].hero()));
    assert_eq!(game.phones[0].world().place_cover(&game.phones[0].hero(), None, None), Some(&wall));

    game.act(go(ORC.into()));
    assert_eq!(game.phones[0].seat.public_sheets()[ORC].covers, [], "the wall is the place's, and not the orc's");
}
