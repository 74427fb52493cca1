//! What a seat sees of the game master's world, and what it may do there.

mod event_filter;
mod permissions;
mod public_sheet;
mod secret_rolls;
mod viewer;

pub(crate) use event_filter::{PlayedEntry, played_entries};
pub use permissions::{TurnStamp, turn_stamp_of};
pub(crate) use permissions::{moves_the_turn, overrules, told_victims};
pub use public_sheet::{Health, PublicSheet, PublicSheets, PublicState, Sign};
pub(crate) use secret_rolls::{with_criticals_drawn, with_parries_rolled};
pub use viewer::{Viewer, VisibleWorld};
