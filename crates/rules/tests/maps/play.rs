use crate::support::*;
use gambeson_rules::dice::Roll;
use gambeson_rules::games::Shipped;
use gambeson_rules::hit::Critical;
use gambeson_rules::maps::*;
use gambeson_rules::play::*;
use gambeson_rules::*;

fn hit(strike: Strike) -> Action {
    Action::Hit(vec![strike])
}

fn afflict(who: &str, affliction: Affliction) -> Action {
    Action::Edit(who.into(), Edit::Afflict(affliction))
}

#[test]
fn a_move_spends_action_points_and_goes_no_further_than_they_do() {
    let mut fight = Skirmish::on(&[]);
    assert_eq!((fight.points("a"), fight.board().reach(&"a".into()).iter().map(|(_, cost)| *cost).max()), (8, Some(8)));
    fight.walk("a", Hex::at(2, 7)).unwrap();
    assert_eq!((fight.points("a"), fight.spot("a").at), (5, Hex::at(2, 7)));
    assert_eq!(fight.walk("a", Hex::at(8, 7)), Err(Forbidden::TooFar.into()));
    assert_eq!(fight.manoeuvre("a", Manoeuvre::Walk(vec![cell(9)])), Err(Refusal::NotBeside));
    fight.manoeuvre("a", Manoeuvre::Turn(4.into())).unwrap();
    fight.manoeuvre("a", Manoeuvre::Take(Stance::Crouching)).unwrap();
    fight.put("a", cell(19), 0);
    assert_eq!(fight.points("a"), 4);
}

#[test]
fn another_game_gives_yards_a_turn() {
    let rules = Shipped::of(Key::new("wfrp_4")).unwrap().rules().unwrap();
    let sheet = catalogue::characters_of(&rules).remove(0);
    let mut fight = Skirmish::of(World::sample_of(&rules), [&sheet; 2], &[]);
    fight.walk("a", cell(7)).unwrap();
    assert_eq!(fight.board().allowance(&"a".into()), Allowance::Yards(3));
    (0..2).for_each(|_| fight.order(FightAction::Next));
    assert_eq!(fight.board().allowance(&"a".into()), Allowance::Yards(8));
}

#[test]
fn an_attack_takes_five_points_once_for_a_volley_and_turns_the_attacker() {
    let mut fight = Skirmish::on(&[]);
    fight.put("a", cell(2), 3);
    fight.act(Action::Hit(vec![fight.strike(0, 3, "head"); 2]));
    assert_eq!((fight.points("a"), fight.spot("a").facing), (3, 0.into()));
    assert_eq!(fight.attempt(hit(fight.strike(0, 3, "head"))), Err(Forbidden::TooFewPoints.into()));
    let miss = Action::Miss { attacker: "a".into(), attack_source: None, overruled: false };
    assert_eq!(fight.attempt(miss), Err(Forbidden::TooFewPoints.into()));
}

#[test]
fn a_hand_weapon_reaches_the_next_cell_unless_it_says_more() {
    let mut fight = Skirmish::on(&[]);
    fight.put("a", cell(8), 0);
    assert_eq!(fight.0.apply(&hit(fight.strike(1, 3, "head"))), Err(Forbidden::OutOfReach.into()));
    let mut dagger = fight.sheet("a").weapons[1].clone();
    dagger.modes[0].range = Some(2);
    fight.act(Action::Edit("a".into(), Edit::Put(Gear::Weapon(dagger))));
    fight.act(hit(fight.strike(1, 3, "head")));
}

#[test]
fn a_shot_takes_its_range_from_the_distance_and_two_from_behind_where_the_shield_guards_nothing() {
    let mut archer = catalogue::characters().remove(3);
    archer.weapons[0].modes[0].range = Some(5);
    let mut fight = Skirmish::of(World::default(), [&archer, &catalogue::characters()[0]], &[]);
    let terms = |fight: &Skirmish| {
        let to_hit = Some(Box::new(ToHit { roll: Some(Roll::Total(7)), ..ToHit::default() }));
        let side = fight
            .0
            .roll_result(&Strike { to_hit, ..fight.strike(0, 5, "head") }, None)
            .unwrap()
            .unwrap()
            .attacker_side
            .unwrap();
        (side.range, side.behind, side.bonus(), fight.protection("left_arm"))
    };
    let (range, behind, bonus, shielded) = terms(&fight);
    assert_eq!((range, behind), (2, 0));
    fight.put("a", cell(15), 3);
    let from_behind = terms(&fight);
    assert_eq!((from_behind.0, from_behind.1, from_behind.2), (0, 2, bonus + 4));
    assert!(from_behind.3 < shielded);
    fight.put("b", cell(0), 0);
    fight.put("a", cell(16), 3);
    assert_eq!(fight.attempt(hit(fight.strike(0, 3, "head"))), Err(Forbidden::OutOfReach.into()));
}

#[test]
fn the_maps_cover_layers_as_cover_by_hand_does_and_can_be_ignored() {
    let (walled, mut by_hand) = (Skirmish::on(&[across(9, 10)]), Skirmish::on(&[]));
    let bare = by_hand.protection("left_leg");
    by_hand.act(Action::Edit("b".into(), Edit::Covers(vec![Cover::new(Name::own("Wall"), 30, Hides::WaistDown)])));
    assert_eq!(
        ["left_leg", "head"].map(|part| walled.protection(part)),
        ["left_leg", "head"].map(|part| by_hand.protection(part))
    );
    let ignoring = Strike { ignore_cover: true, ..walled.strike(0, 5, "left_leg") };
    assert!(
        walled.protection("left_leg") >= 30
            && walled.0.preview(&ignoring, None).unwrap().impact.unwrap().protection == bare
    );
}

#[test]
fn a_past_hit_keeps_its_cover_when_an_earlier_move_is_taken_out() {
    let fight = Skirmish::on(&[across(9, 10)]);
    let mut table = Table::new(fight.0.clone());
    let out =
        Action::Fight("f".into(), FightAction::Map(MapAction::Put(vec![("b".into(), Some((cell(8), 3.into())))])));
    table.run(&out.into(), 1).unwrap();
    table.run(&hit(Skirmish(table.world().clone()).strike(0, 12, "left_leg")).into(), 2).unwrap();
    let damage = Skirmish(table.world().clone()).sheet("b").damage.clone();
    table.run(&Command::Correct(1, None), 3).unwrap();
    let after = Skirmish(table.world().clone());
    assert!(damage.wounds > 0 && after.sheet("b").damage == damage && after.spot("b").at == cell(10));
}

#[test]
fn cover_that_breaks_is_worn_in_the_fight_and_not_on_the_map() {
    let rules = Shipped::of(Key::new("cyberpunk_red")).unwrap().rules().unwrap();
    let sheet = catalogue::characters_of(&rules).remove(0);
    let mut fight = Skirmish::of(World::sample_of(&rules), [&sheet; 2], &[across(9, 30)]);
    let shoot = |fight: &mut Skirmish| {
        let mut strike = fight.strike(0, 16, sheet.body.parts[1].id.as_str());
        strike.attack.overruled = true;
        assert!(fight.act(hit(strike)).records.iter().all(|touched| touched.id.as_str() != "m"));
        fight.board().field.state.left_of(1)
    };
    assert_eq!([shoot(&mut fight), shoot(&mut fight)], [Some(14), Some(0)]);
    assert!(fight.board().path(&"a".into(), cell(12)).is_ok() && fight.spot("b").is_seen);
}

#[test]
fn a_thing_of_two_cells_is_still_one_cover_once_it_is_worn() {
    let rules = Shipped::of(Key::new("cyberpunk_red")).unwrap().rules().unwrap();
    let sheet = catalogue::characters_of(&rules).remove(0);
    let mut fight = Skirmish::of(World::sample_of(&rules), [&sheet; 2], &[block(cell(8), 30), block(cell(9), 30)]);
    for _ in 0..2 {
        let mut strike = fight.strike(0, 7, sheet.body.parts[1].id.as_str());
        strike.attack.overruled = true;
        fight.act(hit(strike));
    }
    assert_eq!(fight.board().field.state.worn, [(2, 6)]);
}

#[test]
fn a_holder_who_is_seized_brings_their_hostage_and_one_who_falls_lets_go() {
    let mut fight = Skirmish::on(&[]);
    fight.add("c", &catalogue::characters()[4], Side::Others, cell(11), 0);
    for (holder, held) in [("b", "a"), ("c", "b")] {
        let cover = Cover::person(fight.0.rules(), Name::own("Held"), Some(held.into()), Vec::new(), Hides::AllButHead);
        fight.act(Action::Edit(holder.into(), Edit::Covers(vec![cover])));
    }
    assert_eq!(fight.spot("a").at, cell(11));
    fight.act(Action::Edit("c".into(), Edit::Covers(Vec::new())));
    fight.act(hit(fight.strike(1, 99, "head")));
    assert!(fight.sheet("b").covers.is_empty() && fight.spot("a").held_by.is_none());
    assert_ne!(fight.spot("a").at, fight.spot("b").at);
}

#[test]
fn a_dropped_weapon_stops_before_a_wall_and_anyone_beside_it_can_take_it() {
    let mut fight = Skirmish::on(&[across(12, 30)]);
    let sword = fight.sheet("b").weapons[0].id.clone();
    let mut disarm = fight.strike(0, 1, "head");
    disarm.attack.critical = Some(Critical(Key::new("disarm")));
    // Five yards, to the back.
    let [distance, direction] = [6, 4].map(|face| Some(Throw::Typed(face)));
    disarm.attack.critical_details =
        CriticalDetails { subject: Some(sword.clone()), distance, direction, ..CriticalDetails::default() };
    fight.act(hit(disarm));
    assert_eq!(fight.board().field.dropped[0].at, cell(12));
    assert!(
        fight.sheet("b").effects.disarmed.iter().all(|(_, cell)| matches!(cell, Some(Cell::Away { yards: 2, .. })))
    );
    let pick_up = Manoeuvre::PickUp { owner: "b".into(), weapon: sword.clone(), id: "found".into() };
    assert_eq!(fight.manoeuvre("a", pick_up.clone()), Err(Refusal::NotBeside));
    fight.put("b", cell(11), 0);
    assert_eq!(fight.board().field.dropped[0].at, cell(12));

    let mut own = fight.clone();
    own.manoeuvre("b", pick_up.clone()).unwrap();
    assert!(own.sheet("b").effects.can_use(&sword) && own.board().field.dropped.is_empty());
    fight.put("a", cell(12), 0);
    fight.manoeuvre("a", pick_up).unwrap();
    assert_eq!((fight.sheet("a").weapon_in_hand().unwrap().id.as_str(), fight.points("a")), ("found", 2));
    assert!(fight.sheet("b").weapon(&sword).is_none() && fight.board().field.dropped.is_empty());
}

#[test]
fn a_head_falls_to_a_free_level_cell_and_the_fallen_must_stand_up_to_move() {
    let mut fight = Skirmish::on(&[block(cell(3), 5), wall([150, 540], [400, 540], 10)]);
    fight.act(afflict("a", Affliction::Prone(Cell::Away { yards: 1, direction: Direction::Front })));
    assert_eq!((fight.spot("a").stance, fight.spot("a").facing), (Stance::Prone, 3.into()));
    assert_eq!(fight.walk("a", cell(1)), Err(Forbidden::LyingDown.into()));
    fight.manoeuvre("a", Manoeuvre::Take(Stance::Standing)).unwrap();
    assert_eq!((fight.sheet("a").effects.prone, fight.points("a")), (None, 7));
    fight.act(hit(fight.strike(0, 99, "head")));
    assert_eq!(fight.spot("b").stance, Stance::Prone);
}

#[test]
fn a_hostage_moves_with_their_holder_takes_the_blow_and_is_let_go_beside_them() {
    let mut fight = Skirmish::on(&[]);
    fight.add("c", &catalogue::characters()[4], Side::Others, cell(11), 0);
    let cover = Cover::person(fight.0.rules(), Name::own("C"), Some("c".into()), Vec::new(), Hides::AllButHead);
    fight.act(Action::Edit("b".into(), Edit::Covers(vec![cover])));
    fight.walk("b", cell(8)).unwrap();
    assert_eq!((fight.spot("c").at, fight.walk("c", cell(7))), (cell(8), Err(Forbidden::CannotMove.into())));

    let through = |part| {
        let strike = fight.strike(0, 9, part);
        assert!(strike.sighting.as_ref().unwrap().shelters.is_empty());
        fight.0.blows_through(&strike, &fight.0.preview(&strike, None).unwrap(), None)
    };
    let ([blow], []) = (&through("left_leg")[..], &through("head")[..]) else { panic!() };
    let impact = fight.0.preview(blow, None).unwrap().impact.unwrap();
    assert!(impact.target.is(&"c".into()) && impact.protection == 0 && impact.harm.wounds > 0);
    fight.act(Action::Edit("b".into(), Edit::Covers(Vec::new())));
    assert_eq!((fight.spot("b").at, fight.spot("c").at.distance(cell(8))), (cell(8), 1));
}

#[test]
fn a_rider_goes_as_far_as_the_mount_looks_from_higher_and_falls_with_it() {
    let mut fight = Skirmish::on(&[across(3, 14)]);
    fight.add("horse", &catalogue::characters()[6], Side::Party, cell(1), 0);
    let hidden = |fight: &Skirmish| fight.strike(0, 1, "head").sighting.unwrap().shelters.len();
    assert_eq!(hidden(&fight), 1);
    fight.manoeuvre("a", Manoeuvre::Mount("horse".into())).unwrap();
    assert_eq!(
        (fight.spot("a").at, hidden(&fight), fight.board().allowance(&"a".into())),
        (cell(1), 0, Allowance::Yards(9))
    );
    fight.walk("a", Hex::at(1, 8)).unwrap();
    assert_eq!((fight.spot("horse").at, fight.points("a")), (Hex::at(1, 8), 7));
    fight.act(afflict("horse", Affliction::Prone(Cell::Own)));
    assert_eq!((&fight.spot("a").rides, fight.spot("a").at.distance(Hex::at(1, 8))), (&None, 1));
}

#[test]
fn an_area_strikes_all_in_it_with_their_cover_from_its_centre() {
    let fight = Skirmish::on(&[across(9, 30)]);
    assert_eq!(fight.board().within(cell(12), 2), [Id::from("b")]);
    let shelters =
        |centre| fight.0.sighted(fight.strike(0, 5, "head"), Some(centre), None).sighting.unwrap().shelters.len();
    assert_eq!([cell(8), cell(12)].map(shelters), [1, 0]);
}

#[test]
fn an_imported_fight_keeps_whom_the_party_has_met() {
    let mut fight = Skirmish::on(&[wall([510, -60], [510, 900], 30)]);
    let unmet = fight.0.clone();
    fight.put("b", cell(3), 0);
    fight.put("b", Hex::at(5, 6), 0);
    for (here, file) in [(&World::default(), &fight.0), (&unmet, &fight.0), (&fight.0, &unmet)] {
        let import = Action::Import(file.records().map(|(id, record)| (id.clone(), Some(record.clone()))).collect());
        let later = here.after(&here.apply(&import).unwrap());
        assert!(later.fights().eq(file.fights()));
    }
}

#[test]
fn a_foe_is_unmet_until_seen_then_leaves_a_mark_and_stops_whoever_runs_into_them() {
    let mut fight = Skirmish::on(&[wall([510, -60], [510, 900], 30)]);
    let known =
        |fight: &Skirmish| fight.fight().combatant(&"b".into()).map(|one| (one.is_concealed(), one.last_seen)).unwrap();
    assert_eq!(known(&fight), (true, None));
    fight.put("b", cell(3), 0);
    fight.put("b", Hex::at(5, 6), 0);
    assert_eq!((known(&fight), fight.spot("b").is_seen), ((false, Some(cell(3))), false));
    fight.put("a", Hex::at(4, 6), 0);
    let round_the_end = [[3, 7], [4, 8], [5, 8], [5, 7], [5, 6], [5, 5]].map(|[column, row]| Hex::at(column, row));
    let change = fight.manoeuvre("a", Manoeuvre::Walk(round_the_end.into())).unwrap();
    assert!(matches!(
        change.events[..],
        [Event::Combatant { what: CombatantEvent::OnMap(MoveEvent::Walked { yards: 4, is_stopped: true }), .. }]
    ));
    assert_eq!((fight.spot("a").at, fight.points("a"), fight.spot("b").is_seen), (Hex::at(5, 7), 4, true));
}

#[test]
fn a_move_writes_neither_the_map_nor_more_on_a_larger_one() {
    let written = |walls: i32| {
        let lines = (0..walls).map(|number| [Point::new(3000 + number, 0), Point::new(3000 + number, 90)]).collect();
        let mut fight =
            Skirmish::on(&[MapEdit::Resize([100, 100]), MapEdit::Walls { lines, kind: kind(5), height: 30 }]);
        serde_json::to_string(&fight.walk("a", cell(4)).unwrap()).unwrap().len()
    };
    assert_eq!(written(1), written(2_000));
}
