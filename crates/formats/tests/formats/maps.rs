//! Maps from files, and in backups and links.

use crate::support::*;
use gambeson_formats::import::Resolution;
use gambeson_formats::map_file::{MapFile, MapFileError, USUAL_FEET};
use gambeson_formats::{Parcel, ReadError, Scope};
use gambeson_rules::maps::*;
use gambeson_rules::play::*;
use gambeson_rules::*;
use serde_json::{Value, json};
use std::rc::Rc;

const HUT: &str = include_str!("maps/hut.dd2vtt");

fn map_of(bytes: &[u8], feet: f64) -> Result<Map, MapFileError> {
    MapFile::read(bytes)?.map(Name::own("Hut"), "picture".into(), feet, &HouseRules::default())
}

fn hut_with(path: &str, value: Value) -> Vec<u8> {
    let mut file: Value = serde_json::from_str(HUT).unwrap();
    *file.pointer_mut(path).unwrap() = value;
    file.to_string().into_bytes()
}

#[test]
fn walls_lie_on_the_picture_and_those_of_no_length_or_outside_are_counted() {
    let (file, map) = (MapFile::read(HUT.as_bytes()).unwrap(), map_of(HUT.as_bytes(), USUAL_FEET).unwrap());
    assert_eq!((file.left_out, file.pixels, map.size()), (2, [48, 36], [14, 12]));
    assert_eq!(map.backdrop().unwrap().corners, [[-30, -60], [1570, 1326]].map(Point::from));
    let make = |wall: &Wall| (map.kind(wall.kind).value, wall.height, wall.is_door);
    let makes: Vec<_> = map.walls().iter().map(make).collect();
    assert_eq!(makes, [&[(30, 30, false); 7][..], &[(5, 10, false), (30, 10, false), (5, 30, true)]].concat());
    assert_eq!(
        [0, 6].map(|place| map.walls()[place].line),
        [[[370, 402], [370, 171]], [[1370, 1095], [1570, 1095]]].map(|line| line.map(Point::from))
    );
    assert_eq!(map_of(HUT.as_bytes(), 3.0).unwrap().size(), [8, 7]);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let file: Value = serde_json::from_str(HUT).unwrap();
    let image = file["image"].as_str().unwrap();
    for bytes in [
        format!("\u{feff}{file:#}").replace('\n', "\r\n").into_bytes(),
        HUT.replace('/', "\\/").into_bytes(),
        "\u{feff}".encode_utf16().chain(HUT.encode_utf16()).flat_map(u16::to_le_bytes).collect(),
        hut_with("/image", format!("{}\r\n{}", &image[..76], image[76..].trim_end_matches('=')).into()),
    ] {
        assert_eq!(MapFile::read(&bytes), MapFile::read(HUT.as_bytes()));
    }
    assert_eq!(map_of(HUT.replace("objects_line", "other").as_bytes(), USUAL_FEET).unwrap().walls().len(), 9);
}

#[test]
fn a_picture_alone_is_thirty_yards_across_until_it_is_scaled() {
    let picture = MapFile::read(HUT.as_bytes()).unwrap().picture;
    assert_eq!(map_of(&picture, USUAL_FEET).map(|map| (map.size(), map.walls().len())), Ok(([30, 26], 0)));
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let mut huge = MapFile::read(HUT.as_bytes()).unwrap().picture;
    huge[16..24].copy_from_slice(&[0, 0, 80, 0, 0, 0, 80, 0]);
    let zigzag = Value::from_iter((0..10_002).map(|number| json!({"x": 11 + number % 2, "y": 21})));
    for (bytes, error) in [
        (HUT.as_bytes()[..HUT.len() - 30].to_vec(), ReadError::CutShort.into()),
        (Vec::new(), ReadError::Empty.into()),
        (b"name,damage".to_vec(), MapFileError::NoMap),
        (ilona().file().text.into_bytes(), MapFileError::NoMap),
        (hut_with("/image", "".into()), MapFileError::NoPicture),
        (hut_with("/image", "AAAA".into()), MapFileError::BadPicture),
        (huge, MapFileError::TooManyPixels),
        (hut_with("/line_of_sight/0", zigzag), MapFileError::TooManyWalls),
        (hut_with("/resolution/map_size/x", 151.into()), MapFileError::TooManyCells { columns: 252, rows: 12 }),
    ] {
        assert_eq!(map_of(&bytes, USUAL_FEET), Err(error));
    }
    let refused = map_of(&hut_with("/line_of_sight/1/2/x", "left".into()), USUAL_FEET);
    assert!(
        matches!(&refused, Err(MapFileError::Unreadable(ReadError::Damaged { path, .. })) if path == "line_of_sight.1.2.x"),
        "{refused:?}"
    );
}

fn on_map(action: MapAction) -> Action {
    Action::Fight("f".into(), FightAction::Map(action))
}

/// A fight on a map with a picture, which is kept too.
fn mapped() -> Device {
    let mut device = Device::new();
    device.act(catalogue::sample_fight_on_map(&"f".into(), device.table.world()).unwrap());
    let picture = Picture::try_from(format!("/9j/{}", "QUJD".repeat(1_000))).unwrap();
    device.run(Command::Note([("picture".into(), Record::Picture(Rc::new(picture)))].into()));
    device
        .act(on_map(MapAction::Draw(vec![MapEdit::Backdrop(Some(Backdrop::of_size("picture".into(), [20.0, 13.0])))])));
    device.act(on_map(MapAction::Keep("kept".into())));
    device
}

/// How many fights, maps and pictures there are.
fn counts(world: &World) -> [usize; 3] {
    assert_eq!(world.validate(), Ok(()));
    [
        world.fights().count(),
        world.records().filter(|(_, it)| it.map().is_some()).count(),
        world.records().filter(|(_, it)| it.is_picture()).count(),
    ]
}

#[test]
fn a_backup_brings_the_map_and_its_picture_back() {
    let (device, mut other) = (mapped(), Device::new());
    assert_eq!(device.store.read().as_ref(), Ok(&device.table));
    other.receive(&read(&device.backup().file().text).unwrap());
    assert!(
        ["f", "f-map", "kept", "picture"]
            .map(Id::from)
            .iter()
            .all(|id| other.table.world().record(id) == device.table.world().record(id))
    );
    assert_eq!(counts(other.table.world()), [1, 2, 1]);
}

#[test]
fn a_file_carries_the_picture_and_a_link_leaves_it_out() {
    for (scope, id, fights) in [(Scope::Fight, "f", 1), (Scope::Map, "kept", 0)] {
        let parcel = Parcel::of(scope, mapped().table.world(), &[id.into()], 1);
        for (text, pictures) in [(parcel.file().text, 1), (parcel.link().unwrap(), 0)] {
            let mut other = Device::new();
            other.receive(&read(&text).unwrap());
            assert_eq!(counts(other.table.world()), [fights, 1, pictures]);
        }
    }
}

#[test]
fn a_fight_that_is_copied_has_a_map_of_its_own_and_one_that_is_replaced_leaves_none() {
    for (way, expected) in [(Resolution::KeepBoth, [2, 3, 1]), (Resolution::Replace, [1, 2, 1])] {
        let mut device = mapped();
        let parcel = device.send(Scope::Fight, &["f"]);
        device.act(on_map(MapAction::Use(Some(("later".into(), Rc::new(Map::new(Name::own("Later"), 5, 5)))))));
        device.receive_with(&parcel, |import| import.way = Some(way));
        assert_eq!(counts(device.table.world()), expected);
    }
}

#[test]
fn a_restore_point_has_no_picture_and_takes_none_away() {
    let mut device = mapped();
    let point = device.backup().without_pictures();
    device.act(Action::Remove("f".into()));
    device.receive_with(&point, |import| import.remove_the_rest = true);
    assert_eq!([&point.world, device.table.world()].map(counts), [[1, 2, 0], [1, 2, 1]]);
}

#[test]
fn a_save_whose_map_is_damaged_keeps_the_fight() {
    let mut dump = mapped().store.dump();
    dump.records.retain(|row| !row.starts_with(r#"{"id":"f-map""#));
    assert_eq!(counts(&read(&dump.text()).unwrap().world), [1, 1, 1]);
}
