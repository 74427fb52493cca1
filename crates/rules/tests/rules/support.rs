use gambeson_rules::games::Game;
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
    Character::new(Name::own("Anna"), stock_body("humanoid"))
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
    reckon_by(matchup, odds::Matchup::FINE)
}

pub fn reckon_by(matchup: &odds::Matchup, runs: u32) -> odds::Curve {
    let mut reckoning = matchup.reckoning(runs);
    while !reckoning.is_done() {
        reckoning.advance();
    }
    reckoning.curve().unwrap()
}

pub fn under(world: &World, change: impl FnOnce(&mut Game)) -> World {
    let rules = world.rules().edited(change).unwrap();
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

pub fn stock_body(id: &str) -> Body {
    HouseRules::default().bodies.iter().find(|body| body.name == Name::stock(id)).unwrap().clone()
}

pub fn standard_but(change: impl FnOnce(&mut Game)) -> HouseRules {
    HouseRules::default().edited(change).unwrap()
}

pub fn choice(id: &str) -> Setting {
    Setting::Choice(Key::new(id))
}

pub fn critical_events() -> Vec<Critical> {
    HouseRules::default().critical_events().iter().map(|row| row.id).collect()
}

pub fn damage_of(wounds: u32, bruises: u32, critical: u32) -> Damage {
    let mut damage = Damage::new(wounds, bruises);
    damage.set(Pool::Critical, None, critical);
    damage
}

/// Puts the Humanoid on a d10, and has its head count double.
pub fn on_a_d10(game: &mut Game) {
    let body = &mut game.bodies[0];
    body.dice = "1d10".parse().unwrap();
    for (part, numbers) in body.parts.iter_mut().zip([1..=1, 2..=4, 5..=5, 6..=6, 7..=8, 9..=10]) {
        part.numbers = numbers.collect();
    }
    body.parts[0].multiplier = 2;
}

pub fn set_formula(game: &mut Game, id: Derived, formula: &dice::Formula) {
    game.derived.iter_mut().find(|value| value.id == id).unwrap().formula = games::Script::of(formula);
}

pub fn dexterity(sheet: &Character, rules: &HouseRules) -> u32 {
    sheet.attribute_in_play(&"dexterity".into(), rules)
}
