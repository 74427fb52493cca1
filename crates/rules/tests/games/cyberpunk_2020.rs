use crate::support::*;
use gambeson_rules::dice::Roll;
use gambeson_rules::play::*;
use gambeson_rules::*;

fn someone() -> Someone {
    Someone::of(&game("cyberpunk-2020"))
}

/// With a rating of 12.
fn shooter() -> Someone {
    someone().with("reflexes", 8).skilled("automatics", 4).holding("machine_pistol")
}

#[test]
fn nine_attributes_and_encumbrance_off_reflexes() {
    let rules = someone().rules;
    assert_eq!(attributes(&rules), "intelligence reflexes technique cool attractiveness luck move body empathy");
    assert_eq!([rules.attribute_range[0], rules.attribute_range[2]], [2, 10]);
    let laden = someone().with("reflexes", 9).holding("armored_coat").holding("plate_carrier");
    assert_eq!(laden.in_play(["reflexes", "move"]), [6, 6]);
}

#[test]
fn the_track_of_wounds_lowers_attributes() {
    let sound = someone().with("reflexes", 9).with("intelligence", 7).with("cool", 5);
    assert_eq!((sound.left("hit_points"), sound.rules.pools[0].boxes), (40, 4));
    let after = |wounds| sound.clone().hurt(wounds).in_play(["reflexes", "intelligence", "cool"]);
    assert_eq!([4, 5, 8, 9, 12, 13].map(after), [[9, 7, 5], [7, 7, 5], [7, 7, 5], [5, 4, 3], [5, 4, 3], [3, 3, 2]]);
}

#[test]
fn a_failed_stun_save_puts_one_out_until_a_later_one_succeeds() {
    let mut duel = Duel::against(&someone().with("body", 7));
    assert_eq!(duel.wound("torso", 11).harm.wounds, 9);
    assert_eq!((duel.b().due().as_str(), duel.would_save([5, 6])), ("stun_save -2", [true, false]));
    duel.save(6);
    assert!(duel.b().is_down());
    duel.next_round();
    assert!(!duel.save(10) && duel.b().is_down());
    duel.next_round();
    assert!(duel.save(5) && !duel.b().is_down());
    duel.next_round();
    assert_eq!(duel.b().due(), "");
}

#[test]
fn a_death_save_is_due_each_turn_while_mortal() {
    let mut duel = Duel::against(&someone().with("body", 7));
    duel.wound("torso", 19);
    assert_eq!(duel.b().due(), "stun_save -4, death_save -1");
    assert!(duel.save(3) && duel.save(6));
    duel.next_round();
    assert_eq!(duel.b().due(), "death_save -1");
    assert!(!duel.save(7) && duel.b().is_in("dead") && duel.b().is_down());
    duel.next_round();
    assert_eq!(duel.b().due(), "");
}

#[test]
fn the_bonus_by_hand_follows_body() {
    let bonus = |body| someone().with("body", body).derived("damage_bonus");
    assert_eq!([2, 3, 4, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15].map(bonus), [-2, -1, -1, 0, 0, 1, 1, 2, 4, 4, 6, 6, 8]);
    let duel = Duel::new(&someone().with("body", 10).holding("knife"), &someone().with("body", 2));
    assert_eq!(duel.wounds(strike("knife").rolls(9, 2).throws("torso", &[3])), 5);
}

#[test]
fn a_check_explodes_and_a_one_fumbles() {
    let one = someone().with("reflexes", 8).skilled("stealth", 6);
    let grades =
        |difficulty, rolls: [i32; 3]| rolls.map(|roll| one.check("stealth", Some(difficulty)).alone(roll).grade());
    assert_eq!(grades(20, [5, 6, 13]), [Grade::Failure, Grade::Success, Grade::Critical]);
    assert_eq!(grades(10, [1, 2, 9]), [Grade::Fumble, Grade::Success, Grade::Success]);
}

#[test]
fn by_hand_the_defender_rolls_and_wins_a_tie() {
    let duel = Duel::new(&someone().holding("knife"), &someone());
    assert!(duel.result(strike("knife").roll(5)).awaits_parry());
    assert_eq!([5, 6].map(|roll| duel.verdict(strike("knife").rolls(roll, 5))), [Verdict::Miss, Verdict::Hit]);
}

#[test]
fn a_shot_needs_more_with_range_and_deals_its_most_at_a_yard() {
    let duel = Duel::new(&shooter(), &someone().with("body", 2));
    let wanted = [(1, 10), (30, 15), (60, 20), (120, 25), (240, 30)].map(|(yards, needs)| (yards, 0, Some(needs)));
    assert_eq!(duel.ranges("machine_pistol"), wanted);
    let shot = || strike("machine_pistol").throws("torso", &[1, 1]);
    assert_eq!([2, 3].map(|roll| duel.verdict(shot().roll(roll))), [Verdict::Miss, Verdict::Hit]);
    assert_eq!(["close", "at_a_yard"].map(|band| duel.wounds(shot().roll(5).range(band))), [4, 14]);
}

#[test]
fn each_action_after_the_first_is_three_harder() {
    let mut duel = Duel::new(&shooter(), &someone());
    for bonus in [12, 9, 6] {
        assert_eq!(duel.attack(strike("machine_pistol")), bonus);
        duel.hit(strike("machine_pistol").roll(1));
    }
    duel.next_round();
    assert_eq!(duel.attack(strike("machine_pistol")), 12);
}

#[test]
fn a_burst_hits_up_to_three_times() {
    let mut duel = Duel::new(&shooter(), &someone().with("body", 2));
    let burst = || strike("machine_pistol").way("burst");
    assert_eq!(["at_a_yard", "close", "medium", "long"].map(|band| duel.attack(burst().range(band))), [12, 15, 15, 12]);
    let fired = burst().roll(5).deals("torso", 4).then("left_leg", 5).then("head", 6);
    assert_eq!(duel.refusal(fired.clone()), Refusal::NeedsHitRoll);
    let hits = duel.hit(fired.to_hit(|to_hit| to_hit.hit_roll = Some(Roll::Total(2))));
    assert_eq!(hits.iter().map(|hit| hit.harm.wounds).collect::<Vec<_>>(), [4, 5]);
    assert_eq!(duel.a().shots_in("machine_pistol"), 27);
}

#[test]
fn full_automatic_hits_once_for_each_point_of_margin() {
    let mut duel = Duel::new(&shooter(), &someone());
    let auto = || strike("machine_pistol").way("full_auto");
    assert_eq!(["close", "medium"].map(|band| duel.attack(auto().range(band))), [14, 10]);
    let ten = || auto().having("shots_fired", 10);
    assert_eq!([1, 2, 3, 6, 19].map(|roll| duel.outcome(ten().roll(roll)).hits), [0, 1, 1, 4, 10]);
    assert_eq!(duel.refusal(ten().roll(6).deals("torso", 3)), Refusal::WrongHits { hits: 4 });
    duel.hit(auto().roll(1));
    assert_eq!((duel.a().shots_in("machine_pistol"), duel.attack(auto())), (10, 12 + 1 - 3));
}

#[test]
fn locations_aiming_and_initiative_each_round() {
    assert_eq!(
        locations(&someone().sheet.body),
        "1 head -4, 2-4 torso -4, 5 right_arm -4, 6 left_arm -4, 7-8 right_leg -4, 9-10 left_leg -4"
    );
    let mut duel = Duel::new(&shooter(), &someone());
    assert_eq!((duel.attack(strike("machine_pistol").aimed("head")), duel.a().initiative(&[7])), (8, 15));
    (0..2).for_each(|_| duel.order(FightAction::Next));
    assert!(duel.fight().is_between_rounds());
}

#[test]
fn options_for_wear_cover_and_the_head() {
    let results = |rules: HouseRules| {
        let wall = Cover::new(Name::own("Wall"), 10, Hides::Parts(vec!["torso".into()]));
        let target = Someone::of(&rules).with("body", 6).holding("under_vest").edited(Edit::Covers(vec![wall]));
        let mut duel = Duel::against(&target);
        let protection = duel.wound("torso", 25).protection;
        [duel.b().sheet.armor_on(&"torso".into()), protection, duel.wound("head", 4).harm.wounds]
    };
    let set = |option, setting| results(with_option(&someone().rules, option, setting));
    assert_eq!(results(someone().rules), [9, 15, 6]);
    assert_eq!(set("armor_wears", Setting::Switch(false)), [10, 15, 6]);
    assert_eq!(set("cover_counts", Setting::Choice(Key::new("added"))), [9, 20, 6]);
    assert_eq!(set("head_doubles", Setting::Choice(Key::new("after_body"))), [9, 15, 4]);
}

#[test]
fn the_stun_save_of_a_further_wound_wakes_nobody() {
    let mut duel = Duel::against(&someone().with("body", 7));
    duel.wound("torso", 4);
    duel.wound("torso", 4);
    assert!(!duel.save(10));
    assert_eq!(duel.b().due(), "");
    duel.wound("torso", 4);
    assert!(duel.b().due().is_empty() && duel.b().is_down());
}
