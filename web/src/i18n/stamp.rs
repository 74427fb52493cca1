//! Knowing a locale of this build. The packer reads this file too.

/// Begins each half of a locale that the packer has cut in two. The whole one's stamp follows.
pub const HALF: &str = "half-of=";

/// Passes over line ends, which a host may turn, and comments and spaces, which the release trims.
pub const fn stamp(text: &str) -> u32 {
    let mut hash = 0_u32;
    let mut rest = text.as_bytes();
    let mut first_in_line = None;
    while let [byte, tail @ ..] = rest {
        first_in_line = match (*byte, first_in_line) {
            (b'\r' | b'\n', _) => None,
            (byte, None) => Some(byte),
            (_, first) => first,
        };
        if *byte != b' ' && !matches!(first_in_line, None | Some(b'#')) {
            hash = hash.wrapping_mul(31).wrapping_add(*byte as u32);
        }
        rest = tail;
    }
    hash
}
