//! Bytes as text, however an editor saved them.

use crate::ReadError;
use encoding_rs::{Encoding, UTF_8};
use std::borrow::Cow;

/// UTF-8, or UTF-16 with a byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let mut body = &bytes[mark_length..];
    if encoding == UTF_8 {
        // A program that does not know the mark keeps it, and adds its own.
        while let Some(rest) = body.strip_prefix("\u{feff}".as_bytes()) {
            body = rest;
        }
    } else {
        // Such a program may also end UTF-16 with a line break of one byte.
        body = &body[..body.len() - body.len() % 2];
    }
    match encoding.decode_without_bom_handling_and_without_replacement(body) {
        Some(text) => Ok(text),
        None if encoding == UTF_8 && ends_within_a_letter(body) => Err(ReadError::CutShort),
        None => Err(ReadError::Encoding),
    }
}

/// A game's file, for [`HouseRules::read`](gambeson_rules::HouseRules::read).
pub fn game_text(bytes: &[u8]) -> Result<String, ReadError> {
    decode(bytes).map(Cow::into_owned)
}

fn ends_within_a_letter(utf8: &[u8]) -> bool {
    str::from_utf8(utf8).is_err_and(|error| error.error_len().is_none())
}
