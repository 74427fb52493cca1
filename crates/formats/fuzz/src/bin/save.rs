//! Backups, rescued saves, and the rows of the database, which are a line each here.
#![no_main]

use gambeson_formats::Parcel;
use gambeson_formats::save::{Dump, Meta};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(parcel) = Parcel::read(bytes) {
        gambeson_fuzz::check(&parcel);
    }
    let mut dump = Dump::default();
    let mut lines = str::from_utf8(bytes).unwrap_or_default().lines().map(str::to_owned);
    dump.meta = lines.next().unwrap_or_default();
    let (journal, records) = lines.partition(|line| line.starts_with("{\"number\""));
    dump.journal = journal;
    dump.records = records;
    if let Ok((rows, _)) = dump.rebuilt() {
        let meta = Meta::read(&rows.meta).expect("a rebuilt save has a meta row");
        let row = |wanted| rows.journal.iter().rfind(|(number, _)| *number == wanted).map(|(_, text)| text.clone());
        let entries: Vec<String> = meta.entries_in_reach().filter_map(row).collect();
        let records: Vec<String> = rows.records.into_iter().filter_map(|(_, text)| text).collect();
        let table = meta.table(&records, &entries).expect("a rebuilt save opens");
        assert_eq!(meta.sound_table(&records, &entries), Some(table));
    }
});
