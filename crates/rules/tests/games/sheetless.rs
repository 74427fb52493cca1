//! What a hit reads of someone who is not its target's sheet.

use gambeson_rules::games::{Game, GameFault, Line};
use gambeson_rules::hit::{DamageType, Stage};
use gambeson_rules::play::*;
use gambeson_rules::*;
use serde_json::json;

/// The standard game, with one line for all its harm.
fn harming_by(set: &str) -> HouseRules {
    let line = Line { set: set.to_owned(), ..Line::default() };
    HouseRules::default().edited(|game| game.hit.harm = vec![line]).unwrap()
}

#[test]
fn a_question_works_out_a_derived_value_that_the_hit_reads() {
    let game = harming_by("wounds = damage - damage_bonus").file();
    let target = json!({"hp": 20, "attributes": {"strength": 10}});
    let question = json!({"ask": "hit", "game": game, "blow": {"damage": 9, "type": "cut"}, "target": target});
    assert_eq!(ask(&question).unwrap()["wounds"], 6);
}

#[test]
fn an_ordinary_hit_reads_its_attackers_strength() {
    let world = World::sample_of(&harming_by("wounds = blow.strength"));
    let source = AttackSource::Weapon { id: "arming_sword".into(), mode: 0, ammunition: None };
    let attack = Attack::new(Some(World::SAMPLE.into()), source, DamageRoll::Total(9));
    let strike = Strike::new(attack, Some(World::SAMPLE.into()), Location::Picked("torso".into()));
    assert_eq!(world.preview(&strike, None).unwrap().impact.unwrap().harm.wounds, 6);
}

#[test]
fn a_trial_tells_what_each_line_did() {
    let armor = hit::Armor::new(6, Material::Soft);
    let trial = HouseRules::default().try_out(&hit::Blow::new(9, DamageType::Cut), Some(armor), 1).unwrap();
    let change = |stage, line| trial.said(stage, line).map(|said| said.change);
    assert_eq!((trial.protection, trial.harm.wounds), (3, 6));
    assert_eq!(
        [change(Stage::Layer, 1), change(Stage::Harm, 6), change(Stage::Harm, 0)],
        [Some(Some([6, 3])), Some(Some([0, 6])), None]
    );
}

#[test]
fn a_file_that_could_not_be_played_is_refused_by_what_it_lacks() {
    type Slip = fn(&mut Game);
    let slips: [(&str, Slip); 3] = [
        ("states.puts", |game| game.states.iter_mut().for_each(|state| state.puts = Default::default())),
        ("attribute_range", |game| game.attribute_range = [8, 4, 1]),
        ("checks[0].alone.success", |game| game.checks[0].alone.truncate(1)),
    ];
    for (path, slip) in slips {
        let error = HouseRules::read(&HouseRules::default().edited(slip).unwrap().file()).unwrap_err();
        assert_eq!((error.path.as_str(), error.cause), (path, GameFault::Missing));
    }
}

#[test]
fn the_manuals_sample_game_can_be_read() {
    let file = include_str!("../../../../docs/samples/ford.toml");
    assert!(HouseRules::read(file).unwrap().hit.harm.len() > 1);
}

#[test]
fn a_sheet_tells_what_all_its_armor_comes_to_and_which_part_is_worst() {
    let game = |id| gambeson_rules::games::Shipped::of(Key::new(id)).unwrap().rules().unwrap();
    let world = World::sample_of(&game("wfrp_4"));
    let sheet = world.character(&World::SAMPLE.into()).unwrap();
    assert_eq!(world.own_protection(sheet, sheet.body.part(&"body".into()).unwrap()), 3);

    let mythras = game("mythras");
    let mut sheet = catalogue::characters_of(&mythras).remove(0);
    assert_eq!(sheet.worst_part(&mythras), None);
    ["chest", "left_arm"].iter().for_each(|part| sheet.damage.set(Pool::HitPoints, Some(&(*part).into()), 3));
    assert_eq!(sheet.worst_part(&mythras).unwrap().id, "left_arm".into());
}

#[test]
fn each_multiple_of_hit_points_that_a_blow_passes_calls_for_a_check_against_death() {
    let world = World::sample_of(&gambeson_rules::games::Shipped::of(Key::new("gurps_4")).unwrap().rules().unwrap());
    let hurt = Action::Edit(World::SAMPLE.into(), Edit::Hurt(hit::Harm::new(56, 0)));
    let world = world.after(&world.apply(&hurt).unwrap());
    let due = world.character(&World::SAMPLE.into()).unwrap().due_checks(world.rules());
    assert_eq!(due.iter().filter(|check| check.purpose.0.as_str() == "death_check").count(), 3);
}
