use crate::support::NAMES;
use encoding_rs::{KOI8_U, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253};
use gambeson_formats::ReadError;
use gambeson_formats::gear_list::{Cause, GearList, LARGEST_LIST, write};
use gambeson_rules::HouseRules;
use gambeson_rules::play::{Gear, World};
use gambeson_rules::*;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

const WEAPONS: &str = include_str!("../../../../docs/samples/weapons.csv");
const ARMOR: &str = include_str!("../../../../docs/samples/armor.csv");

pub fn spell(name: &Name) -> String {
    if let Name::Own(text) | Name::Stock(text) = name { text.clone() } else { String::new() }
}

/// As an export has them, without its header.
pub fn rows(items: &[Gear]) -> Vec<String> {
    write(&HouseRules::default(), items, "en", &spell).lines().skip(1).map(str::to_owned).collect()
}

fn without_ids(items: &[Gear]) -> Vec<Gear> {
    items.iter().map(|item| item.copy("x".into())).collect()
}

#[track_caller]
fn items(bytes: impl AsRef<[u8]>) -> Vec<Gear> {
    let list = GearList::read(bytes.as_ref(), None, &[]).unwrap();
    assert_eq!((list.bad_rows, list.unknown_columns), (vec![], vec![]));
    without_ids(&list.items)
}

/// Only the letters that the lists use.
fn in_code_page(text: &str) -> Vec<u8> {
    let byte = |sign: char| match sign {
        'А'..='я' => (sign as u32 - 'А' as u32 + 0xC0) as u8,
        'ё' => 0xB8,
        'ő' => 0xF5,
        'ű' => 0xFB,
        other => u8::try_from(other).unwrap(),
    };
    text.trim_start_matches('\u{feff}').chars().map(byte).collect()
}

#[test]
fn the_samples_hold_what_they_say() {
    let weapons = items(WEAPONS);
    let armor = items(ARMOR);
    let (Gear::Weapon(estoc), Gear::Piece(hauberk), Gear::Shield(heater)) = (&weapons[1], &armor[1], &armor[4]) else {
        panic!()
    };
    assert_eq!((weapons.len(), estoc.modes.len(), estoc.modes[0].manner.piercing), (6, 2, true));
    assert_eq!(
        (hauberk.value, hauberk.material, hauberk.patches.len(), hauberk.encumbrance),
        (10, Material::Flexible, 5, 3)
    );
    assert_eq!((heater.value, heater.reach), (9, 2));
}

#[test]
fn each_way_of_saving_reads_as_the_clean_sample() {
    for sample in [WEAPONS, ARMOR] {
        let clean = items(sample);
        let [hungarian, russian] = ["hu", "ru"].map(|language| write(&HouseRules::default(), &clean, language, &spell));
        let utf16 =
            |unit: fn(u16) -> [u8; 2]| russian.replace(';', "\t").encode_utf16().flat_map(unit).collect::<Vec<u8>>();
        let mirrored = |line: &str| line.split(';').rev().collect::<Vec<_>>().join(";") + "\n";
        for (form, bytes) in [
            ("Hungarian, with semicolons and a byte-order mark", hungarian.clone().into_bytes()),
            ("Russian, with tabs", russian.replace(';', "\t").into_bytes()),
            ("Windows-1250", in_code_page(&hungarian)),
            ("Windows-1251", in_code_page(&russian)),
            ("UTF-16 LE", utf16(u16::to_le_bytes)),
            ("UTF-16 BE", utf16(u16::to_be_bytes)),
            ("a title", format!("sep=,\nOur gear, 2026,,,\n\n{sample}").into_bytes()),
            ("empty rows and CR", sample.replace("\r\n", "\n").replace('\n', "\r,,,,\r\r").into_bytes()),
            ("columns in another order", hungarian[3..].lines().map(mirrored).collect::<String>().into_bytes()),
        ] {
            assert!(items(bytes) == clean, "{form}");
        }
    }
}

#[test]
fn words_may_be_in_any_case_and_language() {
    let clean = items(
        "Name,Damage,Type\nMace,2d6,blunt\nName,Protection,Material,Parts,Encumbrance\nMail,10,flexible,\"right arm,left arm\",2",
    );
    assert_eq!(
        items("NÉV;урон;Type (cut/stab)\nMace;2к6;ZÚZÓ\nnev;SFÉ;материал;Parts;MGT\nMail;10,0;Hajlekony;KAROK;-2"),
        clean
    );
}

#[test]
fn a_guessed_code_page_is_told_and_can_be_overruled() {
    let bytes = in_code_page("Name;Damage;Type\nБулава;1d6;stab");
    let read = |page| GearList::read(&bytes, page, &[]).map(|list| (list.encoding, spell(list.items[0].name())));
    assert_eq!(read(None), Ok((Some(WINDOWS_1251), "Булава".to_owned())));
    assert_eq!(read(Some(WINDOWS_1250)), Ok((Some(WINDOWS_1250), "Áóëŕâŕ".to_owned())));
}

#[test]
fn the_users_language_is_the_hint_for_the_guess() {
    let read = |language, name: &[u8], page| {
        let bytes = [b"Name;Damage;Type\n", name, b";1d6;stab"].concat();
        let list = GearList::read_in(language, &bytes, page, &[]).unwrap();
        (list.encoding.unwrap(), spell(list.items[0].name()))
    };
    for hungarian in ["hu", "HU-hu", "hu_HU.UTF-8", "", "ő."] {
        assert_eq!(read(hungarian, b"T\xF5r", None).1, "Tőr");
    }
    assert_eq!(read("en", b"Guada\xF1a", None), (WINDOWS_1252, "Guadaña".to_owned()));
    for language in ["en", "hu", "ru"] {
        assert_eq!(read(language, &in_code_page("Булава"), None), (WINDOWS_1251, "Булава".to_owned()));
    }
    let chosen = [WINDOWS_1250, WINDOWS_1251, WINDOWS_1252].map(|page| read("en", b"T\xF5r", Some(page)).1);
    assert_eq!(chosen, ["Tőr", "Tхr", "Tõr"]);
}

#[test]
fn the_code_page_that_is_told_is_the_one_that_was_used() {
    let greek = b"\xCC\xE1\xEA\xF1\xFD \xF3\xF0\xE1\xE8\xDF \xF4\xEF\xF5 \xE9\xF0\xF0\xFC\xF4\xE7";
    let koi8 = b"\xE4\xCC\xC9\xCE\xCE\xD9\xCA \xCD\xC5\xDE \xD2\xD9\xC3\xC1\xD2\xD1";
    for (name, page) in [(&greek[..], WINDOWS_1253), (koi8, KOI8_U)] {
        let bytes = [b"Name;Damage;Type\n", name, b";1d6;stab"].concat();
        assert_eq!(GearList::read_in("en", &bytes, None, &[]), GearList::read(&bytes, Some(page), &[]));
    }
}

#[test]
fn quotes_may_follow_spaces_and_each_line_end_counts_once() {
    let lines =
        ["", "Name, Damage, Type", "  ", " \"Axe, \"\"the", "Red\"\"\" , 1d6 , cut", "", "6\" nail, \"1d4\", stab"];
    for line_end in ["\n", "\r\n", "\r"] {
        let list = GearList::read(lines.join(line_end).as_bytes(), None, &[]).unwrap();
        let told: Vec<String> = list.items.iter().map(|item| format!("{} {}", item.id(), spell(item.name()))).collect();
        assert_eq!(told, ["4 Axe, \"the Red\"", "7 6\" nail"]);
    }
}

#[test]
fn no_separator_in_an_exported_name_lays_a_formula_bare() {
    let modes = HouseRules::default().sample_weapons()[0].modes.clone();
    for language in ["en", "hu"] {
        for (name, cell) in [("a,=1", "\"a,=1\""), ("a;=1", "\"a;=1\""), ("a\t=1", "a =1")] {
            let weapon = Gear::Weapon(Weapon::new("x".into(), Name::own(name), modes.clone()));
            let text = write(&HouseRules::default(), &[weapon], language, &spell);
            assert!(text.lines().nth(1).unwrap().starts_with(cell), "{text}");
        }
    }
}

#[test]
fn bad_rows_are_listed_by_line_and_cause() {
    let text = "Name,Damage,Type,Price\n\"Long\nsword\",2d6,cut,9\nAxe,2d,cut\n,1d6,cut\nClub,1d6,squishy\nPike,2d6,stab,1,5\n\
                Name,SFÉ,Material,Parts\nCap,2.5,soft,head\nBoot,2,soft,foot\nHat,2,soft,head\nHat,2,soft,head";
    let list = GearList::read(text.as_bytes(), None, &[]).unwrap();
    let told: Vec<String> =
        list.bad_rows.iter().map(|row| format!("{} {}: {}", row.line, row.column, row.cause)).collect();
    let expected = [
        "4 Damage: no sides",
        "5 Name: it is empty",
        "6 Type: unknown word: squishy",
        "7 Name: the row has more cells than the header",
        "9 SFÉ: not whole",
        "10 Parts: unknown word: foot",
        "12 Name: an earlier row is the same",
    ];
    assert_eq!(
        (told, list.items.len(), list.unknown_columns),
        (expected.map(String::from).into(), 2, vec!["Price".to_owned()])
    );
    assert_eq!(GearList::read(b"a,b\n1,2", None, &[]), Err(ReadError::NoHeader));
    assert_eq!(GearList::read(&vec![b'a'; LARGEST_LIST + 1], None, &[]), Err(ReadError::TooLarge(LARGEST_LIST)));
}

#[test]
fn lists_as_people_save_them_give_what_is_expected() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/lists");
    let file = |name: &str| std::fs::read(format!("{folder}/{name}")).unwrap();
    let cases: serde_json::Map<_, _> = serde_json::from_slice(&file("expected.json")).unwrap();
    assert!(!cases.is_empty());
    for (name, expected) in cases {
        let list = GearList::read_in(expected["language"].as_str().unwrap_or("hu"), &file(&name), None, &[]).unwrap();
        assert_eq!(list.bad_rows.len() + list.doubts.len(), expected["flagged"], "{name}: {:?}", list.bad_rows);
        let lines = rows(&list.items);
        let rows: Vec<Vec<&str>> = lines.iter().map(|line| line.split(',').take(3).collect()).collect();
        assert!(expected["items"].is_null() || expected["items"] == serde_json::json!(rows), "{name}: {rows:?}");
        let ranges: Vec<_> = lines.iter().map(|line| line.split(',').nth(6)).collect();
        assert!(expected["ranges"].is_null() || expected["ranges"] == serde_json::json!(ranges), "{name}: {ranges:?}");
    }
}

#[test]
fn an_open_quote_costs_only_its_own_line() {
    for rest in ["Axe,1d8,cut\n6\" knife,1d4,stab", "Axe,1d8,cut\nKnife,1d4,stab\n"] {
        let list = GearList::read(format!("Name,Damage,Type\n\"Sword,2d6,cut\n{rest}").as_bytes(), None, &[]).unwrap();
        let bad: Vec<_> = list.bad_rows.iter().map(|row| (row.line, &row.cause)).collect();
        assert_eq!(bad, [(2, &Cause::OpenQuote)]);
        assert_eq!(list.items.iter().map(|item| item.id().as_str()).collect::<Vec<_>>(), ["3", "4"]);
    }
}

#[test]
fn plain_and_bracketed_arithmetic_is_no_doubt_but_two_types_are() {
    let cause = |damage: &str| {
        let list = GearList::read(format!("Name,Damage,Type\nAxe,{damage},cut").as_bytes(), None, &[]).unwrap();
        list.bad_rows.first().map(|row| row.cause.clone())
    };
    for good in ["5", "1d6-1", "1d6/2+1d4", "1d8/(1d4)", "(12-2)", "1d6 + 1 slashing"] {
        assert_eq!(cause(good), None, "{good}");
    }
    assert_eq!(cause("1d8 / 1d10"), Some(Cause::NotDice("1d8 / 1d10".to_owned())));
    assert_eq!(cause("1d6 piercing"), Some(Cause::TwoTypes));
}

#[test]
fn utf16_with_no_mark_is_refused_and_not_misread() {
    let bytes: Vec<u8> = WEAPONS.trim_start_matches('\u{feff}').encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(GearList::read(&bytes, None, &[]), Err(ReadError::Encoding));
}

#[test]
fn a_workbook_is_told_by_what_it_is() {
    assert_eq!(GearList::read(b"PK\x03\x04\x14\0\x06\0[Content_Types].xml", None, &[]), Err(ReadError::Workbook));
}

#[test]
fn exported_cells_never_run_and_come_back_unchanged() {
    let odd = NAMES.into_iter().chain(["=1+1", "+3 sword", "-", "@home", "'Tis", "a \"b\", c; d|e"]);
    let mut gear = World::default().catalogue();
    gear.extend(odd.map(|name| {
        Gear::Weapon(Weapon::new("x".into(), Name::own(name), HouseRules::default().sample_weapons()[0].modes.clone()))
    }));
    for language in ["en", "hu", "ru"] {
        let text = write(&HouseRules::default(), &gear, language, &spell);
        assert!(text.lines().all(|line| !line.trim_start_matches('"').starts_with(['=', '+', '-', '@'])));
        let back = items(&text);
        assert_eq!(back.len(), gear.len());
        for item in &gear {
            assert!(
                back.iter().any(|other| spell(other.name()) == spell(item.name()) && other.in_place_of(item) == *item),
                "{item:?}"
            );
        }
    }
}

#[test]
fn no_list_panics() {
    let words = select(vec![
        "Name", "SFÉ", "Damage", "2d6", "9", "cut", "soft", "head", ",", ",", ";", "\"", "\n", "\r", "'", "é", "(",
        ")", " ", "+", "Str", "AP", "except", "Range", "ft",
    ]);
    proptest!(crate::properties::seeded(400), |(words in vec(words, 0..40), bytes in vec(any::<u8>(), 0..4))| {
        let text = [b"Name,SF\xC3\x89,Material,Parts,Damage,Type\n", words.concat().as_bytes(), &bytes].concat();
        if let Ok(list) = GearList::read(&text, None, &[]) {
            prop_assert!(list.items.iter().all(|item| item.validate().is_ok()));
        }
    });
}

#[test]
fn dice_that_a_list_would_doubt_are_written_so_that_they_read_back() {
    for (typed, written) in [("1d8/(1d4)", "1d8÷1d4"), ("2:d6+2", "2÷1d6+2"), ("(12-2)", "(12-2)"), ("1d6/2", "1d6/2")]
    {
        let items = GearList::read(format!("Name,Damage,Type\nOdd,{typed},cut").as_bytes(), None, &[]).unwrap().items;
        let text = write(&HouseRules::default(), &items, "en", &|_| "Odd".to_owned());
        assert!(text.contains(&format!("Odd,{written},")), "{text}");
        assert_eq!(GearList::read(text.as_bytes(), None, &[]).unwrap().items, items);
    }
}
