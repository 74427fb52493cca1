use crate::support::*;
use gambeson_formats::{Parcel, Scope};
use gambeson_rules::play::*;
use gambeson_rules::*;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use std::cell::Cell as Counter;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() }
}

/// Whatever was let in must also be safe to play with, and to save.
fn play_with(parcel: &Parcel) {
    let mut device = Device::new();
    device.import(parcel);
    let world = device.table.world();
    for (id, character) in world.characters() {
        character.influences(world.rules());
        for action in [mace(id.as_str(), 9_999), Action::EndRound(id.clone()), Action::Edit(id.clone(), Edit::FullRest)]
        {
            let _ = world.apply(&action);
        }
    }
    world.fights().for_each(|(id, _)| _ = world.apply(&Action::Fight(id.clone(), FightAction::Next)));
    assert!(device.store.read().as_ref() == Ok(&device.table));
}

fn paths(value: &Value, path: String, found: &mut Vec<String>) {
    match value {
        Value::Object(map) => map.iter().for_each(|(key, value)| paths(value, format!("{path}/{key}"), found)),
        Value::Array(items) => {
            items.iter().zip(0..).for_each(|(value, at)| paths(value, format!("{path}/{at}"), found))
        }
        _ => {}
    }
    found.push(path);
}

#[test]
fn every_format_gives_back_what_was_put_in() {
    let text = || vec(any::<char>(), 1..40).prop_map(String::from_iter);
    let steps = vec((select(catalogue::characters()), text(), text(), 0..30_u32), 1..4);
    proptest!(seeded(40), |(steps in steps, piece in select(HouseRules::default().sample_pieces()))| {
        let mut device = Device::new();
        for ((mut character, name, notes, damage), id) in steps.into_iter().zip(["a", "b", "c"]) {
            character.name = Name::Own(name);
            character.notes = notes;
            device.act(Action::Add(id.into(), character.into()));
            device.act(mace(id, damage));
        }
        prop_assert_eq!(&device.store.read()?, &device.table);
        prop_assert_eq!(read(&device.store.dump().text())?.world, device.backup().world);
        prop_assert_eq!(read(&device.backup().file().text)?, device.backup());
        for scope in [Scope::Character, Scope::Invitation, Scope::Item] {
            let mut parcel = Parcel::of(scope, device.table.world(), &["a".into()], 7);
            parcel.gear = (scope == Scope::Item).then(|| Gear::Piece(piece.clone()));
            prop_assert_eq!(&read(&parcel.file().text)?, &parcel);
            prop_assert_eq!(&read(&parcel.link()?)?, &parcel);
        }
    });
}

#[test]
fn no_changed_bytes_panic_and_no_changed_link_opens_as_something_else() {
    let forms = [ilona().link().unwrap(), ilona().file().text, Device::new().store.dump().text()];
    proptest!(seeded(1_500), |(form in 0..3_usize, changes in vec((any::<Index>(), any::<u8>(), 0..3), 1..4))| {
        let mut bytes = forms[form].clone().into_bytes();
        for (at, byte, how) in changes {
            let at = at.index(bytes.len());
            match how {
                0 => bytes[at] = byte % 128,
                1 => bytes.insert(at, byte),
                _ => bytes.truncate(at + 1),
            }
        }
        if let Ok(parcel) = Parcel::read(&bytes) {
            prop_assert!(form > 0 || parcel == ilona());
            play_with(&parcel);
        }
    });
}

#[test]
fn no_changed_value_panics_on_import_or_in_play() {
    let world = Device::played().table.world().excerpt(&["f".into(), "sample".into()]);
    let file: Value = serde_json::from_str(&Parcel::of(Scope::Everything, &world, &[], 0).file().text).unwrap();
    let mut places = Vec::new();
    paths(&file, String::new(), &mut places);
    let odd = vec![
        json!(0),
        json!(9_999),
        json!(u32::MAX),
        json!(-1),
        json!(""),
        json!("f-7"),
        json!([]),
        json!(null),
        json!(true),
    ];
    let opened = Counter::new(0);
    proptest!(seeded(600), |(place in select(places), value in select(odd))| {
        let mut file = file.clone();
        *file.pointer_mut(&place).unwrap() = value;
        if let Ok(parcel) = read(&file.to_string()) {
            opened.set(opened.get() + 1);
            play_with(&parcel);
        }
    });
    assert!(opened.get() > 40, "only {} files opened", opened.get());
}
