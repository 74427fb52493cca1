use crate::support::*;
use gambeson_rules::play::*;
use gambeson_rules::*;

/// With 10 in every attribute.
fn someone() -> Someone {
    Someone::of(&game("gurps-4"))
}

fn fencer() -> Someone {
    someone().skilled("swords", 13).holding("short_sword")
}

/// With 14 at two yards.
fn gunner(rate: i32) -> Someone {
    let mut one = someone().skilled("guns", 14).holding("assault_rifle");
    one.sheet.weapons[0].modes[0].traits.set(Key::new("rate"), rate);
    one.sheet.weapons[0].magazine = Some(Magazine::full(60));
    one
}

fn wounded(target: Someone, part: &str, damage: u32) -> Duel {
    let mut duel = Duel::new(&fencer(), &target);
    duel.wound(part, damage);
    duel
}

#[test]
fn four_attributes_hit_points_and_turns_by_speed() {
    let rules = someone().rules;
    assert_eq!((attributes(&rules).as_str(), rules.average()), ("strength dexterity intelligence health", 10));
    assert_eq!(someone().with("strength", 13).left("hit_points"), 13);
    let first = |[dexterity, health]: [u32; 2]| {
        Duel::against(&someone().with("dexterity", dexterity).with("health", health)).first_with(&[]).to_owned()
    };
    assert_eq!([[10, 11], [11, 8], [11, 9], [9, 11]].map(first), ["b", "a", "b", "a"]);
    let duel = Duel::new(&fencer().with("strength", 20), &someone());
    assert_eq!(duel.wounds(strike("short_sword").rolls(10, 16).throws("torso", &[1])), 3, "the dice are typed whole");
}

#[test]
fn dodge_parry_and_block_with_a_shield_a_retreat_and_stun() {
    let defences = |target: &Someone| {
        let duel = Duel::new(&fencer(), target);
        ["dodge", "parry", "block", "dodge_and_retreat"].map(|with| duel.defence(strike("short_sword").met_by(with)))
    };
    let shielded = fencer().with("health", 14).skilled("shields", 14).holding("round_shield");
    assert_eq!(defences(&shielded), [9 + 2, 9 + 2, 10 + 2, 12 + 2]);
    assert_eq!(defences(&shielded.clone().holding("mail_shirt")), [10, 11, 12, 13]);
    assert_eq!(defences(&shielded.edited(Edit::Afflict(Affliction::Stun(1)))), [7, 7, 8, 10]);
}

#[test]
fn a_check_is_three_dice_under_the_rating() {
    use Grade::*;
    let grades = |level, rolls: [i32; 5]| {
        let one = someone().skilled("stealth", level);
        rolls.map(|roll| one.check("stealth", None).alone(roll).grade())
    };
    assert_eq!(grades(3, [3, 4, 5, 12, 13]), [Critical, Critical, Failure, Failure, Fumble]);
    assert_eq!(grades(14, [4, 5, 14, 15, 17]), [Critical, Success, Success, Failure, Fumble]);
    assert_eq!(grades(15, [5, 6, 16, 17, 18]), [Critical, Success, Failure, Fumble, Fumble]);
    assert_eq!(grades(16, [6, 7, 16, 17, 18]), [Critical, Success, Success, Failure, Fumble]);
    assert_eq!(grades(20, [6, 7, 16, 17, 18]), [Critical, Success, Success, Failure, Fumble]);
}

#[test]
fn a_defence_stops_all_but_a_critical_hit() {
    let duel = Duel::new(&fencer(), &someone());
    let verdicts =
        [(10, 8), (10, 9), (4, 3)].map(|(roll, dodge)| duel.verdict(strike("short_sword").rolls(roll, dodge)));
    assert_eq!(verdicts, [Verdict::Miss, Verdict::Hit, Verdict::Critical]);
}

#[test]
fn range_costs_one_more_at_each_step() {
    let steps = [2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100, 150, 200, 300, 500].into_iter().zip(0..);
    let wanted: Vec<_> = steps.map(|(yards, penalty): (u32, i32)| (yards, -penalty, None)).collect();
    assert_eq!(Duel::new(&gunner(10), &someone()).ranges("assault_rifle"), wanted);
}

#[test]
fn rapid_fire_hits_again_for_each_recoil_and_a_dodge_takes_hits_away() {
    let fire = || strike("assault_rifle").way("rapid").range("yards_2");
    let bonus = |rate| Duel::new(&gunner(rate), &someone()).attack(fire()) - 14;
    assert_eq!([4, 5, 8, 9, 13, 17, 24, 25, 49, 50].map(bonus), [0, 1, 1, 2, 3, 4, 4, 5, 5, 6]);
    let hits = |rate, roll, dodge| Duel::new(&gunner(rate), &someone()).outcome(fire().rolls(roll, dodge)).hits;
    assert_eq!([15, 14, 13, 12, 8, 6].map(|roll| hits(4, roll, 9)), [0, 1, 1, 2, 4, 4]);
    assert_eq!([8, 7, 5].map(|dodge| hits(4, 8, dodge)), [3, 2, 0]);

    let mut duel = Duel::new(&gunner(4), &someone());
    assert_eq!(duel.hit(fire().rolls(8, 7).deals("torso", 1).then("torso", 2)).len(), 2);
    assert_eq!((duel.a().shots_in("assault_rifle"), duel.b().left("hit_points")), (56, 7));
}

#[test]
fn shock_lasts_for_the_next_turn() {
    let shock =
        |strength, damage| wounded(someone().with("strength", strength), "torso", damage).b().in_play(["dexterity"]);
    assert_eq!([shock(10, 3), shock(10, 5), shock(19, 3), shock(20, 5), shock(30, 2)], [[7], [6], [7], [8], [10]]);
    let mut duel = wounded(fencer(), "torso", 1);
    duel.wound("torso", 2);
    assert_eq!(duel.defence(strike("short_sword").met_by("parry")), 9);
    duel.order(FightAction::Next);
    assert_eq!((duel.b().in_play(["intelligence", "health"]), duel.b().check("swords", None).bonus()), ([7, 10], 10));
    duel.next_round();
    assert_eq!(duel.b().in_play(["dexterity", "intelligence"]), [10, 10]);
}

#[test]
fn a_major_wound_is_a_check_of_health_by_the_part() {
    let due = |(part, damage)| wounded(someone(), part, damage).b().due();
    assert_eq!([("torso", 5), ("groin", 1), ("torso", 6)].map(due), ["", "", "major_wound 0"]);
    assert_eq!([("face", 6), ("vitals", 6), ("groin", 6), ("face", 1), ("vitals", 1)].map(due), ["major_wound -5"; 5]);
    assert_eq!(due(("skull", 4)), "major_wound -10");

    let mut duel = wounded(someone().with("health", 12), "torso", 6);
    assert_eq!(duel.would_save([12, 13]), [true, false]);
    duel.save(13);
    assert!(duel.b().is_in("dazed") && duel.b().sheet.effects.prone.is_some() && !duel.b().is_down());
    duel.next_round();
    assert!(duel.save(12) && !duel.b().is_in("dazed"));
}

#[test]
fn below_zero_one_checks_for_consciousness_each_turn_and_for_death_at_each_multiple() {
    let mut duel = wounded(someone(), "torso", 10);
    duel.save(10);
    for roll in [10, 11] {
        duel.next_round();
        assert_eq!(duel.b().due(), "consciousness_check 0");
        assert_eq!((duel.save(roll), duel.b().is_down()), (roll == 10, roll == 11));
    }
    duel.wound("torso", 10);
    assert_eq!(duel.b().due(), "death_check 0");
    assert!(!duel.save(11) && duel.b().is_in("killed"));
    assert_eq!([59, 60].map(|damage| wounded(someone(), "torso", damage).b().is_down()), [false, true]);
}

#[test]
fn reeling_halves_dodging_and_movement() {
    let values = |wounds| {
        let duel = Duel::new(
            &fencer(),
            &someone().with("health", 14).with("dexterity", 14).holding("mail_shirt").hurt(wounds),
        );
        (duel.defence(strike("short_sword")), duel.b().sheet.movement(&duel.b().rules))
    };
    assert_eq!([6, 7].map(values), [(9, Some(5)), (5, Some(3))]);
}

#[test]
fn locations_and_the_option_of_the_torso() {
    assert_eq!(
        locations(&someone().sheet.body),
        "3-4 skull -7, 5 face -5, 6-7 right_leg -2, 8 right_arm -2, 9-10 torso -0, 11 groin -3, 12 left_arm -2, \
         13-14 left_leg -2, 15 hand -4, 16 foot -4, 17-18 neck -5, vitals -3"
    );
    let location = |is_on| {
        let rules = with_option(&someone().rules, "unaimed_on_torso", Setting::Switch(is_on));
        let one = Someone { rules, ..fencer() };
        let number = Duel::new(&one, &one).outcome(strike("short_sword").rolls(10, 16)).location;
        number.map(|number| one.sheet.body.part_at(number).unwrap().id.to_string())
    };
    assert_eq!([false, true].map(location), [None, Some("torso".to_owned())]);
}
