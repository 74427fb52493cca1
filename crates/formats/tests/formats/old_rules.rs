//! The house rules of formats 1 and 2, as the standard game. The expected numbers are those that `b78fb96` gave.

use crate::support::*;
use gambeson_formats::Parcel;
use gambeson_formats::save::Dump;
use gambeson_rules::games::Game;
use gambeson_rules::hit::DamageType;
use gambeson_rules::play::*;
use gambeson_rules::*;
use serde_json::{Value, json};

/// No field is as the standard game had it.
const CHANGED: &str = include_str!("old_rules/changed.json");
const PROPORTIONAL: &str = include_str!("old_rules/proportional.json");

fn opened(old: &Value) -> Result<Parcel, gambeson_formats::ReadError> {
    let records = json!([{"id": "rules", "record": {"rules": old}}]);
    let file = json!({"format": "gambeson", "version": 2, "scope": "invitation", "time": 1, "rules_code": "XXXX",
        "gear": null, "log_left_out": 0, "records": records, "log": []});
    read(&file.to_string())
}

fn migrated_with(old: &str, change: impl FnOnce(&mut Value)) -> HouseRules {
    let mut old = serde_json::from_str(old).unwrap();
    change(&mut old);
    HouseRules::clone(opened(&old).unwrap().world.rules())
}

fn migrated(old: &str) -> HouseRules {
    migrated_with(old, |_| ())
}

/// She has a gambeson over her mail.
fn ilona_under(rules: &HouseRules) -> World {
    let mut sheet = catalogue::characters().remove(0).under(rules);
    sheet.pieces.extend(rules.sample_pieces().into_iter().filter(|piece| piece.id.as_str() == "gambeson"));
    World::from_iter([
        ("a".into(), Record::Character(sheet.into())),
        (World::RULES.into(), Record::Rules(rules.clone().into())),
    ])
}

fn blow(manner: Manner, damage: u32, location: u32) -> Action {
    let attack = Attack::direct(manner, DamageRoll::Total(damage));
    Action::Hit(vec![Strike::new(attack, Some("a".into()), Location::Typed(location))])
}

/// After each of seven blows: the protection, wounds, bruises, hit points, the shield's wear, Dexterity, Intelligence,
/// and the penalty to the faint check or else -1.
fn results(rules: &HouseRules) -> [[i32; 8]; 7] {
    let (cut, stab, blunt) = (DamageType::Cut, DamageType::Stab, DamageType::Blunt);
    let blows = [
        (3, blunt, Delivery::Hand, false, 7),
        (9, stab, Delivery::Hand, false, 5),
        (12, cut, Delivery::Hand, true, 5),
        (15, stab, Delivery::Shot(Arrow::Piercing), false, 3),
        (21, cut, Delivery::Hand, false, 7),
        (9, stab, Delivery::Hand, true, 2),
        (7, blunt, Delivery::BareHands, false, 10),
    ];
    let mut world = ilona_under(rules);
    blows.map(|(damage, damage_type, delivery, piercing, location)| {
        let change = world.apply(&blow(Manner::new(damage_type, delivery, piercing), damage, location)).unwrap();
        world = world.after(&change);
        let (impact, sheet) = (change.impacts().next().unwrap(), world.character(&"a".into()).unwrap());
        let in_play = |id: &str| sheet.attribute_in_play(&id.into(), rules) as i32;
        let faint = impact.trauma.iter().flat_map(|trauma| &trauma.rolls).find(|(id, _)| id.as_str() == "faint");
        [
            impact.protection as i32,
            impact.harm.wounds as i32,
            impact.harm.bruises as i32,
            impact.after.hit_points,
            sheet.shields[0].lost as i32,
            in_play("dexterity"),
            in_play("intelligence"),
            faint.map_or(-1, |(_, modifier)| -modifier),
        ]
    })
}

#[test]
fn rules_with_every_field_changed_give_the_results_that_they_gave() {
    let expected = [
        [19, 0, 0, 40, 0, 3, 5, -1],
        [16, 0, 0, 40, 0, 3, 5, -1],
        [5, 7, 0, 33, 0, 1, 3, -1],
        [2, 6, 0, 27, 0, 1, 3, -1],
        [19, 4, 0, 23, 1, 0, 2, 3],
        [3, 18, 0, 5, 1, 0, 1, 4],
        [4, 0, 3, 2, 1, 0, 1, -1],
    ];
    assert_eq!(results(&migrated(CHANGED)), expected);
}

#[test]
fn proportional_armor_gives_the_results_that_it_gave() {
    let expected = [
        [2, 1, 0, 15, 0, 4, 5, -1],
        [15, 0, 0, 15, 0, 4, 5, -1],
        [7, 5, 0, 10, 0, 4, 5, -1],
        [10, 2, 0, 8, 0, 4, 5, -1],
        [2, 19, 0, 0, 0, 4, 5, -1],
        [9, 0, 0, 0, 0, 4, 5, -1],
        [2, 0, 5, 0, 0, 4, 5, -1],
    ];
    let rules = migrated(PROPORTIONAL);
    assert_eq!(results(&rules), expected);
    let on_the_helm = ilona_under(&rules).apply(&blow(Manner::new(DamageType::Cut, Delivery::Hand, false), 19, 1));
    assert_eq!(on_the_helm.unwrap().total_harm().wounds, 10);
}

#[test]
fn what_no_blow_shows_is_kept_too() {
    let rules = migrated(CHANGED);
    assert!(rules.options.iter().all(|option| option.chosen.is_some()));
    let numbers = ["passive", "range_penalty", "heavy", "worse"].map(|id| rules.option(id).unwrap().value());
    assert_eq!((numbers, rules.stun_turns()), ([10, 3, 1, 9].map(Setting::Number), 3));
    assert_eq!((&rules.covers[..], rules.held_person), (&[CoverKind::new(Name::own("Hedge"), 2)][..], 4));
    assert_eq!([2, 3].map(|result| ArmorSkill::Check(result).reduction(&rules)), [0, 2]);
    assert_eq!(
        Vec::from_iter(rules.critical_faces().map(|(_, id)| id)),
        ["vital", "vital", "gap", "slowed"].map(hit::Critical::new)
    );
    let turns = (rules.turns.initiative.to_string(), rules.turns.initiative_when, rules.turns.ties, rules.attack.roll);
    assert_eq!(turns, ("1d20".to_owned(), InitiativeWhen::EachRound, Ties::TieBreak, AttackRoll::Passive));
    let checks =
        rules.checks.iter().map(|it| format!("{} {:?} {:?} {:?}", it.dice, it.critical, it.fumble, it.difficulty));
    assert_eq!(Vec::from_iter(checks), ["1d20 [20] [1] Some(15)", "2d10 [2] [19, 20] None"]);
    assert_eq!((rules.check().style, rules.bodies.len(), rules.attributes.len()), (Style::Under, 2, 6));

    let ilona = catalogue::characters().remove(0);
    assert_eq!(Vec::from_iter(rules.derived.iter().map(|value| ilona.derived(value.id, &rules))), [40, 6, 3, 3]);
    let rating = |id: &str| ilona.rating(&SkillOrAttribute::Skill(id.into()), &rules).map(|rating| rating.total());
    assert_eq!(["swords", "c3", "lore"].map(rating), [Some(11), Some(5), None]);
}

#[test]
fn lying_prone_costs_nothing_in_an_old_campaign_with_or_without_rules_of_its_own() {
    let dump = Dump { meta: r#"{"version":2,"head":0,"undo":[],"redo":[]}"#.to_owned(), ..Dump::default() };
    let without = HouseRules::clone(Parcel::of_save(&dump, 0).unwrap().world.rules());
    let mut fallen = Character::new(Name::own("Anna"), stock_body("humanoid"));
    fallen.effects.prone = Some(Cell::Own);
    let penalties = |rules| fallen.influences(&rules).len();
    assert_eq!(
        [without, migrated(CHANGED), migrated(PROPORTIONAL), HouseRules::default()].map(penalties),
        [0, 0, 0, 2]
    );
}

#[test]
fn a_new_version_of_the_standard_game_leaves_an_old_campaigns_rules_alone() {
    let rules = migrated(CHANGED);
    let newer = Game { version: rules.version + 1, ..Game::clone(&HouseRules::default()) };
    let updated = rules.updated_to(&newer).unwrap().unwrap();
    assert!(Game { version: rules.version, ..Game::clone(&updated) } == *rules);
}

#[test]
fn what_the_old_rules_allowed_and_a_game_does_not_still_opens() {
    let rules = migrated_with(PROPORTIONAL, |old| {
        old["criticals"] = json!([["stun", 1], ["gap", 1], ["stun", 2]]);
        old["attributes"] = json!([]);
        old["skills"] = json!([]);
        old["formulas"] = json!({"hit_points": "12"});
    });
    assert_eq!(
        Vec::from_iter(rules.critical_faces().map(|(_, id)| id)),
        ["stun", "stun", "stun", "gap"].map(hit::Critical::new)
    );
    let ilona = catalogue::characters().remove(0);
    assert_eq!(Vec::from_iter(rules.derived.iter().map(|value| ilona.derived(value.id, &rules)))[..3], [12, 1, 0]);
}

#[test]
fn no_value_in_old_rules_makes_the_migration_panic() {
    let old: Value = serde_json::from_str(CHANGED).unwrap();
    for field in old.as_object().unwrap().keys() {
        for wrong in
            [json!(null), json!(u64::MAX), json!("x"), json!([7, [], [{}, -1]]), json!({"levels": [7], "over": 7})]
        {
            let mut spoilt = old.clone();
            spoilt[field] = wrong;
            _ = opened(&spoilt);
        }
    }
}

#[test]
fn a_faint_check_that_the_wounds_called_for_is_still_due() {
    let due_after = |wounds: u32| {
        let mut file: Value = serde_json::from_str(include_str!("fixtures/2-backup.json")).unwrap();
        let mut old: Value = serde_json::from_str(PROPORTIONAL).unwrap();
        old["wound_levels"]["on"] = true.into();
        let mut sheet = file["records"].as_array().unwrap().iter().find(|row| row["id"] == "sample").unwrap().clone();
        sheet["record"]["character"]["damage"]["wounds"] = wounds.into();
        sheet["record"]["character"]["damage"]["bruises"] = 0.into();
        file["records"] = json!([sheet, {"id": "rules", "record": {"rules": old}}]);
        let world = read(&file.to_string()).unwrap().world;
        let due = &world.character(&"sample".into()).unwrap().effects.due;
        due.iter().map(|due| (due.id.as_str().to_owned(), due.amount)).collect::<Vec<_>>()
    };
    assert_eq!([1, 10].map(due_after), [vec![], vec![("faint".to_owned(), 1)]]);
}
