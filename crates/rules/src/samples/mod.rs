//! Sample characters, maps and fights. The values are our own, and come from no rulebook.

mod bestiary;
mod characters;
mod fight;
mod maps;
mod reading;

pub use bestiary::{Brief, Foe, FoeKind, bestiary};
pub use characters::{blank, characters, characters_of};
pub use fight::{QuickFoe, quick_enemy, rated, sample_fight};

pub use maps::{Stuff, maps, sample_fight_on_map};
