//! A game that is nothing but its file.

use crate::samples::Melee;
use crate::support::*;
use gambeson_rules::*;
use serde_json::json;

pub const FILE: &str = include_str!("made_up.toml");

pub fn rules() -> HouseRules {
    HouseRules::read(FILE).unwrap_or_else(|error| panic!("{error}"))
}

/// With 8 points on the trunk and 5 elsewhere, 20 of life and 8 of nerve.
fn someone() -> Someone {
    Someone::of(&rules())
}

#[test]
fn points_are_kept_by_part_and_in_total() {
    let mut duel = Duel::against(&someone());
    duel.wound("trunk", 3);
    duel.wound("arms", 7);
    let b = duel.b();
    assert_eq!(["head", "trunk", "arms"].map(|part| b.left_on(part, "hit_points")), [5, 5, 0]);
    assert_eq!((b.left("life"), b.is_in("maimed"), b.is_down()), (10, true, false));

    let falls_to = |part, damage| {
        let mut duel = duel.clone();
        duel.wound(part, damage);
        duel.b().is_down()
    };
    assert_eq!(
        [falls_to("head", 4), falls_to("head", 5), falls_to("legs", 9), falls_to("legs", 10)],
        [false, true, false, true]
    );
}

#[test]
fn one_hit_drains_two_pools_by_different_amounts() {
    let mut duel = Duel::new(&someone().holding("salt_gun"), &someone());
    duel.hit(strike("salt_gun").roll(7).deals("trunk", 5));
    assert_eq!([duel.b().left("life"), duel.b().left("nerve")], [15, 4]);
    duel.hit(strike("salt_gun").roll(7).deals("legs", 4));
    duel.next_round();
    assert_eq!((duel.b().due().as_str(), duel.would_save([9, 8])), ("courage 0", [true, false]));
}

#[test]
fn armor_counts_less_the_penetration() {
    let wounds = |weapon| {
        let duel = Duel::new(&someone().holding(weapon), &someone().holding("cuirass"));
        duel.wounds(strike(weapon).roll(7).deals("trunk", 6))
    };
    assert_eq!(["cudgel", "spike", "salt_gun"].map(wounds), [1, 4, 6]);
}

#[test]
fn a_row_of_its_table_has_its_effect() {
    let mut duel = Duel::against(&someone());
    duel.wound("legs", 5);
    assert_eq!(duel.b().due(), "mishaps 0");
    duel.save(4);
    assert!(duel.b().sheet.effects.prone.is_some());
}

#[test]
fn its_fight_is_played_to_the_end() {
    assert!((0..6).all(|seed| Melee::played(&rules(), seed).fight().stage == Stage::Over));
}

#[test]
fn a_question_takes_its_file() {
    let answer = ask(&json!({"ask": "hit", "game": FILE,
        "blow": {"damage": 6, "type": "iron", "traits": {"penetration": 3}},
        "target": {"part": "trunk", "hp": 8, "pools": {"life": 20, "nerve": 8}, "armor": [{"value": 5}]}}))
    .unwrap();
    assert_eq!(json!([answer["protection"], answer["hp"], answer["pools"]]), json!([2, 4, {"life": 16, "nerve": 6}]));
}
