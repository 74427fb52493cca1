use crate::support::*;
use gambeson_formats::save::Meta;
use gambeson_formats::{LARGEST_FILE, Parcel, ReadError, Scope, VERSION, rules_code};
use gambeson_rules::play::*;
use gambeson_rules::*;
use serde_json::{Value, json};

fn story(log: &[LogEntry]) -> Vec<(u64, &[Event])> {
    log.iter().map(|log_entry| (log_entry.time, &log_entry.events[..])).collect()
}

#[test]
fn a_backup_restores_the_records_and_the_log_as_one_step() {
    let (old, mut new) = (Device::played(), Device::new());
    new.import(&read(&old.backup().file().text).unwrap());
    assert_eq!(new.store.read().unwrap().world(), old.table.world());
    assert_eq!(story(&new.store.log()[..6]), story(&old.store.log()));

    let import = new.table.head();
    new.run(Command::Undo(import));
    assert_eq!((new.table.world(), new.store.log()), (&World::sample(), Vec::new()));
    new.run(Command::Redo(import));
    assert_eq!(new.store.log().len(), 7);
    new.run(Command::Correct(import, None));
    assert_eq!((new.table.world(), new.store.log().len()), (&World::sample(), 1));
}

#[test]
fn a_tables_own_backup_tells_nothing_twice() {
    let mut device = Device::played();
    device.import(&device.backup());
    assert_eq!(device.store.log()[6].events, [Event::Imported { added: 0, replaced: 0, removed: 0 }]);
    assert_eq!(device.store.log().len(), 7);
}

#[test]
fn a_fight_travels_with_its_combatants_and_can_arrive_beside_itself() {
    let mut device = Device::played();
    let mut parcel = read(&Parcel::of(Scope::Fight, device.table.world(), &["f".into()], 0).file().text).unwrap();
    assert_eq!(parcel.world.records().count(), 6);
    let copies = parcel.world.under_ids(|id| id.with_suffix("x"));
    parcel.world =
        copies.records().map(|(id, record)| (id.clone(), device.table.world().named_apart(record))).collect();
    device.import(&parcel);
    let copy = device.table.world().fight(&"fx".into()).unwrap();
    assert_eq!((&copy.turn, device.table.world().characters().count()), (&Some("f-15x".into()), 15));
    assert_eq!(copy.name, Name::Numbered(Name::stock("sample_fight").into(), 2));
}

#[test]
fn a_held_person_who_stays_behind_sends_their_armor() {
    let mut device = Device::played();
    let cover =
        Cover::person(&HouseRules::default(), Name::own("Ilona"), Some("sample".into()), vec![], Hides::WholeBody);
    device.act(Action::Edit("a".into(), Edit::Covers(vec![cover])));
    let (here, sent) = (device.table.world(), device.table.world().excerpt(&["a".into()]));
    let held = sent.character(&"a".into()).unwrap().covers[0].held.clone().unwrap();
    assert_eq!((held.character, &held.pieces), (None, &here.character(&"sample".into()).unwrap().pieces));
}

#[test]
fn a_file_opens_however_it_was_saved() {
    let backup = Device::played().backup();
    let text = backup.file().text;
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    let mut sorted: Value = serde_json::from_str(&text).unwrap();
    sorted["$schema"] = json!("backup.schema.json");
    for (form, bytes) in [
        ("byte-order mark and CRLF", marked.clone().into_bytes()),
        ("CR and tabs", text.replace('\n', "\r").replace("  ", "\t").into_bytes()),
        ("in a code fence", format!("Here:\n```json\n{text}```").into_bytes()),
        ("two byte-order marks", format!("\u{feff}{marked}").into_bytes()),
        ("UTF-16 and a line break of one byte", [utf16(&marked, u16::to_le_bytes), b"\n".to_vec()].concat()),
        ("UTF-16 LE", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16 BE", utf16(&marked, u16::to_be_bytes)),
        ("keys sorted, with a schema", format!("\n {sorted:#}\n\n\u{1a}").into_bytes()),
    ] {
        assert!(Parcel::read(&bytes).as_ref() == Ok(&backup), "{form}");
    }
    assert!(NAMES.iter().all(|name| text.contains(name)));
}

#[test]
fn each_kind_of_bad_file_has_its_own_cause() {
    let text = ilona().file().text;
    let cause = |text: &str| read(text).unwrap_err().to_string();
    let spoilt = |from: &str, to: &str| cause(&text.replacen(from, to, 1));
    assert_eq!(cause(" \n"), "it is empty");
    assert_eq!(cause(&text[..text.len() / 2]), "it is cut short");
    for other in [
        r#"{"name": "left-pad", "version": 1}"#,
        "[1, 2]",
        "Dear diary",
        "{ not JSON at all, and long enough to tell }",
    ] {
        assert_eq!(cause(other), "it is not from Gambeson");
    }
    assert_eq!(Parcel::read(b"\x89PNG\r\n"), Err(ReadError::Foreign));
    assert_eq!(Parcel::read(&[text.as_bytes(), b"\xe9 "].concat()), Err(ReadError::Encoding));
    assert_eq!(Parcel::read(&vec![b' '; LARGEST_FILE + 1]), Err(ReadError::TooLarge(LARGEST_FILE)));
    let version = format!("\"version\": {VERSION}");
    assert_eq!(spoilt(&version, "\"version\": 99, \"new\": []"), "it has format 99, from a newer release");
    assert_eq!(spoilt("\"scope\":", "\"scope\""), "it is not well-formed JSON at line 4");
    assert_eq!(
        spoilt("\"notes\": \"\"", "\"notes\": 3"),
        "it is damaged at records.0.record.character.notes: invalid type: integer `3`, expected a string"
    );
    assert_eq!(spoilt("\"notes\": \"\",", ""), "it is damaged at records.0.record.character.notes: missing field");
    assert_eq!(
        spoilt("\"notes\"", "\"age\": 3, \"notes\""),
        "it is damaged at records.0.record.character.age: unknown field"
    );
    assert_eq!(spoilt("\"part\": \"head\"", "\"part\": \"tail\""), "it is inconsistent: the body has no part tail");
    assert_eq!(spoilt("\"id\": \"sample\"", "\"id\": \"a/b\""), "it is inconsistent: the id a/b cannot be used here");

    assert_eq!(
        spoilt("\"dice\": \"2d6\"", "\"dice\": \"1d20\""),
        "it is inconsistent: a body's numbers do not fit its dice"
    );

    let fight = Device::played().backup().file().text;
    assert_eq!(cause(&fight.replace("\"id\": \"b\"", "\"id\": \"a\"")), "it is inconsistent: the id a is repeated");
    assert_eq!(
        cause(&fight.replacen("\"id\": \"f-12\"", "\"id\": \"z\"", 1)),
        "it is inconsistent: it refers to z, which is not there"
    );
}

#[test]
fn the_rules_code_is_fixed_and_follows_each_change() {
    let changed = |change: fn(&mut games::Game)| rules_code(&standard_but(change));
    let codes = [
        changed(|_| ()),
        changed(|rules| rules.set_option("bruising", Setting::Switch(false))),
        changed(|rules| rules.tables[0].rows[5].1 = 1),
    ];
    assert_eq!(codes, ["8TQ3", "5D13", "CFS4"]);
}

#[track_caller]
fn damaged_at<T: std::fmt::Debug>(result: Result<T, ReadError>) -> String {
    match result {
        Err(ReadError::Damaged { path, .. }) => path,
        other => panic!("not damaged: {other:?}"),
    }
}

#[test]
fn the_envelope_and_the_rows_refuse_unknown_and_missing_fields_by_name() {
    let text = Device::played().backup().file().text;
    let spoilt = |from, to| damaged_at(read(&text.replacen(from, to, 1)));
    assert_eq!(spoilt(r#""scope""#, r#""age": 3, "scope""#), "age");
    assert_eq!(spoilt(r#""scope": "everything","#, ""), "scope");
    assert_eq!(spoilt(r#""version""#, r#""edition""#), "version");
    assert_eq!(spoilt(r#""record""#, r#""age": 3, "record""#), "records.0.age");
    assert_eq!(spoilt(r#""corrected":false"#, r#""corrected":0"#), "log.0.corrected");
    let in_the_rules = spoilt(r#""formula": ""#, r#""formula": "("#);
    assert!(in_the_rules.ends_with(".record.rules"), "{in_the_rules}");
    let in_a_map = spoilt(r#""formulas": {"#, r#""formulas": {"hit_points": "(""#);
    assert!(in_a_map.ends_with(".record.character.formulas.hit_points"), "{in_a_map}");
    assert_eq!(damaged_at(Meta::read(r#"{"version":1,"head":0,"undo":[],"redo":[],"age":3}"#)), "age");
}

fn entry(cause: &str, action: &str, change: &str) -> Result<std::rc::Rc<Entry>, ReadError> {
    let row = format!(r#"{{"number":1,"time":1,"cause":{cause},"action":{action},"change":{change}}}"#);
    let meta = format!(r#"{{"version":{},"head":1,"undo":[[1,1]],"redo":[]}}"#, gambeson_formats::VERSION);
    Ok(Meta::read(&meta)?.table(&[], &[row])?.undoable()[0].clone())
}

const NO_CHANGE: &str = r#"{"events":[],"records":[]}"#;

#[test]
fn a_list_that_cannot_be_the_struct_in_its_place_is_refused_with_its_path() {
    assert!(entry(r#"{"imported":{"by":1,"corrected":false}}"#, "null", NO_CHANGE).is_ok());
    assert_eq!(damaged_at(entry(r#"{"imported":[false,1]}"#, "null", NO_CHANGE)), "cause.imported.0");
    assert_eq!(damaged_at(entry(r#""action""#, "null", "[[]]")), "change");
}

#[test]
fn a_list_longer_than_its_type_is_refused_and_not_cut() {
    assert_eq!(damaged_at(Meta::read(r#"{"version":1,"head":13,"undo":[[1,1,3]],"redo":[]}"#)), "undo.0");
}

#[test]
fn the_last_of_a_repeated_key_counts() {
    let text = ilona().file().text;
    let notes = r#""notes": """#;
    assert_eq!(read(&text.replace(notes, r#""notes": 3, "notes": """#)), Ok(ilona()));
    assert_eq!(read(&text.replace(r#""time""#, r#""time": 1, "time""#)), Ok(ilona()));
    assert_eq!(read(&text.replace(r#""time""#, r#""version": 99, "time""#)), Err(ReadError::Newer(99)));
    let last_is_bad = text.replace(notes, r#""notes": "", "notes": 3"#);
    assert_eq!(damaged_at(read(&last_is_bad)), "records.0.record.character.notes");
}

#[test]
fn deep_nesting_and_a_huge_piece_are_refused() {
    let nested = |depth: usize| {
        let name = format!(r#"{}{{"own":"Orc"}}{}"#, r#"{"numbered":["#.repeat(depth), ",2]}".repeat(depth));
        entry(r#""action""#, &format!(r#"{{"prepare":["a",{name}]}}"#), NO_CHANGE).map(|_| ())
    };
    assert_eq!([61, 62, 100_000].map(nested), [Ok(()), Err(ReadError::Syntax(1)), Err(ReadError::Syntax(1))]);

    let huge = format!(r#""notes": "{}""#, "a".repeat(8_000_000));
    assert_eq!(read(&ilona().file().text.replace(r#""notes": """#, &huge)), Err(ReadError::TooLarge(8_000_000)));
}

#[test]
fn a_file_cut_within_a_letter_is_cut_short() {
    let text = Device::played().backup().file().text;
    let within = text.find('ő').unwrap() + 1;
    assert_eq!(Parcel::read(&text.as_bytes()[..within]), Err(ReadError::CutShort));
}
