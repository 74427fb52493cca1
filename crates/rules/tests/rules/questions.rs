use gambeson_rules::ask;
use serde_json::{Value, json};

#[test]
fn every_reference_hit_gets_its_answer() {
    let cases: Vec<Value> =
        include_str!("cases/hits.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(cases.len(), 96);
    for case in cases {
        let mut answer = ask(&case["question"]).unwrap();
        // The cases are older than these fields, which every game's answer has.
        for field in
            ["cover", "harm", "pools", "states"].into_iter().filter(|field| case["answer"].get(field).is_none())
        {
            answer.as_object_mut().unwrap().remove(field);
        }
        assert_eq!(answer, case["answer"], "{}", case["name"]);
    }
}

fn with(path: &[&str], value: Value) -> Value {
    let mut question = json!({"ask": "hit", "blow": {"damage": 7, "type": "cut"}, "target": {"hp": 16}});
    *path.iter().fold(&mut question, |place, key| &mut place[key]) = value;
    question
}

#[test]
fn a_bad_question_names_its_field() {
    let cases = [
        (json!([1]), "question"),
        (with(&["ask"], json!("riddle")), "ask"),
        (with(&["extra"], json!(1)), "extra"),
        (with(&["blow"], Value::Null), "blow"),
        (with(&["blow", "damage"], json!(-1)), "blow.damage"),
        (with(&["blow", "damage"], json!(1.5)), "blow.damage"),
        (with(&["blow", "damage"], json!("7")), "blow.damage"),
        (with(&["blow", "damage"], json!(10_000)), "blow.damage"),
        (with(&["blow", "type"], json!("burn")), "blow.type"),
        (with(&["blow", "unarmed"], json!(true)), "blow.unarmed"),
        (with(&["blow", "critical"], json!("lucky")), "blow.critical"),
        (with(&["target", "hp"], Value::Null), "target.hp"),
        (with(&["target", "armor"], json!([{"value": 3}])), "target.armor[0].material"),
        (with(&["target", "cover"], json!([{"value": 5}, {"value": 10, "armour": []}])), "target.cover[1].armour"),
        (with(&["target", "cover"], json!(vec![json!({"value": 1}); 101])), "target.cover"),
        (with(&["rules"], json!({"wear": true})), "rules.wear"),
        (with(&["rules"], json!({"luck": true})), "rules.luck"),
    ];
    for (question, field) in cases {
        assert_eq!(ask(&question).unwrap_err().field, field, "{question}");
    }
}

#[test]
fn a_whole_number_may_be_written_with_a_fraction_of_zero() {
    assert_eq!(ask(&with(&["blow", "damage"], json!(7.0))).unwrap()["wounds"], 7);
}

#[test]
fn the_largest_values_do_not_overflow() {
    let question = json!({"ask": "hit",
        "blow": {"damage": 9999, "type": "cut", "critical": "vital_gap", "strength": 9999},
        "target": {"hp": 9999, "multiplier": 9999}});
    assert_eq!(ask(&question).unwrap()["wounds"], 9999 * 9999 + 2 * 3333);
}
