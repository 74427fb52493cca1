//! Lists in `.xlsx` and `.ods` files.

use crate::gear_lists::rows;
use crate::packing::{ODS, XLSX, ods, xlsx};
use gambeson_formats::gear_list::workbook::{LARGEST_WORKBOOK, MOST_UNPACKED, Workbook, WorkbookError};
use gambeson_formats::gear_list::{Cause, GearList, Hints};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

const SHEET: &str = include_str!("workbooks/sheet.xml");
const TABLE: &str = include_str!("workbooks/table.xml");

fn refusal(bytes: &[u8]) -> Option<WorkbookError> {
    Workbook::open(bytes).err()
}

#[test]
fn each_visible_sheet_with_a_table_is_offered_and_read() {
    for bytes in [XLSX, ODS] {
        let sheets = Workbook::open(bytes).unwrap().sheets;
        assert_eq!(sheets.iter().map(|sheet| &sheet.name).collect::<Vec<_>>(), ["Weapons", "Armor"]);
        let [weapons, armor] =
            [0, 1].map(|place| GearList::read_sheet(&sheets[place], &Hints::default(), &[]).unwrap());
        assert_eq!(rows(&weapons.items), ["Fűrészes fokos,2d6,cut,hand,no,,,,", "Самострел,3d6,stab,bow,yes,,400,,"]);
        assert_eq!(rows(&armor.items), ["Riveted vest,7,flexible,torso,0,yes,"]);
        let bad: Vec<_> = weapons.bad_rows.iter().map(|row| (row.line, &row.cause)).collect();
        assert_eq!(bad, [(6, &Cause::NotARange("2026-05-15".to_owned()))]);
    }
}

#[test]
fn a_damaged_workbook_and_one_with_no_table_are_refused() {
    for whole in [XLSX, ODS] {
        let mut flipped = whole.to_vec();
        flipped[200] ^= 0xFF;
        assert_eq!([refusal(&whole[..whole.len() / 2]), refusal(&flipped)], [Some(WorkbookError::Damaged); 2]);
    }
    for spoilt in [xlsx(b"<row><c><v>1"), ods(b"<table:table-row>")] {
        assert_eq!(refusal(&spoilt), Some(WorkbookError::Damaged));
    }
    for blank in [xlsx(b""), xlsx(b"<row><c><v>1</v></c></row>"), ods(b"")] {
        assert_eq!(refusal(&blank), Some(WorkbookError::NoTable));
    }
}

#[test]
fn a_workbook_is_refused_before_it_is_laid_out_past_a_limit() {
    let far = |cell: &str| xlsx(SHEET.replace("C2", cell).as_bytes());
    let repeated = |from: &str, count: &str| {
        ods(TABLE.replace(&format!("{from}=\"2\""), &format!("{from}=\"{count}\"")).as_bytes())
    };
    let far_row = r#"<table:table-row table:number-rows-repeated="900000"><table:table-cell/></table:table-row>"#;
    let wide_row = r#"<table:table-row><table:table-cell table:number-columns-repeated="16000"/><table:table-cell/></table:table-row>"#;
    assert_eq!([refusal(&far("Z9000")), refusal(&repeated("rows-repeated", "9000"))], [None; 2]);
    for too_many in [
        far("XFD1048576"),
        far("Z10000"),
        repeated("rows-repeated", "1048576"),
        repeated("columns-repeated", "18446744073709551615"),
        ods([far_row, TABLE].concat().as_bytes()),
        ods(wide_row.repeat(100).as_bytes()),
    ] {
        assert_eq!(refusal(&too_many), Some(WorkbookError::TooManyCells));
    }
    for too_long in [repeated("text:c", "2000000000"), ods(&vec![b' '; MOST_UNPACKED as usize])] {
        assert_eq!(refusal(&too_long), Some(WorkbookError::UnpacksTooLarge));
    }
    assert_eq!(refusal(&[XLSX, &vec![0; LARGEST_WORKBOOK]].concat()), Some(WorkbookError::TooLarge));
}

#[test]
fn no_workbook_panics() {
    let scraps = select(vec!["", "0", "-", "9", "99999999999", "1e300", "ZZZZZZZZ", "<", "\"", "&", "é"]);
    proptest!(crate::properties::seeded(60), |(is_ods: bool, edits in vec((any::<Index>(), scraps), 1..3))| {
        let mut xml = if is_ods { TABLE } else { SHEET }.to_owned();
        for (place, scrap) in edits {
            let digits: Vec<usize> = xml.match_indices(char::is_numeric).map(|(place, _)| place).collect();
            let place = *place.get(&digits);
            xml.replace_range(place..=place, scrap);
        }
        let bytes = if is_ods { ods(xml.as_bytes()) } else { xlsx(xml.as_bytes()) };
        for sheet in Workbook::open(&bytes).iter().flat_map(|book| &book.sheets) {
            prop_assert!(!GearList::read_sheet(sheet, &Hints::default(), &[]).unwrap().first_rows.is_empty());
        }
    });
}
