//! Reading someone's game, whose samples must be sound too.

use super::characters_of;
use crate::game::{At, GameError, HouseRules};
use serde_json::Value;

impl HouseRules {
    /// Reads a game's file. What is wrong with it is told with its line.
    pub fn read(text: &str) -> Result<Self, GameError> {
        Self::read_requiring(text, Self::refuse_unsound_samples)
    }

    /// Reads what a game's file holds, given as JSON.
    pub(crate) fn of_tree(tree: Value) -> Result<Self, GameError> {
        Self::of_tree_requiring(tree, Self::refuse_unsound_samples)
    }

    /// A campaign that began with one could not be opened again.
    fn refuse_unsound_samples(&self) -> Result<(), GameError> {
        let (gear, samples) = (self.sample_gear(), &self.samples);
        let lists =
            [("shields", samples.shields.len()), ("pieces", samples.pieces.len()), ("weapons", samples.weapons.len())];
        let paths =
            lists.into_iter().flat_map(|(list, count)| (0..count).map(move |place| format!("samples.{list}[{place}]")));
        gear.iter().zip(paths).try_for_each(|(gear, path)| gear.validate().at(&path))?;
        let mut sheets = characters_of(self).into_iter().enumerate();
        sheets.try_for_each(|(place, sheet)| sheet.validate().at(&format!("samples.characters[{place}]")))
    }
}
