//! Bringing what earlier releases wrote up to the current format. Nothing else knows an old format.
//!
//! It takes two passes. `shapes` rewrites each piece of JSON by itself, until it reads as today's types. The others
//! then work on the whole, typed, since what a piece meant can depend on the rest.

mod fingerprints;
mod hits;
mod house_rules;
mod journal;
mod shapes;
mod table_row;
mod world;

use crate::save::TypedNotes;
use crate::{ReadError, json};
pub(crate) use fingerprints::add_old_lineages;
use gambeson_rules::play::World;
use gambeson_rules::{Character, Id, catalogue};
pub(crate) use journal::{migrate_journal, number_rounds};
use serde::de::DeserializeOwned;
use serde_json::Value;
pub use table_row::table_row;
pub(crate) use world::{migrate_campaign, migrate_rules_code, migrate_world};

/// The format of the saves, files and links that this release writes.
pub const VERSION: u32 = 3;

/// A version that this release can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Version(u32);

impl Version {
    pub(crate) const CURRENT: Self = Self(VERSION);

    pub(crate) fn of(number: &Value) -> Result<Self, ReadError> {
        match json::read_tree(number).map_err(|error| error.under("version"))? {
            0 => Err(ReadError::damaged("version", "expected 1 or more")),
            newer if newer > VERSION => Err(ReadError::Newer(newer)),
            number => Ok(Self(number)),
        }
    }

    /// The version is all that the `meta` row of every format is sure to have.
    pub(crate) fn of_meta(text: &str) -> Result<Self, ReadError> {
        Self::of(&json::tree(text)?["version"])
    }

    pub(crate) fn is_old(self) -> bool {
        self != Self::CURRENT
    }

    /// One piece of at most `limit` bytes, after the first pass. Format 2 only added to format 1, so both take the same.
    pub(crate) fn read<T: DeserializeOwned>(self, text: &str, limit: usize) -> Result<T, ReadError> {
        if !self.is_old() {
            return json::read_within(text, limit);
        }
        let mut tree = json::tree_within(text, limit)?;
        shapes::rewrite(&mut tree);
        json::read_tree(&tree)
    }
}

/// Format 1 stashed the notes that were being typed as the id on one line, and then the notes.
pub fn typed_notes_of_format_1(text: &str, world: &World) -> Option<TypedNotes> {
    let (who, now) = text.split_once('\n')?;
    let was = world.character(&who.into()).ok()?.notes.clone();
    Some(TypedNotes::new(who.into(), was, now.to_owned(), 0))
}

/// Whether this is the sample character just as some release made her, with whichever version of her body.
pub fn is_untouched_sample(world: &World, id: &Id) -> bool {
    let Some(own) = world.character(id).ok().filter(|_| world.is_sample(id)) else { return false };
    let sample = catalogue::characters().swap_remove(0);
    let is_her = |sample: Character| {
        own.is_same_but_for_history(&sample) || own.is_same_but_for_history(&sample.under(world.rules()))
    };
    is_her(as_in_format_1(&sample)) || is_her(sample)
}

/// A ready character as format 1 had them, with no skills and no pack.
fn as_in_format_1(sheet: &Character) -> Character {
    let mut old = sheet.for_combat();
    for mode in old.weapons.iter_mut().flat_map(|weapon| &mut weapon.modes) {
        mode.skill = None;
        mode.range = None;
        mode.ammunition.clear();
    }
    old
}
