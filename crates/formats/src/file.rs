//! A parcel as JSON. `docs/backup.schema.json` describes it.

use crate::import::lineage::Lineages;
use crate::json::Member;
use crate::migrate::{Version, add_old_lineages, migrate_rules_code, migrate_world, number_rounds};
use crate::save::{Dump, RecordRow};
use crate::{Campaign, Pace, Parcel, ReadError, Scope, VERSION, json};
use gambeson_rules::play::{Gear, LogEntry, Record, World};
use gambeson_rules::{Attribute, HouseRules, Id, ValidationError};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::iter::once;

/// Bytes in a file that does not begin as ours do.
pub const LARGEST_FILE: usize = 50_000_000;
/// Bytes in one that does. A browser cannot make a text that is much longer.
pub const LARGEST_OWN_FILE: usize = 500_000_000;
/// How a backup and a rescued save begin, but for white space.
const HEADER: &[u8] = br#"{"format":"gambeson"#;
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
    /// Only in a backup.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    campaign: Option<Campaign>,
    /// Tells whether two tables play by the same rules.
    rules_code: String,
    gear: Option<Gear>,
    /// The id of the game that the item is of, unless that is the standard one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    gear_game: Option<gambeson_rules::Key>,
    /// The group's own attributes that its sheets name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    attributes: Vec<Attribute>,
    /// The game of its sheets or its item, if that is not shipped and is not among its records.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    game: Option<HouseRules>,
    /// How many of the oldest entries the log lacks. Formats 1 and 2 left some out of a large backup.
    log_left_out: u32,
    /// For each sheet or item that was sent to be merged later: the id of this version, then those that it descends from.
    #[serde(default, skip_serializing_if = "Lineages::is_empty")]
    lineages: Lineages,
    records: Vec<RecordRow>,
    /// The oldest first.
    log: Vec<LogEntry>,
    /// A backup of each of the device's other campaigns. They have no others of their own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    others: Vec<Envelope>,
}

/// The limit for a file that begins with these bytes, of which the first 64 are enough.
pub fn limit_for(start: &[u8]) -> usize {
    let signs: Vec<u8> = start.iter().take(64).copied().filter(u8::is_ascii_graphic).collect();
    if signs.starts_with(HEADER) { LARGEST_OWN_FILE } else { LARGEST_FILE }
}

/// A parcel's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub text: String,
}

impl Parcel {
    /// On one line, with an empty log at its end.
    pub(crate) fn without_log(&self) -> String {
        let records = self.world.records().map(|(id, record)| RecordRow::new(id, record)).collect();
        json::write(&Envelope { records, ..self.envelope() })
    }

    /// With its long lists empty.
    fn envelope(&self) -> Envelope {
        Envelope {
            format: "gambeson".to_owned(),
            version: VERSION,
            scope: self.scope,
            time: self.time,
            campaign: self.campaign.clone(),
            rules_code: self.rules_code.clone(),
            gear: self.gear.clone(),
            gear_game: self.gear_game,
            attributes: self.attributes.clone(),
            game: self.game.clone(),
            log_left_out: self.log_left_out,
            lineages: self.lineages.clone(),
            records: Vec::new(),
            log: Vec::new(),
            others: Vec::new(),
        }
    }

    /// Readable JSON, with each entry of the log on one line.
    pub fn file(&self) -> File {
        File { text: self.file_in_pieces().collect() }
    }

    /// The text of [`Parcel::file`], written a record or an entry of the log at a time.
    pub fn file_in_pieces(&self) -> Box<dyn Iterator<Item = String> + '_> {
        let mut start = indented(&self.envelope(), "\n");
        start.truncate(start.rfind("\"records\"").unwrap_or_default());
        let record = |(id, record)| format!("\n    {}", indented(&RecordRow::new(id, record), "\n    "));
        let records = list("\"records\"", self.world.records().map(move |row| once(record(row))));
        let log = list(",\n  \"log\"", self.log.iter().map(|entry| once(format!("\n    {}", json::write(entry)))));
        let others = self.others.iter().map(|other| once("\n".to_owned()).chain(other.file_in_pieces()));
        let others = (!self.others.is_empty()).then(|| list(",\n  \"others\"", others)).into_iter().flatten();
        Box::new(once(start).chain(records).chain(log).chain(others).chain(once("\n}\n".to_owned())))
    }

    /// Its records and entries of the log, with those of the other campaigns. A file has about as many pieces.
    pub fn size(&self) -> usize {
        self.world.records().count() + self.log.len() + self.others.iter().map(Self::size).sum::<usize>()
    }
}

/// Each line after the first begins with `margin`. What would then be too long to read back stays on one line.
fn indented(value: &impl Serialize, margin: &str) -> String {
    let text = serde_json::to_string_pretty(value).unwrap_or_default().replace('\n', margin);
    if text.len() <= json::LARGEST_PIECE { text } else { json::write(value) }
}

/// A member whose value is a list. Each item comes in pieces.
fn list(key: &str, items: impl Iterator<Item = impl Iterator<Item = String>>) -> impl Iterator<Item = String> {
    let mut items = items.peekable();
    let end = if items.peek().is_some() { "\n  ]" } else { "]" };
    let with_commas = items.enumerate().flat_map(|(place, pieces)| {
        pieces.enumerate().map(move |(at, piece)| if place > 0 && at == 0 { format!(",{piece}") } else { piece })
    });
    once(format!("{key}: [")).chain(with_commas).chain(once(end.to_owned()))
}

pub(crate) async fn read(text: &str, pace: &mut dyn Pace) -> Result<Parcel, ReadError> {
    let (mut parcel, others) = read_one(text, pace).await?;
    for (index, text) in json::items(others).enumerate() {
        let place = format!("others.{index}");
        let misplaced = || ReadError::damaged(&place, "not the backup of one campaign");
        let (other, nested) = read_one(text, pace)
            .await
            .map_err(|error| if error == ReadError::Foreign { misplaced() } else { error.under(&place) })?;
        if [parcel.scope, other.scope] != [Scope::Everything; 2] || json::items(nested).next().is_some() {
            return Err(misplaced());
        }
        parcel.others.push(other);
    }
    Ok(parcel)
}

/// With the text of its list of other campaigns.
async fn read_one<'a>(text: &'a str, pace: &mut dyn Pace) -> Result<(Parcel, &'a str), ReadError> {
    let may_be_ours = || text.contains(MARK) || text.len() < CUT_BEFORE_MARK;
    let members = json::members(text).map_err(|error| if may_be_ours() { error } else { ReadError::Foreign })?;
    let value_of = |key| members.iter().rfind(|member| member.key == key).map(|member| member.value);
    match value_of("format") {
        Some("\"gambeson\"") => {}
        Some("\"gambeson-save\"") => return Ok((Dump::of_members(&members)?.parcel(pace).await?, "[]")),
        _ => return Err(ReadError::Foreign),
    }
    let version = Version::of(&json::tree(value_of("version").unwrap_or("null"))?)?;
    let parts = Parts::of(&members);

    let Envelope {
        scope,
        time,
        campaign,
        mut rules_code,
        gear,
        gear_game,
        attributes,
        game,
        log_left_out,
        mut lineages,
        ..
    } = version.read(&parts.envelope, json::LARGEST_PIECE)?;
    if let Some(gear) = &gear {
        gear.validate().map_err(|flaw| ReadError::Inconsistent { name: Some(gear.name().clone()), flaw })?;
    }
    let checked = lineages.values().flatten().map(Id::validate).chain(campaign.iter().map(Campaign::validate));
    checked.collect::<Result<(), _>>().map_err(|flaw| ReadError::Inconsistent { name: None, flaw })?;
    let mut reader = ListReader { version, pace, done: 0, all: parts.records.len() + parts.log.len() };
    let mut world = checked_world(reader.read("records", parts.records).await?)?;
    let mut log: Vec<LogEntry> = reader.read("log", parts.log).await?;
    if version.is_old() {
        add_old_lineages(&mut lineages, parts.records, &world, time);
        world = migrate_world(&world);
        rules_code = migrate_rules_code(rules_code, &world);
        number_rounds(log.iter_mut().map(|entry| (&entry.events[..], &mut entry.round)));
    }
    let others = Vec::new();
    let parcel = Parcel {
        scope,
        time,
        campaign,
        rules_code,
        world,
        gear,
        gear_game,
        attributes,
        game,
        log,
        log_left_out,
        unreadable: 0,
        others,
        lineages,
    };
    Ok((parcel, parts.others))
}

/// A file's text with its long lists set apart, so that they can be read an item at a time.
struct Parts<'a> {
    /// With those lists empty.
    envelope: String,
    records: &'a str,
    log: &'a str,
    others: &'a str,
}

impl<'a> Parts<'a> {
    fn of(members: &[Member<'a>]) -> Self {
        let mut records = "[]";
        let mut log = "[]";
        let mut others = "[]";
        let mut fields = Vec::new();
        for &Member { key, mut value } in members {
            let is_list = value.starts_with('[');
            match key {
                "$schema" => continue,
                "records" if is_list => records = std::mem::replace(&mut value, "[]"),
                "log" if is_list => log = std::mem::replace(&mut value, "[]"),
                "others" if is_list => others = std::mem::replace(&mut value, "[]"),
                _ => {}
            }
            fields.push(format!("\"{key}\":{value}"));
        }
        Self { envelope: format!("{{{}}}", fields.join(",")), records, log, others }
    }
}

struct ListReader<'a> {
    version: Version,
    pace: &'a mut dyn Pace,
    /// This and the next are in bytes.
    done: usize,
    all: usize,
}

impl ListReader<'_> {
    async fn read<T: DeserializeOwned>(&mut self, key: &str, text: &str) -> Result<Vec<T>, ReadError> {
        let mut values = Vec::new();
        self.pace.between_items(self.done, self.all).await;
        for (index, item) in json::items(text).enumerate() {
            self.pace.between_items(self.done, self.all).await;
            values.push(
                self.version.read(item, json::LARGEST_PIECE).map_err(|error| error.under(&format!("{key}.{index}")))?,
            );
            self.done += item.len();
        }
        Ok(values)
    }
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
