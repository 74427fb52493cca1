//! Keeping and exploding, against every way that the dice can fall.

use crate::support::seeded;
use crate::support::stock_body;
use gambeson_rules::dice::{Dice, DiceError, Roll, RollError};
use gambeson_rules::{Character, Name, ValidationError};
use proptest::prelude::*;
use std::collections::BTreeMap;

fn dice(text: &str) -> Dice {
    text.parse().unwrap()
}

/// Each value of one die, with its chance, by following every throw.
fn one_die(sides: i32, throws_left: u32) -> Vec<(i32, f64)> {
    let after = |face| if face == sides && throws_left > 0 { one_die(sides, throws_left - 1) } else { vec![(0, 1.0)] };
    (1..=sides)
        .flat_map(|face| after(face).into_iter().map(move |(more, chance)| (face + more, chance / f64::from(sides))))
        .collect()
}

fn by_brute_force(count: usize, sides: i32, explodes: bool, kept: usize, highest: bool) -> BTreeMap<i32, f64> {
    let die = one_die(sides, if explodes { 9 } else { 0 });
    let mut results = BTreeMap::new();
    for mut way in 0..die.len().pow(count as u32) {
        let mut values = Vec::new();
        let mut chance = 1.0;
        for _ in 0..count {
            values.push(die[way % die.len()].0);
            chance *= die[way % die.len()].1;
            way /= die.len();
        }
        values.sort_by_key(|&value| if highest { -value } else { value });
        *results.entry(values[..kept].iter().sum()).or_default() += chance;
    }
    results
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, ..seeded() })]

    #[test]
    fn the_chances_are_those_of_brute_force(count in 1..4_usize, sides in 2..5, explodes: bool, dropped in 0..3_usize, keep in 0..3_usize) {
        let kept = if keep == 0 { count } else { count.saturating_sub(dropped).max(1) };
        let suffix = [String::new(), format!("kh{kept}"), format!("kl{kept}")];
        let dice = dice(&format!("{count}d{sides}{}{}", if explodes { "!" } else { "" }, suffix[keep]));
        let wanted = by_brute_force(count, sides, explodes, kept, keep == 1);
        let chances = dice.chances().unwrap();
        prop_assert!(chances.iter().map(|(result, _)| result).eq(wanted.keys()), "{dice}");
        prop_assert!(chances.iter().all(|(result, chance)| (chance - wanted[result]).abs() < 1e-12), "{dice}");
        prop_assert_eq!(dice.range(), chances[0].0..=chances[chances.len() - 1].0);
        prop_assert_eq!(dice.spelled("k").parse(), Ok(dice));
    }

    #[test]
    fn what_the_app_throws_can_be_read(faces in prop::collection::vec(0..4_u32, 60)) {
        let dice = dice("3d2!kh2+1d4-2d3!");
        let mut faces = faces.into_iter();
        let thrown = dice.throw(&mut |sides| faces.next().unwrap() % sides + 1);
        prop_assert!(dice.total(&thrown).is_some_and(|total| dice.can_give(total)));
    }
}

#[test]
fn further_throws_come_after_all_the_first_ones() {
    assert_eq!(dice("3d6!kh2").total(&[6, 2, 6, 6, 1, 3]), Some(13 + 9));
    assert_eq!(dice("1d6!+1d4").total(&[6, 4, 5]), Some(15));
    assert_eq!([dice("1d6!").total(&[6]), dice("1d6!").total(&[5, 1]), dice("1d6!").total(&[6; 11])], [None; 3]);
    assert_eq!(dice("1d6!").total(&[6; 10]), Some(60));
}

#[test]
fn a_plain_sum_does_not_decide_and_surprise_does_not_explode() {
    assert_eq!([dice("4d6kh3").sums(), dice("1d10!").sums()], [None, None]);
    assert_eq!([dice("1d10!+2").highest(), dice("4d6!kh3").highest()], [12, 18]);
}

#[test]
fn a_k_after_the_sides_keeps() {
    assert_eq!(dice("4к6к3"), dice("4d6kh3"));
}

#[test]
fn a_total_that_the_dice_cannot_give_is_refused() {
    assert_eq!(Roll::read("10", &dice("1d10!")), Err(RollError::Impossible { min: 1, max: 100 }));
    assert_eq!(Roll::read("7", &dice("1d6*2")), Err(RollError::Impossible { min: 2, max: 12 }));
    assert_eq!(Roll::read("3 7", &dice("2d6")), Err(RollError::WrongFaces));
    assert_eq!(Roll::read("6,1,4.5", &dice("4d6kh3")).unwrap().result(&dice("4d6kh3")), Ok(15));
}

#[test]
fn dice_that_are_too_many_to_work_out_are_estimated_and_marked() {
    assert_eq!(dice("4d6kh3").distribution().rolls, None);
    let estimate = dice("100d100kh50").distribution();
    assert_eq!(estimate.rolls, Some(4_000));
    assert!((estimate.mean() - 3_762.6).abs() < 10.0, "{}", estimate.mean());
    assert!((dice("2d6").distribution().at_least(7) - 21.0 / 36.0).abs() < 1e-12);
}

#[test]
fn a_bodys_dice_cannot_explode() {
    let mut body = stock_body("one_part");
    body.dice = dice("1d2!");
    body.parts[0].numbers = (1..=20).collect();
    assert_eq!(Character::new(Name::own("Blob"), body).validate(), Err(ValidationError::Numbers));
}

#[test]
fn a_drop_keeps_the_other_dice() {
    for (typed, kept) in [("4d6d1", "4d6kh3"), ("4d6dl1", "4d6kh3"), ("4к6DL", "4d6kh3"), ("5d6!dh2+1", "5d6!kl3+1")] {
        assert_eq!(dice(typed).to_string(), kept);
    }
    assert_eq!(dice("4d6d1").total(&[3, 1, 6, 4]), Some(13));
    assert_eq!("2d6d2".parse::<Dice>(), Err(DiceError::KeepsNone));
    assert_eq!("4d6d".parse::<Dice>(), Err(DiceError::EndsEarly));
    assert_eq!("4W6W1".parse::<Dice>(), Err(DiceError::MissingOperator));
}

#[test]
fn a_keep_or_a_drop_after_a_space_is_refused_with_its_readings() {
    for (typed, readings) in [
        ("5d6 + 2 k4", "5d6kh4+2 or 5d6+2d4"),
        (" 5к6! + 2 д4 - 1", "5d6!kh1+2-1 or 5d6!+2d4-1"),
        ("4d6 k3", "4d6kh3 or 4d6+1d3"),
        ("4d6 d1", "4d6kh3 or 4d6+1d1"),
        ("2d20 kl", "2d20kl1"),
    ] {
        assert_eq!(typed.parse::<Dice>().unwrap_err().to_string(), format!("ambiguous: write {readings}"));
    }
    for (typed, only_reading) in [("2 k 6", "2d6"), ("1k6 + 2 k4", "1d6+2d4"), ("5d6 + 2k4", "5d6+2d4")] {
        assert_eq!(dice(typed).to_string(), only_reading);
    }
    assert_eq!("2d6 d4".parse::<Dice>(), Err(DiceError::MissingOperator));
}
