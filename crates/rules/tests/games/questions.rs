use crate::support::*;
use gambeson_rules::ask;
use gambeson_rules::games::{Bearer, Shipped};
use serde_json::{Value, json};

#[test]
fn every_case_gets_its_answer() {
    let cases = include_str!("../rules/cases/games.jsonl").lines();
    assert_eq!(cases.clone().count(), 298);
    for case in cases.map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let answer = ask(&case["question"]).unwrap();
        for (field, wanted) in case["answer"].as_object().unwrap() {
            let is_near =
                wanted.as_f64().zip(answer[field].as_f64()).is_some_and(|(one, other)| (one - other).abs() < 1e-9);
            assert!(is_near || answer[field] == *wanted, "{field} is {} in {case}", answer[field]);
        }
    }
}

#[test]
fn the_odds_of_one_blow_are_the_mean_of_its_hits() {
    for rules in six_games() {
        let (game, kind) = (rules.id.as_str().replace('_', "-"), rules.damage_types[0].0.to_string());
        let (body, points) = (&rules.bodies[0], json!({"hp": 30, "max_hp": 40}));
        let mut target = points.clone();
        if rules.pools[0].by_part {
            target = json!({"parts": body.parts.iter().map(|part| (part.id.to_string(), points.clone())).collect::<Value>()});
        }
        let question =
            json!({"ask": "odds", "game": game, "blows": 1, "blow": {"dice": "1d6+4", "type": kind}, "target": target});
        let mut mean = 0.0;
        for (number, chance) in body.dice.chances().unwrap() {
            for damage in 5..=10 {
                let target = json!({"part": body.part_at(number as u32).unwrap().id, "hp": 30, "max_hp": 40});
                let hit = ask(
                    &json!({"ask": "hit", "game": game, "blow": {"damage": damage, "type": kind}, "target": target}),
                );
                mean += hit.unwrap()["wounds"].as_f64().unwrap() * chance / 6.0;
            }
        }
        let answer = ask(&question).unwrap();
        assert!((answer["mean_harm"].as_f64().unwrap() - mean).abs() < 1e-9, "{game}: {answer}, not {mean}");
    }
}

#[test]
fn a_whole_game_is_given_as_its_text_or_as_json() {
    let rules = game("wfrp-4");
    let chance = |game: Value| ask(&json!({"ask": "check", "game": game, "rating": 45})).unwrap();
    assert_eq!([json!(rules.file()), json!(rules)].map(chance), [json!("wfrp-4"), json!("wfrp-4")].map(chance));
}

#[test]
fn the_types_of_the_npm_package_list_the_ids_of_each_game() {
    let types = include_str!("../../../js/package/index.d.ts").replace('\r', "");
    for Shipped { id, .. } in Shipped::ALL {
        let rules = game(id);
        let traits = |bearers: &[Bearer]| -> Vec<&str> {
            rules.traits.iter().filter(|kind| bearers.contains(&kind.of)).map(|kind| kind.id.as_str()).collect()
        };
        let mut parts: Vec<&str> = Vec::new();
        for part in rules.bodies.iter().flat_map(|body| &body.parts).map(|part| part.id.as_str()) {
            parts.extend((!parts.contains(&part)).then_some(part));
        }
        let mut of_blow = traits(&[Bearer::Weapon, Bearer::Blow]);
        of_blow.extend(rules.has_armor_piercing().then_some("armor_piercing"));
        let fields: [(&str, Vec<&str>); 9] = [
            ("type", rules.damage_types.iter().map(|kind| kind.0.as_str()).collect()),
            ("material", rules.materials.iter().map(|kind| kind.id.0.as_str()).collect()),
            ("part", parts),
            ("attribute", rules.attributes.iter().map(|one| one.id.as_str()).collect()),
            ("blow_trait", of_blow),
            ("piece_trait", traits(&[Bearer::Piece])),
            ("target_trait", traits(&[Bearer::Character])),
            ("pool", rules.pools[1..].iter().map(|kind| kind.id.0.as_str()).collect()),
            ("option", rules.options.iter().map(|option| option.id.as_str()).collect()),
        ];
        let line = |(name, ids): (&str, Vec<&str>)| match ids.join("\" | \"") {
            none if none.is_empty() => format!("    {name}: never;\n"),
            union => format!("    {name}: \"{union}\";\n"),
        };
        let key = if id.contains('-') { format!("\"{id}\"") } else { id.to_owned() };
        let entry = format!("  {key}: {{\n{}  }};", fields.map(line).concat());
        assert!(types.contains(&entry), "`Games` in index.d.ts should have:\n{entry}");
    }
}

#[test]
fn what_a_game_lacks_is_refused_by_its_field() {
    let with = |path: &[&str], value: Value| {
        let mut question = json!({"ask": "hit", "game": "witcher", "blow": {"damage": 7, "type": "fire"}, "target": {"part": "head", "hp": 9}});
        *path.iter().fold(&mut question, |place, key| &mut place[key]) = value;
        ask(&question).unwrap_err().field
    };
    let wrong: [(&[&str], Value); 9] = [
        (&["game"], json!("chess")),
        (&["game"], json!("id = ")),
        (&["game"], json!({"id": "empty"})),
        (&["blow", "type"], json!("cut")),
        (&["blow", "traits", "sixes"], json!(2)),
        (&["target", "part"], json!("skull")),
        (&["target", "shield"], json!(2)),
        (&["target", "attributes", "toughness"], json!(30)),
        (&["rules", "bruising"], json!(true)),
    ];
    for (path, value) in wrong {
        assert_eq!(with(path, value), path.join("."));
    }
}
