use crate::support::*;
use gambeson_rules::ask;
use gambeson_rules::maps::*;
use serde_json::{Value, json};

#[test]
fn every_reference_scene_gets_its_answer() {
    let cases: Vec<Value> =
        include_str!("../rules/cases/cover.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(cases.len(), 104);
    for case in cases {
        assert_eq!(ask(&case["question"]).unwrap(), case["answer"], "{}", case["question"]);
    }
}

/// A scene by `seed`, turned clockwise by so many sixths, and then moved.
fn scene(seed: u64, sixths: i32, by: Hex) -> Value {
    let mut random = Random::new(seed);
    let point = |point: Point| {
        (0..sixths).fold(point, |it, _| Point::new((2 * it.x - 3 * it.y) / 4, (2 * it.x + it.y) / 2)) + by.centre()
    };
    let cell = |cell: Hex| point(cell.centre()).cell();
    let figure = |random: &mut Random| {
        let facing = random.pick(&Facing::ALL).turned(sixths);
        json!({"at": cell(random.cell(9)), "facing": facing, "stance": random.pick(&Stance::ALL)})
    };
    let people: Vec<Value> = (0..3).map(|_| figure(&mut random)).collect();
    let (attacker, target) = (figure(&mut random), figure(&mut random));
    let make = |random: &mut Random| (random.pick(&[5, 10, 14, 30]), random.pick(&[5, 15, 30]));
    let wall = |_| {
        let ([from, to], (height, value)) = (random.line(9).map(point), make(&mut random));
        json!({"from": from, "to": to, "height": height, "value": value})
    };
    let walls: Vec<Value> = (0..6).map(wall).collect();
    let thing = |row| {
        let (height, value) = make(&mut random);
        json!({"at": cell(Hex::at(random.below(9), row)), "height": height, "value": value, "narrow": random.below(3) == 0})
    };
    let things: Vec<Value> = (0..9).map(thing).collect();
    json!({"ask": "cover", "attacker": attacker, "target": target, "map": {"walls": walls, "things": things, "people": people}})
}

#[test]
fn moving_or_turning_a_whole_scene_changes_no_answer() {
    let mut covered = 0;
    for seed in 0..600 {
        let question = scene(seed, 0, Hex::default());
        let (answer, mut random) = (ask(&question).unwrap(), Random::new(seed));
        // Two in one cell face no way.
        for sixths in (0..6).filter(|_| answer["distance"] != 0) {
            let by = Hex::new(random.below(500) - 250, random.below(500) - 250);
            assert_eq!(ask(&scene(seed, sixths, by)).unwrap(), answer, "{question}, {sixths}, {by:?}");
        }
        covered += usize::from(answer["cover"]["left_leg"] != json!([]));
    }
    assert!((200..580).contains(&covered), "{covered}");
}

/// The oracle is each wall tried by plain arithmetic against the line to a body of one low part.
#[test]
fn the_index_finds_each_wall_that_a_search_of_all_does() {
    let cross =
        |one: Point, other: Point| i64::from(one.x) * i64::from(other.y) - i64::from(one.y) * i64::from(other.x);
    let parts = gambeson_rules::Body::one_part().parts;
    for seed in 0..40 {
        let mut random = Random::new(seed);
        let long = |random: &mut Random| [random.line(60)[0], random.line(60)[1]];
        let lines: Vec<[Point; 2]> =
            (0..300).map(|number| if number % 20 == 0 { long(&mut random) } else { random.line(60) }).collect();
        let map = field(&[MapEdit::Walls { lines, kind: kind(5), height: 99 }]);
        for _ in 0..30 {
            let [from, target] = [0; 2].map(|_| Figure { at: random.cell(60), ..Figure::default() });
            let (start, way) = (from.at.centre(), target.at.centre() - from.at.centre());
            let share = |Wall { line: [one, other], .. }: &Wall| {
                let whole = cross(way, *other - *one) as f64;
                let [along, of_wall] = [*other - *one, way].map(|side| cross(*one - start, side) as f64 / whole);
                (0.0 < along && along < 1.0 && (0.0..=1.0).contains(&of_wall)).then_some(along)
            };
            let mut expected: Vec<f64> = map.walls().iter().filter_map(share).collect();
            expected.sort_by(|one, other| other.total_cmp(one));
            expected.dedup();
            let state = MapState::default();
            let looking = Looking { from, leans: false, target, parts: &parts, people: &[], person_value: 0 };
            let sight = Ground { map: &map, state: &state }.sight(&looking);
            let found = sight.cover[0]
                .iter()
                .map(|one| if let Blocker::Wall(wall) = one.blocker { share(wall).unwrap() } else { panic!() });
            assert_eq!(found.collect::<Vec<_>>(), expected);

            let near = map.walls().iter().filter(|wall| start.distance(start.onto(wall.line)) <= 150).count();
            assert_eq!(map.walls_at(start, 150).len(), near);
        }
    }
}

#[test]
fn a_bad_scene_names_its_field() {
    for (path, value, field) in [
        ("/attacker/at", json!([1]), "attacker.at"),
        ("/attacker/at", json!([1, 401]), "attacker.at[1]"),
        ("/target/facing", json!(6), "target.facing"),
        ("/target/stance", json!("flying"), "target.stance"),
        ("/map/walls/0/to", json!([0.5, 1]), "map.walls[0].to[0]"),
        ("/map/things/0/height", Value::Null, "map.things[0].height"),
        ("/map/walls", json!(vec![json!({}); 10_001]), "map.walls"),
        ("/map", json!({"floors": []}), "map.floors"),
    ] {
        let mut question = scene(1, 0, Hex::default());
        *question.pointer_mut(path).unwrap() = value;
        assert_eq!(ask(&question).unwrap_err().field, field);
    }
}

#[test]
fn the_largest_scene_does_not_overflow() {
    let wall = json!({"from": [-72_000, 72_000], "to": [72_000, -72_000], "height": 9_999, "value": 9_999});
    let question = json!({"ask": "cover", "attacker": {"at": [-400, -400]}, "target": {"at": [400, 400]}, "map": {"walls": [wall]}});
    let answer = ask(&question).unwrap();
    assert_eq!((&answer["distance"], &answer["cover"]["head"]), (&json!(1600), &json!([9_999])));
}
