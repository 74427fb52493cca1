//! Every sentence comes from `locales/`, through here.

// The crates' enums may grow, so each match ends in a last resort. This keeps a known value from ending up there.
#![deny(clippy::wildcard_enum_match_arm)]
#![allow(clippy::wildcard_in_or_patterns)]

/// The message with this id, in the user's language: `t!("wounds", count = 3)`.
macro_rules! t {
    ($id:expr) => {
        $crate::i18n::message($id, &[])
    };
    ($id:expr $(, $name:ident = $value:expr)+ $(,)?) => {
        $crate::i18n::message($id, &[$((stringify!($name), $crate::i18n::Argument::argument(&$value))),+])
    };
}

mod checks;
mod effects;
mod errors;
mod events;
pub mod forecast;
mod game;
mod headlines;
mod language;
pub mod lists;
mod live;
pub mod maps;
mod merge;
mod messages;
mod odds;
mod rule_changes;
mod sheets;
mod stamp;
mod steps;
mod terms;
#[cfg(test)]
mod tests;

pub use checks::{
    RollTerms, check_outcome, check_rule, check_title, check_working, defence, dice_to_throw, difficulty, make_up,
    roll_result_lines, verdict,
};
pub use effects::{affliction, condition_facts};
pub use errors::{
    correction_refused, dice_error, flaw, formula_problem, game_error, name_problem, number_error, read_error, refusal,
    roll_error,
};
pub use events::{event, harm, pools_line, read_aloud, story, stun};
pub use game::{game, meaning, short, speak_of, spoken, word, word_in};
pub use headlines::{Headline, Tone, headline_for, headlines, is_routine};
pub use language::{Language, OtherLanguages, fetch_later_words, tag as language_tag};
pub use live::{armor_of, health, invitation_error, notice, public_sheet_tags, what_stopped};
pub use merge::{body_and_dice, field, field_value, whole_item};
use messages::Value;
pub use odds::{blows, chance, lasts};
pub use rule_changes::section;
pub use sheets::{
    cover_facts, cover_name, derived_value, effect_tags, gear_facts, handling, influences, item_facts, modes, place,
    repair_due, result_rule, state_tags, wear,
};
pub use steps::{Line, lines, sources, working};
pub use terms::{
    Worded, attribute, band, choose_type, critical_left, fight_facts, formula, hit_points, list, part_list, runs,
    runs_of, signed, traits,
};

/// A number, which may choose a plural, or anything with a wording.
pub trait Argument {
    fn argument(&self) -> Value;
}

impl<T: Worded + ?Sized> Argument for T {
    fn argument(&self) -> Value {
        Value::Text(self.worded())
    }
}

macro_rules! numbers_are_arguments {
    ($($kind:ty),*) => {$(
        impl Argument for $kind {
            fn argument(&self) -> Value {
                Value::Number(*self as i64)
            }
        }
    )*};
}
numbers_are_arguments!(u32, i32, usize);

/// It falls back to the id, which a test of the locales rules out.
pub fn message(id: &str, values: &[(&str, Value)]) -> String {
    game::term(id, values).or_else(|| language::format(id, values)).unwrap_or_else(|| id.to_owned())
}

fn capital(text: &str) -> String {
    text.chars().take(1).flat_map(char::to_uppercase).chain(text.chars().skip(1)).collect()
}

#[cfg(test)]
pub fn speak_english() {
    language::speak(include_str!("../../locales/en.ftl").to_owned());
}
