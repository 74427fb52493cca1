//! The code pages in which spreadsheets save a list that is not Unicode.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, IBM866, ISO_8859_2, ISO_8859_5, KOI8_U, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use std::borrow::Cow;

/// With no hint, a short Hungarian list is taken for a Western one.
pub(super) const DEFAULT_LANGUAGE: &str = "hu";

/// Bytes from which the encoding is guessed.
const SAMPLE: usize = 20_000;

/// An encoding of a list that is not Unicode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodePage {
    /// Central European, as for Hungarian.
    Windows1250,
    /// Cyrillic.
    Windows1251,
    /// Western European.
    Windows1252,
}

impl CodePage {
    /// Every code page that a list can be read in, and so all that a user can choose from.
    pub const ALL: &'static [Self] = &[Self::Windows1250, Self::Windows1251, Self::Windows1252];

    /// Always one of [`CodePage::ALL`], so that the user is told what was taken and can choose it again.
    pub(super) fn guess(bytes: &[u8], language: &str) -> Self {
        let hint = hint(language);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        // It is slow, and a few pages tell it as much as the whole.
        let start = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0).saturating_sub(SAMPLE / 2);
        let end = bytes.len().min(start + SAMPLE);
        detector.feed(&bytes[start..end], end == bytes.len());
        let guess = detector.guess(Some(hint.as_bytes()), Utf8Detection::Deny);
        Self::for_letters_of(guess).unwrap_or(Self::usual_in(&hint))
    }

    fn for_letters_of(encoding: &'static Encoding) -> Option<Self> {
        if [WINDOWS_1250, ISO_8859_2].contains(&encoding) {
            Some(Self::Windows1250)
        } else if [WINDOWS_1251, KOI8_U, IBM866, ISO_8859_5].contains(&encoding) {
            Some(Self::Windows1251)
        } else if encoding == WINDOWS_1252 {
            Some(Self::Windows1252)
        } else {
            None
        }
    }

    fn usual_in(language: &str) -> Self {
        match language {
            "hu" => Self::Windows1250,
            "ru" => Self::Windows1251,
            _ => Self::Windows1252,
        }
    }

    pub(super) fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        let encoding = match self {
            Self::Windows1250 => WINDOWS_1250,
            Self::Windows1251 => WINDOWS_1251,
            Self::Windows1252 => WINDOWS_1252,
        };
        let (text, _had_errors) = encoding.decode_without_bom_handling(bytes);
        text
    }
}

/// A language as the top-level domain that chardetng asks for. It panics at a capital, a dot or an accent.
fn hint(language: &str) -> String {
    let letters: String = language.chars().take_while(char::is_ascii_alphabetic).collect();
    if letters.is_empty() { DEFAULT_LANGUAGE.to_owned() } else { letters.to_ascii_lowercase() }
}
