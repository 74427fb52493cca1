//! In every game that is shipped.

use crate::support::*;
use gambeson_rules::games::Shipped;
use gambeson_rules::play::*;
use gambeson_rules::*;

/// With the attack roll on, and the name of a weapon by hand.
fn armed_in_each_game() -> Vec<(Someone, String)> {
    let armed = |shipped: &Shipped| {
        let rules = game(shipped.id).edited(|game| game.attack.roll = AttackRoll::Rolled).unwrap();
        let weapon =
            rules.sample_weapons().into_iter().find(|weapon| weapon.modes[0].manner.delivery == Delivery::Hand);
        let id = weapon.unwrap().id.to_string();
        (Someone::of(&rules).holding(&id), id)
    };
    Shipped::ALL.iter().map(armed).collect()
}

fn suffering(one: &Someone, change: impl FnOnce(&mut Condition)) -> Someone {
    let mut condition = Condition::new(Name::own("Poisoned"), None);
    change(&mut condition);
    one.clone().edited(Edit::Afflict(Affliction::Condition(condition)))
}

/// How much better `other` is than `one` at a check, an attack and a defence.
fn gains(one: &Someone, other: &Someone, weapon: &str) -> [i32; 3] {
    let [before, after] = [one, other].map(|one| {
        let duel = Duel::new(one, one);
        [one.check("stealth", None).bonus(), duel.attack(strike(weapon)), duel.defence(strike(weapon))]
    });
    std::array::from_fn(|place| after[place] - before[place])
}

#[test]
fn a_condition_modifies_checks_the_defence_or_an_attribute() {
    for (one, weapon) in armed_in_each_game() {
        let game = one.rules.id;
        assert_eq!(gains(&one, &suffering(&one, |it| it.checks = -2), &weapon), [-2, -2, 0], "{game}");
        assert_eq!(gains(&one, &suffering(&one, |it| it.defence = 3), &weapon), [0, 0, 3], "{game}");
        let attribute = one.sheet.skill(&"stealth".into(), &one.rules).unwrap().attribute.clone().unwrap();
        let clumsy = suffering(&one, |it| it.attribute = Some((attribute.clone(), -2)));
        assert_eq!(clumsy.in_play([attribute.as_str()]), [one.rules.average() - 2], "{game}");
        assert!(gains(&one, &clumsy, &weapon)[0] <= -2, "{game}");
    }
}

#[test]
fn a_condition_harms_or_heals_as_each_round_ends() {
    for (one, _) in armed_in_each_game() {
        let one = one.hurt(3);
        for (each_round, changes) in [(1, [-1, -2]), (-2, [2, 3])] {
            let mut duel = Duel::against(&suffering(&one, |it| it.each_round = each_round));
            let after_a_round = |()| {
                duel.next_round();
                duel.b().left("hit_points") - one.left("hit_points")
            };
            assert_eq!([(); 2].map(after_a_round), changes, "{}", one.rules.id);
        }
    }
}

#[test]
fn a_timed_condition_ends_after_its_turns() {
    for (one, _) in armed_in_each_game() {
        let mut duel = Duel::against(&suffering(&one, |it| (it.checks, it.turns) = (-1, Some(2))));
        let after_a_round = |()| {
            duel.next_round();
            duel.b().check("stealth", None).modifier
        };
        assert_eq!([(); 2].map(after_a_round), [-1, 0], "{}", one.rules.id);
    }
}

#[test]
fn someone_prone_attacks_and_defends_worse_unless_the_option_is_off() {
    let penalties = [[2, 2], [2, 2], [2, 2], [2, 2], [20, 20], [20, 20], [4, 3]];
    for ((one, weapon), [attack, defence]) in armed_in_each_game().into_iter().zip(penalties) {
        let prone = one.clone().edited(Edit::Afflict(Affliction::Prone(Cell::Own)));
        assert_eq!(gains(&one, &prone, &weapon), [0, -attack, -defence], "{}", one.rules.id);
        let rules = with_option(&one.rules, "prone_penalty", Setting::Switch(false));
        assert_eq!(gains(&one, &Someone { rules, ..prone }, &weapon), [0; 3], "{}", one.rules.id);
    }
}
