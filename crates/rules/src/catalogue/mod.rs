//! Sample gear and characters. The values are our own, and come from no rulebook.
//!
//! Each item's id is its name's key. Give a copy a new id before a character takes it.

mod armor;
mod characters;
mod fight;
mod weapons;

pub use armor::{pieces, shields};
pub use characters::{blank, characters};
pub use fight::{quick_enemy, rated, sample_fight, sample_fight_under};
pub use weapons::weapons;
