//! JSON text, taken in pieces. A tree takes ten times the memory of its text, so a large file is never one tree.

use crate::ReadError;
use serde::{Serialize, de::IgnoredAny};
use serde_json::{Deserializer, Value};

/// Bytes in one record or log entry. The limits of the rules keep ours below it.
const LARGEST_PIECE: usize = 8_000_000;
const LINE: usize = 110;

pub(crate) fn write(value: &impl Serialize) -> String {
    // Only a map whose keys are not text can fail, and we have none.
    serde_json::to_string(value).unwrap_or_default()
}

fn syntax(error: &serde_json::Error) -> ReadError {
    if error.is_eof() { ReadError::CutShort } else { ReadError::Syntax(error.line()) }
}

pub(crate) fn tree(text: &str) -> Result<Value, ReadError> {
    if text.len() > LARGEST_PIECE {
        return Err(ReadError::TooLarge(LARGEST_PIECE));
    }
    serde_json::from_str(text).map_err(|error| syntax(&error))
}

pub(crate) fn check(text: &str) -> Result<(), ReadError> {
    serde_json::from_str(text).map(|IgnoredAny| ()).map_err(|error| syntax(&error))
}

/// The items of a well-formed list, or the keys and values of an object in turn.
pub(crate) fn pieces(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text.get(1..).unwrap_or_default();
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches([',', ':', ' ', '\t', '\r', '\n']);
        let mut values = Deserializer::from_str(rest).into_iter::<IgnoredAny>();
        values.next()?.ok()?;
        let (piece, after) = rest.split_at_checked(values.byte_offset())?;
        rest = after;
        Some(piece)
    })
}

/// The keys of a well-formed object, without their quotes, and its values.
pub(crate) fn members(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut pieces = pieces(text);
    std::iter::from_fn(move || Some((pieces.next()?.trim_matches('"'), pieces.next()?)))
}

/// Breaks what does not fit a line into indented lines.
pub(crate) fn lay_out(text: &str, depth: usize, into: &mut String) {
    let (open, close) = match text.as_bytes().first() {
        Some(b'{') if text.len() + 2 * depth > LINE => ('{', '}'),
        Some(b'[') if text.len() + 2 * depth > LINE => ('[', ']'),
        _ => return into.push_str(text),
    };
    let new_line = |depth: usize| format!("\n{}", "  ".repeat(depth));
    into.push(open);
    for (index, piece) in pieces(text).enumerate() {
        match index {
            0 => into.push_str(&new_line(depth + 1)),
            _ if open == '{' && index % 2 == 1 => into.push_str(": "),
            _ => into.extend([",", &new_line(depth + 1)]),
        }
        lay_out(piece, depth + 1, into);
    }
    into.push_str(&new_line(depth));
    into.push(close);
}
