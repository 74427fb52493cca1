use crate::support::*;
use gambeson_rules::play::*;
use gambeson_rules::*;

/// With 35 hit points.
fn someone() -> Someone {
    Someone::of(&game("cyberpunk-red"))
}

/// With a rating of 10.
fn shooter(weapon: &str) -> Someone {
    let skilled = ["handguns", "automatics", "rifles"].into_iter().fold(someone(), |one, skill| one.skilled(skill, 5));
    skilled.holding(weapon)
}

#[test]
fn ten_attributes_the_worst_penalty_and_hit_points() {
    let rules = someone().rules;
    assert_eq!(attributes(&rules), "intelligence reflexes dexterity technique cool will luck move body empathy");
    assert_eq!([rules.attribute_range[0], rules.attribute_range[2]], [2, 8]);
    let laden = someone().holding("armored_coat").holding("plate_carrier");
    assert_eq!(laden.in_play(["reflexes", "dexterity", "move", "body"]), [2, 2, 2, 5]);
    assert_eq!([5, 6, 7].map(|body| someone().with("body", body).left("hit_points")), [35, 40, 40]);
}

#[test]
fn wounds_lower_every_check_and_at_last_movement() {
    let after = |wounds| {
        let one = someone().with("move", 8).holding("knife").hurt(wounds);
        let duel = Duel::new(&one, &one);
        let bonuses = [one.check("stealth", None).bonus(), duel.attack(strike("knife")), duel.defence(strike("knife"))];
        (bonuses, one.in_play(["move"]))
    };
    assert_eq!([17, 18, 35].map(after), [([5; 3], [8]), ([3; 3], [8]), ([1; 3], [2])]);
}

#[test]
fn a_death_save_grows_harder_with_each_save_and_hit() {
    let mut duel = Duel::against(&someone().with("body", 7));
    duel.wound("body", 99);
    assert!(!duel.b().is_down() && duel.b().due().is_empty());
    duel.next_round();
    assert_eq!(duel.would_save([6, 7]), [true, false]);
    duel.save(6);
    duel.wound("body", 1);
    duel.next_round();
    assert_eq!((duel.b().due().as_str(), duel.would_save([4, 5])), ("death_save -2", [true, false]));
    duel.save(5);
    assert!(duel.b().is_down());

    let mut giant = Duel::against(&someone().with("body", 14).hurt(99));
    giant.next_round();
    assert_eq!(giant.would_save([9, 10]), [true, false]);
}

#[test]
fn a_check_beats_the_difficulty_with_one_more_die_at_either_end() {
    let one = someone().skilled("stealth", 3);
    let check = one.check("stealth", Some(13));
    assert_eq!([&[10, 10][..], &[1, 4], &[1, 10]].map(|faces| check.kind.dice.total(faces)), [20, -3, -9].map(Some));
    let grades = [-3, 5, 6, 11].map(|roll| check.alone(roll).grade());
    assert_eq!(grades, [Grade::Fumble, Grade::Failure, Grade::Success, Grade::Critical]);
    let duel = Duel::new(&someone().holding("knife"), &someone());
    assert_eq!([5, 6].map(|roll| duel.verdict(strike("knife").rolls(roll, 5))), [Verdict::Miss, Verdict::Hit]);
}

#[test]
fn a_weapon_lists_its_difficulties_and_its_attacks_a_turn() {
    let wanted = [(6, 13), (12, 15), (25, 19), (50, 24), (100, 29)].map(|(yards, beats)| (yards, 0, Some(beats)));
    for (weapon, attacks) in [("service_pistol", 2), ("hand_cannon", 1)] {
        let mut duel = Duel::new(&shooter(weapon), &someone());
        assert_eq!(duel.ranges(weapon), wanted);
        assert_eq!([5, 6].map(|roll| duel.verdict(strike(weapon).roll(roll))), [Verdict::Miss, Verdict::Hit]);
        (0..attacks).for_each(|_| _ = duel.hit(strike(weapon).roll(2)));
        assert_eq!(duel.refusal(strike(weapon).roll(2)), Forbidden::Barred.into());
        duel.next_round();
        assert_eq!(duel.wounds(strike(weapon).roll(6).deals("body", 7)), 7);
    }
}

#[test]
fn from_reflexes_eight_one_may_dodge_a_shot() {
    let at = |reflexes| Duel::new(&shooter("hand_cannon"), &someone().with("reflexes", reflexes).skilled("dodge", 6));
    let shot = || strike("hand_cannon").rolls(6, 5);
    assert_eq!([7, 8].map(|reflexes| at(reflexes).verdict(shot())), [Verdict::Hit, Verdict::Miss]);
    assert_eq!(at(8).verdict(shot().met_by("no_defence")), Verdict::Hit);
}

#[test]
fn a_shield_is_cover_and_takes_whole_blows_until_it_breaks() {
    let rules = someone().rules;
    let kind = rules.covers.iter().find(|cover| cover.name == Name::stock("riot_shield")).unwrap();
    let shield = Cover::new(kind.name.clone(), kind.value, Hides::Parts(vec!["body".into()]));
    let mut duel = Duel::against(&someone().edited(Edit::Covers(vec![shield])));
    assert_eq!([6, 20, 20].map(|damage| duel.wound("body", damage).harm.wounds), [0, 0, 20]);
}

#[test]
fn automatic_fire_multiplies_two_dice_by_the_margin() {
    for (weapon, beats, most) in [("machine_pistol", 14, 3), ("assault_rifle", 16, 4)] {
        let mut duel = Duel::new(&shooter(weapon), &someone());
        let fire = |margin: i32| strike(weapon).way("autofire").roll(beats - 10 + margin).throws("body", &[2, 3]);
        assert_eq!([0, 1, 2, 7].map(|margin| duel.wounds(fire(margin))), [0, 5, 10, 5 * most]);
        for left in [20, 10] {
            duel.hit(fire(0));
            assert_eq!(duel.a().shots_in(weapon), left);
            duel.next_round();
        }
        duel.hit(strike(weapon).roll(2));
        duel.next_round();
        assert_eq!(duel.refusal(fire(1)), Forbidden::Barred.into());
    }
}

#[test]
fn two_sixes_on_the_damage_dice_are_a_critical_injury() {
    let duel = Duel::new(&shooter("service_pistol"), &someone());
    let shot = || strike("service_pistol").roll(9);
    assert_eq!([[6, 5, 2], [6, 6, 1]].map(|faces| duel.wounds(shot().throws("body", &faces))), [13, 18]);
    assert_eq!(duel.wounds(shot().deals("body", 13).having("sixes", 2)), 18);
}

#[test]
fn every_hit_lands_on_the_body_unless_it_is_aimed() {
    let one = someone().with("reflexes", 7).with("move", 6);
    assert_eq!(locations(&one.sheet.body), "1 body -0, head -8, leg -8, held_thing -8");
    assert_eq!(one.sheet.body.fixed_part().unwrap().id.as_str(), "body");
    assert_eq!((one.initiative(&[4]), one.sheet.movement(&one.rules)), (11, Some(12)));

    let mut duel = Duel::new(&shooter("hand_cannon"), &someone().holding("knife"));
    assert_eq!(duel.attack(strike("hand_cannon").aimed("head")), 2);
    duel.hit(strike("hand_cannon").roll(14).deals("body", 4).aimed("held_thing"));
    assert_eq!(duel.b().sheet.weapon_in_hand(), None);
}
