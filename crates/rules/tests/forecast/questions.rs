use gambeson_rules::ask;
use serde_json::{Value, json};

fn numbers(value: &Value) -> Vec<f64> {
    value.as_array().map_or_else(|| vec![value.as_f64().unwrap()], |all| all.iter().flat_map(numbers).collect())
}

#[test]
fn every_reference_fight_gets_its_answer() {
    let cases: Vec<Value> =
        include_str!("../rules/cases/fights.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(cases.len(), 3);
    // The npm package is held to the same lines.
    let answered = include_str!("../rules/cases/fights-answered.jsonl").lines();
    for (case, line) in cases.iter().zip(answered.chain(std::iter::repeat(""))) {
        let (answer, right) = (ask(&case["question"]).unwrap(), &case["answer"]);
        assert_eq!(answer.to_string(), line, "the same seed gives another answer");
        for field in ["wins", "down"] {
            let (given, right) = (numbers(&answer[field]), numbers(&right[field]));
            assert_eq!(given.len(), right.len());
            assert!(
                given.iter().zip(right).all(|(given, right)| (given - right).abs() <= 0.015),
                "{}: {answer}",
                case["name"]
            );
        }
        assert!(
            (numbers(&answer["mean_rounds"])[0] / numbers(&right["mean_rounds"])[0] - 1.0).abs() <= 0.02,
            "{}: {answer}",
            case["name"]
        );
        assert!(numbers(&answer["margin"])[0] < 0.0032 && numbers(&answer["attacks"])[0] > 500_000.0, "{answer}");
    }
}

fn swordsman(initiative: u32) -> Value {
    json!({"initiative": initiative, "blow": {"dice": "2d6", "type": "cut"}, "hp": 10})
}

fn duel(one: Value, other: Value) -> Value {
    json!({"ask": "fight", "runs": 1000, "seed": 1, "sides": [[one], [other]]})
}

fn with(mut value: Value, field: &str, new: Value) -> Value {
    value[field] = new;
    value
}

#[test]
fn one_seed_gives_one_answer_and_another_gives_another() {
    let question = duel(swordsman(2), swordsman(1));
    assert_eq!(ask(&question), ask(&question));
    assert_ne!(ask(&question), ask(&with(question.clone(), "seed", json!(2))));
}

#[test]
fn the_higher_initiative_strikes_first_and_on_a_tie_the_first_listed() {
    let deadly = |initiative| with(swordsman(initiative), "blow", json!({"dice": "10", "type": "cut"}));
    for ([one, other], wins) in [([2, 1], [1.0, 0.0]), ([1, 2], [0.0, 1.0]), ([5, 5], [1.0, 0.0])] {
        let answer = ask(&duel(deadly(one), deadly(other))).unwrap();
        assert_eq!(
            (&answer["wins"], &answer["mean_rounds"], &answer["attacks"]),
            (&json!(wins), &json!(1.0), &json!(1000))
        );
    }
}

fn assert_agrees_with_the_odds(game: &Value, blow: &Value, attack: &Value, target: Value) {
    let in_game = |question: Value| ask(&with(question, "game", game.clone())).unwrap();
    let odds = in_game(json!({"ask": "odds", "blows": 100, "blow": blow, "attack": attack, "target": target}));
    let standing: Vec<f64> =
        [1.0].into_iter().chain(numbers(&odds["down_after"]).iter().map(|down| 1.0 - down)).take(100).collect();
    let mean: f64 = standing.iter().sum();
    let squares: f64 = standing.iter().zip(0..).map(|(chance, blows)| chance * f64::from(2 * blows + 1)).sum();

    let attacker =
        with(with(with(target.clone(), "initiative", json!(3)), "blow", blow.clone()), "attack", attack.clone());
    let answer = in_game(with(duel(attacker, with(target, "initiative", json!(2))), "runs", json!(10_000)));
    assert!(mean > 2.0, "{game}: {odds}");
    // With saves the odds are an estimate themselves, of as many runs.
    let estimates = if odds.get("margin").is_some() { 2.0 } else { 1.0 };
    let (down, margin) = (numbers(&odds["down_after"])[99], numbers(&answer["margin"])[0]);
    assert!((numbers(&answer["wins"])[0] - down).abs() <= margin, "{game}: {answer} against {down}");
    // Three standard errors, since there are eight of these.
    let error = (estimates * (squares - mean * mean)).sqrt() / 100.0;
    assert!((numbers(&answer["mean_rounds"])[0] - mean).abs() < 3.0 * error, "{game}: {answer} against {mean}");
}

#[test]
fn against_someone_who_does_not_strike_back_it_agrees_with_the_exact_odds() {
    let attack = json!({"dice": "2d6", "style": "over", "rating": 5, "difficulty": 12});
    let parts = json!({"torso": {"armor": [{"value": 9, "material": "rigid"}], "shield": 4}, "head": {"cover": [{"value": 5}]}});
    let target = json!({"hp": 16, "critical_hp": 8, "parts": parts});
    assert_agrees_with_the_odds(&Value::Null, &json!({"dice": "2d6+2", "type": "stab"}), &attack, target);
}

#[test]
fn so_it_does_in_each_game() {
    for (id, game) in gambeson_rules::games::Shipped::ALL.iter().map(|game| (game.id, game.rules().unwrap())) {
        let armor = json!([{"value": 3, "material": game.materials.first().map(|material| material.id)}]);
        let layers = if game.pools[0].by_part { json!({"armor": armor, "hp": 7}) } else { json!({"armor": armor}) };
        let parts: serde_json::Map<_, _> =
            game.bodies[0].parts.iter().map(|part| (part.id.to_string(), layers.clone())).collect();
        let target = if game.pools[0].by_part { json!({"parts": parts}) } else { json!({"hp": 14, "parts": parts}) };
        let blow =
            json!({"dice": "1d6+2", "type": game.damage_types[0], "aim": game.pools[0].by_part.then_some("chest")});
        assert_agrees_with_the_odds(&json!(id), &blow, &Value::Null, target);
    }
}

#[test]
fn sides_that_cannot_hurt_each_other_are_answered_at_once() {
    let walled = |initiative| {
        let parts = ["head", "torso", "right_arm", "left_arm", "right_leg", "left_leg"]
            .map(|part| (part.to_owned(), json!({"cover": [{"value": 50}]})));
        with(swordsman(initiative), "parts", Value::Object(parts.into_iter().collect()))
    };
    let unarmed = |initiative| with(swordsman(initiative), "blow", Value::Null);
    for (question, attacks) in [(duel(walled(1), walled(2)), 2), (duel(unarmed(1), unarmed(2)), 0)] {
        let answer = ask(&with(question, "runs", json!(10_000_000))).unwrap();
        assert_eq!(
            (&answer["wins"], &answer["mean_rounds"], &answer["attacks"]),
            (&json!([0.0, 0.0]), &json!(100.0), &json!(attacks))
        );
    }
}

#[test]
fn a_bad_fight_names_its_field_and_its_cause() {
    let good = duel(swordsman(1), swordsman(2));
    let cases = [
        (with(good.clone(), "runs", json!(10_000_001)), "runs: must be a whole number from 1 to 10000000"),
        (with(good.clone(), "sides", json!([[swordsman(1)], []])), "sides[1]: has nobody"),
        (with(good.clone(), "sides", json!([[swordsman(1)]])), "sides: must be a list of two sides"),
        (
            with(good.clone(), "sides", json!([vec![swordsman(1); 101], []])),
            "sides[0]: must be a list of at most 100 entries",
        ),
        (with(good.clone(), "targets", json!("nearest")), "targets: must be \"random\" or \"weakest\""),
        (
            duel(swordsman(1), json!({"hp": 3})),
            "sides[1][0].initiative: is missing, and must be a whole number from 0 to 9999",
        ),
    ];
    for (question, error) in cases {
        assert_eq!(ask(&question).unwrap_err().to_string(), error);
    }
}
