//! The fallen: their bleeding, and their belongings.

use crate::support::*;
use gambeson_rules::hit::DamageType;
use gambeson_rules::play::*;
use gambeson_rules::*;

#[test]
fn someone_with_nothing_left_to_lose_bleeds_no_more() {
    let bleeding = afflict(&fighting(&world_of(vec![person(), person()])), Affliction::Bleeding(2));
    let bleeds_in_a_round = |world: &World| {
        let next = Action::Fight("f".into(), FightAction::Next);
        let events = world.apply(&Action::Together(vec![next.clone(), next])).unwrap().events;
        events.iter().any(|event| matches!(event, Event::Sheet { what: SheetEvent::Bled { .. }, .. }))
    };
    let at_no_hit_points = hit(&bleeding, blow(16, DamageType::Cut, "torso"));
    assert!(bleeds_in_a_round(&at_no_hit_points));
    assert!(!bleeds_in_a_round(&hit(&bleeding, blow(99, DamageType::Cut, "torso"))));
}

#[test]
fn a_player_who_is_only_a_name_gets_a_share_of_the_loot() {
    let mut foe = wearing(vec![piece("helm", 5, Material::Rigid, &["head"])]);
    foe.counters.push(Counter::new("silver".into(), Name::stock(Counter::SILVER), 10));
    let world = fighting(&world_of(vec![person(), foe]));
    let world = order(&world, FightAction::Guest("petra".into(), Name::own("Petra"), Side::Party));

    let share = Action::share_out(&"b".into(), &"silver".into(), 10, &ids(&["a", "petra"]), &"new".into());
    let give = |to: &str| Action::Give { from: "b".into(), gear: "helm".into(), to: to.into(), id: "new".into() };
    assert_eq!(world.apply(&give("nobody")), Err(Refusal::NoSuchCharacter));
    let world = act(&act(&world, share), give("petra"));
    assert_eq!(a(&world).counters[0].value, 5);
    assert_eq!(world.character(&"b".into()).unwrap().loot(), []);
}
