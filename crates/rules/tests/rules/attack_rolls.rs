//! The attack roll, what attacks cost, and the odds with both.

use crate::support::*;
use gambeson_rules::dice::Roll;
use gambeson_rules::hit::DamageType;
use gambeson_rules::odds::Matchup;
use gambeson_rules::play::*;
use gambeson_rules::*;
use proptest::prelude::*;
use serde_json::json;
use std::rc::Rc;

/// "a" has a rating of 9 with a bow that costs 3 of 7 action points, two arrows and a bodkin. "b" defends with 7.
fn duel(attack_roll: AttackRoll, style: Style) -> World {
    let mut mode =
        Mode::new("1d6".parse().unwrap(), Manner::new(DamageType::Stab, Delivery::Shot(Arrow::Ordinary), false));
    mode.skill = Some("bows".into());
    mode.cost = 3;
    mode.ammunition = ["arrows", "Bodkins"].map(Name::own).map(Mention::name_only).into();
    let mut archer = person();
    archer.weapons.push(Weapon::new("bow".into(), Name::own("Bow"), vec![mode]));
    archer.set_level(&"bows".into(), 4);
    for (name, count, kind) in [("Bodkins", 1, Arrow::Piercing), ("Arrows", 2, Arrow::Ordinary)] {
        let mut item = Item::new(name.into(), Name::own(name), count);
        item.ammunition = Some(kind);
        archer.items.push(item);
    }
    archer.find_ammunition();
    let mut target = person();
    target.set_level(&"dodge".into(), 2);
    target.set_level(&"parry".into(), 1);
    under(&world_of(vec![archer, target, person()]), |rules| {
        rules.attack.roll = attack_roll;
        rules.set_option("check_style", choice(if style == Style::Over { "over" } else { "under" }));
    })
}

fn bow() -> AttackSource {
    AttackSource::Weapon { id: "bow".into(), mode: 0, ammunition: None }
}

fn shot(roll: i32, parry: Option<i32>) -> Strike {
    let mut strike = Strike::new(
        Attack::new(Some("a".into()), bow(), DamageRoll::Sum(2)),
        Some("b".into()),
        Location::Picked("torso".into()),
    );
    let to_hit = strike.to_hit.insert(Box::default());
    to_hit.roll = Some(Roll::Total(roll));
    to_hit.parry = parry.map(Roll::Total);
    strike
}

fn with(mut strike: Strike, change: impl FnOnce(&mut ToHit)) -> Strike {
    change(strike.to_hit.as_mut().unwrap());
    strike
}

fn verdict(world: &World, strike: &Strike) -> Option<Verdict> {
    world.roll_result(strike, None).unwrap().unwrap().verdict
}

/// The action points, the bodkins and the arrows that are left.
fn left(world: &World) -> [u32; 3] {
    [a(world).action_points(world.rules()), a(world).items[0].count, a(world).items[1].count]
}

#[test]
fn each_way_of_defending_decides_as_the_table_says() {
    use {AttackRoll::*, Style::*, Verdict::*};
    for (attack_roll, style, roll, parry, wanted) in [
        (Passive, Over, 5, None, Some(Hit)),
        (Passive, Over, 4, None, Some(Miss)),
        (Passive, Over, 12, None, Some(Critical)),
        (Passive, Over, 2, None, Some(Fumble)),
        (Rolled, Over, 7, Some(9), Some(Hit)),
        (Rolled, Over, 7, Some(10), Some(Miss)),
        (Rolled, Over, 10, Some(12), Some(Hit)),
        (Rolled, Over, 7, None, None),
        (Passive, Under, 9, None, Some(Hit)),
        (Passive, Under, 10, None, Some(Miss)),
        (Rolled, Under, 9, Some(7), Some(Miss)),
        (Rolled, Under, 9, Some(8), Some(Hit)),
        (Rolled, Under, 4, Some(3), Some(Critical)),
        (Rolled, Under, 10, None, Some(Miss)),
    ] {
        assert_eq!(
            verdict(&duel(attack_roll, style), &shot(roll, parry)),
            wanted,
            "{attack_roll:?} {style:?} {roll} {parry:?}"
        );
    }
}

#[test]
fn aim_range_a_modifier_another_defence_and_the_players_word_all_count() {
    let world = duel(AttackRoll::Passive, Style::Over);
    let least = |change: &dyn Fn(Strike) -> Strike| {
        (3..12).find(|&roll| verdict(&world, &change(shot(roll, None))).unwrap().lands())
    };
    assert_eq!(least(&|strike| with(strike, |it| it.band = Some(Key::new("three_times")))), Some(9));
    assert_eq!(least(&|strike| with(strike, |it| it.modifier = 1)), Some(4));
    assert_eq!(least(&|strike| with(strike, |it| it.defence = Some(SkillOrAttribute::Skill("parry".into())))), Some(4));
    assert_eq!(least(&|strike| with(strike, |it| it.call = Some(true))), Some(3));
    assert_eq!(least(&|strike| with(strike, |it| it.call = Some(false))), None);
    let aimed = |mut strike: Strike| {
        strike.location = Location::Aimed("head".into());
        strike
    };
    assert_eq!(least(&aimed), Some(9));
}

#[test]
fn someone_unaware_or_down_has_no_defence_and_a_stun_changes_nothing() {
    let world = duel(AttackRoll::Rolled, Style::Over);
    let difficulty = |world: &World| world.roll_result(&shot(3, Some(10)), None).unwrap().unwrap().difficulty;
    let on_b = |edit| act(&world, Action::Edit("b".into(), edit));
    assert_eq!(difficulty(&on_b(Edit::Afflict(Affliction::Stun(1)))), Some(17));
    assert_eq!(difficulty(&on_b(Edit::Hurt(hit::Harm::new(99, 0)))), Some(7));
    assert_eq!(difficulty(&order(&fighting(&world), FightAction::Ambush(Some(Side::Party)))), Some(7));
}

#[test]
fn a_quick_enemy_has_bare_ratings() {
    let enemy = catalogue::quick_enemy(
        Name::own("Rat"),
        stock_body("humanoid"),
        3,
        None,
        Some(HouseRules::default().sample_weapons()[0].modes[0].clone()),
        &HouseRules::default(),
    );
    let rat = catalogue::rated(enemy, Some(3), Some(0));
    let world = under(&world_of(vec![rat.clone(), rat]), |rules| rules.attack.roll = AttackRoll::Passive);
    let mut bite = shot(7, None);
    bite.attack.attack_source = AttackSource::Weapon { id: "weapon".into(), mode: 0, ammunition: None };
    let result = world.roll_result(&bite, None).unwrap().unwrap();
    assert_eq!(result.attacker_side.unwrap().bonus(), 3);
    assert_eq!(result.guard.unwrap().rating.unwrap().total(), 0);
}

#[test]
fn each_blow_of_a_volley_is_rolled_and_paid_for_hit_or_miss() {
    let world = afflict(&duel(AttackRoll::Passive, Style::Over), Affliction::Arrow(StuckArrow::new(None, false, None)));
    let change = world.apply(&Action::Hit(vec![shot(3, None), shot(8, None)])).unwrap();
    let after = world.after(&change);
    assert!(matches!(change.events[..2], [Event::BlowMissed(_), Event::Hit(_)]));
    assert_eq!((left(&after), a(&after).damage.wounds, change.total_harm().wounds), ([1, 1, 0], 1, 2));
    assert_eq!(world.apply(&Action::Hit(vec![shot(8, None); 3])), Err(Forbidden::TooFewPoints.into()));
    assert_eq!(
        left(&act(&world, Action::Miss { attacker: "a".into(), attack_source: Some(bow()), overruled: false })),
        [4, 1, 1]
    );
}

#[test]
fn the_item_decides_whether_a_shot_pierces_and_none_left_is_forbidden() {
    let mut strike = shot(8, None);
    strike.attack.attack_source =
        AttackSource::Weapon { id: "bow".into(), mode: 0, ammunition: Some(Ammunition::Item("Bodkins".into())) };
    let world = duel(AttackRoll::Passive, Style::Over);
    assert_eq!(world.preview(&strike, None).unwrap().rolled_attack.manner.delivery, Delivery::Shot(Arrow::Piercing));
    let after = hit(&world, strike.clone());
    assert_eq!(after.apply(&Action::Hit(vec![strike.clone()])), Err(Forbidden::NoAmmunition.into()));
    strike.attack.overruled = true;
    assert_eq!(left(&hit(&after, strike)), [1, 0, 2]);
}

#[test]
fn an_area_attack_is_paid_for_once() {
    let world = duel(AttackRoll::Passive, Style::Over);
    let strikes = world.area_attack(&shot(8, None).attack, &ids(&["b", "c"]), None, &mut |_| vec![3, 4]).unwrap();
    assert_eq!(left(&act(&world, Action::Hit(strikes))), [4, 1, 1]);
}

#[test]
fn undo_and_corrections_give_back_what_was_spent() {
    let mut table = Table::new(duel(AttackRoll::Passive, Style::Over));
    let mut run = |command| table.run(&command, 0).map(|_| left(table.world())).unwrap();
    let volley = |count| Rc::new(Action::Hit(vec![shot(8, None); count]));
    assert_eq!(run(Command::Do { action: volley(2), shown: None }), [1, 1, 0]);
    assert_eq!(run(Command::Correct(1, Some(volley(1)))), [4, 1, 1]);
    assert_eq!(run(Command::Undo(2)), [1, 1, 0]);
    assert_eq!(run(Command::Undo(1)), [7, 1, 2]);
}

#[test]
fn a_miss_that_has_no_damage_stays_a_miss_when_an_earlier_step_is_corrected() {
    let mut miss = shot(8, None);
    miss.attack.roll = DamageRoll::Missed;
    miss.location = Location::Missed;
    let mut table = Table::new(duel(AttackRoll::Passive, Style::Over));
    for action in [Action::Edit("b".into(), Edit::Level("dodge".into(), 9)), Action::Hit(vec![miss])] {
        table.run(&Command::from(action), 0).unwrap();
    }
    let correction = table.preview_correction(1, None).unwrap();
    assert_eq!(correction.differences[1].1[0].roll_result().unwrap().verdict, Some(Verdict::Miss));
}

/// Each total of the dice of a check, once for every way to throw it.
fn totals(style: Style) -> Vec<i32> {
    let dice = if style == Style::Over { 2 } else { 3 };
    (0..dice).fold(vec![0], |sums, _| sums.iter().flat_map(|sum| (1..=6).map(move |face| sum + face)).collect())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..seeded() })]

    #[test]
    fn the_odds_with_an_attack_roll_are_those_of_brute_force(is_over: bool, is_rolled: bool, modifier in -5..6, hp in 1..9) {
        let style = if is_over { Style::Over } else { Style::Under };
        let world = duel(if is_rolled { AttackRoll::Rolled } else { AttackRoll::Passive }, style);
        let rating = 9 + modifier - 4;
        let hits = |roll: i32, parry: i32| match (is_over, is_rolled) {
            (true, _) => roll == 12 || (roll != 2 && roll + rating >= 7 + if is_rolled { parry } else { 7 }),
            (false, _) => roll <= 4 || (roll < 17 && roll <= rating && !(is_rolled && parry <= 7)),
        };
        let totals = totals(style);
        let ways = totals.iter().flat_map(|&roll| totals.iter().filter(move |&&parry| hits(roll, parry))).count();
        let chance = ways as f64 / totals.len().pow(2) as f64;
        // Every way that three shots of 1d6 at a bare head can go, where 0 is a miss.
        let weight = |harm| if harm == 0 { 1.0 - chance } else { chance / 6.0 };
        let shots = (0..343).map(|way| [way % 7, way / 7 % 7, way / 49]);
        let down: f64 = shots.filter(|shots| shots.iter().sum::<i32>() >= hp).map(|shots| shots.map(weight).iter().product::<f64>()).sum();

        let mut target = Character::clone(world.character(&"b".into()).unwrap());
        target.has_critical_pool = false;
        target.formulas.insert(Derived::HitPoints, dice::Formula::number(hp));
        let archer = Rc::new(a(&world).clone());
        let mut matchup = Matchup::new(&world, Some(Rc::clone(&archer)), archer.weapons[0].modes[0].clone(), Rc::new(target));
        matchup.aim = Some("head".into());
        matchup.to_hit.insert(ToHit::default()).modifier = modifier;
        let curve = reckon(&matchup);
        prop_assert!((matchup.hits() - chance).abs() < 1e-12 && curve.margin().is_none());
        prop_assert!((curve.down_after(3) - down).abs() < 1e-6);

        let mut attack = match is_over {
            true => json!({"dice": "2d6", "style": "over", "critical": [12], "fumble": [2], "difficulty": (!is_rolled).then_some(14)}),
            false => json!({"dice": "3d6", "style": "under", "critical": [3, 4], "fumble": [17, 18]}),
        };
        attack["rating"] = json!(9);
        attack["modifier"] = json!(modifier - 4);
        attack["defence"] = json!(is_rolled.then_some(7));
        let blow = json!({"dice": "1d6", "type": "stab", "aim": "head"});
        let answer = ask(&json!({"ask": "odds", "blows": 3, "blow": blow, "target": {"hp": hp}, "attack": attack})).unwrap();
        prop_assert!((answer["down_after"][2].as_f64().unwrap() - down).abs() < 1e-9);
        prop_assert!((answer["mean_harm"].as_f64().unwrap() - 3.5 * chance).abs() < 1e-9);
    }
}
