//! What the table asks about a fight, a blow or a sheet.

use crate::support::*;
use gambeson_rules::hit::{Armor, Critical, DamageType, Harm};
use gambeson_rules::odds::{Interest, Matchup, ranking};
use gambeson_rules::play::*;
use gambeson_rules::*;

const ARCHER: &str = "f-15";
const ORC_1: &str = "f-12";
const WOLF: &str = "f-11";
const KNIGHT: &str = "f-9";
const ORC_2: &str = "f-7";

fn sample() -> World {
    act(&World::sample(), catalogue::sample_fight(&"f".into(), &HouseRules::default()))
}

fn order(world: &World, order: FightAction) -> World {
    act(world, Action::Fight("f".into(), order))
}

fn fight(world: &World) -> &Fight {
    world.fight(&"f".into()).unwrap()
}

fn stab(target: &str, damage: u32, part: &str) -> Strike {
    let mut strike = blow(damage, DamageType::Stab, part);
    strike.target = Some(target.into());
    strike
}

#[test]
fn targets_are_the_other_sides_first_and_the_fallen_last() {
    let world = hit(&sample(), stab(ORC_1, 99, "head"));
    let targets = world.targets(fight(&world), &ARCHER.into());
    assert_eq!(targets.iter().map(|one| one.id.as_str()).collect::<Vec<_>>(), [WOLF, ORC_2, KNIGHT, ORC_1]);
    assert_eq!(world.first_foe(fight(&world), &ARCHER.into()), Some(&WOLF.into()));
}

#[test]
fn shields_may_move_only_as_a_round_starts() {
    let world = order(&sample(), FightAction::Join(World::SAMPLE.into(), Side::Party));
    assert_eq!(world.may_move_shields(fight(&world)), [&World::SAMPLE.into()]);
    let world = order(&world, FightAction::Next);
    assert!(world.may_move_shields(fight(&world)).is_empty());
}

#[test]
fn the_aftermath_has_the_harm_and_the_repairs() {
    let world = hit(&sample(), stab(ORC_1, 9, "left_leg"));
    let [archer, orc, ..] = &world.summary(fight(&world))[..] else { panic!("five fought") };
    assert_eq!((archer.harm(), archer.character.repairs_due().len()), (None, 0));
    assert_eq!((orc.harm(), orc.left.hit_points, orc.full.hit_points), (Some(Harm::new(5, 0)), 13, 18));
    assert_eq!(orc.character.repairs_due().iter().map(Gear::id).collect::<Vec<_>>(), [&"leather_leggings".into()]);
}

#[test]
fn an_area_attack_rolls_for_each_and_surprises_only_the_unaware() {
    let world =
        order(&order(&sample(), FightAction::Ambush(Some(Side::Party))), FightAction::Noticed(WOLF.into(), true));
    let rolls = |roll| {
        let attack = Attack::new(
            Some(ARCHER.into()),
            AttackSource::Weapon { id: "longbow".into(), mode: 0, ammunition: None },
            roll,
        );
        let strikes = world.area_attack(&attack, &ids(&[ORC_1, WOLF]), None, &mut |_| vec![3, 4]).unwrap();
        assert!(strikes.iter().all(|strike| strike.location == Location::Faces(vec![3, 4])));
        strikes.into_iter().map(|strike| strike.attack.roll).collect::<Vec<_>>()
    };
    assert_eq!(rolls(DamageRoll::Sum(2)), [DamageRoll::Surprise, DamageRoll::Sum(2)]);
    assert_eq!(rolls(DamageRoll::Faces(Vec::new())), [DamageRoll::Surprise, DamageRoll::Faces(vec![3, 4])]);
}

#[test]
fn a_volley_adds_up() {
    let volley = Action::Hit(vec![stab(ORC_1, 9, "left_leg"), stab(ORC_1, 9, "torso"), stab(WOLF, 5, "head")]);
    let change = sample().apply(&volley).unwrap();
    assert_eq!((change.total_harm(), change.total_damage()), (Harm::new(8, 1), 23));
    assert!(!change.deals_the_same_as(&sample().after(&change).apply(&volley).unwrap()));
}

#[test]
fn an_event_with_one_subject_needs_no_question() {
    let rules = HouseRules::default();
    let wolf = sample().character(&WOLF.into()).unwrap().clone();
    let subject = |event| wolf.settled_critical_details(event, &rules).map(|critical_details| critical_details.subject);
    assert_eq!(subject(Lasting::Disarm), Some(Some("bite".into())));
    assert_eq!(subject(Lasting::DamagedArmor), Some(Some("hide".into())));
    assert_eq!(subject(Lasting::Slowed), Some(None));
    assert_eq!([Lasting::Weakened, Lasting::Stun, Lasting::Knockdown].map(subject), [None, None, None]);
}

#[test]
fn of_a_target_elsewhere_only_the_blow_bars_an_event() {
    let rules = HouseRules::default();
    let sword = Some(Manner::new(DamageType::Cut, Delivery::Hand, false));
    assert_eq!(rules.bars_so_far(None, None, sword), [(Critical::new("stuck_arrow"), WhyNotCritical::NoArrowWound)]);
    let unarmed = [
        (Critical::new("disarm"), WhyNotCritical::NoWeapon),
        (Critical::new("damaged_armor"), WhyNotCritical::NoArmor),
    ];
    assert_eq!(rules.bars_so_far(Some(&person()), None, None), unarmed);
}

#[test]
fn a_strangers_armor_reads_back() {
    let mail = Some(Armor::new(4, Material::Flexible));
    let cover = Cover::stranger(&HouseRules::default(), mail.clone(), &stock_body("humanoid"), Hides::WholeBody);
    assert_eq!((cover.is_stranger(), cover.strangers_armor(), cover.value), (true, mail, 10));
}

#[test]
fn cover_for_all_fits_each_body() {
    let cover = Cover::new(Name::own("Cart"), 5, Hides::Parts(ids(&["torso", "left_leg"])));
    let world = act(&sample(), sample().cover_for_all(&ids(&[ORC_1, WOLF]), &[cover]));
    assert_eq!(world.character(&WOLF.into()).unwrap().covers[0].hides, Hides::Parts(ids(&["torso"])));
}

#[test]
fn a_simple_step_has_one_amount() {
    let heal = |points| Action::Edit("a".into(), Edit::Heal(Pool::HitPoints, points));
    assert_eq!((heal(3).amount(), heal(3).with_amount(5)), (Some(3), Some(heal(5))));
    assert_eq!(Action::Remove("a".into()).amount(), None);
}

#[test]
fn a_ranking_takes_a_side_and_lets_equals_tie() {
    let world = world_of(vec![person()]);
    let curve = |dice: &str| {
        let mode = Mode::new(dice.parse().unwrap(), Manner::new(DamageType::Cut, Delivery::Hand, false));
        reckon(&Matchup::new(&world, None, mode, a(&world).clone().into()))
    };
    let [weak, strong] = ["1d6", "3d6"].map(curve);
    let curves = [Some(&weak), None, Some(&strong), Some(&strong)];
    assert_eq!(ranking(&curves, Interest::Attacker), [Some(2), None, Some(0), Some(0)]);
    assert_eq!(ranking(&curves, Interest::Defender), [Some(0), None, Some(1), Some(1)]);
}
