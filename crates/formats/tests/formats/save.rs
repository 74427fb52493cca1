use crate::support::*;
use gambeson_formats::ReadError;
use gambeson_formats::save::{Meta, Reason, RestorePoint, Rows};
use gambeson_rules::play::*;

#[test]
fn the_store_holds_the_table_after_every_command() {
    let mut device = Device::played();
    let remove = Command::Do { action: Action::Remove("b".into()).into(), shown: None };
    for command in [
        remove,
        Command::Undo(7),
        Command::Undo(6),
        Command::Redo(6),
        Command::Do { action: mace("a", 3).into(), shown: None },
    ] {
        device.run(command);
        assert_eq!(device.store.read().as_ref(), Ok(&device.table));
        assert_eq!(Store::new(Rows::whole(&device.table)).read().as_ref(), Ok(&device.table));
    }
}

#[test]
fn a_newer_save_is_told_from_a_damaged_one_and_is_never_rebuilt() {
    let mut store = Device::played().store;
    store.meta = r#"{"version": 99, "head": "anything"}"#.to_owned();
    assert_eq!(store.read(), Err(ReadError::Newer(99)));
    assert_eq!(store.dump().rebuilt(), Err(ReadError::Newer(99)));
    assert_eq!(Meta::read(r#"{"version": 1, "he"#), Err(ReadError::CutShort));
}

#[test]
fn a_sound_save_is_rebuilt_whole_with_its_undo() {
    let Device { table, store } = Device::played();
    let (rows, whole) = store.dump().rebuilt().unwrap();
    assert_eq!((Store::new(rows).read(), whole), (Ok(table), true));
}

#[test]
fn a_row_with_a_repeated_key_is_not_sound_and_is_rebuilt_whole() {
    let Device { table, mut store } = Device::played();
    store.records.get_mut("sample").unwrap().insert_str(1, r#""id":"other","#);
    let rows = store.dump();
    assert_eq!(Meta::read(&rows.meta).unwrap().sound_table(&rows.records, &rows.journal), None);
    let (rows, whole) = rows.rebuilt().unwrap();
    assert_eq!((Store::new(rows).read(), whole), (Ok(table), true));
}

#[test]
fn a_damaged_save_loses_only_what_cannot_be_read() {
    let Device { table, store } = Device::played();
    let survivors = |spoil: fn(&mut Store)| {
        let mut store = store.clone();
        spoil(&mut store);
        assert!(store.read().is_err());
        let (rows, whole) = store.dump().rebuilt().unwrap();
        let rebuilt = Store::new(rows).read().unwrap();
        assert!(!whole && rebuilt.head() > table.head());
        assert_eq!(read(&store.dump().text()).unwrap().world, rebuilt.world().with_rules());
        (rebuilt.world().characters().count(), rebuilt.world().fight(&"f".into()).unwrap().combatants.len())
    };
    assert_eq!(survivors(|store| store.meta.truncate(9)), (10, 5));
    assert_eq!(survivors(|store| store.journal.clear()), (10, 5));
    assert_eq!(survivors(|store| store.records.get_mut("f-15").unwrap().truncate(99)), (9, 4));
    let on_a_tail = |store: &mut Store| {
        let sample = store.records.get_mut("sample").unwrap();
        *sample = sample.replace(r#""part":"head""#, r#""part":"tail""#);
    };
    assert_eq!(survivors(on_a_tail), (9, 5));
}

#[test]
fn a_week_of_play_leaves_a_few_points_and_drops_no_damaged_save() {
    const HOUR: u64 = 3_600_000;
    let mut points: Vec<RestorePoint> = (0..4).map(|time| RestorePoint::new(time, Reason::SetAside)).collect();
    for time in (0..7).flat_map(|day| (0..30).map(move |step| (24 * day + 18) * HOUR + step * HOUR / 6)) {
        if let Some(point) = RestorePoint::due(&points, time) {
            assert_eq!(RestorePoint::of_key(&point.key()), Some(point));
            let old: Vec<RestorePoint> = point.displaces(&points).collect();
            points.retain(|other| !old.contains(other));
            points.push(point);
        }
    }
    let hours: Vec<u64> = points.iter().map(|point| point.time / HOUR).collect();
    assert_eq!(hours, [0, 0, 0, 0, 114, 138, 162, 164, 165, 166]);
    assert_eq!(RestorePoint::new(9, Reason::SetAside).displaces(&points).count(), 0);
}

#[test]
fn points_taken_while_the_clock_was_a_year_ahead_stop_none_and_go_first() {
    const DAY: u64 = 86_400_000;
    let points = [1, 2, 366].map(|day| RestorePoint::new(day * DAY, Reason::Daily));
    let due = RestorePoint::due_since(&points, 3 * DAY, 4 * DAY).unwrap();
    assert_eq!(due.displaces(&points).collect::<Vec<_>>(), [points[2]]);
    assert_eq!(RestorePoint::due_since(&points, DAY, 4 * DAY), None, "the second point holds that change");
}

#[test]
fn a_rescued_save_lets_in_nothing_that_its_export_would_refuse() {
    let mut dump = Device::played().store.dump();
    let whole = read(&dump.text()).unwrap().world.records().count();
    // The torso loses its 8, which then lands nowhere.
    dump.records[0] = dump.records[0].replace("[6,7,8]", "[6,7]");
    let parcel = read(&dump.text()).unwrap();
    assert_eq!((parcel.unreadable, parcel.world.records().count()), (1, whole - 1));
    assert_eq!(read(&parcel.file().text).unwrap().world, parcel.world);
}

#[test]
fn a_rescued_store_that_is_no_list_is_counted_as_unreadable() {
    let text = Device::new().store.dump().text().replace(r#""journal":[]"#, r#""journal":{"1":"lost"}"#);
    assert_eq!(read(&text).unwrap().unreadable, 1);
}

#[test]
fn salvage_drops_a_fight_whose_summary_is_damaged() {
    let mut device = Device::played();
    device.act(Action::Fight("f".into(), gambeson_rules::play::FightAction::End));
    let row = device.store.records.get_mut("f").unwrap();
    *row = row.replacen(r#""disarmed":[]"#, r#""disarmed":[["gone",null]]"#, 1);
    let (rows, is_whole) = device.store.dump().rebuilt().unwrap();
    let salvaged = Store::new(rows).read().unwrap();
    assert_eq!((is_whole, salvaged.world().fights().count()), (false, 0));
    assert_eq!(salvaged.world().characters().count(), device.table.world().characters().count());
}

#[test]
fn the_plain_writer_writes_just_what_the_other_does_and_refuses_the_rest() {
    use gambeson_formats::save::Writer;
    let written = |writer| {
        let mut table = Table::new(World::sample());
        let hits = (0..=Table::REACH as u32).map(|number| Command::from(mace(World::SAMPLE, number % 9)));
        let commands = hits.chain([Command::Undo(129), Command::Redo(129), Command::Undo(129)]);
        let mut rows: Vec<Rows> =
            commands.map(|command| Rows::run_by(writer, &mut table, &command, 1).unwrap().1).collect();
        rows.push(Rows::whole_by(writer, &table).unwrap());
        rows
    };
    assert!(written(Writer::PLAIN) == written(Writer::ANY));
    assert!(Rows::whole_by(Writer::PLAIN, &Device::played().table).is_err());
}
