//! Random use of the form, with Apply, Undo, Next and leaving in between.

use super::tests::{ARCHER, ILONA, ORC_1, ORC_2, Player, WOLF};
use super::{Arms, Message, Slot};
use crate::state::Victim;
use gambeson_rules::hit::Harm;
use gambeson_rules::play::{Action, Adjustment, CriticalDetails, Edit, Event, FightAction, SheetEvent, World};
use gambeson_rules::{Affliction, Arrow, Delivery, Fight, HouseRules, Id, Side, StuckArrow};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use std::cell::Cell;

const EVERYONE: [&str; 5] = [ILONA, ARCHER, ORC_1, WOLF, ORC_2];

#[derive(Clone, Debug)]
enum Input {
    Send(Message),
    Roll(u32),
    Area(u32),
    Begin(Option<&'static str>, &'static str),
    Return(Option<&'static str>, &'static str),
    Apply,
    Leave,
    Table(TableStep),
}

/// What is done beside the form.
#[derive(Clone, Debug)]
enum TableStep {
    Undo,
    Redo,
    Next,
    Act(Box<Action>),
}

fn someone() -> impl Strategy<Value = &'static str> {
    select(EVERYONE.to_vec())
}

fn message() -> impl Strategy<Value = Message> {
    let deliveries = [Delivery::Hand, Delivery::BareHands, Delivery::Shot(Arrow::Piercing)];
    let told =
        (select(deliveries.to_vec()), any::<bool>()).prop_map(|(delivery, piercing)| Arms::Told { delivery, piercing });
    let weapon = select(vec!["longbow", "dagger", "battle_axe", "bite"]);
    let weapon = weapon.prop_map(|id| Arms::Weapon { id: id.into(), mode: 0, arrow: None });
    let plain = [
        Message::Erase,
        Message::SceneChanged,
        Message::Overrule,
        Message::NotCritical,
        Message::Strength(7),
        Message::CriticalDetails(CriticalDetails::default()),
        Message::Dice("2d6".parse().unwrap()),
        Message::Adjust(Some(Adjustment::new(Harm::new(1, 1), 2))),
        Message::Target(Victim::Elsewhere),
        Message::Focus(Slot::Location),
        Message::Focus(Slot::Damage),
    ];
    let toggles = [Message::Aim, Message::Surprise, Message::IgnoreCover, Message::AllIncluded];
    prop_oneof![
        4 => (0..10_u32).prop_map(Message::Digit),
        4 => (2..13_u32).prop_map(|number| Message::Type(Slot::Damage, number.to_string())),
        5 => select(vec!["head", "torso", "left_leg"]).prop_map(|part| Message::Pick(part.into())),
        4 => select(HouseRules::default().damage_types.clone()).prop_map(Message::DamageType),
        4 => Just(Message::AddBlow),
        3 => select(plain.to_vec()),
        2 => someone().prop_map(|id| Message::Target(Victim::Character(id.into()))),
        1 => proptest::option::of(someone()).prop_map(|id| Message::Attacker(id.map(Id::from))),
        1 => prop_oneof![told, weapon].prop_map(Message::Arms),
        1 => (select(toggles.to_vec()), any::<bool>()).prop_map(|(toggle, on)| toggle(on)),
        1 => select(Vec::from_iter(HouseRules::default().critical_events().iter().map(|row| row.id))).prop_map(|event| Message::Critical(event, None)),
        1 => (0..3_usize).prop_map(Message::EditBlow),
        1 => (0..3_usize).prop_map(Message::RemoveBlow),
    ]
}

fn step() -> impl Strategy<Value = Input> {
    let arrow = Edit::Afflict(Affliction::Arrow(StuckArrow::new(None, false, None)));
    let actions = vec![
        Action::Fight("f".into(), FightAction::Ambush(Some(Side::Party))),
        Action::Edit(ARCHER.into(), arrow),
        Action::Remove(WOLF.into()),
    ];
    let roles = || (proptest::option::of(someone()), someone());
    prop_oneof![
        30 => message().prop_map(Input::Send),
        6 => any::<u32>().prop_map(Input::Roll),
        1 => any::<u32>().prop_map(Input::Area),
        3 => roles().prop_map(|(attacker, target)| Input::Begin(attacker, target)),
        1 => roles().prop_map(|(attacker, target)| Input::Return(attacker, target)),
        8 => Just(Input::Apply),
        3 => Just(Input::Table(TableStep::Undo)),
        1 => Just(Input::Table(TableStep::Redo)),
        1 => Just(Input::Table(TableStep::Next)),
        1 => Just(Input::Leave),
        1 => select(actions).prop_map(|action| Input::Table(TableStep::Act(Box::new(action)))),
    ]
}

fn faces(dice: &gambeson_rules::dice::Dice, seed: u32) -> Vec<u32> {
    dice.sides().into_iter().zip(0..).map(|(sides, place)| (seed >> (3 * place)) % sides + 1).collect()
}

/// Holds each character's fate against the lines that were listed, and not against the change that made them.
fn assert_only_the_listed_happened(before: &World, after: &World, listed: &[Event]) {
    let attackers = || listed.iter().filter_map(|event| event.report()?.rolled_attack.attacker.as_ref());
    assert_eq!(before.fights().count(), after.fights().count());
    for (id, was) in before.fights() {
        // Whoever has attacked has noticed the ambush.
        let mut expected = Fight::clone(was);
        for one in &mut expected.combatants {
            one.noticed |= was.is_unaware(one) && attackers().any(|attacker| attacker.is(&one.id));
        }
        assert_eq!(**after.fight(id).unwrap(), expected);
    }
    assert!(before.characters().map(|(id, _)| id).eq(after.characters().map(|(id, _)| id)));
    for (id, was) in before.characters() {
        let is = after.character(id).unwrap();
        let mut pools = was.pools(before.rules());
        let mut struck = false;
        for event in listed {
            if let Some(impact) = event.report().and_then(|report| report.impact.as_ref()) {
                if impact.target.is(id) {
                    assert_eq!(impact.before, pools);
                    pools = impact.after;
                    struck = true;
                }
            } else if let Event::Sheet { who, what: SheetEvent::ArrowPain { pools: [_, left] } } = event
                && who.is(id)
            {
                pools = *left;
            }
        }
        assert_eq!(is.pools(after.rules()), pools, "{id}");
        assert!(struck || (is.pieces == was.pieces && is.effects == was.effects), "{id}");
    }
}

/// Gives the number of blows that it applied.
fn take(player: &mut Player, step: Input) -> usize {
    let before = player.world();
    let shown = player.preview();
    match step {
        Input::Send(message) => player.send([message]),
        Input::Roll(seed) => {
            let wanted = shown.to_roll();
            let damage = shown.dice().filter(|_| wanted.damage).map(|dice| faces(dice, seed));
            let location = wanted.location.then(|| faces(&shown.struck().body.dice, seed / 7));
            player.send([Message::Rolled { damage, location }]);
        }
        Input::Area(seed) => {
            let targets = [ORC_1.into(), ORC_2.into()];
            let spread = |attack| before.area_attack(&attack, &targets, None, &mut |dice| faces(dice, seed)).ok();
            player.send(shown.area_attack().ok().and_then(spread).map(Message::AddBlows));
        }
        Input::Begin(attacker, target) => {
            player.begin(attacker, target);
            assert_eq!(player.preview().strikes.iter().filter(|one| one.target != Some(target.into())).count(), 0);
            assert!(!player.preview().form.is_volley());
        }
        Input::Return(attacker, target) => player.arrive(attacker, target, false),
        Input::Leave => {
            player.send([Message::Left]);
            assert!(!player.preview().form.is_volley());
        }
        Input::Table(step) => {
            match step {
                TableStep::Undo => player.undo(),
                TableStep::Redo => player.redo(),
                TableStep::Next => player.order(FightAction::Next),
                TableStep::Act(action) => player.act(*action),
            };
            return 0;
        }
        Input::Apply => {
            let Some(deal) = &shown.deal else {
                assert!(!player.apply());
                return 0;
            };
            assert!(player.apply());
            assert_eq!(player.world(), before.after(&deal.change));
            assert_eq!(deal.change.events.iter().filter_map(Event::report).count(), shown.strikes.len());
            assert_only_the_listed_happened(&before, &player.world(), &deal.change.events);
            assert!(!player.apply(), "a second tap deals nothing");
            return shown.strikes.len();
        }
    }
    assert_eq!(player.world(), before);
    0
}

#[test]
fn the_world_changes_by_exactly_what_the_last_preview_listed() {
    let config = Config { cases: 400, rng_seed: RngSeed::Fixed(20), failure_persistence: None, ..Config::default() };
    let single_blows = Cell::new(0);
    let volleys = Cell::new(0);
    let sessions = (any::<bool>(), proptest::collection::vec(step(), 80));
    let outcome = TestRunner::new(config).run(&sessions, |(beside_fight, steps)| {
        let mut player = Player::in_fight(beside_fight);
        for step in steps {
            match take(&mut player, step) {
                0 => {}
                1 => single_blows.update(|count| count + 1),
                _ => volleys.update(|count| count + 1),
            }
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(single_blows.get() > 200 && volleys.get() > 50, "{single_blows:?} {volleys:?}");
}
