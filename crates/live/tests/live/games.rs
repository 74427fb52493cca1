//! A table that plays another game than the standard one.

use crate::support::*;
use gambeson_live::{Admission, Outcome, Reason, Topic};
use gambeson_rules::dice::Roll;
use gambeson_rules::games::Shipped;
use gambeson_rules::hit::DamageType;
use gambeson_rules::play::*;
use gambeson_rules::{Character, Delivery, HouseRules, Key, Manner, Name, Side, catalogue};
use std::rc::Rc;

fn shipped(id: &str) -> HouseRules {
    Shipped::of(Key::new(id)).unwrap().rules().unwrap()
}

fn first_of(rules: &HouseRules, name: &str) -> Character {
    Character { name: Name::own(name), ..catalogue::characters_of(rules).remove(0) }
}

fn table_of(rules: &HouseRules) -> Game {
    let mut game = Game::new(1);
    let records = World::sample_of(rules).records().map(|(id, record)| (id.clone(), Some(record.clone()))).collect();
    game.act(Action::Import(records));
    game
}

/// Vera is seated.
fn playing(rules: &HouseRules) -> Game {
    let mut game = table_of(rules);
    let phone = game.knock(Some(first_of(rules, "Vera")));
    game.admit(phone, Admission::Player);
    game
}

fn saves(game: &Game) -> Vec<CheckSpec> {
    let prompts = game.phones[0].seat.prompts();
    assert_eq!(prompts, Vec::from_iter(game.master.awaited().map(|(_, prompt)| prompt.clone())));
    prompts
        .into_iter()
        .filter_map(|it| if let Topic::Save { check, .. } = it.topic { Some(check) } else { None })
        .collect()
}

#[test]
fn a_table_hands_its_game_to_a_seat_which_keeps_it() {
    let made_up = shipped("witcher").edited(|game| game.id = Key::new("our_own")).unwrap();
    for rules in Shipped::ALL.map(|game| game.rules().unwrap()).into_iter().chain([made_up]) {
        let mut game = playing(&rules);
        game.phones[0].restart();
        let phone = &game.phones[0];
        assert!(**phone.world().rules() == rules && **phone.table.world().rules() == rules, "{}", rules.id);
        assert_eq!(phone.sheet().game, rules.id);
        assert_eq!(phone.sheet().pools(&rules), game.sheet(&phone.hero()).pools(&rules));
    }
}

#[test]
fn a_sheet_of_another_game_does_not_enter_the_table_and_stays_on_its_phone() {
    let mut game = table_of(&shipped("witcher"));
    let phone = game.knock(Some(hero("Vera")));
    let before = game.table.world().clone();
    game.admit(phone, Admission::Player);
    assert!(*game.table.world() == before);
    assert_eq!(crate::playing::outcomes(&game, phone), [Outcome::Refused(Reason::Impossible)]);
    assert_eq!(Vec::from_iter(game.phones[phone].seat.aside().values().map(|it| &it.name)), [&Name::own("Vera")]);
}

#[test]
fn a_burst_reaches_a_seat_whole() {
    let rules = shipped("cyberpunk_2020");
    for is_hers in [false, true] {
        let mut game = playing(&rules);
        let vera = game.phones[0].hero();
        game.act(Action::Prepare(FIGHT.into(), Name::own("Alley")));
        game.act(order(FightAction::Join(vera.clone(), Side::Party)));
        game.act(order(FightAction::Enlist(Rc::new(first_of(&rules, "Gunman")), vec![ORC.into()], Side::Foes)));
        game.act(order(FightAction::Next));

        let (attacker, target) = if is_hers { (vera.clone(), ORC.into()) } else { (ORC.into(), vera.clone()) };
        let rifle = AttackSource::Weapon { id: "assault_rifle".into(), mode: 0, ammunition: None };
        let attack = Attack {
            way: Some(Key::new("burst")),
            ..Attack::new(Some(attacker.clone()), rifle, DamageRoll::Total(18))
        };
        let mut burst = rolling(Strike::new(attack, Some(target), Location::Typed(2)), 9);
        burst.to_hit.as_mut().unwrap().hit_roll = Some(Roll::Total(3));
        burst.further = vec![(DamageRoll::Total(17), Location::Typed(5)), (DamageRoll::Total(16), Location::Typed(9))];
        if is_hers {
            game.ask(0, hit(burst))
        } else {
            game.act(hit(burst))
        }

        let step = game.table.undoable().last().unwrap();
        let reports = step.change.events.iter().filter_map(Event::report);
        let dealt = Vec::from_iter(reports.map(|it| (it.landing.name.clone(), it.impact.as_ref().unwrap().harm)));
        let told = game.phones[0].last_events().into_iter().filter_map(|event| match event {
            Event::Hit(it) if !is_hers => Some((it.landing.name.clone(), it.impact.as_ref()?.harm)),
            Event::Witnessed(it) if is_hers => Some((it.part.clone(), it.harm)),
            _ => None,
        });
        assert_eq!(
            Vec::from_iter(dealt.iter().map(|(part, _)| part.clone())),
            ["torso", "right_arm", "left_leg"].map(Name::stock)
        );
        assert_eq!(Vec::from_iter(told), dealt);
        assert_eq!(game.sheet(&attacker).weapon(&"assault_rifle".into()).unwrap().magazine.unwrap().fired, 3);
        let (seen, kept) = (game.phones[0].sheet(), game.sheet(&vera));
        assert_eq!((&seen.damage, &seen.weapons), (&kept.damage, &kept.weapons));
    }
}

#[test]
fn a_save_that_a_state_calls_for_is_prompted_and_its_failure_counts() {
    let rules = shipped("cyberpunk_2020");
    let mut game = playing(&rules);
    let vera = game.phones[0].hero();
    let manner = Manner::new(DamageType::new("bullet"), Delivery::Hand, false);
    let on_torso = game.sheet(&vera).pieces.iter().filter_map(|piece| piece.value_on(&"torso".into())).sum::<u32>();
    let shot = Attack::direct(manner, DamageRoll::Total(on_torso + 8));
    game.act(hit(Strike::new(shot, Some(vera.clone()), Location::Picked("torso".into()))));
    let [save] = &saves(&game)[..] else { panic!("{:?}", saves(&game)) };
    assert_eq!(save.purpose, CheckPurpose::new("stun_save"));

    game.ask(0, edit(&vera, Edit::MakeCheck(save.clone(), Roll::Total(10))));
    assert_eq!(saves(&game), []);
    assert!(game.sheet(&vera).pools(&rules).is_down() && game.phones[0].sheet().pools(&rules).is_down());
}
