//! Bytes as text, however an editor saved them.

use crate::ReadError;
use std::borrow::Cow;

/// UTF-8 or UTF-16, with or without a byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let (unit, bytes): (fn([u8; 2]) -> u16, _) = match bytes {
        [0xFF, 0xFE, rest @ ..] => (u16::from_le_bytes, rest),
        [0xFE, 0xFF, rest @ ..] => (u16::from_be_bytes, rest),
        [1..=255, 0 | 4, 1..=255, 0 | 4, ..] => (u16::from_le_bytes, bytes),
        [0 | 4, 1..=255, 0 | 4, 1..=255, ..] => (u16::from_be_bytes, bytes),
        _ => {
            return match str::from_utf8(bytes) {
                Ok(text) => Ok(text.trim_start_matches('\u{feff}').into()),
                Err(error) if error.error_len().is_none() => Err(ReadError::CutShort),
                Err(_) => Err(ReadError::Encoding),
            };
        }
    };
    let units: Vec<u16> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
    String::from_utf16(&units).map(Cow::from).map_err(|_| ReadError::Encoding)
}
