//! From a weapon to a wound: the weapon's use, the attack roll, the location and critical events.

mod attack_roll;
mod critical;
mod exchange;
mod layers;
mod location;
mod options;
mod report;
mod source;
mod strike;
mod swing;

pub use attack_roll::*;
pub use critical::*;
pub(crate) use exchange::*;
pub(crate) use layers::*;
pub use location::*;
pub use options::*;
pub use report::*;
pub use source::*;
pub use strike::*;
pub use swing::*;
