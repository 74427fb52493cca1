use crate::support::*;
use gambeson_rules::hit::DamageType;
use gambeson_rules::hit::Pools;
use gambeson_rules::play::*;
use gambeson_rules::*;
use std::rc::Rc;

fn pools(world: &World) -> Pools {
    a(world).pools(world.rules())
}

fn with_health(world: &World, health: u32) -> World {
    let mut profile = a(world).profile();
    profile.attributes.insert("health".into(), health);
    edit(world, Edit::Profile(a(world).profile(), profile))
}

#[test]
fn an_average_person_has_the_default_derived_values() {
    let values: Vec<i32> =
        HouseRules::default().derived.iter().map(|value| person().derived(value.id, &HouseRules::default())).collect();
    assert_eq!(values, [16, 10, 7, 0]);
}

#[test]
fn excess_damage_spills_and_no_pool_goes_below_zero() {
    let world = hit(&world_of(vec![person()]), blow(20, DamageType::Cut, "torso"));
    assert_eq!(pools(&world), Pools::new(0, Some(6)));
    let world = hit(&world, blow(99, DamageType::Cut, "torso"));
    assert!(pools(&world).is_down());
    assert_eq!(pools(&edit(&world, Edit::Heal(Pool::Critical, 3))), Pools::new(0, Some(3)));
    assert_eq!(pools(&edit(&world, Edit::FullRest)), Pools::new(16, Some(10)));
}

#[test]
fn healing_mends_bruises_before_wounds_and_stops_at_full() {
    let world = edit(&world_of(vec![person()]), set_damage(damage_of(4, 2, 1)));
    let healed = |points| a(&edit(&world, Edit::Heal(Pool::HitPoints, points))).damage.clone();
    assert_eq!([healed(1), healed(3), healed(99)], [damage_of(4, 1, 1), damage_of(3, 0, 1), damage_of(0, 0, 1)]);
}

#[test]
fn damage_stays_when_a_maximum_falls_but_a_pool_keeps_its_last_point() {
    let world = hit(&world_of(vec![person()]), blow(13, DamageType::Cut, "torso"));
    assert_eq!([6, 4, 1].map(|health| pools(&with_health(&world, health)).hit_points), [5, 1, 1]);
    let emptied = with_health(&hit(&world, blow(3, DamageType::Cut, "torso")), 1);
    assert_eq!(pools(&emptied).hit_points, 0);
    assert_eq!(pools(&edit(&emptied, Edit::Heal(Pool::HitPoints, 2))).hit_points, 2);
}

#[test]
fn the_skill_lightens_heavy_pieces_only() {
    let mut plate = piece("plate", 14, Material::Rigid, &["torso"]);
    let mut furs = piece("furs", 3, Material::Soft, &["torso"]);
    plate.encumbrance = 3;
    furs.encumbrance = 1;
    let mut wearer = wearing(vec![furs, plate]);
    wearer.shields.push(HouseRules::default().sample_shields().remove(1));
    let dexterity = |skill| {
        let mut wearer = wearer.clone();
        wearer.armor_skill = skill;
        dexterity(&wearer, &HouseRules::default())
    };
    let skills =
        [ArmorSkill::None, ArmorSkill::Check(5), ArmorSkill::Check(13), ArmorSkill::Level(3), ArmorSkill::Level(14)];
    assert_eq!(skills.map(dexterity), [0, 0, 2, 1, 3]);
    assert!(wearer.cannot_move(&HouseRules::default()));
    assert_eq!(wearer.derived(Derived::ActionPoints, &HouseRules::default()), 7);
}

#[test]
fn the_skill_tables_step_where_the_rules_say() {
    let rules = HouseRules::default();
    let by_level: Vec<u32> = (0..=15).map(|level| ArmorSkill::Level(level).reduction(&rules)).collect();
    assert_eq!(by_level, [0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7]);
    let by_check = [5, 6, 9, 10, 14, 18, 23, 24, 30, 36, 99].map(|result| ArmorSkill::Check(result).reduction(&rules));
    assert_eq!(by_check, [0, 1, 1, 2, 3, 4, 4, 5, 6, 7, 7]);
}

#[test]
fn repair_reaches_one_part_one_piece_or_all() {
    let pieces =
        vec![piece("shirt", 5, Material::Rigid, &["torso", "left_arm"]), piece("helm", 5, Material::Rigid, &["head"])];
    let strikes = ["torso", "left_arm", "head"].map(|part| blow(6, DamageType::Cut, part));
    let world = act(&world_of(vec![wearing(pieces)]), Action::Hit(strikes.into()));
    let lost = |repair| -> Vec<u32> {
        let world = edit(&world, Edit::Repair(repair));
        a(&world).pieces.iter().flat_map(|piece| &piece.patches).map(|patch| patch.lost).collect()
    };
    assert_eq!(lost(Repair::Part { piece: "shirt".into(), part: "torso".into() }), [0, 1, 1]);
    assert_eq!(lost(Repair::Gear("shirt".into())), [0, 0, 1]);
    assert_eq!(lost(Repair::All), [0, 0, 0]);
}

#[test]
fn taking_up_a_shield_puts_away_the_other() {
    let taken =
        HouseRules::default().sample_shields().into_iter().take(2).map(|shield| Edit::Put(Gear::Shield(shield)));
    let world = taken.fold(world_of(vec![person()]), |world, put| edit(&world, put));
    assert_eq!(a(&world).shields.iter().map(|shield| shield.in_use).collect::<Vec<_>>(), [false, true]);
}

#[test]
fn a_shield_guards_past_its_reach_only_if_overruled() {
    let mut shield = HouseRules::default().sample_shields().remove(1);
    shield.guarded.push("head".into());
    let put = |shield| world_of(vec![person()]).apply(&Action::Edit("a".into(), Edit::Put(Gear::Shield(shield))));
    assert_eq!(put(shield.clone()), Err(ValidationError::ShieldOverreach.into()));
    shield.overruled = true;
    assert!(put(shield).is_ok());
}

#[test]
fn a_duplicate_is_independent() {
    let copy = Action::Duplicate { original: "a".into(), id: "b".into() };
    let world = hit(&act(&world_of(vec![person()]), copy.clone()), blow(5, DamageType::Cut, "head"));
    assert_eq!((a(&world).damage.wounds, world.character(&"b".into()).unwrap().damage.wounds), (5, 0));
    assert_eq!(world.name(&"b".into()), Ok(&Name::Numbered(Box::new(Name::own("Anna")), 2)));
    assert_eq!(world.apply(&copy), Err(Refusal::IdTaken));
}

#[test]
fn an_edit_that_would_spoil_the_sheet_is_refused() {
    let world = world_of(vec![person()]);
    let refusal = |edit| world.apply(&Action::Edit("a".into(), edit)).unwrap_err();
    let put = |piece| refusal(Edit::Put(Gear::Piece(piece)));
    assert_eq!(
        put(piece("barding", 5, Material::Rigid, &["tail"])),
        ValidationError::UnknownPart("tail".into()).into()
    );
    assert_eq!(put(piece("wall", 10_000, Material::Rigid, &["head"])), ValidationError::TooLarge.into());
    assert_eq!(put(piece("air", 5, Material::Rigid, &[])), ValidationError::Empty.into());
    assert_eq!(refusal(write_notes("ő".repeat(20_001))), ValidationError::TooLong(20_000).into());
    assert_eq!(refusal(Edit::Discard("nothing".into())), Refusal::NoSuchGear);
    assert_eq!(refusal(Edit::FullRest), Refusal::NoChange);
}

#[test]
fn the_cover_table_has_the_listed_values() {
    let rules = HouseRules::default();
    assert_eq!(
        rules.covers.iter().map(|kind| kind.value).collect::<Vec<_>>(),
        [30, 25, 15, 5, 20, 15, 5, 5, 50, 30, 15]
    );
    assert_eq!(rules.held_person, 10);
}

#[test]
fn every_ready_character_is_sound_armed_and_able_to_move() {
    for character in catalogue::characters() {
        assert!(!character.weapons.is_empty() && !character.pieces.is_empty(), "{:?}", character.name);
        assert!(!character.cannot_move(&HouseRules::default()), "{:?}", character.name);
        World::default().apply(&Action::Add("a".into(), Rc::new(character))).unwrap();
    }
}

#[test]
fn a_new_character_holds_the_first_weapon_that_they_get() {
    let world = world_of(vec![catalogue::blank(Name::own("Anna"), stock_body("humanoid"), &HouseRules::default())]);
    let armed = edit(&world, Edit::Put(Gear::Weapon(HouseRules::default().sample_weapons().remove(0))));
    assert_eq!(a(&armed).weapon_in_hand().unwrap().id.as_str(), "dagger");
}
