//! A fight's places, and their cover.

use crate::support::*;
use gambeson_rules::play::*;
use gambeson_rules::*;

fn wall(value: u32) -> Cover {
    Cover::new(Name::own("Wall"), value, Hides::WaistDown)
}

fn gate(value: u32) -> FightAction {
    FightAction::PutPlace(Place::new("gate".into(), Name::own("Gate"), Some(wall(value))))
}

fn covers(world: &World) -> Vec<u32> {
    world.sheltered(&"a".into(), None, None).unwrap().covers.iter().map(|cover| cover.value).collect()
}

/// Both are at the gate, and "a" has a cover of 3 of her own.
fn at_the_gate() -> World {
    let world = edit(&fighting(&world_of(vec![person(), person()])), Edit::Covers(vec![wall(3)]));
    order(&order(&world, gate(20)), FightAction::Go(ids(&["a", "b"]), Some("gate".into())))
}

#[test]
fn a_place_gives_its_cover_and_every_way_out_takes_it_back() {
    let world = at_the_gate();
    assert_eq!(
        (covers(&world), world.fight(&"f".into()).unwrap().those_at(&"gate".into())),
        (vec![3, 20], ids(&["a", "b"]))
    );
    assert_eq!(covers(&order(&world, gate(5))), [3, 5]);
    for way_out in
        [FightAction::Go(ids(&["a"]), None), FightAction::RemovePlace("gate".into()), FightAction::Leave("a".into())]
    {
        assert_eq!(covers(&order(&world, way_out)), [3]);
    }
    assert_eq!(covers(&act(&world, Action::Remove("f".into()))), [3]);
}

#[test]
fn a_fight_that_is_reopened_has_its_places_cover_again() {
    let over = order(&at_the_gate(), FightAction::End);
    assert_eq!([covers(&over), covers(&order(&over, FightAction::Reopen))], [vec![], vec![20]]);
}

#[test]
fn nobody_goes_to_a_place_that_is_gone() {
    let go = Action::Fight("f".into(), FightAction::Go(ids(&["a"]), Some("moat".into())));
    assert_eq!(at_the_gate().apply(&go), Err(Refusal::RemovedMeanwhile));
}

#[test]
fn two_places_of_one_name_are_told_apart() {
    let place = |id: &str| FightAction::PutPlace(Place::new(id.into(), Name::own("Gate"), None));
    let go = |who: &str, to: &str| FightAction::Go(vec![who.into()], Some(to.into()));
    let orders = [place("east"), place("west"), go("a", "east"), go("b", "west")];
    let world = orders.into_iter().fold(at_the_gate(), |world, one| order(&world, one));
    let fight = world.fight(&"f".into()).unwrap();
    assert_eq!([fight.those_at(&"east".into()), fight.those_at(&"west".into())], [ids(&["a"]), ids(&["b"])]);
}
