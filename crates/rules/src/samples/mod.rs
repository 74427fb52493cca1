//! Sample gear, characters and fights. The values are our own, and come from no rulebook.

mod characters;
mod fight;

pub use crate::world::{pieces, shields, weapons};
pub use characters::{blank, characters};
pub use fight::{quick_enemy, rated, sample_fight};
