use gambeson_rules::hit::{Critical, DamageType};
use gambeson_rules::play::Edited;
use gambeson_rules::play::*;
use gambeson_rules::*;
use proptest::test_runner::{Config, RngSeed};
use std::rc::Rc;

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(20), failure_persistence: None, ..Config::default() }
}

pub fn ids(parts: &[&str]) -> Vec<Id> {
    parts.iter().map(|&part| part.into()).collect()
}

pub fn person() -> Character {
    Character::new(Name::own("Anna"), Body::humanoid())
}

pub fn piece(id: &str, value: u32, material: Material, parts: &[&str]) -> Piece {
    Piece::new(id.into(), Name::own(id), value, material, &ids(parts))
}

pub fn wearing(pieces: Vec<Piece>) -> Character {
    let mut character = person();
    character.pieces = pieces;
    character
}

/// The characters get the ids "a", "b" and so on.
pub fn world_of(characters: Vec<Character>) -> World {
    ids(&["a", "b", "c", "d"])
        .into_iter()
        .zip(characters.into_iter().map(|one| Record::Character(Rc::new(one))))
        .collect()
}

pub fn a(world: &World) -> &Character {
    world.character(&"a".into()).unwrap()
}

pub fn blow(damage: u32, damage_type: DamageType, part: &str) -> Strike {
    let attack = Attack::direct(Manner::new(damage_type, Delivery::Hand, false), DamageRoll::Total(damage));
    Strike::new(attack, Some("a".into()), Location::Picked(part.into()))
}

pub fn act(world: &World, action: Action) -> World {
    world.after(&world.apply(&action).unwrap())
}

pub fn hit(world: &World, strike: Strike) -> World {
    act(world, Action::Hit(vec![strike]))
}

pub fn edit(world: &World, edit: Edit) -> World {
    act(world, Action::Edit("a".into(), edit))
}

pub fn impact(world: &World, strike: &Strike) -> Impact {
    world.preview(strike, None).unwrap().impact.unwrap()
}

pub fn afflict(world: &World, affliction: Affliction) -> World {
    edit(world, Edit::Afflict(affliction))
}

/// A cut of 2 to the torso, with this event.
pub fn critical(event: Critical, subject: Option<&str>) -> Strike {
    let mut strike = blow(2, DamageType::Cut, "torso");
    strike.attack.critical = Some(event);
    strike.attack.critical_details.subject = subject.map(Id::from);
    strike
}

pub fn reckon(matchup: &odds::Matchup) -> odds::Curve {
    let mut reckoning = matchup.reckoning(odds::Matchup::FINE);
    while !reckoning.is_done() {
        reckoning.advance();
    }
    reckoning.curve().unwrap()
}

pub fn under(world: &World, change: impl FnOnce(&mut HouseRules)) -> World {
    let mut rules = HouseRules::clone(world.rules());
    change(&mut rules);
    act(world, Action::ReviseRules(Edited::new(Rc::clone(world.rules()), Rc::new(rules))))
}

pub fn refusal(world: &World, edit: Edit) -> Refusal {
    world.apply(&Action::Edit("a".into(), edit)).unwrap_err()
}

/// "a" and "b" in a running fight "f", on different sides. The turn is a's.
pub fn fighting(world: &World) -> World {
    let orders =
        [FightAction::Join("a".into(), Side::Party), FightAction::Join("b".into(), Side::Foes), FightAction::Next];
    orders
        .into_iter()
        .fold(act(world, Action::Prepare("f".into(), Name::own("Bridge"))), |world, one| order(&world, one))
}

pub fn order(world: &World, order: FightAction) -> World {
    act(world, Action::Fight("f".into(), order))
}

/// Changes whatever `now` has that the standard game does not.
pub fn house_rules(now: Rc<HouseRules>) -> Action {
    Action::ReviseRules(Edited::new(Rc::default(), now))
}

/// Typed into an empty field.
pub fn write_notes(now: String) -> Edit {
    Edit::ReviseNotes(Edited::new(String::new(), now))
}

/// Typed for someone unhurt.
pub fn set_damage(now: Damage) -> Edit {
    Edit::ReviseDamage { was: Damage::default(), now }
}
