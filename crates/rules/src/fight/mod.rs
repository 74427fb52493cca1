//! Who is in a fight, their initiative, turns and places, and its summary.

mod action;
mod board;
mod context;
mod event;
mod field;
mod groups;
mod handover;
mod initiative;
mod manoeuvre;
mod map_action;
mod place;
mod roster;
mod round_state;
mod settle;
mod sight;
mod summary;
mod tally;
mod turn_replay;
mod waiting;

pub use action::*;
pub use board::*;
pub(crate) use context::*;
pub use event::*;
pub use field::*;
pub(crate) use handover::*;
pub use initiative::*;
pub use manoeuvre::*;
pub use map_action::*;
pub use place::*;
pub use roster::*;
pub use round_state::*;
pub(crate) use settle::heading;
pub use summary::*;
pub use tally::*;
pub(crate) use turn_replay::*;
