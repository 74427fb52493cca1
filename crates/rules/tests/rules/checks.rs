//! Skills, ratings and checks.

use crate::support::*;
use gambeson_rules::dice::{Roll, RollError};
use gambeson_rules::games::Game;
use gambeson_rules::hit::{DamageType, Harm};
use gambeson_rules::play::Edited;
use gambeson_rules::play::*;
use gambeson_rules::*;
use serde_json::{Value, json};
use std::rc::Rc;

fn skill(id: &str) -> CheckSpec {
    CheckSpec::new(SkillOrAttribute::Skill(id.into()))
}

fn ilona() -> World {
    world_of(vec![catalogue::characters().remove(0)])
}

fn made(world: &World, check_spec: CheckSpec, total: i32) -> Rc<CheckReport> {
    let change = world.apply(&Action::Edit("a".into(), Edit::MakeCheck(check_spec, Roll::Total(total)))).unwrap();
    let Event::Sheet { what: SheetEvent::CheckMade(report), .. } = &change.events[0] else { panic!("no check") };
    Rc::clone(report)
}

fn revised(world: &World, change: impl FnOnce(&mut Game)) -> Result<Change, Refusal> {
    let now = world.rules().edited(change)?;
    world.apply(&Action::ReviseRules(Edited::new(Rc::clone(world.rules()), Rc::new(now))))
}

#[test]
fn every_reference_check_gets_its_chances() {
    let cases: Vec<Value> =
        include_str!("cases/checks.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(cases.len(), 11);
    for case in cases {
        let answer = ask(&case["question"]).unwrap();
        for (field, wanted) in case["answer"].as_object().unwrap() {
            assert!(
                (answer[field].as_f64().unwrap() - wanted.as_f64().unwrap()).abs() < 1e-9,
                "{}: {field}",
                case["name"]
            );
        }
    }
}

#[test]
fn a_bad_check_names_its_field() {
    for (field, value, named) in [
        ("dice", json!("2d6kh3"), "dice"),
        ("dice", json!("90d100"), "dice"),
        ("style", json!("under"), "difficulty"),
        ("difficulty", Value::Null, "difficulty"),
        ("defence", json!(5), "difficulty"),
        ("rating", json!(-1), "rating"),
        ("modifier", json!(0.5), "modifier"),
        ("critical", json!([13]), "critical"),
        ("fumble", json!([12]), "fumble"),
    ] {
        let mut question =
            json!({"ask": "check", "dice": "2d6", "style": "over", "rating": 5, "difficulty": 12, "critical": [12]});
        question[field] = value;
        assert_eq!(ask(&question).unwrap_err().field, named, "{question}");
    }
}

#[test]
fn a_rating_is_the_level_and_the_attribute_as_it_now_stands() {
    let rating = |world: &World| a(world).rating(&SkillOrAttribute::Skill("swords".into()), world.rules()).unwrap();
    let world = ilona();
    assert_eq!((rating(&world).attribute, rating(&world).total()), (Some((Name::stock("dexterity"), 5)), 10));
    assert_eq!(rating(&afflict(&world, Affliction::Weakened("dexterity".into()))).total(), 9);
    assert_eq!(rating(&edit(&world, Edit::Discard("helm".into()))).total(), 11);
}

#[test]
fn a_check_gives_its_margin_a_critical_roll_or_a_fumble_in_both_styles() {
    let told = |world: &World, modifier, total| {
        let mut check_spec = skill("healing");
        check_spec.modifier = modifier;
        let report = made(world, check_spec, total);
        (report.grade, report.margin)
    };
    let over = ilona();
    assert_eq!(
        [told(&over, 0, 7), told(&over, -4, 7), told(&over, 0, 4)],
        [(Grade::Success, 3), (Grade::Failure, -1), (Grade::Success, 0)]
    );
    assert_eq!([told(&over, -20, 12).0, told(&over, 20, 2).0], [Grade::Critical, Grade::Fumble]);
    assert!((made(&over, skill("healing"), 7).chance() - 33.0 / 36.0).abs() < 1e-6);
    let under = under(&over, |rules| rules.set_option("check_style", choice("under")));
    assert_eq!([told(&under, 0, 8), told(&under, 0, 10)], [(Grade::Success, 0), (Grade::Failure, -2)]);
    assert_eq!([told(&under, -20, 4).0, told(&under, 20, 17).0], [Grade::Critical, Grade::Fumble]);
    assert_eq!(
        refusal(&over, Edit::MakeCheck(skill("healing"), Roll::Total(13))),
        RollError::Impossible { min: 2, max: 12 }.into()
    );
}

#[test]
fn a_stuck_arrow_hurts_in_a_check_of_the_body_only() {
    let world = afflict(&ilona(), Affliction::Arrow(StuckArrow::new(None, false, None)));
    let wounds = |check_spec| a(&edit(&world, Edit::MakeCheck(check_spec, Roll::Total(7)))).damage.wounds;
    assert_eq!(
        [
            wounds(skill("stealth")),
            wounds(CheckSpec::new(SkillOrAttribute::Attribute("health".into()))),
            wounds(skill("healing"))
        ],
        [1, 1, 0]
    );
}

#[test]
fn wearing_armor_counts_by_a_recorded_check_when_rolling_over_and_otherwise_by_level() {
    let reduction = |world: &World| a(world).armor_skill_in_force(world.rules()).reduction(world.rules());
    let mut check_spec = skill(Skill::ARMOR);
    check_spec.purpose = CheckPurpose::Armor;
    let checked = edit(&ilona(), Edit::MakeCheck(check_spec, Roll::Total(8)));
    assert_eq!((reduction(&ilona()), a(&checked).armor_skill, reduction(&checked)), (3, ArmorSkill::Check(20), 4));
    assert_eq!(a(&checked).level(&Skill::ARMOR.into()), 6);
    assert_eq!(reduction(&under(&checked, |rules| rules.set_option("check_style", choice("under")))), 3);
    assert_eq!(reduction(&edit(&ilona(), Edit::Level(Skill::ARMOR.into(), 8))), 4);
}

#[test]
fn wounds_call_for_faint_and_survival_checks_of_health() {
    let world = under(&world_of(vec![person()]), |rules| rules.set_option("wound_levels", Setting::Switch(true)));
    let due = |world: &World| {
        Vec::from_iter(
            a(world).due_checks(world.rules()).iter().map(|check_spec| (check_spec.purpose, check_spec.modifier)),
        )
    };
    assert_eq!(due(&edit(&world, Edit::Hurt(Harm::new(2, 0)))), []);
    assert_eq!(
        due(&hit(&world, blow(12, DamageType::Cut, "left_arm"))),
        [(CheckPurpose::new("faint"), -1), (CheckPurpose::new("survival"), 0)]
    );
}

#[test]
fn a_request_is_answered_once_and_on_its_own_terms() {
    let mut check_spec = skill("healing");
    check_spec.difficulty = Some(20);
    let answered = edit(&edit(&ilona(), Edit::Ask("q".into(), check_spec)), Edit::Answer("q".into(), Roll::Total(7)));
    assert_eq!(a(&answered).asked.as_ref().unwrap().answer.as_ref().unwrap().margin, -5);
    assert_eq!(refusal(&answered, Edit::Answer("q".into(), Roll::Total(11))), Refusal::RemovedMeanwhile);
    assert_eq!(a(&answered.excerpt(&["a".into()])).asked, None);
}

#[test]
fn no_total_is_both_critical_and_a_fumble() {
    let fault = |change: fn(&mut Game)| HouseRules::default().edited(change).unwrap_err().cause;
    assert_eq!(fault(|rules| rules.checks[0].fumble.push(12)), ValidationError::CriticalAndFumble(12).into());
    assert_eq!(fault(|rules| rules.checks[1].critical.push(2)), ValidationError::ImpossibleTotal(2).into());
}

#[test]
fn removing_a_skill_or_an_attribute_says_what_uses_it() {
    let in_use = |what, by, whose: Option<&str>| {
        Err(Refusal::InUse { what: Name::stock(what), by: Name::stock(by), whose: whose.map(Name::stock) })
    };
    let without = |id: &str| revised(&ilona(), |rules| rules.skills.retain(|skill| skill.id.as_str() != id));
    assert_eq!(without("swords"), in_use("swords", "arming_sword", Some("ilona")));
    assert_eq!(without("dodge"), in_use("dodge", "ilona", None));
    assert!(without("polearms").is_ok());
    let blind = revised(&ilona(), |rules| rules.attributes.retain(|one| one.id.as_str() != Attribute::PERCEPTION));
    assert_eq!(blind, in_use("perception", "bows", None));

    let enemy = catalogue::quick_enemy(
        Name::own("Rat"),
        stock_body("humanoid"),
        3,
        None,
        Some(HouseRules::default().sample_weapons()[0].modes[0].clone()),
        &HouseRules::default(),
    );
    let world = world_of(vec![catalogue::rated(enemy, Some(4), None)]);
    assert_eq!(Err(refusal(&world, Edit::DropSkill("attack".into()))), in_use("attack", "weapon", None));
}

#[test]
fn a_preset_leaves_skills_the_attack_roll_and_the_order_of_turns_be() {
    let own = standard_but(|game| {
        game.attack.roll = AttackRoll::Rolled;
        game.skills.pop();
        game.turns.initiative = "1d20".parse().unwrap();
        game.turns.initiative_when = InitiativeWhen::EachRound;
        game.turns.ties = Ties::TieBreak;
    });
    assert_eq!(Preset::Standard.over(&own).unwrap(), own);
}
