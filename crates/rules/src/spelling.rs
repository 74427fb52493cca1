//! Comparing words as people type them.

/// Drops case, and the accents that a foreign keyboard lacks.
pub(crate) fn fold(letter: char) -> char {
    match letter.to_lowercase().next().unwrap_or(letter) {
        'à'..='å' => 'a',
        'ç' => 'c',
        'è'..='ë' => 'e',
        'ì'..='ï' => 'i',
        'ñ' => 'n',
        'ò'..='ö' | 'ő' => 'o',
        'ù'..='ü' | 'ű' => 'u',
        'ё' => 'е',
        'й' => 'и',
        other => other,
    }
}

/// Only the letters and digits of `text`, without case or accents.
pub fn folded(text: &str) -> String {
    text.chars().filter(|sign| sign.is_alphabetic() || sign.is_ascii_digit()).map(fold).collect()
}
