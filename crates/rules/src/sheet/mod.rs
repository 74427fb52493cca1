//! A character: attributes, skills, health, gear, pack and effects, and the merge of two versions of one.

mod afflict;
mod armor;
mod character;
mod cover;
mod edit;
mod event;
mod gear;
mod health;
mod history;
mod merge;
mod pack;
mod pack_edit;
mod refit;
mod skills;
mod validate;
mod weapon;

pub use afflict::*;
pub use armor::*;
pub use character::*;
pub use cover::*;
pub use edit::*;
pub use event::*;
pub use gear::*;
pub use health::*;
pub use history::*;
pub use merge::*;
pub use pack::*;
pub use pack_edit::*;
pub use weapon::*;
