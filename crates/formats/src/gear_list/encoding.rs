//! The encoding of a list that is not Unicode.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// With no hint, a short Hungarian list is taken for a Western one.
pub(super) const DEFAULT_LANGUAGE: &str = "hu";

/// Bytes from which the encoding is guessed. Guessing is slow, and a few pages tell as much as the whole.
const SAMPLE: usize = 20_000;

pub(super) fn guess(bytes: &[u8], language: &str) -> &'static Encoding {
    let start = Encoding::ascii_valid_up_to(bytes).saturating_sub(SAMPLE / 2);
    let end = bytes.len().min(start + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[start..end], end == bytes.len());
    detector.guess(Some(domain(language).as_bytes()), Utf8Detection::Deny)
}

/// A language as the top-level domain that chardetng asks for. It panics at a capital, a dot or an accent.
fn domain(language: &str) -> String {
    let letters: String = language.chars().take_while(char::is_ascii_alphabetic).collect();
    if letters.is_empty() { DEFAULT_LANGUAGE.to_owned() } else { letters.to_ascii_lowercase() }
}
