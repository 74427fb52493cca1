//! What runs a command and writes its rows. A program that has only the plain one needs no code for other actions, nor
//! for writing a game, a fight or a map.

use super::RecordRow;
use crate::json;
use gambeson_rules::play::{Action, Cause, Command, Commit, Entry, Event, Record, Refusal, Strike, Table, Touched};
use gambeson_rules::{Character, Id};
use serde::Serialize;

/// A text of more than the given bytes is refused.
#[derive(Clone, Copy)]
pub struct Writer {
    pub run: fn(&mut Table, &Command, u64) -> Result<Commit, Refusal>,
    pub(super) entry: fn(&Entry, usize) -> Result<String, Refusal>,
    pub(super) record: fn(&Id, &Record, usize) -> Result<String, Refusal>,
}

impl Writer {
    pub const ANY: Self = Self {
        run: Table::run,
        entry: json::write_within,
        record: |id, record, limit| json::write_within(&RecordRow::new(id, record), limit),
    };

    /// Only for a table of characters alone, at which every command has been [plain](Command::is_plain).
    pub const PLAIN: Self = Self {
        run: Table::run_plain,
        entry: |entry, limit| json::write_within(&PlainEntry::of(entry).ok_or(Refusal::NotTheLatest)?, limit),
        record: |id, record, limit| {
            json::write_within(&PlainRow { id, record: Plain::of(record).ok_or(Refusal::NotTheLatest)? }, limit)
        },
    };
}

/// The one case of an [`Action`], and of a [`Record`].
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Plain<'a> {
    Hit(&'a [Strike]),
    Character(&'a Character),
}

#[derive(Serialize)]
struct PlainRow<'a> {
    id: &'a Id,
    record: Plain<'a>,
}

#[derive(Serialize)]
struct PlainTouched<'a> {
    id: &'a Id,
    before: Plain<'a>,
    after: Plain<'a>,
}

#[derive(Serialize)]
struct PlainChange<'a> {
    events: &'a [Event],
    records: Vec<PlainTouched<'a>>,
}

#[derive(Serialize)]
struct PlainEntry<'a> {
    number: u32,
    time: u64,
    cause: Cause,
    action: Option<Plain<'a>>,
    change: PlainChange<'a>,
    revision: (),
}

impl<'a> Plain<'a> {
    fn of(record: &'a Record) -> Option<Self> {
        if let Record::Character(character) = record { Some(Self::Character(character)) } else { None }
    }
}

impl<'a> PlainEntry<'a> {
    fn of(Entry { number, time, cause, action, change, revision }: &'a Entry) -> Option<Self> {
        let action = match action.as_deref() {
            _ if revision.is_some() || change.round.is_some() => return None,
            Some(Action::Hit(strikes)) => Some(Plain::Hit(strikes)),
            Some(_) => return None,
            None => None,
        };
        let mut records = Vec::new();
        for Touched { id, before, after } in &change.records {
            records.push(PlainTouched { id, before: Plain::of(before.as_ref()?)?, after: Plain::of(after.as_ref()?)? });
        }
        Some(Self {
            number: *number,
            time: *time,
            cause: *cause,
            action,
            change: PlainChange { events: &change.events, records },
            revision: (),
        })
    }
}
