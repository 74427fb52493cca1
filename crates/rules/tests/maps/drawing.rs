use crate::support::*;
use gambeson_rules::games::Shipped;
use gambeson_rules::maps::*;
use gambeson_rules::play::*;
use gambeson_rules::*;
use std::rc::Rc;

#[test]
fn a_wall_snaps_to_the_end_of_another_or_else_between_the_cells() {
    let map = field(&[wall([100, 100], [500, 100], 30)]);
    assert_eq!([[480, 120], [300, 300]].map(|at| map.snapped(at.into())), [Point::new(500, 100), Point::new(330, 300)]);
}

#[test]
fn a_wall_on_a_rampart_is_as_much_higher() {
    assert_eq!(field(&[block(cell(4), 20), wall([510, 420], [510, 540], 10)]).walls()[0].height, 30);
}

#[test]
fn a_door_that_is_cut_into_a_level_or_an_upright_wall_can_be_walked_through() {
    for (edit, at, to) in
        [(across(4, 30), [500, 510], cell(5)), (wall([-90, 540], [2490, 540], 30), [287, 555], Hex::at(2, 6))]
    {
        let mut fight = Skirmish::on(&[edit, MapEdit::CutDoor { wall: 1, at: at.into(), kind: kind(5) }]);
        assert!(fight.walk("a", to).is_err());
        fight.on_map(MapAction::Door { door: 4, is_open: true });
        fight.walk("a", to).unwrap();
    }
}

#[test]
fn many_are_chosen_moved_changed_and_erased_at_once() {
    let map = field(&[
        wall([30, 60], [30, 300], 30),
        wall([900, 60], [900, 300], 30),
        block(Hex::at(1, 1), 10),
        block(Hex::at(2, 1), 14),
    ]);
    let ids = map.enclosed([[200, 320], [0, 0]].map(Point::from));
    assert_eq!((&ids[..], &map.alike(&[1])[..]), (&[1, 3][..], &[1, 2][..]));
    let edits = [
        MapEdit::Shift { ids: ids.clone(), by: Hex::new(1, 0) },
        MapEdit::Change { ids, kind: Some(kind(7)), height: Some(12) },
        MapEdit::Erase(vec![2]),
    ];
    let map = map.drawn(&edits).unwrap();
    let ([wall], [thing]) = (map.walls(), map.things()) else { panic!() };
    assert_eq!((wall.line[0], wall.height, map.kind(wall.kind).value), (Point::new(150, 60), 12, 7));
    assert_eq!((thing.at, thing.height, map.thing_at(Hex::at(2, 1))), (Hex::at(2, 1), 12, Some(thing)));
}

#[test]
fn what_passes_a_limit_is_refused() {
    let many =
        MapEdit::Walls { lines: vec![[[0, 0].into(), [9, 9].into()]; limits::WALLS + 1], kind: kind(5), height: 5 };
    for (edit, flaw) in [
        (MapEdit::Resize([251, 5]), ValidationError::MapSize),
        (MapEdit::Backdrop(Some(Backdrop::of_size("p".into(), [f64::INFINITY, 5.0]))), ValidationError::MapSize),
        (many, ValidationError::TooMany(limits::WALLS)),
        (wall([i32::MAX, 0], [i32::MIN, 0], 5), ValidationError::Map),
        (across(3, u32::MAX), ValidationError::Map),
        (MapEdit::Shift { ids: vec![], by: Hex::new(i32::MAX, 0) }, ValidationError::Map),
    ] {
        assert_eq!(field(&[]).drawn(&[edit]), Err(flaw.into()));
    }
}

#[test]
fn a_picture_is_scaled_by_one_known_length() {
    let scaled = Backdrop::of_size("p".into(), [30.0, 15.0]).scaled([[0, 0], [600, 0]].map(Point::from), 10.0);
    assert_eq!(scaled.size(), [60, 35]);
}

#[test]
fn a_map_that_shrinks_and_grows_again_has_lost_nothing() {
    let map = field(&[MapEdit::Paint { cells: vec![Hex::at(15, 9)], terrain: Terrain::Water }, across(12, 10)]);
    assert_eq!(map.drawn(&[MapEdit::Resize([8, 8]), MapEdit::Resize([20, 12])]), Ok(map));
}

#[test]
fn nobody_is_put_in_a_tree() {
    let fight =
        Skirmish::on(&[MapEdit::Things { cells: vec![cell(5)], shape: Shape::Tree, kind: kind(5), height: 80 }]);
    let places = fight.board().lined_up(&["a".into()], [cell(5); 2]);
    assert_eq!(places[0].1.unwrap().0.distance(cell(5)), 1);
}

#[test]
fn whoever_is_drawn_over_steps_aside() {
    let mut fight = Skirmish::on(&[]);
    fight.on_map(MapAction::Draw(vec![
        MapEdit::Things { cells: vec![cell(2)], shape: Shape::Post, kind: kind(5), height: 30 },
        MapEdit::Resize([8, 12]),
    ]));
    assert_eq!((fight.spot("a").at.distance(cell(2)), fight.spot("b").at.column()), (1, 7));
}

#[test]
fn a_kept_map_outlasts_its_fight_and_another_fight_gets_a_copy() {
    let mut fight = Skirmish::on(&[across(4, 10)]);
    fight.on_map(MapAction::Keep("kept".into()));
    let kept = Rc::clone(fight.0.map(&"kept".into()).unwrap());
    fight.on_map(MapAction::Use(Some(("second".into(), Rc::clone(&kept)))));
    fight.on_map(MapAction::Draw(vec![MapEdit::Erase(vec![1])]));
    assert_eq!(fight.board().unplaced(Side::Party), [Id::from("a")]);
    fight.act(Action::Remove("f".into()));
    assert_eq!(Vec::from_iter(fight.0.records()), [(&"kept".into(), &Record::Map(kept))]);
}

#[test]
fn a_picture_is_in_no_entry_and_goes_once_nothing_can_show_it() {
    let note = |id: &str| {
        Command::Note([(id.into(), Record::Picture(Rc::new(Picture::try_from("/9j/AAAA".to_owned()).unwrap())))].into())
    };
    let lay = |id: &str| {
        let edit = MapEdit::Backdrop(Some(Backdrop::of_size(id.into(), [20.0, 12.0])));
        Command::from(Action::Fight("f".into(), FightAction::Map(MapAction::Draw(vec![edit]))))
    };
    let mut table = Table::new(Skirmish::on(&[]).0);
    for command in [note("unused"), note("first"), lay("first"), note("second"), lay("second"), note("third")] {
        assert!(!format!("{:?}", table.run(&command, 1).unwrap().entry).contains("/9j/"));
    }
    assert_eq!(
        ["unused", "first", "second", "third"].map(|id| table.world().picture(&id.into()).is_some()),
        [false, true, true, true]
    );
}

#[test]
fn each_games_sample_fight_stands_on_a_map_where_the_sides_see_and_can_reach_each_other() {
    for rules in Shipped::ALL.map(|game| game.rules().unwrap()) {
        let maps = catalogue::maps(&rules);
        assert_eq!(maps.len(), 4);
        assert!(maps.iter().all(|map| map.walls().iter().all(|wall| rules.covers.contains(map.kind(wall.kind)))));
        let mut fight = Skirmish(World::sample_of(&rules));
        fight.act(catalogue::sample_fight_on_map(&"f".into(), &fight.0).unwrap());
        let board = fight.board();
        assert_eq!(*board.ground.map.name(), Name::stock(&format!("map_{}", rules.samples.map)));
        assert!(
            board.placed().count() == board.fight.combatants.len() && board.placed().all(|(_, spot)| spot.is_seen),
            "{}",
            rules.id
        );
        for (one, _) in board.placed() {
            assert!(
                board.placed().all(|(_, other)| other
                    .at
                    .neighbours()
                    .iter()
                    .any(|cell| board.path(&one.id, *cell).is_ok()))
            );
        }
        assert!(board.reach(board.fight.turn.as_ref().unwrap()).len() > 6, "{}", rules.id);
    }
}
