//! A parcel as JSON. `docs/backup.schema.json` describes it.

use crate::import::lineage::Lineages;
use crate::import::versions::subject_of;
use crate::json::Member;
use crate::migrate::{Version, add_old_lineages, migrate_world, number_rounds};
use crate::save::{Dump, RecordRow};
use crate::{Parcel, ReadError, Scope, VERSION, json};
use gambeson_rules::play::{Gear, LogEntry, Record, World};
use gambeson_rules::{Id, ValidationError};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Bytes in a file.
pub const LARGEST_FILE: usize = 50_000_000;
/// What every file of ours has, however damaged the rest is.
pub(crate) const MARK: &str = "\"gambeson";
/// Text shorter than this may be a file of ours that ends before its mark.
const CUT_BEFORE_MARK: usize = 40;

/// A Gambeson backup, or one character, fight, item or invitation.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(title = "Gambeson backup"))]
#[serde(deny_unknown_fields)]
pub(crate) struct Envelope {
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
    /// For each sheet that was sent to be merged later: the id of this version, then those that it descends from.
    #[serde(default, skip_serializing_if = "Lineages::is_empty")]
    lineages: Lineages,
    records: Vec<RecordRow>,
    /// The oldest first.
    log: Vec<LogEntry>,
}

/// A parcel's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub text: String,
    /// How many of the oldest entries of the log did not fit.
    pub log_left_out: u32,
}

impl Parcel {
    /// On one line, with an empty log at its end.
    pub(crate) fn without_log(&self, log_left_out: u32) -> String {
        json::write(&self.envelope(log_left_out))
    }

    fn envelope(&self, log_left_out: u32) -> Envelope {
        Envelope {
            format: "gambeson".to_owned(),
            version: VERSION,
            scope: self.scope,
            time: self.time,
            rules_code: self.rules_code.clone(),
            gear: self.gear.clone(),
            log_left_out,
            lineages: self.lineages.clone(),
            records: self.world.records().map(|(id, record)| RecordRow::new(id, record)).collect(),
            log: Vec::new(),
        }
    }

    /// Readable JSON within [`LARGEST_FILE`].
    pub fn file(&self) -> File {
        self.file_within(LARGEST_FILE)
    }

    /// As few files as hold a backup that is too large for one. They can be imported in any order.
    pub fn files(&self) -> Vec<File> {
        self.files_within(LARGEST_FILE)
    }

    /// A fight and those who fight in it stay in one file, even if that is over `limit`.
    pub fn files_within(&self, limit: usize) -> Vec<File> {
        let file = self.file_within(limit);
        let fighting: BTreeSet<&Id> =
            self.world.fights().flat_map(|(_, fight)| &fight.combatants).map(|one| &one.id).collect();
        let stands_alone = |(id, record): &(&Id, &Record)| record.name().is_some() && !fighting.contains(id);
        let named: Vec<Id> = self.world.records().filter(stands_alone).map(|(id, _)| id.clone()).collect();
        if file.text.len() <= limit || named.len() < 2 {
            return vec![file];
        }
        let (first, second) = named.split_at(named.len() / 2);
        let part = |ids: &[Id], log: &[LogEntry]| {
            let excerpt = self.world.excerpt(ids);
            let world = self.world.only(|id| match self.world.record(id) {
                Some(record) if subject_of(record).is_some() => {
                    subject_of(record).is_some_and(|of| excerpt.record(of).is_some())
                }
                record => excerpt.record(id).is_some() || record.is_some_and(|record| record.name().is_none()),
            });
            Self { world, log: log.to_vec(), ..self.clone() }.files_within(limit)
        };
        [part(first, &[]), part(second, &self.log)].concat()
    }

    /// To keep within `limit` bytes it leaves out the oldest entries of the log, and then the indentation.
    pub fn file_within(&self, limit: usize) -> File {
        let indented = |left_out| serde_json::to_string_pretty(&self.envelope(left_out)).unwrap_or_default();
        // The count of entries left out is not known yet, so it is measured at its widest.
        let widest = indented(u32::MAX);
        let indentation_fits = widest.len() < limit && has_no_huge_piece(&widest);
        drop(widest);
        let front = |left_out| if indentation_fits { indented(left_out) } else { self.without_log(left_out) };
        let room = limit.saturating_sub(front(u32::MAX).len() + "\n  \n".len());

        let lines = self.newest_log_lines(room);
        let log_left_out = self.log_left_out.saturating_add((self.log.len() - lines.len()) as u32);
        let mut text = front(log_left_out) + "\n";
        if !lines.is_empty()
            && let Some(end_of_log) = text.rfind(']')
        {
            text.insert_str(end_of_log, &(lines.join(",") + "\n  "));
        }
        File { text, log_left_out }
    }

    /// As many as fit in `room` bytes with a comma after each, the oldest first.
    fn newest_log_lines(&self, mut room: usize) -> Vec<String> {
        let mut lines = Vec::new();
        for log_entry in self.log.iter().rev() {
            let line = format!("\n    {}", json::write(log_entry));
            let Some(left) = room.checked_sub(line.len() + 1) else { break };
            room = left;
            lines.push(line);
        }
        lines.reverse();
        lines
    }
}

fn has_no_huge_piece(text: &str) -> bool {
    let records = || Parts::of(&json::members(text).unwrap_or_default()).records;
    text.len() <= json::LARGEST_PIECE || json::items(records()).all(|record| record.len() <= json::LARGEST_PIECE)
}

pub(crate) fn read(text: &str) -> Result<Parcel, ReadError> {
    let may_be_ours = || text.contains(MARK) || text.len() < CUT_BEFORE_MARK;
    let members = json::members(text).map_err(|error| if may_be_ours() { error } else { ReadError::Foreign })?;
    let value_of = |key| members.iter().rfind(|member| member.key == key).map(|member| member.value);
    match value_of("format") {
        Some("\"gambeson\"") => {}
        Some("\"gambeson-save\"") => return Dump::of_members(&members)?.parcel(),
        _ => return Err(ReadError::Foreign),
    }
    let version = Version::of(&json::tree(value_of("version").unwrap_or("null"))?)?;
    let parts = Parts::of(&members);

    let Envelope { scope, time, rules_code, gear, log_left_out, mut lineages, .. } =
        version.read(&parts.envelope, json::LARGEST_PIECE)?;
    if let Some(gear) = &gear {
        gear.validate().map_err(|flaw| ReadError::Inconsistent { name: Some(gear.name().clone()), flaw })?;
    }
    for version in lineages.values().flatten() {
        version.validate().map_err(|flaw| ReadError::Inconsistent { name: None, flaw })?;
    }
    let mut world = checked_world(read_list(version, "records", parts.records)?)?;
    let mut log: Vec<LogEntry> = read_list(version, "log", parts.log)?;
    if version.is_old() {
        add_old_lineages(&mut lineages, parts.records, &world, time);
        world = migrate_world(&world);
        number_rounds(log.iter_mut().map(|entry| (&entry.events[..], &mut entry.round)));
    }
    Ok(Parcel { scope, time, rules_code, world, gear, log, log_left_out, unreadable: 0, lineages })
}

/// A file's text with its two long lists set apart, so that they can be read an item at a time.
struct Parts<'a> {
    /// With both lists empty.
    envelope: String,
    records: &'a str,
    log: &'a str,
}

impl<'a> Parts<'a> {
    fn of(members: &[Member<'a>]) -> Self {
        let mut records = "[]";
        let mut log = "[]";
        let mut fields = Vec::new();
        for &Member { key, mut value } in members {
            let is_list = value.starts_with('[');
            match key {
                "$schema" => continue,
                "records" if is_list => records = std::mem::replace(&mut value, "[]"),
                "log" if is_list => log = std::mem::replace(&mut value, "[]"),
                _ => {}
            }
            fields.push(format!("\"{key}\":{value}"));
        }
        Self { envelope: format!("{{{}}}", fields.join(",")), records, log }
    }
}

fn read_list<T: DeserializeOwned>(version: Version, key: &str, text: &str) -> Result<Vec<T>, ReadError> {
    let mut values = Vec::new();
    for (index, item) in json::items(text).enumerate() {
        let value = version.read(item, json::LARGEST_PIECE).map_err(|error| error.under(&format!("{key}.{index}")))?;
        values.push(value);
    }
    Ok(values)
}

/// The world of `rows`, unless an id is repeated or a record has a flaw.
pub(crate) fn checked_world(rows: Vec<RecordRow>) -> Result<World, ReadError> {
    let world: World = rows.iter().map(|row| (row.id.clone(), row.record.clone())).collect();
    let flawed = |id: &Id, flaw| {
        let name = world.record(id).and_then(Record::name).cloned();
        ReadError::Inconsistent { name, flaw }
    };
    let mut seen = BTreeSet::new();
    for RecordRow { id, .. } in &rows {
        if !seen.insert(id) {
            return Err(flawed(id, ValidationError::RepeatedId(id.clone())));
        }
    }
    world.validate().map_err(|(id, flaw)| flawed(&id, flaw))?;
    Ok(world)
}
