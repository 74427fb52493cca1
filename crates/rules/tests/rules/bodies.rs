//! The group's bodies reach everyone, and nobody's own is replaced unasked.

use crate::support::*;
use gambeson_rules::play::Edited;
use gambeson_rules::play::*;
use gambeson_rules::*;
use std::rc::Rc;

fn edited() -> Body {
    let mut body = stock_body("humanoid");
    body.parts[0].multiplier = 3;
    body
}

fn dice(rules: &HouseRules) -> Vec<String> {
    rules.bodies.iter().map(|body| body.dice.spelled("d")).collect()
}

#[test]
fn a_changed_body_reaches_characters_templates_and_samples_but_asks_about_a_body_of_ones_own() {
    let before = world_of(vec![person(), Character::new(Name::own("Bea"), edited())]);
    let before = act(&before, Action::MakeTemplate { original: "a".into(), id: "t".into() });
    let rules = Rc::new(standard_but(on_a_d10));
    let outdated_bodies = act(&before, house_rules(Rc::clone(&rules))).outdated_bodies(before.rules());
    let told: Vec<_> = outdated_bodies.iter().map(|one| (one.id.as_str(), one.is_own, one.is_template)).collect();
    assert_eq!(told, [("a", false, false), ("b", true, false), ("t", false, true)]);

    let step = Action::Together(vec![house_rules(Rc::clone(&rules)), Action::Refit(ids(&["a", "t"]))]);
    let after = act(&act(&before, step), catalogue::sample_fight(&"f".into(), &rules));
    assert_eq!(after.outdated_bodies(&rules).iter().map(|one| one.id.as_str()).collect::<Vec<_>>(), ["b"]);
}

#[test]
fn a_held_stranger_keeps_their_armor_when_the_holder_changes_body() {
    let plate = Some(hit::Armor::new(14, Material::Rigid));
    let cover = Cover::stranger(&HouseRules::default(), plate, &stock_body("humanoid"), Hides::WholeBody);
    let holding = edit(&world_of(vec![person()]), Edit::TakeCover { cover, place: 0, instead_of: None });
    let changed = edit(&holding, Edit::Body(stock_body("four_legged"), Vec::new()));
    let on_a_leg = |world: &World| {
        let leg = a(world).body.parts.last().unwrap().id.as_str();
        impact(world, &blow(30, hit::DamageType::Cut, leg)).protection
    };
    assert_eq!([on_a_leg(&holding), on_a_leg(&changed)], [19, 19]);
}

#[test]
fn a_renamed_humanoid_follows_the_presets_and_gets_no_twin() {
    let own = standard_but(|game| {
        game.bodies[0].name = Name::own("Folk");
        game.bodies[0] = game.bodies[0].clone().with_id(stock_body("humanoid").id());
    });
    let gritty = Preset::Gritty.over(&own.edited(on_a_d10).unwrap()).unwrap();
    assert_eq!(dice(&gritty), ["1d10", "2d6", "2d6", "1d6"]);
    assert_eq!(person().under(&gritty).body.name, Name::own("Folk"));
    assert_eq!(Preset::Standard.over(&Preset::Gritty.over(&own).unwrap()).unwrap(), own);
}

#[test]
fn no_preset_replaces_an_edited_humanoid() {
    for own in [standard_but(|game| game.bodies[0] = edited()), standard_but(on_a_d10)] {
        assert!(Preset::ALL.iter().all(|preset| preset.over(&own).unwrap().bodies == own.bodies));
    }
}

#[test]
fn an_attribute_that_a_formula_uses_cannot_be_removed() {
    let lucky = standard_but(|game| game.attributes.push(Attribute::new("x1".into(), Name::own("Luck"))));
    let mut anna = person();
    anna.formulas.insert(Derived::HitPoints, dice::Formula::parse("Luck + 9", &lucky.attributes).unwrap());
    let lucky = Rc::new(lucky);
    let removal = Action::ReviseRules(Edited::new(Rc::clone(&lucky), Rc::default()));
    let with = |character| act(&world_of(vec![character]), house_rules(Rc::clone(&lucky))).apply(&removal);
    let refusal = Refusal::AttributeInUse {
        attribute: Name::own("Luck"),
        derived: Derived::HitPoints,
        who: Some(Name::own("Anna")),
    };
    assert_eq!(with(anna), Err(refusal));
    assert!(with(person()).is_ok());
}

#[test]
fn many_large_dice_have_the_chances_that_adding_them_one_by_one_gives() {
    let chances = |text: &str| text.parse::<dice::Dice>().unwrap().chances().unwrap();
    let (at_once, one_by_one) = (chances("30d20"), chances(&["1d20"; 30].join("+")));
    assert_eq!(at_once.len(), one_by_one.len());
    for ((result, chance), (other, wanted)) in at_once.into_iter().zip(one_by_one) {
        assert!(result == other && (chance / wanted - 1.0).abs() < 1e-9, "{result}: {chance} is not {wanted}");
    }
    let quotients = chances("(1d400*1d400)/200");
    assert!(quotients.is_sorted_by_key(|(result, _)| *result) && quotients.len() <= 801);
    assert!((quotients.iter().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-9);
}
