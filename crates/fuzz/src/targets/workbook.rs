//! An .xlsx or .ods workbook.

#[allow(clippy::unwrap_used)]
#[path = "../../../formats/tests/formats/packing.rs"]
mod packing;

use crate::seeds::fixture;
use gambeson_formats::gear_list::workbook::Workbook;
use gambeson_formats::gear_list::{GearList, Hints};

/// The input is tried as a whole file, and as a sheet's rows, since a changed file seldom passes its checksums.
pub fn run(bytes: &[u8]) {
    for file in [bytes.to_vec(), packing::xlsx(bytes), packing::ods(bytes)] {
        for sheet in Workbook::open(&file).iter().flat_map(|book| &book.sheets) {
            let items = GearList::read_sheet(sheet, &Hints::default(), &[]).map(|list| list.items);
            assert!(items.iter().flatten().all(|item| item.validate().is_ok()));
        }
    }
}

pub fn seeds() -> Vec<String> {
    ["../workbooks/sheet.xml", "../workbooks/table.xml"].map(fixture).into()
}
