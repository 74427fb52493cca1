//! A game in a link, without the sections that are the standard game's, so that house rules fit a QR code.

use crate::ReadError;
use crate::json::{self, Member};
use serde::de::IgnoredAny;

/// The standard game of format 3. Every link with rules in it depends on these exact bytes.
pub(crate) const PREAMBLE: &str = include_str!("link_preamble_rules.txt").trim_ascii();

/// Stands for the game. JSON has no such sign.
const GAP: char = '\0';

/// Stands for a section that is as in the preamble. No section is a list of this.
const USUAL: &str = "[0]";

/// `text` without its first game, and that game, shortened.
pub(crate) fn set_apart(text: &str) -> Option<(String, String)> {
    let after = |start: &str| Some(text.find(start)? + start.len() - 1);
    let start = after(r#""record":{"rules":{"#).or_else(|| after(r#""game":{"#))?;
    let mut values = serde_json::Deserializer::from_str(&text[start..]).into_iter::<IgnoredAny>();
    values.next()?.ok()?;
    let end = start + values.byte_offset();
    let usual = json::members(PREAMBLE).ok()?;
    let mut sections = json::members(&text[start..end]).ok()?;
    sections.iter_mut().filter(|section| usual.contains(section)).for_each(|section| section.value = USUAL);
    Some((format!("{}{GAP}{}", &text[..start], &text[end..]), object(&sections)))
}

pub(crate) fn put_back(rest: &str, game: &str) -> Result<String, ReadError> {
    let mut sections = json::members(game).map_err(|_| ReadError::Garbled)?;
    for usual in json::members(PREAMBLE)? {
        if let Some(section) = sections.iter_mut().find(|section| section.key == usual.key && section.value == USUAL) {
            *section = usual;
        }
    }
    Ok(rest.replacen(GAP, &object(&sections), 1))
}

fn object(members: &[Member]) -> String {
    let members: Vec<String> = members.iter().map(|member| format!("\"{}\":{}", member.key, member.value)).collect();
    format!("{{{}}}", members.join(","))
}

/// Deflate looks 32 KB back at most.
#[test]
fn a_game_can_refer_to_all_of_the_preamble() {
    assert!((10_000..30_000).contains(&PREAMBLE.len()));
}
