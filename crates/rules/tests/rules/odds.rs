use crate::support::seeded;
use gambeson_rules::ask;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::Config;
use serde_json::{Value, json};
use std::collections::BTreeMap;

const PARTS: [(&str, f64); 6] =
    [("head", 2.0), ("torso", 16.0), ("left_arm", 4.0), ("right_arm", 4.0), ("left_leg", 5.0), ("right_leg", 5.0)];

fn numbers(list: &Value) -> Vec<f64> {
    list.as_array().unwrap().iter().map(|number| number.as_f64().unwrap()).collect()
}

fn widest_gap(one: &[f64], other: &[f64]) -> f64 {
    assert_eq!(one.len(), other.len());
    one.iter().zip(other).map(|(one, other)| (one - other).abs()).fold(0.0, f64::max)
}

#[test]
fn every_reference_case_holds_to_a_billionth() {
    for line in include_str!("cases/odds.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let answer = ask(&case["question"]).unwrap();
        let all =
            |answer: &Value| [numbers(&answer["down_after"]), vec![answer["mean_harm"].as_f64().unwrap()]].concat();
        assert!(
            widest_gap(&all(&answer), &all(&case["answer"])) < 1e-9 && answer["margin"].is_null(),
            "{}",
            case["name"]
        );
    }
}

/// Walks every state, with one `hit` question for each transition. The dice are 1d3 plus `bonus`.
fn oracle(question: &Value, bonus: u32) -> Vec<f64> {
    let mut states = BTreeMap::from([(question["target"].to_string(), 1.0)]);
    let mut curve = Vec::new();
    for _ in 0..question["blows"].as_u64().unwrap() {
        for (state, chance) in std::mem::take(&mut states) {
            let state: Value = serde_json::from_str(&state).unwrap();
            for ((part, in_36), face) in PARTS.into_iter().flat_map(|part| [1, 2, 3].map(|face| (part, face))) {
                let mut target = state["parts"][part].clone();
                let mut next = state.clone();
                target["hp"] = state["hp"].clone();
                target["critical_hp"] = state["critical_hp"].clone();
                let blow = json!({"damage": face + bonus, "type": "cut", "armor_piercing": question["blow"]["armor_piercing"]});
                let hit =
                    ask(&json!({"ask": "hit", "rules": question["rules"], "blow": blow, "target": target})).unwrap();
                next["hp"] = hit["hp"].clone();
                next["critical_hp"] = hit["critical_hp"].clone();
                for (index, value) in hit["armor"].as_array().unwrap().iter().enumerate() {
                    next["parts"][part]["armor"][index]["value"] = value.clone();
                }
                for (other, _) in
                    PARTS.into_iter().filter(|(other, _)| target["shield"] != 0 && state["parts"][other]["shield"] != 0)
                {
                    next["parts"][other]["shield"] = hit["shield"].clone();
                }
                if hit["down"] == false {
                    *states.entry(next.to_string()).or_default() += chance * in_36 / 36.0 / 3.0;
                }
            }
        }
        curve.push(1.0 - states.values().sum::<f64>());
    }
    curve
}

#[test]
fn a_plain_walk_of_every_state_agrees() {
    let armor = vec((0..6_u32, select(vec!["soft", "rigid"])), 0..3);
    let rules = (select(vec!["off", "armor", "armor", "armor_and_shield"]), any::<[bool; 2]>());
    let blow = (0..6_u32, select(vec![None, Some("weapon"), Some("arrow")]));
    let pools = (1..7_u32, proptest::option::of(1..3_u32));
    proptest!(Config { cases: 24, ..seeded() }, |(parts in vec((armor, any::<bool>(), 1..3_u32), 6), rules in rules, blow in blow, pools in pools)| {
        let mut question = json!({"ask": "odds", "blows": 3,
            "rules": {"wear": rules.0, "worn_layers": rules.1[0], "bruising": rules.1[1]},
            "blow": {"dice": format!("1d3+{}", blow.0), "type": "cut", "armor_piercing": blow.1},
            "target": {"hp": pools.0, "critical_hp": pools.1}});
        for ((name, _), (armor, guarded, multiplier)) in PARTS.into_iter().zip(parts) {
            let armor: Vec<Value> = armor.iter().map(|(value, material)| json!({"value": value, "material": material})).collect();
            question["target"]["parts"][name] = json!({"armor": armor, "shield": 2 * u32::from(guarded), "multiplier": multiplier});
        }
        let answer = ask(&question)?;
        let allowed = answer["margin"].as_f64().map_or(1e-12, |margin| 2.0 * margin);
        prop_assert!(widest_gap(&numbers(&answer["down_after"]), &oracle(&question, blow.0)) <= allowed);
        prop_assert!(answer["margin"].is_null() || rules.0 == "armor_and_shield");
    });
}

fn dagger(change: impl Fn(&mut Value)) -> Value {
    let mut question =
        json!({"ask": "odds", "blows": 3, "blow": {"dice": "1d6", "type": "stab"}, "target": {"hp": 16}});
    change(&mut question);
    question
}

#[test]
fn the_ends_are_exact() {
    let curve = |question| numbers(&ask(&question).unwrap()["down_after"]);
    assert_eq!(curve(dagger(|question| question["blow"]["dice"] = json!("1d6-6"))), [0.0; 3]);
    assert_eq!(curve(dagger(|question| question["target"]["hp"] = json!(19))), [0.0; 3]);
    assert_eq!(curve(dagger(|question| question["target"]["critical_hp"] = json!(0))), [1.0; 3]);
    assert_eq!(curve(dagger(|question| question["blow"]["dice"] = json!("16"))), [1.0; 3]);
}

#[test]
fn too_large_a_table_is_estimated_and_says_so() {
    let answer =
        ask(&json!({"ask": "odds", "blows": 300, "blow": {"dice": "1d999", "type": "cut"}, "target": {"hp": 9501}}))
            .unwrap();
    let margin = answer["margin"].as_f64().unwrap();
    // Nineteen throws average 9,500.
    let curve = numbers(&answer["down_after"]);
    assert!(margin <= 0.01 && widest_gap(&[curve[8], curve[18], curve[299]], &[0.0, 0.5, 1.0]) <= 2.0 * margin);
}

#[test]
fn a_bad_question_names_its_field() {
    let shields = |question: &mut Value| {
        question["rules"] = json!({"wear": "armor_and_shield"});
        question["target"]["parts"] = json!({"head": {"shield": 8}, "torso": {"shield": 6}});
    };
    for (question, field) in [
        (dagger(|question| question["blows"] = json!(301)), "blows"),
        (dagger(|question| question["blows"] = json!(0)), "blows"),
        (dagger(|question| question["blow"]["dice"] = json!("2d")), "blow.dice"),
        (dagger(|question| question["blow"]["dice"] = json!("9d1000")), "blow.dice"),
        (dagger(|question| question["blow"]["critical"] = json!("gap")), "blow.critical"),
        (dagger(|question| question["blow"]["aim"] = json!("tail")), "blow.aim"),
        (dagger(|question| question["target"]["parts"] = json!({"tail": {}})), "target.parts.tail"),
        (
            dagger(|question| question["target"]["parts"] = json!({"head": {"cover": vec![json!({"value": 1}); 17]}})),
            "target.parts.head",
        ),
        (dagger(shields), "target.parts.torso.shield"),
    ] {
        assert_eq!(ask(&question).unwrap_err().field, field);
    }
}
