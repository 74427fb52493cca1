use crate::support::*;
use gambeson_rules::games::MapRules;
use gambeson_rules::maps::*;
use std::collections::BTreeMap;

fn way(edits: &[MapEdit], to: Hex) -> Result<u32, WayBarred> {
    let (map, state, rules) = (field(edits), MapState::default(), MapRules::default());
    let walker = Walker {
        ground: Ground { map: &map, state: &state },
        rules: &rules,
        foes: Vec::new(),
        taken: vec![cell(3), cell(9)],
    };
    walker.path(cell(2), to).map(|path| path.cost)
}

#[test]
fn a_step_costs_one_rough_ground_two_and_a_climb_two_more() {
    let stream = MapEdit::Paint { cells: (0..12).map(|row| Hex::at(4, row)).collect(), terrain: Terrain::Water };
    let on_the_centres = wall([480, -60], [480, 1500], 10);
    for (edits, cost) in [
        (vec![], 4),
        (vec![stream], 5),
        (vec![across(4, 10)], 6),
        (vec![on_the_centres], 6),
        (vec![block(cell(6), 10)], 6),
        (vec![block(cell(5), 10), block(cell(6), 20)], 8),
    ] {
        assert_eq!(way(&edits, cell(6)), Ok(cost), "{edits:?}");
    }
}

#[test]
fn a_move_with_no_path_says_what_bars_it() {
    let door = MapEdit::CutDoor { wall: 1, at: cell(4).centre(), kind: kind(5) };
    let post = MapEdit::Things { cells: vec![cell(6)], shape: Shape::Post, kind: kind(5), height: 30 };
    for (edits, to, bar) in [
        (vec![across(4, 11)], cell(6), WayBarred::Wall),
        (vec![across(4, 30), door], cell(6), WayBarred::ClosedDoor),
        (vec![block(cell(6), 11)], cell(6), WayBarred::TooHigh),
        (vec![post], cell(6), WayBarred::Narrow),
        (vec![wall([720, 400], [720, 500], 5)], cell(6), WayBarred::Wall),
        (vec![], cell(9), WayBarred::Taken),
        (vec![], cell(20), WayBarred::Edge),
        (vec![], Hex::new(i32::MAX, i32::MIN), WayBarred::Edge),
    ] {
        assert_eq!(way(&edits, to), Err(bar), "{edits:?}");
    }
}

/// The oracle has no index and no queue: each step is tried against every wall, until no cost falls.
#[test]
fn reach_and_paths_are_those_of_a_search_by_brute_force() {
    let side = |[from, to]: [Point; 2], point: Point| {
        ((to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x)).signum()
    };
    let on = |line: [Point; 2], point: Point| {
        side(line, point) == 0 && line.iter().any(|end| *end <= point) && line.iter().any(|end| *end >= point)
    };
    let meet = |one: [Point; 2], other: [Point; 2]| {
        let straddles = |line, ends: [Point; 2]| side(line, ends[0]) * side(line, ends[1]) < 0;
        (straddles(one, other) && straddles(other, one))
            || other.iter().any(|end| on(one, *end))
            || one.iter().any(|end| on(other, *end))
    };
    for seed in 0..60 {
        let mut random = Random::new(seed);
        let mut edits = vec![
            MapEdit::Resize([9, 9]),
            MapEdit::Paint { cells: (0..15).map(|_| random.cell(9)).collect(), terrain: Terrain::Rough },
        ];
        edits.extend((0..6).map(|_| MapEdit::Walls {
            lines: vec![random.line(9)],
            kind: kind(5),
            height: random.pick(&[10, 30]),
        }));
        edits.extend((0..12).map(|_| block(random.cell(9), random.pick(&[5, 10, 20]))));
        let (map, from, foe) = (field(&edits), random.cell(9), random.cell(9));
        let level = |cell| map.things().iter().find(|thing| thing.at == cell).map_or(0, |thing| thing.height);
        let step = |one: Hex, next: Hex| {
            let (lower, line) = (level(one).min(level(next)), [one.centre(), next.centre()]);
            let walls = map.walls().iter().filter(|wall| meet(line, wall.line));
            let peak = walls.clone().map(|wall| wall.height).chain([level(one), level(next)]).max().unwrap();
            let climbs =
                level(one) != level(next) || walls.clone().any(|wall| wall.height > lower && !on(wall.line, line[0]));
            (map.contains(next) && next != foe && peak <= lower + 10)
                .then(|| 1 + u32::from(map.terrain(next).is_slow()) + 2 * u32::from(climbs))
        };
        let mut costs = BTreeMap::from([(from, 0)]);
        loop {
            let before = costs.clone();
            for (cell, cost) in &before {
                for (next, more) in cell.neighbours().into_iter().filter_map(|next| Some((next, step(*cell, next)?))) {
                    costs.entry(next).and_modify(|least| *least = (cost + more).min(*least)).or_insert(cost + more);
                }
            }
            if costs == before {
                break;
            }
        }
        costs.retain(|cell, _| *cell != foe && !map.walls().iter().any(|wall| on(wall.line, cell.centre())));

        let (state, rules) = (MapState::default(), MapRules::default());
        let walker =
            Walker { ground: Ground { map: &map, state: &state }, rules: &rules, foes: vec![foe], taken: vec![foe] };
        assert_eq!(walker.reach(from).collect::<BTreeMap<_, _>>(), costs, "{seed}");
        for to in map.cells().step_by(7) {
            let path = walker.path(from, to).ok();
            let walked = |path: &Path| {
                [from].iter().chain(&path.cells).zip(&path.cells).map(|(one, next)| step(*one, *next).unwrap()).sum()
            };
            assert_eq!(
                [path.as_ref().map(|path| path.cost), path.as_ref().map(walked)],
                [costs.get(&to).copied(); 2],
                "{seed}"
            );
        }
    }
}
