use crate::support::*;
use gambeson_rules::hit::Critical;
use gambeson_rules::play::*;
use gambeson_rules::*;

/// With 5 points on the head, and no damage bonus.
fn someone() -> Someone {
    Someone::of(&game("mythras"))
}

fn fighter(weapon: &str) -> Someone {
    someone().skilled("combat_style", 60).skilled("endurance", 70).holding(weapon)
}

/// An attack roll of 40 that is not parried.
fn wounded(part: &str, damage: u32) -> Duel {
    let mut duel = Duel::new(&fighter("mace"), &fighter("mace"));
    duel.hit(strike("mace").roll(40).met_by("no_defence").deals(part, damage));
    duel
}

#[test]
fn seven_attributes_and_six_grades_of_difficulty() {
    let one = someone().skilled("stealth", 60);
    assert_eq!(attributes(&one.rules), "strength constitution size dexterity intelligence power charisma");
    assert_eq!(one.rules.attribute_range[2], 18);
    let needed = |(_, grade): &(Key, u32)| one.check("stealth", Some(*grade)).alone(50).margin + 50;
    assert_eq!(one.rules.check().difficulties.iter().map(needed).collect::<Vec<_>>(), [120, 90, 60, 40, 30, 12]);
}

#[test]
fn each_part_has_its_own_points() {
    let parts = ["head", "right_leg", "left_leg", "abdomen", "chest", "right_arm", "left_arm"];
    let points = |one: Someone| parts.map(|part| one.left_on(part, "hit_points"));
    assert_eq!(points(someone().with("constitution", 13).with("size", 13)), [6, 6, 6, 7, 8, 5, 5]);
    assert_eq!(points(someone().with("constitution", 2).with("size", 3)), [1, 1, 1, 2, 3, 1, 1]);
    assert_eq!(points(wounded("left_leg", 7).b()), [5, 5, -2, 6, 7, 4, 4]);
}

#[test]
fn a_serious_wound_bars_attacks_for_up_to_three_turns() {
    let mut duel = wounded("chest", 7);
    assert_eq!(duel.b().due(), "winded 0, against_serious 0");
    duel.save(2);
    assert!(duel.save(50) && !duel.b().is_down());
    let attack = Attack { attacker: Some("b".into()), ..strike("mace").attack };
    for allowed in [Err(Forbidden::Barred.into()), Err(Forbidden::Barred.into()), Ok(())] {
        duel.order(FightAction::Next);
        assert_eq!(duel.0.permit(&"b".into(), Some(&attack), false), allowed);
        duel.next_round();
    }
}

#[test]
fn endurance_must_beat_the_attack_roll_or_a_limb_is_disabled_and_elsewhere_one_is_out() {
    for (part, state) in [("left_arm", "disabled"), ("chest", "knocked_out")] {
        let mut duel = wounded(part, 7);
        duel.save(1);
        assert_eq!(duel.would_save([7, 8, 39, 41, 70, 71]), [true, false, false, true, true, false]);
        duel.save(71);
        assert!(duel.b().is_in(state));
        assert_eq!(duel.b().is_down(), part == "chest");
    }
}

#[test]
fn a_major_wound_puts_down_and_may_knock_out_or_kill() {
    for (part, damage, state) in [("left_arm", 8, "knocked_out"), ("chest", 14, "dead")] {
        let mut duel = wounded(part, damage);
        assert!(duel.b().is_down() && duel.b().due() == "against_major 0" && !duel.b().is_in(state));
        duel.save(71);
        assert!(duel.b().is_in(state));
    }
}

#[test]
fn the_damage_bonus_is_dice() {
    let bonus = |sum: u32| {
        let one = someone().with("strength", sum - 2).with("size", 2);
        one.sheet.derived_dice(Derived::DamageBonus, &one.rules).unwrap().to_string().replace('−', "-")
    };
    let steps = [5, 6, 15, 20, 21, 25, 26, 35, 40, 45, 50, 51, 60, 61, 70].map(bonus);
    assert_eq!(steps.join(" "), "-1d8 -1d6 -1d4 -1d2 0 0 1d2 1d4 1d6 1d8 1d10 1d12 1d12 2d6 2d6");
    for (strength, wounds) in [(4, 2), (18, 6)] {
        let duel = Duel::new(&fighter("mace").with("strength", strength), &someone());
        assert_eq!(duel.wounds(strike("mace").roll(40).throws("chest", &[4, 2])), wounds);
    }
}

#[test]
fn a_check_is_a_percentage() {
    use Grade::*;
    let grades = |level, rolls: [i32; 4]| {
        let one = someone().skilled("stealth", level);
        rolls.map(|roll| one.check("stealth", None).alone(roll).grade())
    };
    assert_eq!(grades(61, [7, 8, 61, 62]), [Critical, Success, Success, Failure]);
    assert_eq!(grades(2, [1, 5, 6, 98]), [Critical, Success, Failure, Failure]);
    assert_eq!(grades(100, [95, 96, 99, 100]), [Success, Failure, Fumble, Fumble]);
    assert_eq!(grades(101, [95, 96, 99, 100]), [Success, Failure, Failure, Fumble]);
}

#[test]
fn a_parry_stops_all_half_or_nothing_by_size() {
    let wounds = |weapon, defender: &Someone, parry| {
        Duel::new(&fighter(weapon), defender).wounds(strike(weapon).rolls(40, parry).deals("chest", 6))
    };
    let weapons = ["dagger", "mace", "halberd", "greatsword"];
    assert_eq!(weapons.map(|weapon| wounds(weapon, &fighter("mace"), 60)), [0, 0, 3, 6]);
    assert_eq!(weapons.map(|weapon| wounds(weapon, &fighter("dagger").holding("round_shield"), 60)), [0, 0, 0, 3]);
    assert_eq!(wounds("dagger", &fighter("mace"), 61), 6);
}

#[test]
fn a_side_that_succeeds_wins_an_effect_for_each_grade_ahead() {
    let duel = Duel::new(&fighter("mace"), &fighter("mace"));
    let effects = |strike| {
        let lines = duel.outcome(strike).lines;
        let count = |say: &str, name: &str| {
            lines.iter().find(|said| said.say.as_str() == say).map_or(0, |said| *said.values.get(name).unwrap())
        };
        [count("attacker_effects", "ahead"), count("defender_effects", "behind")]
    };
    let won = [(40, 40), (40, 80), (3, 40), (3, 80), (3, 100), (80, 40), (100, 3), (80, 100)]
        .map(|(roll, parry)| effects(strike("mace").rolls(roll, parry)));
    assert_eq!(won, [[0, 0], [1, 0], [1, 0], [2, 0], [3, 0], [0, 1], [0, 3], [0, 0]]);
    assert_eq!(effects(strike("mace").roll(40).met_by("no_defence")), [1, 0]);
}

#[test]
fn a_critical_roll_may_bypass_armor_or_raise_one_die() {
    let duel = Duel::new(&fighter("greatsword"), &someone().holding("scale_coat"));
    let blow = || strike("greatsword").roll(3).throws("chest", &[2, 5]);
    let with = |event| duel.wounds(blow().and(|strike| strike.attack.critical = Some(Critical::new(event))));
    assert_eq!((duel.wounds(blow()), with("bypass"), with("maximised")), (3, 7, 9));
    assert_eq!(duel.wounds(blow().having("bypass", 1).having("maximised", 1)), 13);
}

#[test]
fn two_action_points_a_round_pay_for_attacks_and_parries() {
    let mut duel = Duel::new(&fighter("mace"), &fighter("mace"));
    let points = |duel: &Duel| [duel.a(), duel.b()].map(|one| one.sheet.action_points(&one.rules));
    duel.hit(strike("mace").rolls(40, 40).deals("chest", 1));
    assert_eq!(points(&duel), [1, 1]);
    duel.hit(strike("mace").roll(40).met_by("no_defence").deals("chest", 1));
    assert_eq!(duel.refusal(strike("mace").rolls(80, 80)), Forbidden::TooFewPoints.into());
    duel.order(FightAction::Next);
    assert_eq!(points(&duel), [0, 1]);
    duel.next_round();
    assert_eq!(points(&duel), [2, 2]);
}

#[test]
fn locations_and_initiative() {
    assert_eq!(
        locations(&someone().sheet.body).replace(" -0", ""),
        "1-3 right_leg, 4-6 left_leg, 7-9 abdomen, 10-12 chest, 13-15 right_arm, 16-18 left_arm, 19-20 head"
    );
    let one = someone().with("dexterity", 14);
    assert_eq!([one.clone(), one.holding("helm").holding("gambeson")].map(|one| one.initiative(&[4])), [17, 12]);
}
