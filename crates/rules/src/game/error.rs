//! What can be wrong with a game.

use crate::basics::{ValidationError, limits};
use crate::script::FormulaError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{}{cause}", .line.map(|line| format!("line {line}: ")).unwrap_or_default(), if .path.is_empty() { String::new() } else { format!("{}: ", .path) })]
pub struct GameError {
    /// Such as `hit.harm[3]`.
    pub path: String,
    /// In the file, from 1.
    pub line: Option<usize>,
    pub cause: GameFault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GameFault {
    #[error(transparent)]
    Formula(#[from] FormulaError),
    #[error(transparent)]
    Invalid(#[from] ValidationError),
    /// In the words of the reader of TOML or JSON.
    #[error("{0}")]
    Unreadable(String),
    #[error("the file is over the limit of {} bytes", limits::GAME_FILE)]
    TooLarge,
    #[error("it is missing or empty")]
    Missing,
    #[error("nothing is listed for {0}")]
    Gap(i32),
    #[error("{0} is listed twice, or out of order")]
    Overlap(i32),
    #[error("these pools spill into each other in a circle")]
    SpillCycle,
    #[error("a pool by part cannot take the spill of one for the body")]
    SpillIntoParts,
    #[error("the first pool must be hit_points, and everyone must have it")]
    FirstPool,
    #[error("an effect does just one of leaves, start, add, end, roll and lose")]
    NotOneEffect,
    #[error("the value is not one that the option can have")]
    BadSetting,
}

/// Notes where in the game a fault is.
pub(crate) trait At<T> {
    fn at(self, path: &str) -> Result<T, GameError>;
}

impl<T, E: Into<GameFault>> At<T> for Result<T, E> {
    fn at(self, path: &str) -> Result<T, GameError> {
        self.map_err(|cause| GameError {
            path: path.trim_start_matches('.').to_owned(),
            line: None,
            cause: cause.into(),
        })
    }
}
