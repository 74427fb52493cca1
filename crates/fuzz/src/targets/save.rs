//! Backups, rescued saves, and the rows of the database, which are a line each here.

use crate::seeds::{fixture, texts};
use gambeson_formats::Parcel;
use gambeson_formats::save::{Dump, Meta};
use serde_json::Value;

pub fn run(bytes: &[u8]) {
    if let Ok(parcel) = Parcel::read(bytes) {
        crate::checks::check(&parcel);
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
}

pub fn seeds() -> Vec<String> {
    let mut seeds = Vec::new();
    for version in [1, 2, 3] {
        let [save, backup]: [Value; 2] = ["save", "backup"]
            .map(|name| serde_json::from_str(&fixture(&format!("{version}-{name}.json"))).expect("a fixture is JSON"));
        let meta = save["meta"].as_str().unwrap_or_default();
        seeds.extend(
            [texts(&save["records"]), texts(&save["journal"])].concat().iter().map(|row| format!("{meta}\n{row}")),
        );
        seeds.extend(one_row_each(&backup));
        seeds.extend(one_row_each(&save));
    }
    seeds
}

/// A small file for each entry of the file's lists, since small seeds mutate faster.
fn one_row_each(file: &Value) -> Vec<String> {
    let lists: Vec<&str> = ["records", "log", "journal"].into_iter().filter(|key| file[key].is_array()).collect();
    let mut empty = file.clone();
    for key in &lists {
        empty[key] = Value::Array(Vec::new());
    }
    let mut files = Vec::new();
    for key in &lists {
        for row in file[key].as_array().into_iter().flatten() {
            let mut one = empty.clone();
            one[key] = Value::Array(vec![row.clone()]);
            files.push(one.to_string());
        }
    }
    files
}
