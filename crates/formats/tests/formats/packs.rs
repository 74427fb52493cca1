//! Skills, the pack and the portrait, on their way between tables.

use crate::support::*;
use gambeson_formats::gear_list::{GearList, Hints, write};
use gambeson_formats::{Scope, rules_code};
use gambeson_rules::merge::{Choice, Field, Merge};
use gambeson_rules::play::{Action, Edit, Edited, Gear, World};
use gambeson_rules::*;

fn sample(device: &Device) -> Character {
    Character::clone(device.table.world().character(&World::SAMPLE.into()).unwrap())
}

fn pictured() -> Device {
    let mut device = Device::new();
    let portrait = Portrait::of_address("data:image/jpeg;base64,/9j/4AAQ").unwrap();
    for edit in [Edit::Portrait(Some(portrait)), Edit::InParty(true)] {
        device.act(Action::Edit(World::SAMPLE.into(), edit));
    }
    device
}

#[test]
fn a_file_has_the_portrait_and_a_link_does_not() {
    let parcel = pictured().send(Scope::Character, &[World::SAMPLE]);
    assert!(read(&parcel.file().text).unwrap().has_portraits());
    assert!(!read(&parcel.link().unwrap()).unwrap().has_portraits());
}

#[test]
fn a_sheet_that_comes_back_by_link_keeps_its_portrait_and_its_party_and_brings_its_marks() {
    let mut home = pictured();
    let mut away = Device::new();
    away.receive(&read(&home.send(Scope::Character, &[World::SAMPLE]).link().unwrap()).unwrap());
    away.act(mace(World::SAMPLE, 9));
    home.receive(&read(&away.send(Scope::Character, &[World::SAMPLE]).link().unwrap()).unwrap());
    let back = sample(&home);
    assert!(back.portrait.is_some() && back.in_party && !sample(&away).in_party);
    assert!(back.damage.wounds > 0 && back.harm_on(None).total() == 0);
}

#[test]
fn a_sheet_that_comes_back_unchanged_changes_nothing_though_the_game_master_has_notes_on_it() {
    let mut home = Device::new();
    home.act(Action::Edit(World::SAMPLE.into(), Edit::ReviseSecret(Edited::new(String::new(), "Cursed".into()))));
    let link = home.send(Scope::Character, &[World::SAMPLE]).link().unwrap();
    home.receive(&read(&link).unwrap());
    assert_eq!((home.table.world().characters().count(), sample(&home).secret.as_str()), (1, "Cursed"));
}

#[test]
fn silver_that_was_spent_on_both_sides_is_asked_about_and_can_add_up() {
    let sent = catalogue::characters().remove(0);
    // With no history to say so, as in an old file.
    let spent = |amount: u32| {
        let mut sheet = sent.clone();
        sheet.counters[0].value -= amount;
        sheet
    };
    for (mine, theirs) in [(5, 5), (5, 8)] {
        let merge = |answers: &[(Field, Choice)]| {
            Merge::of(&HouseRules::default(), Some(&sent), &spent(mine), &spent(theirs), answers)
        };
        assert_eq!(merge(&[]).sheet(), None);
        let both = merge(&[(Field::Count("silver".into()), Choice::Both)]);
        assert!(both.sheet().unwrap().is_same_but_for_history(&spent(mine + theirs)));
    }
}

#[test]
fn the_attack_roll_changes_the_rules_code_only_when_it_is_on() {
    let released = read(include_str!("fixtures/1-backup.json")).unwrap();
    assert_eq!(rules_code(released.world.rules()), released.rules_code);
    let rules = standard_but(|game| game.attack.roll = AttackRoll::Passive);
    assert_ne!(rules_code(&rules), rules_code(&HouseRules::default()));
}

fn modes(list: &GearList) -> Vec<Mode> {
    list.items
        .iter()
        .flat_map(|item| if let Gear::Weapon(weapon) = item { weapon.modes.clone() } else { Vec::new() })
        .collect()
}

#[test]
fn a_list_may_give_a_skill_a_range_a_cost_and_ammunition() {
    let text = "Name,Damage,Type,Use,Skill,Range,Action points,Ammo,Cost\n\
        Bow,1W8!,stab,bow,Archery,80/320,3,\"Arrows, barbed / Bodkins\",25 gp\n\
        Flail,2d6,blunt,hand,flails,melee,,-,10 gp\n\
        Whip,1d4,cut,hand,Whips,,,,2 gp\n\
        Sabre,1d8,cut,hand,Swords,,,,9 gp";
    let rules = standard_but(|game| game.skills.push(Skill::new("own".into(), Name::own("Flails"), None)));
    let mut hints = Hints::default();
    hints.skills = vec![("own".into(), "Flails".to_owned()), ("bows".into(), "Bows".to_owned())];
    let list = GearList::read_with("en", text.as_bytes(), &hints, &[]).unwrap();
    let told: Vec<_> =
        modes(&list).into_iter().map(|mode| (mode.skill, mode.range, mode.cost, mode.ammunition.len())).collect();
    let unskilled = (None, None, 0, 0);
    assert_eq!(
        told,
        [(Some("bows".into()), Some(80), 3, 2), (Some("own".into()), None, 0, 0), unskilled.clone(), unskilled]
    );
    assert_eq!(list.unknown_skills, ["Whips", "Swords"]);
    assert_eq!(list.unknown_columns, ["Cost"]);

    let spell = |name: &Name| if let Name::Own(text) | Name::Stock(text) = name { text.clone() } else { String::new() };
    for language in ["en", "hu", "ru"] {
        let written = write(&rules, &list.items, language, &spell);
        assert_eq!(modes(&GearList::read_with(language, written.as_bytes(), &hints, &[]).unwrap()), modes(&list));
    }
}
