//! The numbers that a newcomer meets first: those of the sample character and the sample fight.

use crate::support::*;
use gambeson_rules::hit::DamageType;
use gambeson_rules::hit::{Critical, Harm};
use gambeson_rules::play::*;
use gambeson_rules::*;

fn on_ilona(mut strike: Strike) -> Strike {
    strike.target = Some(World::SAMPLE.into());
    strike
}

fn harm(strike: Strike) -> Harm {
    impact(&World::sample(), &on_ilona(strike)).harm
}

#[test]
fn each_sort_of_blow_meets_a_helm_of_14_in_its_own_way() {
    for (manner, expected) in [
        (Manner::new(DamageType::Stab, Delivery::Hand, true), Harm::new(8, 0)),
        (Manner::new(DamageType::Stab, Delivery::Shot(Arrow::Ordinary), false), Harm::new(1, 0)),
        (Manner::new(DamageType::Stab, Delivery::Shot(Arrow::Piercing), false), Harm::new(4, 0)),
        (Manner::new(DamageType::Blunt, Delivery::BareHands, false), Harm::new(0, 1)),
    ] {
        let mut strike = blow(15, DamageType::Stab, "head");
        strike.attack = Attack::direct(manner, DamageRoll::Total(15));
        assert_eq!(harm(strike), expected);
    }
}

#[test]
fn a_gap_passes_the_leggings_and_a_vital_hit_goes_to_the_critical_pool() {
    for (event, expected) in [
        (None, Harm::new(2, 0)),
        (Some(Critical::new("gap")), Harm::new(6, 0)),
        (Some(Critical::new("vital")), Harm::new(0, 0).with(Pool::Critical, 2)),
        (Some(Critical::new("vital_gap")), Harm::new(0, 0).with(Pool::Critical, 6)),
    ] {
        let mut strike = blow(6, DamageType::Stab, "left_leg");
        strike.attack.critical = event;
        assert_eq!(harm(strike), expected, "{event:?}");
    }
}

#[test]
fn a_damaged_mail_shirt_loses_1_on_every_part() {
    let shirt = |world: &World| {
        let pieces = &world.character(&World::SAMPLE.into()).unwrap().pieces;
        pieces.iter().find(|piece| piece.name == Name::stock("mail_shirt")).unwrap().clone()
    };
    let mut strike = on_ilona(blow(6, DamageType::Stab, "left_leg"));
    strike.attack.critical = Some(Critical::new("damaged_armor"));
    strike.attack.critical_details.subject = Some(shirt(&World::sample()).id);
    let damaged = shirt(&hit(&World::sample(), strike));
    assert_eq!(["torso", "left_arm", "right_arm"].map(|part| damaged.value_on(&part.into())), [Some(9); 3]);
}

const ARCHER: &str = "f-15";
const ORC_1: &str = "f-12";
const WOLF: &str = "f-11";
const KNIGHT: &str = "f-9";
const ORC_2: &str = "f-7";

fn on_orc_1s_turn() -> World {
    order(&act(&World::sample(), catalogue::sample_fight(&"f".into(), &HouseRules::default())), FightAction::Next)
}

fn fight(world: &World) -> &Fight {
    world.fight(&"f".into()).unwrap()
}

#[test]
fn taking_out_someone_earlier_keeps_the_turn_where_it_is() {
    let world = order(&on_orc_1s_turn(), FightAction::Leave(ARCHER.into()));
    assert_eq!(fight(&world).turn, Some(ORC_1.into()));
    assert_eq!(fight(&order(&world, FightAction::Next)).turn, Some(WOLF.into()));
}

#[test]
fn whoever_orc_1_stuns_is_passed_over_exactly_once() {
    for (victim, turns) in [
        (ARCHER, &[WOLF, KNIGHT, ORC_2, ORC_1, WOLF, KNIGHT, ORC_2, ARCHER][..]),
        (WOLF, &[KNIGHT, ORC_2, ARCHER, ORC_1, WOLF]),
    ] {
        let mut stun = critical(Critical::new("stun"), None);
        stun.target = Some(victim.into());
        let mut world = hit(&on_orc_1s_turn(), stun);
        let mut passed_over = Vec::new();
        for &turn in turns {
            world = order(&world, FightAction::Next);
            assert_eq!(fight(&world).turn, Some(turn.into()));
            passed_over.extend(fight(&world).passed_over.clone());
        }
        assert_eq!(passed_over, ids(&[victim]));
    }
}
