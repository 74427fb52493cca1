//! Who is in a fight, their initiative, turns and places, and its summary.

mod action;
mod context;
mod event;
mod handover;
mod initiative;
mod place;
mod roster;
mod round_state;
mod sight;
mod summary;
mod tally;
mod turn_replay;

pub use action::*;
pub(crate) use context::*;
pub use event::*;
pub(crate) use handover::*;
pub use initiative::*;
pub use place::*;
pub use roster::*;
pub use round_state::*;
pub use summary::*;
pub use tally::*;
pub(crate) use turn_replay::*;
