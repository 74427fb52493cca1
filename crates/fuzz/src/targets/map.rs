//! A Universal VTT file, and then sight and movement on its map.

use crate::seeds::fixture;
use gambeson_formats::map_file::{MapFile, USUAL_FEET};
use gambeson_rules::maps::{Figure, Ground, Hex, Looking, MapState, Walker};
use gambeson_rules::{HouseRules, Name};

pub fn run(bytes: &[u8]) {
    let rules = HouseRules::default();
    let Ok(map) =
        MapFile::read(bytes).and_then(|file| file.map(Name::stock("map"), "picture".into(), USUAL_FEET, &rules))
    else {
        return;
    };
    assert_eq!(map.validate(), Ok(()));
    let (state, [columns, rows]) = (MapState::default(), map.size());
    let ground = Ground { map: &map, state: &state };
    let target = Figure { at: Hex::at(columns as i32 - 1, rows as i32 - 1), ..Figure::default() };
    let parts = &rules.usual_body().parts;
    ground.sight(&Looking { from: Figure::default(), leans: true, target, parts, people: &[], person_value: 10 });
    Walker { ground, rules: &rules.map, foes: Vec::new(), taken: Vec::new() }
        .reach(Hex::default())
        .take(50)
        .for_each(drop);
}

pub fn seeds() -> Vec<String> {
    vec![fixture("../maps/hut.dd2vtt")]
}
