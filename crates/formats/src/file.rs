//! A parcel as JSON. `docs/backup.schema.json` describes it.

use crate::save::{Dump, RecordRow};
use crate::version::{Row, Version};
use crate::{Parcel, ReadError, Scope, VERSION, json};
use gambeson_rules::Flaw;
use gambeson_rules::play::{Deed, Gear, Record, World};
use serde::{Deserialize, Serialize};

/// Bytes in a file.
pub const LARGEST_FILE: usize = 50_000_000;
pub(crate) const MARK: &str = "\"gambeson";

/// A Gambeson backup, or one character, fight, item or invitation.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(title = "Gambeson backup"))]
struct Cover {
    /// Always `gambeson`.
    format: String,
    version: u32,
    scope: Scope,
    /// When it was made, in milliseconds since 1970.
    time: u64,
    /// Tells whether two tables play by the same rules.
    rules_code: String,
    gear: Option<Gear>,
    /// How many of the oldest entries the log lacks, to keep within the limit.
    log_left_out: u32,
    records: Vec<RecordRow>,
    /// The oldest first.
    log: Vec<Deed>,
}

/// A parcel's text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct File {
    pub text: String,
    /// How many of the oldest entries of the log did not fit.
    pub log_left_out: u32,
}

impl Parcel {
    /// On one line, with an empty log at its end.
    pub(crate) fn without_log(&self, log_left_out: u32) -> String {
        json::write(&Cover {
            format: "gambeson".to_owned(),
            version: VERSION,
            scope: self.scope,
            time: self.time,
            rules_code: self.rules_code.clone(),
            gear: self.gear.clone(),
            log_left_out,
            records: self.world.records().map(|(id, record)| RecordRow::new(id, record)).collect(),
            log: Vec::new(),
        })
    }

    /// Readable JSON within [`LARGEST_FILE`].
    pub fn file(&self) -> File {
        self.file_within(LARGEST_FILE)
    }

    /// To keep within `limit` bytes it leaves out the oldest entries of the log, and then the indentation.
    pub fn file_within(&self, limit: usize) -> File {
        let indented = |left_out| {
            let mut text = String::new();
            json::lay_out(&self.without_log(left_out), 0, &mut text);
            text
        };
        let fits = indented(u32::MAX).len() < limit;
        let front = |left_out| if fits { indented(left_out) } else { self.without_log(left_out) };
        let mut room = limit.checked_sub(front(u32::MAX).len() + "\n  \n".len());
        let lines = self.log.iter().rev().map(|deed| format!("\n    {}", json::write(deed)));
        let mut lines: Vec<String> = lines
            .take_while(|line| {
                room = room.and_then(|room| room.checked_sub(line.len() + 1));
                room.is_some()
            })
            .collect();
        lines.reverse();
        let log_left_out = self.log_left_out.saturating_add((self.log.len() - lines.len()) as u32);
        let mut text = front(log_left_out) + "\n";
        if let Some(end) = text.rfind(']').filter(|_| !lines.is_empty()) {
            text.insert_str(end, &(lines.join(",") + "\n  "));
        }
        File { text, log_left_out }
    }
}

pub(crate) fn read(text: &str) -> Result<Parcel, ReadError> {
    json::check(text)
        .map_err(|error| if text.contains(MARK) || text.len() < 40 { error } else { ReadError::Foreign })?;
    let member = |wanted| json::members(text).find(|(key, _)| *key == wanted).map(|(_, value)| value);
    match member("format") {
        Some("\"gambeson\"") => {}
        Some("\"gambeson-save\"") => return Dump::read(text)?.parcel(),
        _ => return Err(ReadError::Foreign),
    }
    let version = Version::of(&json::tree(member("version").unwrap_or("null"))?)?;
    let (mut cover, mut lists) = (Vec::new(), [""; 2]);
    for (key, mut value) in json::members(text).filter(|(key, _)| *key != "$schema") {
        if let Some(index) = ["records", "log"].iter().position(|list| *list == key && value.starts_with('[')) {
            lists[index] = std::mem::replace(&mut value, "[]");
        }
        cover.push(format!("\"{key}\":{value}"));
    }
    let Cover { scope, time, rules_code, gear, log_left_out, .. } =
        version.read(Row::Cover, &format!("{{{}}}", cover.join(",")))?;
    if let Some(gear) = &gear {
        gear.check().map_err(|flaw| ReadError::Inconsistent { name: Some(gear.name().clone()), flaw })?;
    }
    let world = world(list(version, Row::Record, "records", lists[0])?)?;
    let log = list(version, Row::Deed, "log", lists[1])?;
    Ok(Parcel { scope, time, rules_code, world, gear, log, log_left_out, unreadable: 0 })
}

fn list<T: serde::de::DeserializeOwned>(
    version: Version,
    row: Row,
    key: &str,
    text: &str,
) -> Result<Vec<T>, ReadError> {
    let item = |(index, text)| version.read(row, text).map_err(|error| error.under(&format!("{key}.{index}")));
    json::pieces(text).enumerate().map(item).collect()
}

pub(crate) fn world(rows: Vec<RecordRow>) -> Result<World, ReadError> {
    let world: World = rows.iter().map(|row| (row.id.clone(), row.record.clone())).collect();
    let flawed = |(id, flaw)| ReadError::Inconsistent { name: world.record(&id).and_then(Record::name).cloned(), flaw };
    if world.records().count() < rows.len() {
        let mut ids = std::collections::BTreeMap::new();
        if let Some(RecordRow { id, .. }) = rows.iter().find(|row| ids.insert(row.id.clone(), 0_u32).is_some()) {
            return Err(flawed((id.clone(), Flaw::RepeatedId(id.clone()))));
        }
    }
    world.check().map_err(flawed)?;
    Ok(world)
}

#[cfg(all(test, feature = "schema"))]
#[test]
fn the_published_schema_is_that_of_the_types() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/backup.schema.json");
    let schema = schemars::schema_for!(Cover).to_value();
    if std::env::var_os("WRITE_SCHEMA").is_some() {
        std::fs::write(path, format!("{schema:#}\n")).unwrap();
    }
    let published: serde_json::Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    assert!(published == schema, "a saved type has changed: see \"Changing the format\" in docs/developing.md");
}
