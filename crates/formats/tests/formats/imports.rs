//! What an import replaces, and what a stash of notes still has to save.

use gambeson_formats::gear_list::GearList;
use gambeson_formats::save::TypedNotes;
use gambeson_formats::{Import, Parcel, Scope, SheetPart, rules_code};
use gambeson_rules::play::*;
use gambeson_rules::*;
use std::rc::Rc;

fn ilona() -> Id {
    World::SAMPLE.into()
}

fn act(table: &mut Table, action: Action, time: u64) {
    table.run(&Command::Do(Rc::new(action)), time).unwrap();
}

fn with_notes(notes: &str, time: u64) -> Table {
    let mut table = Table::new(World::sample());
    act(&mut table, Action::Edit(ilona(), Edit::Notes(notes.to_owned())), time);
    table
}

fn take_in(import: &Import, table: &mut Table) {
    let arriving = import.arriving(table.world(), "x");
    table.run(&import.command(&arriving, table.world(), &[]), 100).unwrap();
}

fn notes(table: &Table) -> Vec<&str> {
    table.world().characters().map(|(_, one)| one.notes.as_str()).collect()
}

#[test]
fn a_newer_sheet_replaces_and_an_older_one_is_kept_beside() {
    let sent = Parcel::of(Scope::Character, with_notes("theirs", 0).world(), &[ilona()], 50);
    for (changed_here, expected) in [(40, &["theirs"][..]), (60, &["mine", "theirs"])] {
        let mut table = with_notes("mine", changed_here);
        let import = Import::new(sent.clone(), &table);
        assert_eq!(import.differences(&ilona(), table.world()), [SheetPart::Notes]);
        take_in(&import, &mut table);
        assert_eq!(notes(&table), expected);
    }
}

#[test]
fn only_an_untouched_table_gives_way_to_a_backup() {
    let mut other = Table::new(World::default());
    act(&mut other, Action::Add("b".into(), catalogue::characters().remove(1).into()), 0);
    let backup = Parcel::of(Scope::Everything, other.world(), &[], 50);
    for (mut table, characters) in [(Table::new(World::sample()), 1), (with_notes("mine", 0), 2)] {
        take_in(&Import::new(backup.clone(), &table), &mut table);
        assert_eq!(table.world().characters().count(), characters);
    }
}

#[test]
fn a_declined_fight_takes_its_extras_with_it() {
    let mut other = with_notes("theirs", 0);
    act(&mut other, catalogue::sample_fight(&"f".into()), 0);
    let mut table = Table::new(World::sample());
    let mut import = Import::new(Parcel::of(Scope::Everything, other.world(), &[], 50), &table);
    import.declined.push("f".into());
    take_in(&import, &mut table);
    assert_eq!((notes(&table), table.world().fights().count()), (vec!["theirs"], 0));
}

#[test]
fn a_list_replaces_the_item_of_the_same_kind_and_name() {
    let list = GearList::read(b"Name,Damage,Type\nMACE,3d6,blunt\nHelm,1d6,blunt", None, &[]).unwrap();
    let spell = |name: &Name| if let Name::Own(text) | Name::Stock(text) = name { text.clone() } else { String::new() };
    let stocked = list.for_catalogue(&World::default(), &spell, &mut || "new".into());
    let fates: Vec<_> = stocked.iter().map(|one| (one.item.id().as_str(), one.replaces.is_some())).collect();
    assert_eq!(fates, [("mace", true), ("new", false)]);
}

#[test]
fn a_bodys_id_is_no_part_of_the_rules_code() {
    let mut rules = HouseRules::default();
    rules.bodies[0].name = Name::own("Folk");
    let without_id = rules_code(&rules);
    rules.bodies[0] = rules.bodies[0].clone().with_id(Body::humanoid().id());
    assert_eq!(rules_code(&rules), without_id);
}

#[test]
fn a_stash_of_notes_that_were_undone_is_a_leftover() {
    let mut table = Table::new(World::sample());
    let typed = TypedNotes::new(ilona(), String::new(), "Owes 3".to_owned(), table.head());
    assert_eq!(TypedNotes::read(&typed.text()).as_ref(), Ok(&typed));
    assert!(!typed.were_saved(&table));
    act(&mut table, typed.action(), 0);
    table.run(&Command::Undo(1), 0).unwrap();
    assert!(typed.were_saved(&table));
    assert!(!TypedNotes::new(ilona(), String::new(), "Owes 3".to_owned(), table.head()).were_saved(&table));
}

#[test]
fn the_stash_of_format_1_is_read() {
    let mut table = with_notes("Owes", 0);
    let typed = TypedNotes::read_released("sample\nOwes 3\nand a horse", table.world()).unwrap();
    act(&mut table, typed.action(), 0);
    assert_eq!(notes(&table), ["Owes 3\nand a horse"]);
}
