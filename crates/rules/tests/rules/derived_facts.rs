//! A fact has one owner, and whatever follows from it is worked out when it is needed.

use crate::support::*;
use gambeson_rules::dice::{DiceError, Formula, Roll};
use gambeson_rules::hit::DamageType;
use gambeson_rules::play::*;
use gambeson_rules::*;

fn in_fight(world: &World, fight: &str, actions: impl IntoIterator<Item = FightAction>) -> World {
    actions.into_iter().fold(world.clone(), |world, action| act(&world, Action::Fight(fight.into(), action)))
}

fn behind_a_wall(who: &[&str]) -> [FightAction; 2] {
    let wall = Cover::new(Name::own("Wall"), 30, Hides::WholeBody);
    [
        FightAction::PutPlace(Place::new("yard".into(), Name::own("Yard"), Some(wall))),
        FightAction::Go(ids(who), Some("yard".into())),
    ]
}

/// "b" cuts "a" for 11.
fn cut() -> Strike {
    let mut strike = blow(11, DamageType::Cut, "torso");
    strike.attack.attacker = Some("b".into());
    strike
}

fn duel() -> World {
    fighting(&world_of(vec![person(), person(), person(), person()]))
}

#[test]
fn a_wall_counts_only_in_its_own_fight_and_is_there_when_that_starts() {
    let prepared = act(&duel(), Action::Prepare("g".into(), Name::own("Mill")));
    let prepared = in_fight(&prepared, "g", [FightAction::Join("a".into(), Side::Party)]);
    let prepared = in_fight(&prepared, "g", behind_a_wall(&["a"]));
    assert_eq!(impact(&prepared, &cut()).protection, 0);
    let started = in_fight(&order(&prepared, FightAction::End), "g", [FightAction::Next]);
    assert_eq!((impact(&started, &cut()).protection, a(&started).covers.len()), (30, 0));

    let both = in_fight(&prepared, "g", [FightAction::Next]);
    let protection = |shown: &str| both.preview(&cut(), Some(&shown.into())).unwrap().impact.unwrap().protection;
    assert_eq!([protection("f"), protection("g")], [0, 30]);
}

#[test]
fn a_places_cover_does_not_count_from_inside_it() {
    assert_eq!(impact(&in_fight(&duel(), "f", behind_a_wall(&["a"])), &cut()).harm.wounds, 0);
    assert_eq!(impact(&in_fight(&duel(), "f", behind_a_wall(&["a", "b"])), &cut()).harm.wounds, 11);
}

#[test]
fn whoever_is_surprised_has_no_defence_until_they_have_attacked() {
    let world = under(&duel(), |rules| rules.attack.roll = AttackRoll::Passive);
    let difficulty = |world: &World, surprised| {
        let to_hit = ToHit { roll: Some(Roll::Total(5)), surprised, ..ToHit::default() };
        world.roll_result(&Strike { to_hit: Some(to_hit.into()), ..cut() }, None).unwrap().unwrap().difficulty
    };
    assert_eq!([difficulty(&world, false), difficulty(&world, true)], [Some(12), Some(7)]);

    let ambushed = order(&world, FightAction::Ambush(Some(Side::Foes)));
    let struck_back = act(&ambushed, Action::Miss { attacker: "a".into(), attack_source: None, overruled: false });
    assert_eq!([difficulty(&ambushed, false), difficulty(&struck_back, false)], [Some(7), Some(12)]);
}

#[test]
fn a_newcomer_goes_after_all_with_a_higher_initiative_and_waits_only_for_beating_the_one_acting() {
    let total = |who: &str, total| FightAction::Initiative(vec![(who.into(), Initiative::Total(total))]);
    // "a" (11) is acting, and "b" (9) has been moved before them.
    let world = in_fight(&duel(), "f", [total("a", 11), total("b", 9), FightAction::Move("b".into(), 0)]);
    for (initiative, place, waits) in [(10, 2, false), (11, 2, false), (8, 2, false), (12, 0, true)] {
        let joined = in_fight(&world, "f", [FightAction::Join("c".into(), Side::Foes), total("c", initiative)]);
        let fight = joined.fight(&"f".into()).unwrap();
        assert_eq!(
            (fight.position(&"c".into()), fight.has_acted(&"c".into())),
            (Some(place), waits),
            "at {initiative}"
        );
    }
}

#[test]
fn a_step_is_filed_under_its_own_fight_and_round() {
    let round = |fight: &str, number| Some(FightRound { fight: Some(fight.into()), number });
    let last_turn = order(&afflict(&duel(), Affliction::Bleeding(1)), FightAction::Next);
    let bleeding = last_turn.apply(&Action::Fight("f".into(), FightAction::Next)).unwrap();
    assert!(bleeding.events.iter().any(|event| event.befalls(&"a".into())));
    assert_eq!(bleeding.round, round("f", 1));

    let ended =
        act(&order(&last_turn.after(&bleeding), FightAction::End), Action::Prepare("g".into(), Name::own("Mill")));
    let second = in_fight(&ended, "g", [FightAction::Join("c".into(), Side::Party), FightAction::Next]);
    let hit = order(&second, FightAction::Reopen).apply_in(Some(&"g".into()), &Action::Hit(vec![cut()])).unwrap();
    assert_eq!(hit.round, round("f", 2));
}

fn with_health(world: &World, health: u32) -> Edit {
    let mut now = a(world).profile();
    now.attributes.insert(Attribute::HEALTH.into(), health);
    Edit::Profile(a(world).profile(), now)
}

#[test]
fn an_attribute_or_a_rule_that_takes_a_formula_past_the_limit_is_refused() {
    let world = world_of(vec![person()]);
    let too_large = Refusal::FormulaFails { derived: Derived::HitPoints, error: DiceError::TooLarge };
    assert_eq!(refusal(&world, with_health(&world, 4_997)), too_large);
    let giant = edit(&world, with_health(&world, 4_996));
    assert_eq!(a(&giant).full_pools(giant.rules()).hit_points, 9_998);

    let rules = standard_but(|game| {
        set_formula(game, Derived::HitPoints, &Formula::try_from("3*{health}".to_owned()).unwrap())
    });
    assert_eq!(giant.apply(&house_rules(rules.into())), Err(too_large));
}

#[test]
fn a_counter_follows_its_maximum_down_and_has_no_twin() {
    let luck = Counter {
        maximum: Formula::try_from("{health}".to_owned()).ok(),
        ..Counter::new("luck".into(), Name::own("Luck"), 5)
    };
    let world = edit(&world_of(vec![person()]), Edit::Pack(PackEdit::AddCounter(luck.clone())));
    assert_eq!(a(&edit(&world, with_health(&world, 3))).counters[0].value, 3);
    assert_eq!(a(&afflict(&world, Affliction::Weakened(Attribute::HEALTH.into()))).counters[0].value, 4);
    let twin = Counter::new("other".into(), Name::own("luck"), 1);
    assert_eq!(
        refusal(&world, Edit::Pack(PackEdit::AddCounter(twin))),
        Refusal::RepeatedCounter { name: Name::own("luck") }
    );
}

#[test]
fn small_weights_add_up() {
    for (count, each, all) in [(400, "0.005", 2.0), (20, "0,075", 1.5), (1_000_000, "0.0000015", 2.0)] {
        let mut packer = person();
        packer
            .items
            .push(Item { weight: Weight::read(each).unwrap(), ..Item::new("i".into(), Name::own("Pin"), count) });
        assert_eq!(packer.pack_weight(), all);
    }
}

#[test]
fn a_defence_costs_no_arrow_pain_and_a_full_rest_refills_action_points() {
    let world = afflict(&world_of(vec![person()]), Affliction::Arrow(StuckArrow::new(None, false, None)));
    let check = |skill: &str| Edit::MakeCheck(CheckSpec::new(SkillOrAttribute::Skill(skill.into())), Roll::Total(7));
    assert_eq!(["dodge", "stealth"].map(|skill| a(&edit(&world, check(skill))).damage.wounds), [0, 1]);
    assert_eq!(a(&edit(&edit(&world, Edit::Spend(3)), Edit::FullRest)).action_points_spent, 0);
}
