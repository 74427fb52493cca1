//! A game as a TOML file, or as the same in JSON.

use super::shorthand;
use crate::basics::limits;
use crate::game::{At, Game, GameError, GameFault, HouseRules};
use serde_json::Value;
use toml::de::{DeTable, DeValue};

impl HouseRules {
    /// Reads a game's file. What is wrong with it is told with its line.
    pub fn read(text: &str) -> Result<Self, GameError> {
        if text.len() > limits::GAME_FILE {
            return Err(GameFault::TooLarge).at("");
        }
        let line_at = |byte: usize| 1 + text.bytes().take(byte).filter(|byte| *byte == b'\n').count();
        let tree = toml::from_str(text).map_err(|error| GameError {
            path: String::new(),
            line: error.span().map(|span| line_at(span.start)),
            cause: GameFault::Unreadable(error.message().to_owned()),
        })?;
        Self::of_tree(tree).map_err(|error| GameError { line: start_of(&error.path, text).map(line_at), ..error })
    }

    /// Reads what a game's file holds, given as JSON.
    pub(crate) fn of_tree(mut tree: Value) -> Result<Self, GameError> {
        shorthand::expand(&mut tree);
        let game: Game = serde_path_to_error::deserialize(tree)
            .or_else(|error| Err(GameFault::Unreadable(error.inner().to_string())).at(&error.path().to_string()))?;
        let rules = Self::new(&game)?;
        game.refuse_division_by_zero().map(|()| rules)
    }
}

impl Game {
    /// Its file, which [`HouseRules::read`] reads back.
    pub fn file(&self) -> String {
        let mut tree = serde_json::to_value(self).unwrap_or_default();
        shorthand::contract(&mut tree);
        toml::to_string(&tree).unwrap_or_default()
    }
}

/// The byte at which the value at `path` begins, or else the nearest that holds it.
fn start_of(path: &str, text: &str) -> Option<usize> {
    let root = DeValue::Table(DeTable::parse(text).ok()?.into_inner());
    let (mut value, mut start) = (&root, None);
    for step in path.split(['.', '[', ']']).filter(|step| !step.is_empty()) {
        let inner = step.parse::<usize>().map_or_else(|_| value.get(step), |place| value.get(place));
        let Some(inner) = inner else { break };
        (value, start) = (inner.get_ref(), Some(inner.span().start));
    }
    start
}
