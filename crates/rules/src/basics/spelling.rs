//! Comparing words as people type them.

/// Drops case, and the accents that a foreign keyboard lacks.
pub(crate) fn fold(letter: char) -> char {
    match letter.to_lowercase().next().unwrap_or(letter) {
        'à'..='å' | 'ā'..='ą' => 'a',
        'ç' | 'ć'..='č' => 'c',
        'ď'..='đ' => 'd',
        'è'..='ë' | 'ē'..='ě' => 'e',
        'ĝ'..='ģ' => 'g',
        'ì'..='ï' | 'ĩ'..='ı' => 'i',
        'ķ' => 'k',
        'ĺ'..='ł' => 'l',
        'ñ' | 'ń'..='ň' => 'n',
        'ò'..='ö' | 'ø' | 'ō'..='ő' => 'o',
        'ŕ'..='ř' => 'r',
        'ś'..='š' | 'ș' => 's',
        'ţ'..='ŧ' | 'ț' => 't',
        'ù'..='ü' | 'ũ'..='ų' => 'u',
        'ý' | 'ÿ' => 'y',
        'ź'..='ž' => 'z',
        'ё' => 'е',
        'й' => 'и',
        other => other,
    }
}

/// Only the letters and digits of `text`, without case or accents.
pub fn folded(text: &str) -> String {
    text.chars().filter(|sign| sign.is_alphabetic() || sign.is_ascii_digit()).map(fold).collect()
}
