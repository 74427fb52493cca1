//! Sample characters, maps and fights. The values are our own, and come from no rulebook.

mod characters;
mod fight;
mod maps;
mod reading;

pub use characters::{blank, characters, characters_of};
pub use fight::{quick_enemy, rated, sample_fight};

pub use maps::{Stuff, maps, sample_fight_on_map};
