//! Nothing is written that cannot be read.

use crate::support::*;
use gambeson_formats::save::Rows;
use gambeson_formats::{LARGEST_FILE, LARGEST_OWN_FILE, Parcel, Scope, limit_for};
use gambeson_rules::play::*;
use gambeson_rules::*;
use std::rc::Rc;

fn wordy(number: usize) -> Rc<Character> {
    let mut character = catalogue::characters().remove(0);
    character.name = Name::Own(number.to_string());
    character.notes = "ő".repeat(limits::NOTES);
    Rc::new(character)
}

fn crowd(count: usize) -> World {
    (0..count).map(|number| (format!("c{number}").as_str().into(), Record::Character(wordy(number)))).collect()
}

#[test]
fn an_import_larger_than_any_record_is_read_back_with_its_log_and_its_undo() {
    let mut parcel = Parcel::of(Scope::Everything, &crowd(120), &[], 5);
    parcel.log = Device::played().backup().log;
    let mut device = Device::new();
    device.receive(&parcel);
    assert!(device.store.journal.values().any(|row| row.len() > 8_000_000));
    assert!(device.store.read().as_ref() == Ok(&device.table));
    assert_eq!(device.store.log().len(), parcel.log.len() + 1);
    assert_eq!(read(&device.store.dump().text()).unwrap().unreadable, 0);
}

#[test]
fn a_record_too_large_to_read_back_is_refused_before_anything_changes() {
    let parts: Vec<Id> = (0..limits::LIST).map(|number| format!("{number:080}").as_str().into()).collect();
    let pieces = vec![Piece::new("p".into(), Name::own("Plate"), 1, Material::Rigid, &parts); limits::LIST];
    let held = Cover::person(&HouseRules::default(), Name::own("Giant"), None, pieces, Hides::WholeBody);
    let command = Command::from(Action::Edit(World::SAMPLE.into(), Edit::Covers(vec![held; 8])));
    let mut table = Table::new(World::sample());
    assert_eq!(Rows::run(&mut table, &command, 0).err(), Some(Refusal::TooLargeToSave(8_000_000)));
    assert_eq!(table, Table::new(World::sample()));
}

#[test]
fn a_backup_and_a_rescued_save_are_read_past_the_limit_of_other_files() {
    let device = Device::played();
    for text in [device.backup().file().text, device.store.dump().text()] {
        let large = text.replacen(',', &format!(",{}", " ".repeat(LARGEST_FILE)), 1);
        assert_eq!(limit_for(large.as_bytes()), LARGEST_OWN_FILE);
        assert!(read(&large).unwrap() == read(&text).unwrap());
    }
    assert_eq!(limit_for(br#"{"name": "gambeson"}"#), LARGEST_FILE);
}
