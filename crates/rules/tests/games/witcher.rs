use crate::support::*;
use gambeson_rules::play::*;
use gambeson_rules::*;

/// With 30 hit points, and 6 in every attribute.
fn someone() -> Someone {
    Someone::of(&game("witcher"))
}

/// With a rating of 10.
fn fencer() -> Someone {
    someone().skilled("swords", 4).holding("short_sword")
}

#[test]
fn nine_attributes_and_what_body_and_will_give() {
    let rules = someone().rules;
    assert_eq!(attributes(&rules), "intelligence reflexes dexterity body speed empathy craft will luck");
    assert_eq!([rules.attribute_range[0], rules.attribute_range[2]], [1, 10]);
    assert_eq!(someone().holding("plate_harness").in_play(["reflexes", "dexterity", "speed"]), [3, 3, 6]);
    let values = |body| {
        let one = someone().with("body", body).with("will", 10);
        [one.left("hit_points"), one.left("stamina"), one.derived("stun_number")]
    };
    assert_eq!([5, 14].map(values), [[35, 35, 7], [60, 60, 10]]);
}

#[test]
fn a_failed_stun_save_puts_one_down_until_a_later_one_succeeds() {
    let mut duel = Duel::new(&fencer(), &someone());
    assert_eq!(duel.hit(strike("short_sword").rolls(8, 5).deals("torso", 2))[0].harm.wounds, 5);
    assert_eq!((duel.b().due().as_str(), duel.would_save([5, 6])), ("stun_save 0", [true, false]));
    assert!(!duel.save(6) && duel.b().is_down());
    duel.next_round();
    assert!(duel.save(5) && !duel.b().is_down());
}

#[test]
fn wounded_halves_four_attributes_and_dying_leaves_a_third_of_all() {
    let all = ["reflexes", "dexterity", "intelligence", "will", "body", "speed", "empathy", "craft", "luck"];
    let after = |wounds| someone().hurt(wounds).in_play(all);
    assert_eq!([24, 25, 30].map(after), [[6; 9], [3, 3, 3, 3, 6, 6, 6, 6, 6], [2; 9]]);
}

#[test]
fn the_dying_save_each_round_at_one_less_and_a_failure_is_for_good() {
    let mut duel = Duel::against(&someone().hurt(31));
    for (due, highest) in [("stun_save 0", 5), ("stun_save -1", 4), ("stun_save -2", 3)] {
        duel.next_round();
        assert_eq!((duel.b().due().as_str(), duel.would_save([highest, highest + 1])), (due, [true, false]));
        duel.save(highest);
    }
    duel.next_round();
    duel.save(3);
    duel.next_round();
    assert!(duel.b().is_down() && duel.b().due().is_empty());
}

#[test]
fn the_bonus_by_hand_follows_body() {
    let bonus = |body| someone().with("body", body).derived("damage_bonus");
    assert_eq!([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13].map(bonus), [-4, -2, -2, 0, 0, 2, 2, 4, 4, 6, 6, 8]);
    let duel = Duel::new(&fencer().with("body", 9), &someone());
    assert_eq!(duel.wounds(strike("short_sword").rolls(5, 5).throws("torso", &[1, 1])), 7);
}

#[test]
fn a_check_explodes_both_ways_and_stops_at_zero() {
    let one = someone();
    let check = one.check("stealth", Some(12));
    assert_eq!([&[10, 10, 3], &[1, 10, 3]].map(|faces| check.kind.dice.total(faces)), [Some(23), Some(-12)]);
    let grades = [-3, 6, 7, 11].map(|roll| check.alone(roll).grade());
    assert_eq!(grades, [Grade::Fumble, Grade::Failure, Grade::Success, Grade::Critical]);
    assert_eq!(check.alone(-12).margin, -12);
    let duel = Duel::new(&fencer(), &someone());
    assert_eq!([6, 5].map(|parry| duel.verdict(strike("short_sword").rolls(2, parry))), [Verdict::Miss, Verdict::Hit]);
    assert_eq!(duel.outcome(strike("short_sword").rolls(2, -12)).traits.number(Traits::MARGIN), 12);
}

#[test]
fn a_fast_strike_is_two_blows_and_a_strong_one_is_one() {
    let duel = Duel::new(&fencer().holding("crossbow"), &someone());
    let blow = |way| strike("short_sword").way(way).rolls(6, 5).deals("torso", 4);
    assert_eq!(["fast", "strong"].map(|way| (duel.attack(blow(way)), duel.wounds(blow(way)))), [(10, 4), (7, 8)]);
    let then_fast = |ways: &[&'static str]| {
        let mut duel = duel.clone();
        duel.act(Action::Hit(ways.iter().map(|way| blow(way)).collect()));
        duel.attack(blow("fast"))
    };
    assert_eq!([&["fast"][..], &["fast", "fast"], &["strong"]].map(then_fast), [10, 7, 7]);
    let a = duel.a();
    assert!(strike("crossbow").attack.swing(Some(&a.sheet), &a.rules).unwrap().ways().is_empty());
}

#[test]
fn a_strong_strike_after_a_fast_blow_is_an_extra_action() {
    let mut duel = Duel::new(&fencer(), &someone());
    let miss = |way| strike("short_sword").way(way).rolls(2, 9);
    duel.hit(miss("fast"));
    assert_eq!(duel.attack(miss("strong")), 4);
    duel.hit(miss("strong"));
    assert_eq!((duel.a().left("stamina"), duel.refusal(miss("fast"))), (27, Forbidden::Barred.into()));
}

#[test]
fn a_defence_is_a_dodge_a_block_or_a_parry() {
    let defender = fencer().skilled("dodge", 2).skilled("melee_weapons", 3).holding("round_shield");
    let duel = Duel::new(&fencer().holding("crossbow"), &defender);
    let ratings =
        ["dodge", "block", "shield_block", "parry"].map(|with| duel.defence(strike("short_sword").met_by(with)));
    assert_eq!(ratings, [8, 10, 9, 7]);
    assert_eq!(duel.defence(strike("crossbow")), 9, "a sword blocks no bolt");
}

#[test]
fn further_defences_and_an_extra_action_cost_stamina() {
    let mut duel = Duel::new(&fencer(), &someone());
    let miss = || strike("short_sword").rolls(2, 9);
    for wanted in [(10, 30, 30), (10, 30, 29), (7, 27, 28), (7, 27, 27)] {
        let bonus = duel.attack(miss());
        duel.hit(miss());
        assert_eq!((bonus, duel.a().left("stamina"), duel.b().left("stamina")), wanted);
    }
    assert_eq!(duel.refusal(miss()), Forbidden::Barred.into());
    duel.next_round();
    duel.hit(miss());
    assert_eq!((duel.a().left("stamina"), duel.b().left("stamina")), (27, 27));
}

#[test]
fn range_and_the_option_of_resistance_before_armor() {
    let ranges = Duel::new(&someone().holding("crossbow"), &someone()).ranges("crossbow");
    assert_eq!(ranges, [(1, 5), (25, 0), (50, -2), (100, -4), (200, -6)].map(|(yards, by)| (yards, by, None)));
    let wounds = |is_first| {
        let rules = with_option(&someone().rules, "resistance_first", Setting::Switch(is_first));
        Duel::against(&Someone::of(&rules).holding("plate_harness")).wound("torso", 45).harm.wounds
    };
    assert_eq!([false, true].map(wounds), [12, 1]);
}

#[test]
fn locations_of_people_and_monsters_and_initiative() {
    assert_eq!(
        someone().rules.bodies.iter().map(locations).collect::<Vec<_>>(),
        [
            "1 head -6, 2-4 torso -1, 5 right_arm -3, 6 left_arm -3, 7-8 right_leg -2, 9-10 left_leg -2",
            "1 head -6, 2-5 torso -1, 6-7 right_limb -3, 8-9 left_limb -3, 10 tail -2",
        ]
    );
    assert_eq!(someone().with("reflexes", 9).initiative(&[4]), 13);
}

#[test]
fn the_stun_save_of_a_further_wound_wakes_nobody() {
    let mut duel = Duel::new(&fencer(), &someone());
    duel.hit(strike("short_sword").rolls(8, 5).deals("torso", 2));
    assert!(!duel.save(6));
    duel.hit(strike("short_sword").roll(9).deals("torso", 2));
    assert!(!duel.b().due().contains("stun_save") && duel.b().is_down());
}
