//! A character: attributes, skills, health, gear, pack and effects.

mod afflict;
mod armor;
pub(crate) mod belongings;
mod character;
mod cover;
mod edit;
mod event;
mod gear;
mod health;
mod history;
mod in_play;
mod judge;
mod pack;
mod pack_edit;
mod refit;
mod skills;
mod states;
mod validate;
mod weapon;

pub use afflict::*;
pub use armor::*;
pub(crate) use belongings::{merge_counter, merge_item};
pub use character::*;
pub use cover::*;
pub use edit::*;
pub use event::*;
pub use gear::*;
pub use health::*;
pub use history::*;
pub use in_play::*;
pub use judge::*;
pub use pack::*;
pub use pack_edit::*;
pub(crate) use states::Occasion;
pub use weapon::*;
