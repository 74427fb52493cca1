//! Items, counters, the party and loot.

use crate::support::*;
use gambeson_rules::dice::Formula;
use gambeson_rules::hit::{DamageType, Harm};
use gambeson_rules::play::*;
use gambeson_rules::*;

fn arrows(id: &str, count: u32) -> Item {
    Item::new(id.into(), Name::own("Arrows"), count)
}

fn silver(value: u32) -> Counter {
    Counter::new("silver".into(), Name::stock(Counter::SILVER), value)
}

fn pack(world: &World, packing: PackEdit) -> World {
    edit(world, Edit::Pack(packing))
}

/// "a" has ten arrows that her bow shoots, and ten silver.
fn packed() -> World {
    let mut archer = person();
    let bow = HouseRules::default().sample_weapons().into_iter().find(Weapon::is_shot).unwrap();
    archer.weapons.push(bow.shooting(&arrows("quiver", 10), true));
    archer.items.push(arrows("quiver", 10));
    archer.counters.push(silver(10));
    world_of(vec![archer, person(), person()])
}

fn counts(world: &World, who: &str) -> Vec<u32> {
    let sheet = world.character(&who.into()).unwrap();
    sheet.items.iter().map(|item| item.count).chain(sheet.counters.iter().map(|counter| counter.value)).collect()
}

fn hand(what: &str, count: u32) -> Action {
    Action::Hand {
        from: "a".into(),
        what: what.into(),
        count,
        to: "b".into(),
        id: format!("{what}{count}").as_str().into(),
    }
}

#[test]
fn items_are_added_spent_split_and_given_and_like_joins_like() {
    let world = pack(&pack(&packed(), PackEdit::AddItem(arrows("more", 5))), PackEdit::Count("quiver".into(), -1));
    assert_eq!(counts(&world, "a"), [14, 10]);
    assert_eq!(counts(&pack(&world, PackEdit::Split("quiver".into(), 4, "spare".into())), "a"), [10, 4, 10]);
    let given = [hand("quiver", 4), hand("quiver", 10), hand("silver", 3), hand("silver", 1)]
        .into_iter()
        .fold(world, |world, one| act(&world, one));
    assert_eq!([counts(&given, "a"), counts(&given, "b")], [[0, 6], [14, 4]]);
}

#[test]
fn no_count_goes_below_zero() {
    let too_few = Refusal::NotEnough { what: Name::own("Arrows"), left: 10 };
    assert_eq!(refusal(&packed(), Edit::Pack(PackEdit::Count("quiver".into(), -11))), too_few);
    assert_eq!(refusal(&packed(), Edit::Pack(PackEdit::Split("quiver".into(), 11, "spare".into()))), too_few);
    assert_eq!(packed().apply(&hand("quiver", u32::MAX)), Err(too_few));
    assert_eq!(
        refusal(&packed(), Edit::Pack(PackEdit::Count("silver".into(), i32::MAX))),
        ValidationError::CountTooLarge.into()
    );
}

#[test]
fn ammunition_says_what_shoots_it_and_keeps_that_under_a_new_name() {
    let in_use = Refusal::InUse { what: Name::own("Arrows"), by: Name::stock("short_bow"), whose: None };
    assert_eq!(refusal(&packed(), Edit::Pack(PackEdit::Drop("quiver".into()))), in_use);
    let mut renamed = arrows("quiver", 12);
    renamed.name = Name::own("Shafts");
    let shot_meanwhile = pack(&packed(), PackEdit::Count("quiver".into(), -1));
    let world = pack(&shot_meanwhile, PackEdit::ReviseItem(Box::new([arrows("quiver", 10), renamed])));
    assert_eq!(
        (&a(&world).weapons[0].modes[0].ammunition[..], a(&world).items[0].count),
        (&[Mention::new(&"quiver".into(), &Name::own("Shafts"))][..], 12)
    );
}

#[test]
fn a_counter_keeps_to_its_maximum_and_refills_when_it_says() {
    let mut world = packed();
    for (id, refill) in [("luck", Refill::AtRest), ("dodges", Refill::EachRound)] {
        let mut counter = Counter::new(id.into(), Name::own(id), 0);
        counter.maximum = Some(Formula::parse("Health - 2", &world.rules().attributes).unwrap());
        counter.refill = Some(refill);
        world = pack(&world, PackEdit::AddCounter(counter));
    }
    assert_eq!(counts(&act(&world, Action::EndRound("a".into())), "a"), [10, 10, 0, 3]);
    assert_eq!(counts(&fighting(&world), "a"), [10, 10, 0, 3]);
    assert_eq!(counts(&edit(&world, Edit::FullRest), "a"), [10, 10, 3, 3]);
    assert_eq!(
        refusal(&world, Edit::Pack(PackEdit::Count("luck".into(), 4))),
        Refusal::OverMaximum { what: Name::own("luck"), most: 3 }
    );
}

#[test]
fn weights_are_read_as_people_type_them_and_add_up() {
    assert_eq!(["2", "0.05", "1,5", ".5"].map(|text| Weight::read(text).unwrap().units()), [2.0, 0.05, 1.5, 0.5]);
    assert!(["-1", "-0.5", "1.x", "heavy", "10000"].iter().all(|text| Weight::read(text).is_err()));
    let mut heavy = arrows("heavy", 4);
    heavy.weight = Weight::read("0.25").unwrap();
    assert_eq!(a(&pack(&packed(), PackEdit::AddItem(heavy))).pack_weight(), 1.0);
}

#[test]
fn a_portrait_is_a_small_jpeg() {
    assert!(Portrait::of_address("data:image/jpeg;base64,/9j/4AAQ").is_ok());
    let too_long = format!("data:image/jpeg;base64,/9j/{}", "A".repeat(Portrait::LONGEST));
    for address in ["data:image/svg+xml;base64,PHN2", "data:image/jpeg;base64,/9j/\"><b>", &too_long] {
        assert_eq!(Portrait::of_address(address), Err(ValidationError::Portrait));
    }
}

#[test]
fn the_party_joins_rests_and_is_paid_together() {
    let saved = act(&packed(), Action::for_all(&ids(&["a", "c"]), &Edit::InParty(true)));
    let party: Vec<Id> = saved.characters().filter(|(_, it)| it.in_party).map(|(id, _)| id.clone()).collect();
    let world = act(&saved, Action::Prepare("f".into(), Name::own("Bridge")));
    let joined = act(&world, world.party_joins(&party, &"f".into()).unwrap());
    assert_eq!(
        (joined.fight(&"f".into()).unwrap().combatants.len(), joined.party_joins(&party, &"f".into())),
        (2, None)
    );
    let hurt = act(&joined, Action::for_all(&party, &Edit::Hurt(Harm::new(3, 0))));
    let rested = act(&hurt, Action::for_all(&party, &Edit::FullRest));
    assert!(rested.characters().all(|(id, one)| one.is_same_but_for_history(joined.character(id).unwrap())));
    let paid = |shared| {
        ["a", "c"].map(|who| counts(&act(&joined, Action::award(&party, &silver(5), shared)), who).pop().unwrap())
    };
    assert_eq!([paid(false), paid(true)], [[15, 5], [13, 2]]);
    assert_eq!(joined.apply(&Action::award(&party, &silver(1), true)).unwrap().events.len(), 1);
}

#[test]
fn loot_is_what_the_fallen_carried_with_its_wear() {
    let bandit = catalogue::characters().into_iter().find(|one| one.name == Name::stock("bandit")).unwrap();
    let world = fighting(&world_of(vec![person(), bandit, person()]));
    let fallen = |world: &World| world.fallen(world.fight(&"f".into()).unwrap()).len();
    let mut felling = blow(60, DamageType::Cut, "torso");
    felling.target = Some("b".into());
    let won = hit(&world, felling);
    assert_eq!(
        [
            fallen(&world),
            fallen(&won),
            fallen(&order(&world, FightAction::Withdraw("b".into(), Some(Withdrawal::Fled))))
        ],
        [0, 1, 0]
    );
    let loot = won.character(&"b".into()).unwrap().loot();
    assert_eq!(loot.len(), 5);
    assert!(loot.iter().any(|one| matches!(one, Loot::Gear(Gear::Piece(piece)) if piece.needs_repair())));
    let shared = act(&won, Action::share_out(&"b".into(), &"silver".into(), 5, &ids(&["a", "c"]), &"new".into()));
    assert_eq!(["a", "b", "c"].map(|who| counts(&shared, who)), [[3], [0], [2]]);
    assert_eq!(shared.poorest_first(&ids(&["a", "c"]), &Name::stock("silver")), ids(&["c", "a"]));
}

#[test]
fn each_kind_of_ammunition_is_a_way_to_attack() {
    let ways = |world: &World| -> Vec<Option<u32>> {
        let ways = world.character(&"a".into()).unwrap().attack_options();
        assert!(ways.iter().all(AttackOption::has_cost));
        ways.iter().map(|way| way.ammunition.map(|item| item.count)).collect()
    };
    assert_eq!(ways(&packed()), [Some(10)]);
    assert_eq!(ways(&pack(&packed(), PackEdit::Split("quiver".into(), 4, "spare".into()))), [Some(6), Some(4)]);
}
