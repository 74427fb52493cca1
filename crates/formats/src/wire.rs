//! Other values that hold the saved types, such as a live table's messages, in the same JSON and links.

use crate::{ReadError, json, link};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub fn write(value: &impl Serialize) -> String {
    json::write(value)
}

/// Text of more than `limit` bytes is refused unread.
pub fn read<T: DeserializeOwned>(text: &str, limit: usize) -> Result<T, ReadError> {
    json::read_within(text, limit)
}

/// A link's fragment. `mark` is its start, in small letters, such as `#/join/`.
pub fn link(mark: &str, value: &impl Serialize) -> String {
    link::pack(mark, &json::write(value))
}

/// Finds such a link in any text.
pub fn read_link<T: DeserializeOwned>(mark: &str, text: &str) -> Result<T, ReadError> {
    json::read(&link::unpack(mark, text)?)
}
