use crate::support::*;
use gambeson_rules::play::*;
use gambeson_rules::*;

/// With 12 hit points, and 30 in every attribute.
fn someone() -> Someone {
    Someone::of(&game("wfrp-4"))
}

fn fencer(rating: u32) -> Someone {
    someone().with("weapon_skill", rating).holding("arming_sword")
}

#[test]
fn ten_attributes_and_hit_points_from_their_tens() {
    let rules = someone().rules;
    assert_eq!(
        attributes(&rules),
        "weapon_skill ballistic_skill strength toughness alertness agility dexterity intelligence willpower fellowship"
    );
    assert_eq!([rules.attribute_range[0], rules.attribute_range[2]], [1, 100]);
    assert_eq!(someone().with("strength", 39).with("toughness", 45).with("willpower", 28).left("hit_points"), 13);
    assert_eq!([11, 12].map(|wounds| someone().hurt(wounds).is_down()), [false, true]);
}

#[test]
fn a_check_has_a_margin_in_tens_and_doubles() {
    use Grade::*;
    let rolled = |rating, roll| {
        let rolled = someone().with("agility", rating).check("stealth", None).alone(roll);
        (rolled.grade(), rolled.margin)
    };
    let usual = [12, 33, 45, 46, 55, 100].map(|roll| rolled(45, roll));
    assert_eq!(usual, [(Success, 3), (Critical, 1), (Success, 0), (Failure, 0), (Fumble, -1), (Fumble, -6)]);
    assert_eq!([rolled(2, 5), rolled(100, 96)], [(Success, 1), (Failure, -1)]);
}

#[test]
fn a_critical_roll_deals_a_critical_wound() {
    let duel = Duel::new(&fencer(45), &someone());
    let is_critical = |roll| {
        let hit = duel.clone().hit(strike("arming_sword").rolls(roll, 50).deals("body", 2)).remove(0);
        hit.trauma.is_some_and(|trauma| trauma.states.contains(&Key::new("critical_wound")))
    };
    assert_eq!([32, 33].map(is_critical), [false, true]);
}

#[test]
fn by_hand_the_higher_margin_wins_and_the_difference_adds() {
    let wounds = |rating, roll, parry| {
        Duel::new(&fencer(rating), &fencer(45)).wounds(strike("arming_sword").rolls(roll, parry).throws("body", &[]))
    };
    // 4, with 3 for Strength and less 3 for Toughness.
    assert_eq!([wounds(45, 12, 31), wounds(45, 31, 12), wounds(45, 61, 91)], [4 + 2, 0, 4 + 3]);
    assert_eq!([44, 45, 46].map(|rating| wounds(rating, 31, 31)), [0, 0, 4]);
}

#[test]
fn a_shot_is_a_plain_check_by_range_whose_margin_adds() {
    let duel = Duel::new(&someone().with("ballistic_skill", 45).holding("crossbow"), &fencer(90));
    assert_eq!([12, 46].map(|roll| duel.wounds(strike("crossbow").roll(roll).throws("body", &[]))), [9 + 3 - 3, 0]);
    let wanted = [(6, 40), (30, 20), (60, 0), (120, -10), (180, -30)].map(|(yards, by)| (yards, by, None));
    assert_eq!(duel.ranges("crossbow"), wanted);
}

#[test]
fn a_shield_is_a_layer() {
    let mut duel = Duel::against(&someone().holding("mail_shirt").holding("buckler"));
    assert_eq!(["body", "right_arm"].map(|part| duel.wound(part, 5).protection), [3, 2]);
}

#[test]
fn the_location_is_the_roll_with_its_digits_swapped() {
    assert_eq!(
        locations(&someone().sheet.body),
        "1-9 head -20, 10-24 left_arm -20, 25-44 right_arm -20, 45-79 body -20, 80-89 left_leg -20, 90-100 right_leg -20"
    );
    let duel = Duel::new(&fencer(99), &someone());
    let location = |roll| duel.outcome(strike("arming_sword").rolls(roll, 100)).location.unwrap();
    assert_eq!([1, 10, 27, 90, 100].map(location), [10, 1, 72, 9, 100]);
    assert_eq!(duel.attack(strike("arming_sword").aimed("head")), 79);
}

#[test]
fn turns_go_by_initiative() {
    let first = |alertness| Duel::against(&someone().with("alertness", alertness)).first_with(&[]).to_owned();
    assert_eq!([29, 31].map(first), ["a", "b"]);
}

#[test]
fn winning_an_exchange_gives_advantage_and_losing_one_takes_all() {
    let mut duel = Duel::new(&fencer(45), &fencer(45));
    let blow = || strike("arming_sword").deals("body", 0);
    for (roll, parry, wanted) in [(31, 41, [55, 45]), (41, 41, [65, 45]), (91, 12, [45, 55]), (12, 41, [55, 45])] {
        duel.hit(blow().rolls(roll, parry));
        duel.next_round();
        assert_eq!([duel.attack(blow()), duel.defence(blow())], wanted);
    }
    duel.order(FightAction::End);
    assert!(!duel.a().is_in("advantage"));
}
