//! Dice, formulas and a body's numbers.

use crate::seeds::{file, texts};
use gambeson_rules::dice::{Dice, Formula};
use gambeson_rules::{HouseRules, Part};

pub fn run(bytes: &[u8]) {
    let Ok(text) = str::from_utf8(bytes) else { return };
    if let Ok(dice) = text.parse::<Dice>() {
        assert_eq!(dice.to_string().parse().as_ref(), Ok(&dice));
        for faces in [dice.throw(&mut |sides| sides), dice.throw(&mut |_| 1)] {
            assert!(dice.total(&faces).is_some_and(|total| dice.range().contains(&total)));
        }
    }
    for formula in [Formula::parse(text, &HouseRules::default().attributes), Formula::try_from(text.to_owned())] {
        let Ok(formula) = formula else { continue };
        assert_eq!(Formula::try_from(String::from(formula.clone())).as_ref(), Ok(&formula));
        let _ = [0, 5, 9_999].map(|value| formula.value(&|_| value));
    }
    let _ = Part::read_numbers(text);
}

pub fn seeds() -> Vec<String> {
    let cases = serde_json::from_str(&file("crates/rules/tests/rules/cases/dice.json")).unwrap_or_default();
    let formulas = ["2 × Egészség + 6", "(Сила − 4) ÷ 2", "5+{dexterity}/2", "2, 6–8"];
    texts(&cases).into_iter().chain(formulas.map(String::from)).collect()
}
