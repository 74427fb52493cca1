use crate::support::*;
use gambeson_rules::dice::Formula;
use gambeson_rules::hit::DamageType;
use gambeson_rules::hit::{Armor, Critical, Harm, Layer, Step};
use gambeson_rules::play::*;
use gambeson_rules::*;
use std::rc::Rc;

fn with_weapon(key: &str, roll: DamageRoll, arrow: Option<Arrow>, strength: u32) -> Result<RolledAttack, Refusal> {
    let mut attacker = person();
    attacker.weapons = HouseRules::default().sample_weapons();
    attacker.attributes.insert("strength".into(), strength);
    world_of(vec![attacker]).rolled_attack(&Attack::new(
        Some("a".into()),
        AttackSource::Weapon { id: key.into(), mode: 0, ammunition: Option::map(arrow, Ammunition::Kind) },
        roll,
    ))
}

#[test]
fn armor_wears_only_where_it_is_hit() {
    let world = world_of(vec![wearing(vec![piece("suit", 6, Material::Rigid, &["torso", "left_arm"])])]);
    let once = hit(&world, blow(8, DamageType::Cut, "torso"));
    let twice = hit(&once, blow(8, DamageType::Cut, "torso"));
    assert_eq!((a(&once).damage.wounds, a(&twice).damage.wounds), (2, 5));
    let suit = &a(&twice).pieces[0];
    assert_eq!((suit.value_on(&"torso".into()), suit.value_on(&"left_arm".into())), (Some(4), Some(6)));
    assert_eq!(act(&world, Action::Hit(vec![blow(8, DamageType::Cut, "torso"); 2])), twice);
}

#[test]
fn the_steps_say_why_mail_counts_half_against_a_mace() {
    let world = world_of(vec![wearing(vec![piece("mail", 6, Material::Flexible, &["torso"])])]);
    let layer = Layer::Piece(0);
    let values = [("damage".to_owned(), 8), ("protection".to_owned(), 3)].into_iter().collect();
    assert_eq!(
        impact(&world, &blow(8, DamageType::Blunt, "torso")).steps,
        [
            Step::Counts {
                layer,
                value: 6,
                material: Material::Flexible,
                by: vec![Key::new("weak_material")],
                counts: 3
            },
            Step::Line(hit::Said { say: Key::new("through"), change: Some([0, 5]), values }),
            Step::Worn { layer, from: 6, to: 5 },
        ]
    );
}

#[test]
fn a_stopped_blow_scuffs_the_used_piece_and_a_carried_piece_does_nothing() {
    let mut carried = piece("spare", 20, Material::Rigid, &["torso"]);
    carried.worn = false;
    let pieces = vec![
        carried,
        piece("padding", 4, Material::Soft, &["torso"]),
        piece("mail", 10, Material::Flexible, &["torso"]),
    ];
    let after = hit(&world_of(vec![wearing(pieces)]), blow(6, DamageType::Cut, "torso"));
    assert_eq!(a(&after).pieces.iter().map(Piece::scuffs).collect::<Vec<_>>(), [0, 0, 1]);
    assert_eq!(a(&after).damage, Damage::new(0, 1));
}

#[test]
fn each_location_number_lands_on_its_part() {
    let land = |location: Location| location.landing(&stock_body("humanoid"));
    let parts: Vec<Id> = (2..=12).map(|number| land(Location::Typed(number)).unwrap().part).collect();
    let expected = "head right_leg right_leg right_arm torso torso torso left_arm left_leg left_leg head";
    assert_eq!(parts, ids(&expected.split(' ').collect::<Vec<_>>()));
    assert_eq!(land(Location::Faces(vec![4, 5])).unwrap().how, Landed::Rolled(9));
    assert_eq!(land(Location::Aimed("head".into())).unwrap().how, Landed::Aimed { penalty: 4 });
    assert_eq!(land(Location::Typed(13)), Err(Refusal::ImpossibleLocation { min: 2, max: 12 }));
}

#[test]
fn hand_and_natural_weapons_add_the_bonus_and_missiles_do_not() {
    let damage = |key| with_weapon(key, DamageRoll::Sum(3), None, 8).unwrap().damage;
    assert_eq!(["arming_sword", "bite", "bare_hands", "sling", "longbow"].map(damage), [6, 7, 5, 5, 6]);
}

#[test]
fn surprise_deals_the_maximum_and_damage_is_never_below_zero() {
    assert_eq!(with_weapon("arming_sword", DamageRoll::Surprise, None, 6).unwrap().damage, 14);
    assert_eq!(with_weapon("bare_hands", DamageRoll::Faces(vec![1]), None, 1).unwrap().damage, 0);
}

#[test]
fn a_typed_total_is_taken_as_it_is_and_a_typed_sum_must_be_possible() {
    assert_eq!(with_weapon("arming_sword", DamageRoll::Total(40), None, 8).unwrap().damage, 40);
    assert_eq!(
        with_weapon("arming_sword", DamageRoll::Sum(13), None, 8),
        Err(Refusal::ImpossibleDamage { min: 2, max: 12 })
    );
}

#[test]
fn only_a_bow_takes_the_chosen_arrow() {
    let delivery = |key| with_weapon(key, DamageRoll::Total(5), Some(Arrow::Piercing), 5).unwrap().manner.delivery;
    assert_eq!([delivery("longbow"), delivery("mace")], [Delivery::Shot(Arrow::Piercing), Delivery::Hand]);
}

#[test]
fn cover_hides_only_its_parts_and_can_be_ignored() {
    for (hides, expected) in [
        (Hides::WholeBody, [15, 15, 15]),
        (Hides::WaistDown, [0, 0, 15]),
        (Hides::AllButHead, [0, 15, 15]),
        (Hides::Parts(ids(&["head"])), [15, 0, 0]),
    ] {
        let world = edit(&world_of(vec![person()]), Edit::Covers(vec![Cover::new(Name::own("Logs"), 15, hides)]));
        assert_eq!(
            ["head", "torso", "left_leg"].map(|part| impact(&world, &blow(1, DamageType::Cut, part)).protection),
            expected
        );
        let mut past = blow(1, DamageType::Cut, "left_leg");
        past.ignore_cover = true;
        assert_eq!(impact(&world, &past).protection, 0);
    }
}

#[test]
fn a_held_character_counts_with_their_present_armor_even_once_removed() {
    let hostage = wearing(vec![piece("mail", 6, Material::Flexible, &["torso"])]);
    let cover =
        Cover::person(&HouseRules::default(), Name::own("Anna"), Some("b".into()), Vec::new(), Hides::WholeBody);
    let world = edit(&world_of(vec![person(), hostage.clone()]), Edit::Covers(vec![cover]));
    let protections =
        |world: &World| ["torso", "head"].map(|part| impact(world, &blow(1, DamageType::Cut, part)).protection);
    assert_eq!(protections(&world), [15, 10]);
    assert_eq!(**hit(&world, blow(30, DamageType::Cut, "torso")).character(&"b".into()).unwrap(), hostage);
    assert_eq!(protections(&act(&world, Action::Remove("b".into()))), [15, 10]);
}

#[test]
fn a_held_character_who_lacks_the_struck_part_counts_their_trunk() {
    let beast = Character::new(Name::own("Wolf"), stock_body("four_legged"));
    let cover =
        Cover::person(&HouseRules::default(), Name::own("Anna"), Some("b".into()), Vec::new(), Hides::WholeBody);
    let world = edit(
        &world_of(vec![beast, wearing(vec![piece("mail", 6, Material::Flexible, &["torso"])])]),
        Edit::Covers(vec![cover]),
    );
    assert_eq!(
        ["right_foreleg", "head"].map(|part| impact(&world, &blow(1, DamageType::Cut, part)).protection),
        [15, 10]
    );
}

#[test]
fn a_shield_counts_where_it_guards_and_wears_by_house_rule() {
    let mut bearer = person();
    bearer.shields.push(HouseRules::default().sample_shields().remove(1));
    let world = world_of(vec![bearer]);
    assert_eq!(["torso", "head"].map(|part| impact(&world, &blow(1, DamageType::Cut, part)).protection), [8, 0]);
    assert_eq!(a(&hit(&world, blow(9, DamageType::Cut, "torso"))).shields[0].current(), 8);

    let rules = standard_but(|game| game.set_option("wear", choice("armor_and_shield")));
    let world = act(&world, house_rules(Rc::new(rules)));
    assert_eq!(
        ["torso", "head"].map(|part| a(&hit(&world, blow(9, DamageType::Cut, part))).shields[0].current()),
        [7, 8]
    );
}

#[test]
fn an_adjustment_replaces_harm_and_wear_and_keeps_what_the_rules_gave() {
    let world = world_of(vec![wearing(vec![piece("plate", 6, Material::Rigid, &["torso"])])]);
    let mut strike = blow(8, DamageType::Cut, "torso");
    strike.adjustment = Some(Adjustment::new(Harm::new(1, 3).with(Pool::Critical, 2), 4));
    assert_eq!(impact(&world, &strike).by_the_rules, Some(Harm::new(2, 0)));
    let after = hit(&world, strike);
    assert_eq!(
        (a(&after).damage.clone(), a(&after).pieces[0].value_on(&"torso".into())),
        (damage_of(1, 3, 2), Some(2))
    );
}

#[test]
fn strength_is_asked_for_only_when_it_decides_the_result() {
    let mut gap = blow(4, DamageType::Cut, "torso");
    gap.attack.critical = Some(Critical::new("gap"));
    let bare = world_of(vec![person()]);
    let armored = world_of(vec![wearing(vec![piece("plate", 9, Material::Rigid, &["torso"])])]);
    assert_eq!(impact(&armored, &gap).harm.wounds, 4);
    assert_eq!(bare.preview(&gap, None), Err(Refusal::NeedsStrength));
    gap.attack.strength = Some(9);
    assert_eq!(impact(&bare, &gap).harm.wounds, 7);
}

#[test]
fn a_blow_at_another_device_is_told_and_changes_nothing() {
    let mut strike = blow(9, DamageType::Blunt, "left_leg");
    strike.target = None;
    let change = World::sample().apply(&Action::Hit(vec![strike])).unwrap();
    assert!(
        matches!(&change.events[..], [Event::Hit(report)] if report.impact.is_none() && report.rolled_attack.damage == 9)
    );
    assert_eq!(change.records, []);
}

#[test]
fn a_scratch_target_layers_its_armor_shield_and_cover() {
    let mut scratch = QuickTarget { armor: Some(Armor::new(5, Material::Rigid)), shield: 10, ..QuickTarget::default() };
    scratch.covers.push(Cover::new(Name::own("Door"), 20, Hides::WholeBody));
    let mut strike = blow(30, DamageType::Stab, "whole_body");
    strike.target = Some(QuickTarget::ID.into());
    assert_eq!(impact(&scratch.beside(&World::default()), &strike).protection, 24);
}

#[test]
fn a_serpent_with_a_sixth_attribute_plays_by_the_same_rules() {
    let rules = standard_but(|game| game.attributes.push(Attribute::new("k7".into(), Name::own("Length"))));
    let mut maw = Part::new("maw".into(), Name::own("Maw"), PartKind::Head, vec![1]);
    maw.multiplier = 3;
    let coils = Part::new("coils".into(), Name::own("Coils"), PartKind::Trunk, vec![2, 3, 4]);
    let mut serpent =
        Character::new(Name::own("Serpent"), Body::new(Name::own("Snake"), "d4".parse().unwrap(), vec![maw, coils]));
    serpent.attributes.insert("k7".into(), 12);
    serpent.formulas.insert(Derived::HitPoints, Formula::parse("Health + 2 × length", &rules.attributes).unwrap());
    serpent.pieces.push(piece("scales", 8, Material::Flexible, &["coils"]));
    let world = act(&world_of(vec![serpent]), house_rules(Rc::new(rules)));

    let left = |face| {
        let mut strike = blow(6, DamageType::Blunt, "");
        strike.location = Location::Faces(vec![face]);
        impact(&world, &strike).after.hit_points
    };
    assert_eq!([left(1), left(4)], [29 - 18, 29 - 2]);
    assert_eq!(world.preview(&blow(6, DamageType::Blunt, "left_arm"), None), Err(Refusal::NoSuchPart));
}
