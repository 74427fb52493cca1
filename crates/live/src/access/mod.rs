//! What a seat sees of the game master's world, and what it may do there.
//!
//! Nothing here has a wildcard arm or skips a field. So a new action, event or field does not compile until someone
//! has decided who may take or see it.
#![deny(clippy::wildcard_enum_match_arm)]

mod blows;
mod events;
mod fights;
mod hidden_turns;
mod looks;
mod permissions;
mod public_sheet;
mod secret_rolls;
mod sheets;
mod told_fight;
mod viewer;

pub(crate) use events::Played;
pub use looks::Looks;
pub(crate) use permissions::held_people;
pub use public_sheet::{Health, PublicSheet, PublicSheets, PublicState, Sign};
pub(crate) use secret_rolls::{with_criticals_drawn, with_parries_rolled};
pub(crate) use sheets::SeenSheets;
pub use told_fight::told_fight;
pub(crate) use viewer::Seen;
pub use viewer::{Viewer, VisibleWorld};
