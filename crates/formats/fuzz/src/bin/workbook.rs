#![no_main]

#[path = "../../../tests/formats/packing.rs"]
mod packing;

use gambeson_formats::gear_list::workbook::Workbook;
use gambeson_formats::gear_list::{GearList, Hints};

// The input is tried as a whole file, and as a sheet's rows, since a changed file seldom passes its checksums.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for file in [bytes.to_vec(), packing::xlsx(bytes), packing::ods(bytes)] {
        for sheet in Workbook::open(&file).iter().flat_map(|book| &book.sheets) {
            let items = GearList::read_sheet(sheet, &Hints::default(), &[]).map(|list| list.items);
            assert!(items.iter().flatten().all(|item| item.validate().is_ok()));
        }
    }
});
