//! Parcels and lists of gear in games other than the standard one.

use crate::support::*;
use gambeson_formats::gear_list::{Cause, Column, GearList, Hints, Meaning, write};
use gambeson_formats::import::{Import, Resolution};
use gambeson_formats::save::Rows;
use gambeson_formats::{Parcel, Scope};
use gambeson_rules::games::Shipped;
use gambeson_rules::hit::DamageType;
use gambeson_rules::play::*;
use gambeson_rules::*;

fn shipped(id: &str) -> HouseRules {
    Shipped::of(Key::new(id)).unwrap().rules().unwrap()
}

fn made_up() -> HouseRules {
    shipped("witcher").edited(|game| game.id = Key::new("our_own")).unwrap()
}

fn playing(rules: &HouseRules) -> Device {
    let table = Table::new(World::sample_of(rules));
    Device { store: Store::new(Rows::whole(&table)), table }
}

#[test]
fn a_sheet_of_another_game_says_which_and_is_not_taken_in_by_any_way() {
    let standard = HouseRules::default();
    for (theirs, ours) in
        [(shipped("witcher"), standard.clone()), (standard, shipped("mythras")), (made_up(), shipped("witcher"))]
    {
        let here = playing(&ours).table;
        for scope in [Scope::Character, Scope::Invitation] {
            let parcel = playing(&theirs).send(scope, &[World::SAMPLE]);
            assert_eq!(parcel.other_game(here.world()), Some(theirs.id));
            for way in [None, Some(Resolution::Merge), Some(Resolution::Replace), Some(Resolution::KeepBoth)] {
                let mut import = Import::new(parcel.clone(), &here);
                import.way = way;
                assert_eq!(import.plan(&here).command(&import, &[], here.world()), None);
            }
        }
    }
}

#[test]
fn a_sheet_of_each_game_enters_a_campaign_that_is_made_for_it() {
    for rules in Shipped::ALL.map(|game| game.rules().unwrap()).into_iter().chain([made_up()]) {
        let mut sender = playing(&rules);
        sender.act(Action::Add("last".into(), catalogue::characters_of(&rules).pop().unwrap().into()));
        let parcel = read(&sender.send(Scope::Character, &["last"]).link().unwrap()).unwrap();
        assert_eq!(parcel.game.is_some(), rules == made_up());
        assert!(parcel.rules_for(rules.id) == Some(rules.clone()) && parcel.rules_for(Key::new("other")).is_none());

        let mut device = playing(&rules);
        assert_eq!(parcel.other_game(device.table.world()), None);
        device.receive(&parcel);
        let [sent, taken] = [&sender, &device].map(|one| one.table.world().character(&"last".into()).unwrap().clone());
        assert!(taken.is_same_but_for_history(&sent), "{}", rules.id);
    }
}

#[test]
fn the_game_that_a_sheet_carries_replaces_nobodys_rules() {
    let own = made_up().edited(|game| game.held_person += 1).unwrap();
    let mut device = playing(&own);
    device.receive(&playing(&made_up()).send(Scope::Character, &[World::SAMPLE]));
    assert!(**device.table.world().rules() == own);
}

#[test]
fn a_backup_of_another_game_fills_only_a_campaign_that_was_never_used() {
    let backup = read(&playing(&shipped("gurps_4")).backup().file().text).unwrap();
    assert_eq!(backup.other_game(Device::played().table.world()), Some(Key::new("gurps_4")));
    let mut device = Device::new();
    assert_eq!(backup.other_game(device.table.world()), None);
    device.receive(&backup);
    assert!(*device.table.world() == backup.world && device.store.read().unwrap() == device.table);
}

#[test]
fn an_invitation_with_no_sheets_is_of_its_game_too() {
    let invitation = Parcel::of(Scope::Invitation, &World::sample_of(&made_up()), &[], 0);
    assert_eq!(
        [World::sample(), World::default()].map(|here| invitation.other_game(&here)),
        [Some(made_up().id), None]
    );
}

fn hints(rules: &HouseRules) -> Hints {
    let mut hints = Hints::default();
    hints.rules = rules.clone();
    hints
}

fn list(rules: &HouseRules, text: &str) -> GearList {
    GearList::read_with("en", text.as_bytes(), &hints(rules), &rules.bodies).unwrap()
}

fn spell(name: &Name) -> String {
    if let Name::Own(text) | Name::Stock(text) = name { text.clone() } else { String::new() }
}

#[test]
fn the_samples_of_each_game_come_back_from_a_list_in_each_language() {
    for rules in Shipped::ALL.map(|game| game.rules().unwrap()) {
        let world = World::sample_of(&rules);
        let samples = world.catalogue();
        // With no sample to fall back on, all that an item has must come from its row.
        let emptied = Action::Stock(samples.iter().map(|item| (item.id().clone(), None)).collect());
        let empty = world.after(&world.apply(&emptied).unwrap());
        for language in ["en", "hu", "ru"] {
            let text = write(&rules, &samples, language, &spell);
            let list = list(&rules, &text);
            assert_eq!((&list.bad_rows, &list.unknown_words, &list.doubts), (&vec![], &vec![], &vec![]), "{text}");
            assert!(list.unsaid.iter().all(|column| *column == Column::Range), "{text}");
            assert!(list.unknown_columns.is_empty() && list.unknown_skills.is_empty(), "{text}");
            for here in [&world, &empty] {
                let stocked = list.for_catalogue(here, &|name| vec![spell(name)], &mut || "new".into());
                assert_eq!(stocked.len(), samples.len());
                for one in stocked {
                    let sample = samples.iter().find(|it| spell(it.name()) == spell(one.item.name())).unwrap();
                    assert_eq!(one.item.in_place_of(sample), *sample, "{} in {language}", rules.id);
                }
            }
        }
    }
}

fn weapon(list: &GearList, place: usize) -> &Weapon {
    let Gear::Weapon(weapon) = &list.items[place] else { panic!("no weapon") };
    weapon
}

#[test]
fn a_list_has_the_types_traits_and_shots_of_its_game_and_no_others() {
    let rules = shipped("cyberpunk_2020");
    let text = "Name,Damage,Type,Use,Shots,Traits\nGun,2d6,Bullet,ranged,30+1,rate 20\nPike,2d6,stab,,,\nAxe,2d6,edged,,,silver";
    let read = list(&rules, text);
    let (gun, mode) = (weapon(&read, 0), &weapon(&read, 0).modes[0]);
    assert_eq!(mode.manner, Manner::new(DamageType::new("bullet"), Delivery::Shot(Arrow::Ordinary), false));
    assert_eq!((gun.magazine, mode.traits.number(Key::new("rate"))), (Some(Magazine::full(30)), 20));
    let faults: Vec<_> = read.bad_rows.iter().map(|row| (row.meaning, row.cause.clone())).collect();
    assert_eq!(
        faults,
        [(Column::Type, Cause::Unknown("stab".into())), (Column::Traits, Cause::Unknown("silver".into()))]
    );
    assert!(write(&rules, &read.items, "en", &spell).contains(",shot,"));
    assert_eq!(Column::Type.meanings(&rules), ["bullet", "edged", "blunt"].map(DamageType::new).map(Meaning::Type));

    let sword = list(&shipped("witcher"), "Name,Damage,Type\nSword,2d6,cut");
    assert_eq!(weapon(&sword, 0).modes[0].manner.damage_type, DamageType::new("slashing"));
    assert_eq!(list(&HouseRules::default(), "Name,Damage,Type,Traits\nAxe,1d6,cut,big").unknown_columns, ["Traits"]);
}

#[test]
fn a_list_needs_no_column_that_its_game_lacks() {
    let rules = shipped("mythras");
    let read = list(&rules, "Name,Damage\nAxe,1d6\nName,Armor,Parts\nVest,2,torso\nBelt,1,Abdomen");
    assert!(read.bad_rows.is_empty() && read.unsaid.is_empty());
    assert_eq!(
        [read.items[1].parts(), read.items[2].parts()],
        [vec!["chest".into(), "abdomen".into()], vec![Id::from("abdomen")]]
    );
    let text = write(&rules, &read.items, "en", &spell);
    assert!(["Type", "Material", "Heavy"].iter().all(|heading| !text.contains(heading)), "{text}");
}

#[test]
fn a_list_with_no_column_for_them_leaves_traits_and_shots_as_they_are() {
    let rules = shipped("cyberpunk_2020");
    let stocked = list(&rules, "Name,Damage,Type\nassault_rifle,9d6,bullet").for_catalogue(
        &World::sample_of(&rules),
        &|name| vec![spell(name)],
        &mut || "new".into(),
    );
    let Some(Gear::Weapon(mut rifle)) = stocked[0].replaces.clone() else { panic!("it replaces no weapon") };
    assert!(rifle.magazine.is_some() && !rifle.modes[0].traits.is_empty());
    rifle.modes[0].dice = "9d6".parse().unwrap();
    assert_eq!(stocked[0].item, Gear::Weapon(rifle));
}

#[test]
fn an_item_says_which_game_it_is_of() {
    for (theirs, ours) in [
        (shipped("witcher"), HouseRules::default()),
        (HouseRules::default(), shipped("mythras")),
        (made_up(), shipped("witcher")),
    ] {
        let (from, sample) = (World::sample_of(&theirs), Id::from(World::SAMPLE));
        let mut parcel = Parcel::of(Scope::Item, &from, &[], 1);
        parcel.trace_item(&from, &sample, &Gear::Piece(theirs.sample_pieces().remove(0)));
        let parcel = read(&parcel.link().unwrap()).unwrap();
        assert_eq!([&from, &World::sample_of(&ours)].map(|here| parcel.other_game(here)), [None, Some(theirs.id)]);
        assert_eq!(parcel.rules_for(theirs.id), Some(theirs));
    }
}
