//! A fight's summary counts only what happened in that fight.

use crate::support::*;
use gambeson_rules::hit::{DamageType, Harm};
use gambeson_rules::play::*;
use gambeson_rules::*;
use std::rc::Rc;

fn order(world: &World, fight: &str, order: FightAction) -> World {
    act(world, Action::Fight(fight.into(), order))
}

/// Anna in a running fight.
fn start(world: &World, fight: &str) -> World {
    let prepared = act(world, Action::Prepare(fight.into(), Name::own(fight)));
    order(&order(&prepared, fight, FightAction::Join("a".into(), Side::Party)), fight, FightAction::Next)
}

fn anna() -> World {
    world_of(vec![wearing(vec![piece("coat", 2, Material::Rigid, &["torso", "head"])])])
}

fn stab(wounds: u32, part: &str) -> Action {
    Action::Hit(vec![blow(wounds + 2, DamageType::Stab, part)])
}

fn left(world: &World, fight: &str) -> CombatantSummary {
    world.summary(world.fight(&fight.into()).unwrap()).remove(0)
}

fn wounds(world: &World, fight: &str) -> u32 {
    left(world, fight).harm().map_or(0, |harm| harm.wounds)
}

#[test]
fn what_came_before_and_after_is_left_out() {
    let before = afflict(&act(&anna(), stab(3, "head")), Affliction::Slowed);
    let fought = afflict(&act(&start(&before, "f"), stab(4, "torso")), Affliction::Bleeding(1));
    let ended = order(&fought, "f", FightAction::End);
    let later = edit(&ended, Edit::Hurt(Harm::new(5, 0)));
    let left = left(&later, "f");
    assert_eq!((left.harm(), left.left.hit_points), (Some(Harm::new(4, 0)), 9));
    assert_eq!((left.character.effects.bleeding, left.character.effects.slowed), (1, 0));
    assert_eq!(left.character.repairs_due().iter().map(Gear::parts).collect::<Vec<_>>(), [ids(&["torso"])]);

    let reopened = edit(&order(&later, "f", FightAction::Reopen), Edit::Hurt(Harm::new(1, 0)));
    assert_eq!(wounds(&reopened, "f"), 5);
}

#[test]
fn healing_an_old_wound_hides_no_new_one() {
    let healed = edit(&start(&act(&anna(), stab(5, "head")), "f"), Edit::FullRest);
    assert_eq!(wounds(&act(&healed, stab(4, "torso")), "f"), 4);
}

#[test]
fn an_action_counts_in_the_fight_on_show_and_else_in_the_first() {
    let both = start(&start(&anna(), "f"), "g");
    let in_g = both.apply_in(Some(&"g".into()), &stab(4, "torso")).unwrap();
    assert_eq!(in_g.round, Some(FightRound { fight: Some("g".into()), number: 1 }));
    let world = act(&both.after(&in_g), stab(3, "head"));
    assert_eq!([wounds(&world, "f"), wounds(&world, "g")], [3, 4]);
    assert_eq!(anna().apply_in(Some(&"f".into()), &stab(1, "head")).unwrap().round, None);
}

#[test]
fn a_corrected_step_stays_in_its_fight() {
    let mut table = Table::new(start(&start(&anna(), "f"), "g"));
    table.run(&Command::Do { action: stab(4, "torso").into(), shown: Some("g".into()) }, 0).unwrap();
    table.run(&Command::Correct(1, Some(Rc::new(stab(6, "torso")))), 0).unwrap();
    assert_eq!([wounds(table.world(), "f"), wounds(table.world(), "g")], [0, 6]);
}

#[test]
fn a_hit_does_not_rewrite_its_fight() {
    let change = start(&act(&anna(), stab(1, "head")), "f").apply(&stab(4, "torso")).unwrap();
    assert_eq!(change.records.iter().map(|touched| touched.id.as_str()).collect::<Vec<_>>(), ["a"]);
}
