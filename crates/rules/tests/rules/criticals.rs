use crate::support::*;
use gambeson_rules::hit::DamageType;
use gambeson_rules::hit::{Critical, Harm, Pools};
use gambeson_rules::play::*;
use gambeson_rules::*;

fn armed(keys: &[&str]) -> World {
    let mut character = person();
    character.weapons = HouseRules::default()
        .sample_weapons()
        .into_iter()
        .filter(|weapon| keys.contains(&weapon.id.as_str()))
        .collect();
    world_of(vec![character, person()])
}

fn disarm(weapon: &str, distance: u32, direction: Option<u32>) -> Strike {
    let mut strike = critical(Critical::new("disarm"), Some(weapon));
    strike.attack.critical_details.distance = Some(Throw::Typed(distance));
    strike.attack.critical_details.direction = direction.map(Throw::Typed);
    strike
}

fn rolled_attack_at_b(weapon: &str) -> Strike {
    let attack_source = AttackSource::Weapon { id: weapon.into(), mode: 0, ammunition: None };
    Strike::new(
        Attack::new(Some("a".into()), attack_source, DamageRoll::Total(1)),
        Some("b".into()),
        Location::Typed(7),
    )
}

fn arrow(kind: Arrow) -> Strike {
    let mut strike = critical(Critical::new("stuck_arrow"), None);
    strike.attack.attack_source = AttackSource::Direct {
        manner: Manner::new(DamageType::Stab, Delivery::Shot(kind), false),
        dice: "2d6+1".parse().ok(),
    };
    strike
}

fn relieve(world: &World, relief: Relief) -> World {
    edit(world, Edit::Relieve(relief))
}

fn refusal(world: &World, strike: Strike) -> Refusal {
    world.apply(&Action::Hit(vec![strike])).unwrap_err()
}

#[test]
fn the_d10_gives_the_events_in_the_listed_order() {
    let faces: Vec<_> = HouseRules::default().critical_faces().collect();
    assert_eq!(
        (faces.len(), faces[0], faces[5], faces[9]),
        (10, (1, Critical::new("gap")), (6, Critical::new("stuck_arrow")), (10, Critical::new("weakened")))
    );
}

#[test]
fn a_disarmed_weapon_lands_a_d6_less_one_away_and_is_unusable_until_picked_up() {
    let world = armed(&["mace", "dagger"]);
    let cell = |strike| a(&hit(&world, strike)).effects.disarmed[0].1;
    assert_eq!(cell(disarm("mace", 4, Some(6))), Some(Cell::Away { yards: 3, direction: Direction::FrontLeft }));
    assert_eq!([cell(disarm("mace", 1, Some(2))), cell(disarm("mace", 5, None))], [Some(Cell::Own); 2]);
    assert_eq!(refusal(&world, disarm("mace", 7, Some(1))), Refusal::WrongFaces);

    let dropped = hit(&world, disarm("mace", 4, Some(6)));
    assert_eq!(a(&dropped).damage.wounds, 2);
    assert_eq!(refusal(&dropped, rolled_attack_at_b("mace")), Forbidden::WeaponDropped.into());
    assert_eq!(refusal(&dropped, disarm("mace", 4, Some(6))), Refusal::NeedsCriticalDetails);
    assert!(dropped.apply(&Action::Hit(vec![rolled_attack_at_b("dagger")])).is_ok());
    assert!(
        relieve(&dropped, Relief::PickUp("mace".into())).apply(&Action::Hit(vec![rolled_attack_at_b("mace")])).is_ok()
    );
}

#[test]
fn the_weapon_in_hand_is_the_one_last_attacked_with() {
    let world = armed(&["dagger", "mace", "bare_hands"]);
    assert_eq!(a(&world).subjects(Lasting::Disarm, world.rules()), ids(&["dagger", "mace"]));
    assert_eq!(
        a(&hit(&world, rolled_attack_at_b("mace"))).subjects(Lasting::Disarm, world.rules()),
        ids(&["mace", "dagger"])
    );
}

#[test]
fn first_aid_restores_a_natural_weapon_and_ends_bleeding_but_picks_nothing_up() {
    let world = act(&armed(&["bite", "mace"]), Action::Hit(vec![disarm("bite", 3, None), disarm("mace", 1, None)]));
    assert_eq!(refusal(&world, rolled_attack_at_b("bite")), Forbidden::WeaponHurt.into());
    let aided = relieve(&afflict(&world, Affliction::Bleeding(2)), Relief::FirstAid);
    assert_eq!(
        (a(&aided).effects.bleeding, &a(&aided).effects.disarmed[..]),
        (0, &[("mace".into(), Some(Cell::Own))][..])
    );
}

#[test]
fn a_knockdown_lays_the_head_in_a_cell_until_the_target_stands_up() {
    let mut strike = critical(Critical::new("knockdown"), None);
    assert_eq!(a(&hit(&armed(&[]), strike.clone())).effects.prone, Some(Cell::Own));
    strike.attack.critical_details.direction = Some(Throw::Rolled(4));
    let fallen = hit(&armed(&[]), strike.clone());
    assert_eq!(a(&fallen).effects.prone, Some(Cell::Away { yards: 1, direction: Direction::Back }));
    assert_eq!(refusal(&fallen, strike), WhyNotCritical::AlreadyProne.into());
    assert_eq!(a(&relieve(&fallen, Relief::StandUp)).effects.prone, None);
}

#[test]
fn the_longer_stun_stands_and_forbids_attacks_unless_overruled() {
    let mut long = critical(Critical::new("stun"), None);
    long.attack.critical_details.turns = Some(3);
    let world = act(&armed(&["mace"]), Action::Hit(vec![long, critical(Critical::new("stun"), None)]));
    assert_eq!((a(&world).effects.stun, a(&world).action_points(world.rules())), (3, 0));
    let mut strike = rolled_attack_at_b("mace");
    assert_eq!(refusal(&world, strike.clone()), Forbidden::Stunned.into());
    strike.attack.overruled = true;
    assert_eq!(hit(&world, strike).character(&"b".into()).unwrap().damage.wounds, 1);
    assert_eq!(a(&relieve(&world, Relief::EndStun)).action_points(world.rules()), 7);
}

#[test]
fn damaged_armor_loses_one_everywhere_after_the_ordinary_wear() {
    let world = world_of(vec![wearing(vec![
        piece("suit", 1, Material::Rigid, &["torso"]),
        piece("hose", 5, Material::Rigid, &["left_leg", "right_leg"]),
    ])]);
    let after = hit(&world, critical(Critical::new("damaged_armor"), Some("hose")));
    assert_eq!(
        a(&after).pieces.iter().flat_map(|piece| &piece.patches).map(|patch| patch.lost).collect::<Vec<_>>(),
        [1, 1, 1]
    );
    // The blow itself has worn the suit to 0.
    assert_eq!(refusal(&world, critical(Critical::new("damaged_armor"), Some("suit"))), Refusal::NeedsCriticalDetails);
}

#[test]
fn stuck_arrows_cost_one_for_each_attack_miss_and_bodily_check() {
    let world = act(&armed(&["mace"]), Action::Hit(vec![arrow(Arrow::Ordinary); 2]));
    let cost = |action| a(&act(&world, action)).damage.wounds - 4;
    let check = |attribute: &str| Action::Edit("a".into(), Edit::Check(attribute.into()));
    assert_eq!(cost(Action::Hit(vec![rolled_attack_at_b("mace"); 3])), 1);
    assert_eq!(cost(Action::Miss { attacker: "a".into(), attack_source: None, overruled: false }), 1);
    assert_eq!(["strength", "dexterity", "health", "perception"].map(|attribute| cost(check(attribute))), [1, 1, 1, 0]);
    assert_eq!(a(&afflict(&world, Affliction::Bleeding(2))).effects.blood_loss(), 4);
}

#[test]
fn an_arrow_comes_out_either_way_and_a_failure_deals_its_dice() {
    let pulled = |kind, check| {
        let mut pull = Pull::new(0, 10, Throw::Typed(check));
        pull.damage = Some(DamageRoll::Faces(vec![3, 3]));
        let world = edit(&hit(&armed(&[]), arrow(kind)), Edit::Pull(pull));
        assert_eq!(a(&world).effects.arrows, []);
        a(&world).damage.wounds
    };
    assert_eq!(
        [pulled(Arrow::Ordinary, 10), pulled(Arrow::Ordinary, 11), pulled(Arrow::Piercing, 11)],
        [2, 2 + 7, 1 + 4]
    );
}

#[test]
fn slowing_adds_up_stops_at_zero_and_ends_when_the_critical_pool_is_healed_full() {
    let world = act(&armed(&[]), Action::Hit(vec![critical(Critical::new("slowed"), None); 7]));
    assert_eq!(a(&world).action_points(world.rules()), 0);
    assert_eq!(refusal(&world, critical(Critical::new("slowed"), None)), WhyNotCritical::NothingToLose.into());
    let slowed = |world: &World, heal| a(&edit(world, heal)).effects.slowed;
    assert_eq!(
        [slowed(&world, Edit::Heal(Pool::HitPoints, 99)), slowed(&world, Edit::Heal(Pool::Critical, 1))],
        [7, 0]
    );
    let hurt = edit(&world, Edit::Hurt(Harm::new(0, 0).with(Pool::Critical, 2)));
    assert_eq!([slowed(&hurt, Edit::Heal(Pool::Critical, 1)), slowed(&hurt, Edit::Heal(Pool::Critical, 2))], [7, 0]);
}

#[test]
fn a_lost_attribute_recomputes_what_derives_from_it_and_leaves_a_last_point() {
    let world =
        hit(&edit(&armed(&[]), Edit::Hurt(Harm::new(13, 0))), critical(Critical::new("weakened"), Some("health")));
    assert_eq!(
        a(&world).weakened_values(world.rules()),
        [(Derived::HitPoints, 16, 14), (Derived::new("critical_hit_points"), 10, 8)]
    );
    assert_eq!(a(&world).pools(world.rules()), Pools::new(1, Some(8)));
    let frail = (0..3).fold(world, |world, _| afflict(&world, Affliction::Weakened("health".into())));
    assert!(!a(&frail).subjects(Lasting::Weakened, frail.rules()).contains(&"health".into()));
}

#[test]
fn without_a_critical_pool_full_hit_points_restore_an_attribute() {
    let world = world_of(vec![catalogue::quick_enemy(
        Name::own("Thug"),
        stock_body("humanoid"),
        9,
        None,
        None,
        &HouseRules::default(),
    )]);
    let world = hit(&world, critical(Critical::new("weakened"), Some("strength")));
    assert_eq!(
        [1, 2].map(|points| a(&edit(&world, Edit::Heal(Pool::HitPoints, points))).attribute(&"strength".into())),
        [4, 5]
    );
}

#[test]
fn a_full_rest_ends_bleeding_and_weakness_but_pulls_no_arrow() {
    let strikes = vec![
        arrow(Arrow::Ordinary),
        critical(Critical::new("slowed"), None),
        critical(Critical::new("weakened"), Some("health")),
    ];
    let rested = edit(&afflict(&act(&armed(&[]), Action::Hit(strikes)), Affliction::Bleeding(1)), Edit::FullRest);
    let effects = &a(&rested).effects;
    assert_eq!((effects.bleeding, effects.slowed, effects.weakened.len(), effects.arrows.len()), (0, 0, 0, 1));
}

#[test]
fn each_event_that_cannot_apply_says_why() {
    let bars = |world: &World, strike| world.critical_prospects(&strike, None).unwrap().1;
    let unarmed = (Critical::new("disarm"), WhyNotCritical::NoWeapon);
    let no_arrow = (Critical::new("stuck_arrow"), WhyNotCritical::NoArrowWound);
    assert_eq!(
        bars(&armed(&["bare_hands"]), blow(2, DamageType::Cut, "head")),
        [unarmed, (Critical::new("damaged_armor"), WhyNotCritical::NoArmor), no_arrow]
    );
    let helmed = world_of(vec![wearing(vec![piece("helm", 9, Material::Rigid, &["head"])])]);
    assert_eq!(bars(&helmed, arrow(Arrow::Ordinary)), [(Critical::new("gap"), WhyNotCritical::NothingToPass), unarmed]);
    let mut stopped = arrow(Arrow::Ordinary);
    stopped.location = Location::Typed(2);
    assert_eq!(bars(&helmed, stopped), [unarmed, no_arrow]);
}

#[test]
fn a_failed_pull_deals_only_what_the_arrows_dice_can_show() {
    let world = afflict(&world_of(vec![person()]), Affliction::Arrow(StuckArrow::new("2d6".parse().ok(), false, None)));
    let mut pull = Pull::new(0, 10, Throw::Typed(11));
    pull.damage = Some(DamageRoll::Total(40));
    let refusal = world.apply(&Action::Edit("a".into(), Edit::Pull(pull)));
    assert_eq!(refusal, Err(Refusal::ImpossibleDamage { min: 2, max: 12 }));
}

#[test]
fn weakening_reports_no_pool_that_the_character_lacks() {
    let mut beast = person();
    beast.has_critical_pool = false;
    let world = afflict(&world_of(vec![beast]), Affliction::Weakened("health".into()));
    assert_eq!(a(&world).weakened_values(world.rules()), [(Derived::HitPoints, 16, 14)]);
}
