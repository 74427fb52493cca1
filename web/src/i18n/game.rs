//! The words of the game that is played. What it has none for is looked for among the app's own.

use super::messages::Value;
use super::{Worded, language};
use gambeson_rules::games::Text;
use gambeson_rules::hit::{Critical, DamageType, Said};
use gambeson_rules::{Derived, HouseRules, Key, Material, Pool};
use std::cell::RefCell;

thread_local!(static GAME: RefCell<HouseRules> = RefCell::default());

pub fn speak_of(rules: &HouseRules) {
    GAME.set(rules.clone());
}

/// The one whose words are spoken.
pub fn game() -> HouseRules {
    GAME.with_borrow(HouseRules::clone)
}

/// The app's terms that a game may have its own for.
const TERMS: [&str; 8] = [
    "arrow",
    "arrow-ordinary",
    "arrow-piercing",
    "usual-arrow",
    "delivery-shot",
    "your-arrow-hits",
    "the-arrow-hits",
    "forbidden-barred",
];

/// The standard game's ids, with their messages: in full, and where there is another for a small button.
const STANDARD: [(&str, &str, &str); 33] = [
    ("soft", "soft", ""),
    ("flexible", "flexible", ""),
    ("rigid", "rigid", ""),
    ("cut", "cut", ""),
    ("stab", "stab", ""),
    ("blunt", "blunt", ""),
    ("hit_points", "hit-points", ""),
    ("critical", "critical-hit-points", ""),
    ("critical_hit_points", "critical-hit-points", ""),
    ("action_points", "action-points", ""),
    ("damage_bonus", "damage-bonus", ""),
    ("gap", "gap", "gap-short"),
    ("disarm", "disarm", "disarm-short"),
    ("knockdown", "knockdown", "knockdown-short"),
    ("stun", "stun", ""),
    ("damaged_armor", "damaged-armor", "name-armor"),
    ("stuck_arrow", "stuck-arrow", "arrow"),
    ("vital", "vital", "vital-short"),
    ("vital_gap", "vital-gap", "vital-gap-short"),
    ("slowed", "slowed", ""),
    ("weakened", "weakened", "weakened-short"),
    ("scratched", "level-scratch", ""),
    ("light_wounds", "level-light", ""),
    ("serious_wounds", "level-serious", ""),
    ("critical_wounds", "level-critical", ""),
    ("disabled", "injury-disabled", ""),
    ("ruined", "injury-ruined", ""),
    ("knocked_out", "injury-knocked-out", ""),
    ("fatal", "injury-fatal", ""),
    ("down", "down", ""),
    ("faint", "faint-title", ""),
    ("survival", "survival-title", ""),
    ("game", "standard-game", ""),
];

pub fn spoken(text: Option<&Text>) -> Option<String> {
    text?.spoken(language::tag()).map(str::to_owned)
}

/// What `rules` call the thing with this id.
pub fn word_in(rules: &HouseRules, id: &str) -> String {
    let standard = || STANDARD.iter().find(|(other, ..)| *other == id).map(|(_, message, _)| t!(message));
    let own = spoken(rules.words.names.get(id)).or_else(|| language::format(&format!("name-{id}"), &[]));
    own.or_else(standard).unwrap_or_else(|| id.replace('_', " "))
}

pub fn word(id: &str) -> String {
    word_in(&game(), id)
}

/// For where there is little room.
pub fn short(id: &str) -> String {
    let words = &game().words;
    let standard = || STANDARD.iter().find(|(other, _, short)| *other == id && !short.is_empty()).map(|it| t!(it.2));
    let apps = || language::format(&format!("short-{id}"), &[]).or_else(standard);
    let apps = || words.names.get(id).map_or_else(apps, |_| None);
    spoken(words.short.get(id)).or_else(apps).unwrap_or_else(|| word(id))
}

/// What the game says of a line, a state or an event.
pub fn meaning(id: &str) -> Option<String> {
    spoken(game().words.lines.get(id))
}

/// In one pass, so that a value is never read as a place for another.
fn filled(text: &str, values: &[(&str, Value)]) -> String {
    let mut pieces = text.split('{');
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |text, piece| {
        let (name, rest) = piece.split_once('}').unwrap_or(("", piece));
        match values.iter().find(|(other, _)| *other == name) {
            Some((_, Value::Number(number))) => format!("{text}{number}{rest}"),
            Some((_, Value::Text(value))) => format!("{text}{value}{rest}"),
            None => format!("{text}?{rest}"),
        }
    })
}

pub(super) fn term(id: &str, values: &[(&str, Value)]) -> Option<String> {
    TERMS.contains(&id).then(|| spoken(game().words.terms.get(id)))?.map(|text| filled(&text, values))
}

/// The standard game's lines, with their messages and the sections of the reference that explain them.
const LINES: [(&str, &str, &str); 20] = [
    ("gap", "step-gap", "criticals"),
    ("pierced", "step-total-halved", "halving"),
    ("cover_first", "step-cover-first", "criticals"),
    ("unprotected", "step-unprotected", "result"),
    ("through", "step-through", "result"),
    ("arrow", "step-arrow", "halving"),
    ("multiplied", "step-multiplied", "location"),
    ("bruise", "step-bruise", "result"),
    ("too_weak", "step-too-weak", "result"),
    ("stopped", "step-stopped", "result"),
    ("no_armor", "step-strength-no-armor", "criticals"),
    ("vital_stopped", "step-strength-stopped", "criticals"),
    ("no_pool", "step-strength-no-pool", "criticals"),
    ("no_points", "step-strength-no-points", "criticals"),
    ("vital", "step-vital", "criticals"),
    ("bare_hands", "step-bare-hands", "damage"),
    ("wounded", "by-wounds", "wounds"),
    ("encumbered", "encumbrance-short", "encumbrance"),
    ("encumbered_with_skill", "encumbrance-short", "encumbrance"),
    ("lying_prone", "tag-prone", "checks"),
];

pub(super) fn section_on(said: &Said) -> Option<&'static str> {
    LINES.iter().find(|(say, ..)| *say == said.say.as_str()).map(|(.., section)| *section)
}

impl Worded for Said {
    fn worded(&self) -> String {
        let [from, to] = self.change.unwrap_or_default().map(i64::from);
        let read = self.values.iter().map(|(name, value)| (name.as_str(), i64::from(*value)));
        let strength = self.values.get("blow.strength").map(|strength| ("strength", i64::from(*strength)));
        let all = [("from", from), ("to", to), ("by", (to - from).abs())].into_iter().chain(read).chain(strength);
        let values: Vec<(&str, Value)> = all.map(|(name, number)| (name, Value::Number(number))).collect();
        let say = self.say.as_str();
        match (meaning(say), LINES.iter().find(|(other, ..)| *other == say)) {
            (Some(own), _) => filled(&own, &values),
            // A player is not told a foe's Strength.
            (_, Some((_, id, _))) if strength.is_none() && id.starts_with("step-strength") => {
                super::message(if say == "vital_stopped" { "step-added-stopped" } else { "step-added" }, &values)
            }
            (_, Some((_, id, _))) => super::message(id, &values),
            _ => word(say),
        }
    }
}

impl Worded for Key {
    fn worded(&self) -> String {
        word(self.as_str())
    }
}

macro_rules! worded_by_key {
    ($($kind:ty),*) => {$(
        impl Worded for $kind {
            fn worded(&self) -> String {
                self.0.worded()
            }
        }
    )*};
}

worded_by_key!(Material, DamageType, Critical, Pool, Derived);
