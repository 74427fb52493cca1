//! JSON text, taken in pieces. A tree takes ten times the memory of its text, so a large file is never one tree.

use crate::ReadError;
use gambeson_rules::play::Refusal;

use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde::{Deserializer as _, Serialize};
use serde_json::value::RawValue;
use serde_json::{Deserializer, Value};
use serde_path_to_error::{Path, Segment, Track};
use std::{fmt, io};

/// Bytes in one record, or in the events of one step.
pub(crate) const LARGEST_PIECE: usize = 8_000_000;
/// Bytes in a row of the journal. An import's has what arrived twice, as its action and its change, and what that replaced.
pub(crate) const LARGEST_ENTRY: usize = 4 * crate::LARGEST_FILE;
/// A longer text is measured before it is written. Growing into it would take up to four times its length in memory,
/// which wasm never gives back.
const UNMEASURED: usize = 1_000_000;

pub(crate) fn write(value: &impl Serialize) -> String {
    // Only a map whose keys are not text can fail, and we have none.
    write_within(value, usize::MAX).unwrap_or_default()
}

/// It gives up as soon as the text is over `limit` bytes.
pub(crate) fn write_within(value: &impl Serialize, limit: usize) -> Result<String, Refusal> {
    let mut text = Bounded { bytes: Vec::new(), length: 0, room: UNMEASURED, limit };
    loop {
        serde_json::to_writer(&mut text, value).map_err(|_| Refusal::TooLargeToSave(limit))?;
        if text.length <= text.room {
            return Ok(String::from_utf8(text.bytes).unwrap_or_default());
        }
        text = Bounded { bytes: Vec::with_capacity(text.length), length: 0, room: text.length, limit };
    }
}

struct Bounded {
    bytes: Vec<u8>,
    length: usize,
    /// Past this length, the text is only measured.
    room: usize,
    limit: usize,
}

impl io::Write for Bounded {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        if more.len() > self.limit - self.length {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.length += more.len();
        if self.length <= self.room {
            self.bytes.extend_from_slice(more);
        }
        Ok(more.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// One piece, as a saved type.
pub(crate) fn read<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    read_within(text, LARGEST_PIECE)
}

pub(crate) fn read_within<T: DeserializeOwned>(text: &str, limit: usize) -> Result<T, ReadError> {
    check_size(text, limit)?;
    // Only a refused piece becomes a tree. That names broken JSON before any field, and keeps the last of a repeated
    // key, which serde alone would refuse.
    deserialize(text).or_else(|_| read_tree(&tree_within(text, limit)?))
}

/// A piece that we wrote ourselves. Not keeping track of the place of a fault takes less code and less time.
pub(crate) fn read_if_sound<T: DeserializeOwned>(text: &str, limit: usize) -> Option<T> {
    check_size(text, limit).ok()?;
    serde_json::from_str(text).ok()
}

/// It goes through text, so that no saved type is compiled for a further deserializer.
pub(crate) fn read_tree<T: DeserializeOwned>(tree: &Value) -> Result<T, ReadError> {
    deserialize(&write(tree))
}

/// One piece, whatever it holds.
pub(crate) fn tree(text: &str) -> Result<Value, ReadError> {
    tree_within(text, LARGEST_PIECE)
}

/// It goes through text, so that no saved type is compiled for a further serializer.
pub(crate) fn as_tree(value: &impl Serialize) -> Value {
    serde_json::from_str(&write(value)).unwrap_or_default()
}

pub(crate) fn tree_within(text: &str, limit: usize) -> Result<Value, ReadError> {
    check_size(text, limit)?;
    serde_json::from_str(text).map_err(syntax_error)
}

fn check_size(piece: &str, limit: usize) -> Result<(), ReadError> {
    if piece.len() > limit { Err(ReadError::TooLarge(limit)) } else { Ok(()) }
}

fn deserialize<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    let mut deserializer = Deserializer::from_str(text);
    let mut track = Track::new();
    let tracked = serde_path_to_error::Deserializer::new(&mut deserializer, &mut track);
    let value = T::deserialize(tracked).map_err(|error| field_error(&track.path(), &error))?;
    deserializer.end().map_err(syntax_error)?;
    Ok(value)
}

fn syntax_error(error: serde_json::Error) -> ReadError {
    if error.is_eof() { ReadError::CutShort } else { ReadError::Syntax(error.line()) }
}

fn field_error(place: &Path, error: &serde_json::Error) -> ReadError {
    let mut path = Vec::new();
    for segment in place {
        match segment {
            Segment::Seq { index } => path.push(index.to_string()),
            Segment::Map { key: name } | Segment::Enum { variant: name } => path.push(name.clone()),
            Segment::Unknown => {}
        }
    }
    let message = error.to_string();
    // The position is within the piece, and would mislead someone who looks for it in the file.
    let position = format!(" at line {} column {}", error.line(), error.column());
    let mut cause = message.strip_suffix(&position).unwrap_or(&message);
    // serde gives these two fields' names only in words, and the path of a missing one ends at its parent.
    if let Some(name) = cause.strip_prefix("missing field ") {
        path.push(name.trim_matches('`').to_owned());
        cause = "missing field";
    } else if cause.starts_with("unknown field ") {
        cause = "unknown field";
    }
    ReadError::damaged(&path.join("."), cause)
}

/// One key of an object, without its quotes, and its value. Both are as they are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Member<'a> {
    pub key: &'a str,
    pub value: &'a str,
}

/// The members of an object, in order. It fails unless all of `text` is well-formed.
pub(crate) fn members(text: &str) -> Result<Vec<Member<'_>>, ReadError> {
    let mut deserializer = Deserializer::from_str(text);
    let members = deserializer.deserialize_map(MembersVisitor);
    let members = members.map_err(|error| if error.is_data() { ReadError::Foreign } else { syntax_error(error) })?;
    deserializer.end().map_err(syntax_error)?;
    Ok(members)
}

/// A map would lose the order of the keys.
struct MembersVisitor;

impl<'de> Visitor<'de> for MembersVisitor {
    type Value = Vec<Member<'de>>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        let mut members = Vec::new();
        while let Some((key, value)) = object.next_entry::<&RawValue, &RawValue>()? {
            let key = key.get().strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or_default();
            members.push(Member { key, value: value.get() });
        }
        Ok(members)
    }
}

/// The items of a list, as they are written. What is no list has none.
pub(crate) fn items(text: &str) -> impl Iterator<Item = &str> {
    let items: Vec<&RawValue> = serde_json::from_str(text).unwrap_or_default();
    items.into_iter().map(RawValue::get)
}

#[test]
fn a_long_text_is_whole_and_takes_no_more_room_than_it_needs() {
    let lines = vec!["x".repeat(997); 3_000];
    let text = write(&lines);
    assert_eq!(read(&text), Ok(lines.clone()));
    assert_eq!((text.len(), text.capacity()), (3_000_001, 3_000_001));
    assert_eq!(write_within(&lines, 3_000_000), Err(Refusal::TooLargeToSave(3_000_000)));
}
