//! What a list changes in the catalogue, and what it leaves alone.

use crate::gear_lists::{rows, spell};
use crate::support::{standard_but, stock_body};
use gambeson_formats::gear_list::{Column, GearList, Hints, Meaning, Stocked, write};
use gambeson_rules::HouseRules;
use gambeson_rules::hit::DamageType;
use gambeson_rules::play::{Action, Gear, World};
use gambeson_rules::*;

fn stocked(world: &World, text: &str, hints: &Hints) -> Vec<Stocked> {
    let list = GearList::read_with("en", text.as_bytes(), hints, &world.rules().bodies).unwrap();
    assert_eq!(list.bad_rows, []);
    let mut ids = (0..).map(|number| Id::from(format!("new{number}").as_str()));
    list.for_catalogue(world, &|name| vec![spell(name)], &mut || ids.next().unwrap())
}

fn imported(world: &World, text: &str) -> Vec<Gear> {
    stocked(world, text, &Hints::default()).into_iter().map(|one| one.item).collect()
}

fn with(items: &[Gear]) -> World {
    let stock = Action::Stock(items.iter().map(|item| (item.id().clone(), Some(item.clone()))).collect());
    World::default().after(&World::default().apply(&stock).unwrap())
}

fn listed(text: &str) -> World {
    with(&imported(&World::default(), text))
}

const PILUM: &str = "Name,Damage,Type,Use,Armor-piercing,Skill,Range,Action points,Ammunition\n\
    Pilum,1d6,stab,hand,no,Polearms,,2,\nPilum,1d8,stab,thrown,yes,Throwing,20,3,Pila";

#[test]
fn a_column_that_is_absent_changes_nothing_of_a_weapon() {
    let world = listed(PILUM);
    let modes = |text| match &imported(&world, text)[..] {
        [Gear::Weapon(weapon)] => weapon.modes.clone(),
        other => panic!("{other:?}"),
    };
    let old = modes(PILUM);
    assert!(old[1].skill.is_some() && old[1].range.is_some());
    assert_eq!(modes("Name,Damage,Type\nPilum,1d6,stab\nPilum,1d8,stab"), old);
    assert_eq!(modes("Name,Damage,Type,Skill\nPilum,1d6,stab,Javelins"), old);

    let mut wanted = old.clone();
    wanted[0].dice = "2d6".parse().unwrap();
    assert_eq!(modes("Name,Damage,Type\nPilum,2d6,stab"), wanted);
    let mut wanted = old[1].clone();
    wanted.range = None;
    assert_eq!(modes("Name,Damage,Type,Use,Range\nPilum,1d8,stab,thrown,"), [wanted]);
}

#[test]
fn a_column_that_is_absent_changes_nothing_of_armor() {
    let world = listed(
        "Name;Protection;Material;Parts;Encumbrance;Heavy;Guards\nJack;3;soft;torso;2;yes;\nTarge;6;shield;head;1;;3",
    );
    let new = imported(&world, "Name,Protection,Material,Parts\nTarge,7,shield,torso");
    assert_eq!(rows(&new), ["Targe,7,shield,torso,1,,3"]);
    assert_eq!(rows(&imported(&world, "Name,Armor,Material,Parts\nJack,4,soft,torso")), ["Jack,4,soft,torso,2,yes,"]);
}

#[test]
fn one_value_for_all_rows_goes_only_to_new_items() {
    let world = listed("Name,Damage,Type\nGlaive,1d8,cut/stab\nName,Armor,Material,Parts\nJack,3,soft,torso");
    let mut hints = Hints::default();
    hints.for_all.extend([
        (Column::Type, Meaning::Type(DamageType::Blunt)),
        (Column::Material, Meaning::Material(Material::Rigid)),
        (Column::Parts, Meaning::Parts(vec!["head".into()])),
    ]);
    let rows = |text| rows(&stocked(&world, text, &hints).into_iter().map(|one| one.item).collect::<Vec<_>>());
    let weapons = ["Glaive,2d6,cut,hand,no", "Glaive,1d8,stab,hand,no", "Cosh,1d4,blunt,hand,no"];
    assert_eq!(rows("Name,Damage\nGlaive,2d6\nCosh,1d4"), weapons);
    assert_eq!(rows("Name,Armor\nJack,4\nPot,9"), ["Jack,4,soft,torso,0,no,", "Pot,9,rigid,head,0,yes,"]);
}

#[test]
fn two_items_of_one_name_stay_two_through_a_list() {
    let modes = |place: usize| HouseRules::default().sample_weapons()[place].modes.clone();
    let weapon = |id: &str, place| Gear::Weapon(Weapon::new(id.into(), Name::own("Twin"), modes(place)));
    let helm = |id: &str, value| {
        Gear::Piece(Piece::new(id.into(), Name::own("Pot"), value, Material::Rigid, &["head".into()]))
    };
    let twins = [weapon("b", 0), weapon("a", 1), helm("d", 9), helm("c", 12), helm("e", 12)];
    let text = write(&HouseRules::default(), &twins, "hu", &spell);
    let there = imported(&World::default(), &text);
    assert_eq!(there.iter().zip(&twins).map(|(new, old)| new.copy(old.id().clone())).collect::<Vec<_>>(), twins);
    assert_eq!(imported(&with(&there), &text), there);

    // By its id an item finds its own, even where it has become just like its namesake.
    let swapped = write(&HouseRules::default(), &[helm("d", 12), helm("c", 9)], "en", &spell);
    assert_eq!(imported(&with(&twins), &swapped), [helm("d", 12), helm("c", 9)]);
    assert_eq!(imported(&with(&twins), "Name,Armor,Material,Parts\nPot,12,rigid,head\nPot,9,rigid,head")[1], twins[2]);
}

#[test]
fn armor_for_a_renamed_part_of_an_own_body_fits_no_other() {
    let renamed = |mut body: Body| {
        body.parts[1].name = Name::own("Abdomen");
        body
    };
    let mut spider = stock_body("humanoid");
    spider.name = Name::own("Spider");
    let saved =
        renamed(spider.clone()).with_own_parts(Some(&spider), &HouseRules::default().bodies, &mut || "own".into());
    assert_eq!(renamed(spider).with_own_parts(None, &HouseRules::default().bodies, &mut || "own".into()), saved);
    assert_eq!(
        saved.clone().with_own_parts(Some(&saved), &HouseRules::default().bodies, &mut || "other".into()),
        saved
    );
    assert_eq!(
        renamed(stock_body("humanoid")).with_own_parts(None, &HouseRules::default().bodies, &mut || "own".into()),
        renamed(stock_body("humanoid"))
    );

    let bodies = [stock_body("humanoid"), saved];
    let text = b"Name,Protection,Material,Parts\nShell,4,rigid,Abdomen\nWeb,1,soft,whole body except head [Spider]";
    let items = GearList::read(text, None, &bodies).unwrap().items;
    assert!(items.len() == 2 && items.iter().all(|item| !item.fits(&bodies[0]) && item.fits(&bodies[1])));
    let rules = standard_but(|game| game.bodies = bodies.to_vec());
    assert!(write(&rules, &items, "en", &spell).contains("Shell,4,rigid,Abdomen,"));
}
