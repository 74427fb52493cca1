//! A game as data: its house rules, bodies, checks and effects, and the reasons for which it refuses an action.

mod body;
mod body_survey;
mod check;
mod check_report;
mod cover_kind;
mod damage_kinds;
mod derived;
mod edited;
mod effect;
mod house_rules;
mod preset;
mod refusal;
mod revise;
mod skill;
mod wound_levels;

pub use body::*;
pub use body_survey::*;
pub use check::*;
pub use check_report::*;
pub use cover_kind::*;
pub use damage_kinds::*;
pub use derived::*;
pub use edited::*;
pub use effect::*;
pub use house_rules::*;
pub use preset::*;
pub use refusal::*;
pub use skill::*;
pub use wound_levels::*;
