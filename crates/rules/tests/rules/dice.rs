use gambeson_rules::dice::{Dice, DiceError, Formula};
use gambeson_rules::limits::{NumberError, whole_number};
use gambeson_rules::{Attribute, HouseRules, Name};
use serde_json::Value;

fn reference(list: &str) -> Vec<Value> {
    let cases: Value = serde_json::from_str(include_str!("cases/dice.json")).unwrap();
    cases[list].as_array().unwrap().clone()
}

fn dice(text: &str) -> Dice {
    text.parse().unwrap()
}

fn formula(text: &str) -> Result<Formula, DiceError> {
    Formula::parse(text, &HouseRules::default().attributes)
}

#[test]
fn dice_are_read_as_people_type_them() {
    for case in reference("accepted") {
        let (min, max) = dice(case["text"].as_str().unwrap()).range().into_inner();
        assert_eq!((min.into(), max.into()), (case["min"].clone(), case["max"].clone()), "{case}");
    }
}

#[test]
fn dice_with_any_marks_read_back_as_they_are_written() {
    for explodes in ["", "!", "!o", "!O"] {
        for keep in ["", "kh3", "kl2", "dh", "dl1", "k3", "d1"] {
            let read = dice(&format!("4d6{explodes}{keep} x 2"));
            assert_eq!(dice(&read.to_string()), read);
        }
    }
    assert_eq!(dice("4d6!okh3").range(), 3..=36);
}

#[test]
fn bad_dice_are_refused_with_their_cause() {
    for case in reference("refused") {
        let error = case["text"].as_str().unwrap().parse::<Dice>().unwrap_err().to_string();
        assert!(error.starts_with(case["cause"].as_str().unwrap()), "{case}: {error}");
    }
}

#[test]
fn each_limit_admits_its_own_value_and_refuses_the_next() {
    let nested = |depth: usize| format!("{}1{}", "(".repeat(depth), ")".repeat(depth));
    for (within, beyond, error) in [
        ("50d6+50d4".to_owned(), "50d6+51d4".to_owned(), DiceError::TooManyDice),
        ("d1000".to_owned(), "d1001".to_owned(), DiceError::TooManySides),
        ("9998+d1".to_owned(), "9998+d2".to_owned(), DiceError::TooLarge),
        (nested(16), nested(17), DiceError::TooDeep),
        (format!("{}11", "1+".repeat(99)), format!("{}1", "1+".repeat(100)), DiceError::TooLong),
    ] {
        assert!(within.parse::<Dice>().is_ok(), "{within}");
        assert_eq!(beyond.parse::<Dice>(), Err(error));
    }
    assert_eq!("9999*9999*9999*9999*9999*9999".parse::<Dice>(), Err(DiceError::TooLarge));
    assert_eq!("6/(d3-2)".parse::<Dice>(), Err(DiceError::DivisionByZero));
}

#[test]
fn faces_must_fit_the_dice() {
    let mixed = dice("1d8-1d4");
    assert_eq!((mixed.sides(), mixed.total(&[2, 4])), (vec![8, 4], Some(-2)));
    assert_eq!([mixed.total(&[2, 5]), mixed.total(&[0, 1]), mixed.total(&[2])], [None; 3]);
}

#[test]
fn a_typed_sum_decides_the_result_only_where_it_can() {
    assert_eq!(dice("1d10+1d4-1").total_of_sum(13), Some(12));
    assert_eq!(dice("(2d6+1)/2").total_of_sum(8), Some(4));
    assert_eq!(dice("2d6+1").total_of_sum(13), None);
    assert_eq!([dice("1d8-1d4").sums(), dice("7").sums()], [None, None]);
}

#[test]
fn a_formula_is_the_same_in_every_language_and_is_saved_by_id() {
    for text in ["2 × Health + 6", "2*egészség+6", "2x EGESZSEG + 6", "2·Здоровье+6"] {
        assert_eq!(String::from(formula(text).unwrap()), "2*{health}+6", "{text}");
    }
    assert_eq!(String::from(formula("dex + Ügyesség").unwrap()), "{dexterity}+{dexterity}");
}

#[test]
fn a_formula_may_name_a_groups_own_attribute() {
    let attributes =
        [Attribute::new("x1".into(), Name::own("Will")), Attribute::new("x2".into(), Name::own("Will power"))];
    assert_eq!(String::from(Formula::parse("will power - Will", &attributes).unwrap()), "{x2}-{x1}");
}

#[test]
fn division_rounds_down() {
    for (text, value) in [("(Strength - 4) / 2", -1), ("7 / 2", 3), ("7 / -2", -4), ("-7 / -2", 3)] {
        assert_eq!(formula(text).unwrap().value(&|_| 3), Ok(value), "{text}");
    }
}

#[test]
fn a_bad_formula_names_its_cause() {
    assert_eq!(formula("2 × Luck"), Err(DiceError::Unknown("Luck".into())));
    assert_eq!(formula("Health + d6"), Err(DiceError::DiceInFormula));
    assert_eq!(formula("10 / (Health - 5)").unwrap().value(&|_| 5), Err(DiceError::DivisionByZero));
}

#[test]
fn typed_numbers_are_whole_and_in_range() {
    let read = |text| whole_number(text, -9..=9);
    assert_eq!([read(" 7 "), read("−1"), read("+3")], [Ok(7), Ok(-1), Ok(3)]);
    assert_eq!(read(" "), Err(NumberError::Empty));
    assert_eq!(read("2,5"), Err(NumberError::NotWhole));
    assert_eq!(read("7a"), Err(NumberError::NotANumber));
    assert_eq!(read("99999999999999999999"), Err(NumberError::OutOfRange { min: -9, max: 9 }));
}

#[test]
fn damage_stops_at_0() {
    let dice: Dice = "1d6-8".parse().unwrap();
    assert_eq!((dice.damage_range(), dice.damage(&[6]), dice.damage(&[7])), (0..=0, Some(0), None));
}
