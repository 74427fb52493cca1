use crate::support::*;
use gambeson_rules::hit::{Critical, DamageType};
use gambeson_rules::odds::{Curve, Lasts, Matchup};
use gambeson_rules::play::*;
use gambeson_rules::*;
use serde_json::json;

fn stabs(dice: &str, target: Character, rules: HouseRules) -> Matchup {
    let world: World = [(World::RULES.into(), Record::Rules(rules.into()))].into_iter().collect();
    let mode = Mode::new(dice.parse().unwrap(), Manner::new(DamageType::Stab, Delivery::Hand, false));
    Matchup::new(&world, None, mode, target.into())
}

fn in_plate(value: u32) -> Character {
    wearing(vec![Piece::new(
        "plate".into(),
        Name::own("Plate"),
        value,
        Material::Rigid,
        &stock_body("humanoid").part_ids(),
    )])
}

fn only(event: Critical) -> HouseRules {
    standard_but(|game| game.events[0].rows.iter_mut().for_each(|row| row.faces = (row.id == event).into()))
}

fn close(one: f64, other: f64) -> bool {
    (one - other).abs() < 1e-9
}

fn agree(estimate: &Curve, exact: &Curve) {
    let margin = estimate.margin().unwrap();
    assert!(margin <= 0.01 && exact.margin().is_none());
    assert!((1..=300).all(|blow| (estimate.down_after(blow) - exact.down_after(blow)).abs() <= 2.0 * margin));
    assert!((estimate.lasts().blows() - exact.lasts().blows()).abs() <= 2.0 * estimate.margin_of_blows().unwrap());
}

#[test]
fn one_blow_is_told_by_part_and_overall() {
    // On the torso 1 and 2 do nothing, 3 and 4 bruise, and 5 and 6 get through. It takes 16 blows in 36.
    let mut matchup = stabs("1d6", wearing(vec![piece("vest", 4, Material::Rigid, &["torso"])]), HouseRules::default());
    matchup.hit_chance = 0.5;
    let blow = matchup.one_blow().unwrap();
    let (lands, torso) = &blow.parts[1];
    assert!(close(*lands, 16.0 / 36.0) && close(torso.no_harm, 1.0 / 3.0) && close(torso.bruise, 1.0 / 3.0));
    assert_eq!(torso.damages, [(1, 1.0 / 6.0), (2, 1.0 / 6.0)]);
    let all = &blow.overall;
    assert!(close(all.miss, 0.5) && close(all.miss + all.no_harm + all.bruise + all.damage(), 1.0));
    assert!(close(all.mean(), 0.5 * (16.0 / 36.0 * 5.0 / 6.0 + 20.0 / 36.0 * 3.5)));
}

#[test]
fn a_critical_blow_draws_only_among_the_events_that_can_apply() {
    // With no weapon and no arrow, eight events are left. The gap and the vital gap deal 3, and the vital hit 1.
    let mut matchup = stabs("3", in_plate(10), HouseRules::default());
    matchup.critical_chance = 0.4;
    let all = matchup.one_blow().unwrap().overall;
    assert!(close(all.no_harm, 1.0 - 0.4 * 3.0 / 8.0) && close(all.mean(), 0.4 * 7.0 / 8.0), "{all:?}");
}

#[test]
fn the_attacker_adds_a_bonus_by_hand_and_none_by_bow() {
    let ilona = World::sample().character(&World::SAMPLE.into()).unwrap().clone();
    let mean = |mode: &Mode| {
        Matchup::new(&World::default(), Some(ilona.clone()), mode.clone(), person().into())
            .one_blow()
            .unwrap()
            .overall
            .mean()
    };
    let bow = ilona.weapons[1].ways(&HouseRules::default());
    assert!(close(mean(&ilona.weapons[0].modes[0]), 9.0) && close(mean(&bow[0]), 7.0) && close(mean(&bow[1]), 3.75));
}

#[test]
fn a_sheet_gives_the_same_curve_as_the_question_format() {
    let curve =
        reckon(&stabs("2d6", wearing(vec![piece("vest", 6, Material::Rigid, &["torso"])]), HouseRules::default()));
    let parts = json!({"torso": {"armor": [{"value": 6, "material": "rigid"}]}});
    let target = json!({"hp": 16, "critical_hp": 10, "parts": parts});
    let answer =
        ask(&json!({"ask": "odds", "blows": 9, "blow": {"dice": "2d6", "type": "stab"}, "target": target})).unwrap();
    assert!(
        (1..=9).all(|blow| close(curve.down_after(blow), answer["down_after"][blow as usize - 1].as_f64().unwrap()))
    );
}

#[test]
fn misses_stretch_the_curve() {
    let mut matchup = stabs("26", person(), HouseRules::default());
    matchup.hit_chance = 0.5;
    let curve = reckon(&matchup);
    assert!(close(curve.down_after(3), 0.875) && (curve.lasts().blows() - 2.0).abs() < 1e-4);
    assert_eq!((curve.blows_for(0.5), curve.blows_for(0.9)), (Some(1), Some(4)));
}

#[test]
fn playing_it_out_agrees_with_the_exact_result() {
    // A stun changes no blow, but calls for the estimate.
    let mut matchup = stabs("2d6+2", in_plate(5), only(Critical::new("stun")));
    matchup.hit_chance = 0.8;
    let exact = reckon(&matchup);
    matchup.critical_chance = 0.2;
    agree(&reckon(&matchup), &exact);
}

#[test]
fn vital_hits_and_blows_to_the_head_end_it_sooner() {
    let mut matchup = stabs("10", person(), only(Critical::new("vital")));
    matchup.critical_chance = 0.25;
    let vital = reckon(&matchup);
    // Over Health + 2, once doubled, is a knock-out. The head takes 2 blows in 36.
    let gritty = reckon(&stabs("9", person(), Preset::Gritty.over(&HouseRules::default()).unwrap()));
    for (curve, chance) in [(vital, 0.25), (gritty, 2.0 / 36.0)] {
        assert!((curve.down_after(1) - chance).abs() <= 2.0 * curve.margin().unwrap());
    }
}

#[test]
fn a_target_that_cannot_be_hurt_never_falls() {
    let lasts = |dice, target, rules, critical_chance| {
        let mut matchup = stabs(dice, target, rules);
        matchup.critical_chance = critical_chance;
        reckon_by(&matchup, Matchup::ROUGH).lasts()
    };
    let mut walled = in_plate(2);
    walled.covers.push(Cover::new(Name::own("Wall"), 30, Hides::WholeBody));
    assert_eq!(lasts("1d6", in_plate(12), HouseRules::default(), 0.0), Lasts::Forever);
    assert_eq!(lasts("1d6", walled, HouseRules::default(), 1.0), Lasts::Forever);
    assert_eq!(lasts("1d6", in_plate(12), only(Critical::new("stun")), 1.0), Lasts::Forever);
    // The plate is chipped away.
    assert!(matches!(lasts("30", in_plate(60), only(Critical::new("damaged_armor")), 1.0), Lasts::Blows(..40.0)));
    // One throw in 216 bruises.
    assert!(matches!(lasts("3d6", in_plate(34), HouseRules::default(), 0.0), Lasts::Over(299.0..)));
}

#[test]
fn dice_with_too_many_results_are_refused_at_the_first_step() {
    let matchup = stabs("9d1000", person(), HouseRules::default());
    let mut reckoning = matchup.reckoning(Matchup::FINE);
    reckoning.advance();
    assert!(
        reckoning.is_done() && reckoning.curve().unwrap().lasts() == Lasts::Unknown && matchup.one_blow().is_none()
    );
}

#[test]
fn the_shield_belongs_where_the_armor_is_not() {
    let mut target = wearing(vec![piece("plate", 30, Material::Rigid, &["torso", "head", "left_arm", "right_arm"])]);
    target.shields.push(Shield::new("shield".into(), Name::own("Shield"), 8, 2));
    let matchup = stabs("2d6", target, HouseRules::default());
    let lasts = |parts: &Vec<Id>| reckon(&matchup.guarding(parts)).lasts().blows();
    let best = matchup.guards().into_iter().max_by(|one, other| lasts(one).total_cmp(&lasts(other)));
    assert_eq!((matchup.guards().len(), best), (15, Some(ids(&["right_leg", "left_leg"]))));
}

#[test]
fn a_body_of_many_parts_gets_a_short_list_with_its_likeliest_parts() {
    let part =
        |number: u32| Part::new(number.to_string().as_str().into(), Name::own("Coil"), PartKind::Limb, vec![number]);
    let mut target = Character::new(
        Name::own("Worm"),
        Body::new(Name::own("Worm"), "2d20".parse().unwrap(), (2..=40).map(part).collect()),
    );
    target.shields.push(Shield::new("shield".into(), Name::own("Shield"), 8, 5));
    let guards = stabs("2d6", target, HouseRules::default()).guards();
    assert!(guards.len() == 20 && guards.contains(&ids(&["19", "20", "21", "22", "23"])));
}

#[test]
fn a_target_that_is_down_already_says_so() {
    let mut target = person();
    target.damage = damage_of(16, 0, 10);
    let curve = reckon(&stabs("1d6", target, HouseRules::default()));
    assert_eq!((curve.lasts(), curve.down_after(0)), (Lasts::AlreadyDown, 1.0));
}

#[test]
fn a_percentage_may_have_decimals() {
    for (text, chance) in [("5", 0.05), ("2.8", 0.028), (" 58,3 %", 0.583), (".5", 0.005), ("100", 1.0)] {
        assert!(close(limits::percentage(text).unwrap(), chance), "{text}");
    }
    for text in ["", ".", "100.1", "-0.5", "1.2.3", "1e1"] {
        assert!(limits::percentage(text).is_err(), "{text}");
    }
}
