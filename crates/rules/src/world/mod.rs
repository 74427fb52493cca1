//! The records, and the change that an action makes to them.

mod action;
mod apply;
mod attacks;
mod blows;
mod bodies;
mod catalogue;
mod change;
mod event;
mod excerpt;
mod fights;
mod free_roll;
mod house_rules;
mod import;
mod party;
mod quick_target;
mod records;
mod remove;
mod sample_gear;
mod tallies;

pub use action::*;

pub use bodies::*;
pub(crate) use catalogue::*;
pub use change::*;
pub use event::*;
pub use free_roll::*;
pub use import::*;
pub use party::*;
pub use quick_target::*;
pub use records::*;
