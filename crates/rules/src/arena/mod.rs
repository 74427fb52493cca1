//! Playing one run of a fight, fast.
//!
//! A run keeps only numbers: points, wear, ammunition, cells, and for each fighter the number of their status. A blow goes
//! through the one resolver. Everything else is asked of real sheets the first time that it comes up, and remembered.

mod attacks;
mod blows;
mod cast;
mod changes;
mod choice;
mod duels;
mod layout;
mod memory;
mod moves;
mod needs;
mod routes;
mod settle;
mod sights;
mod standing;
mod state;
mod tactics;
mod turns;

pub(crate) use cast::{Given, Terms};
pub(crate) use state::Arena;
pub use tactics::{NamedAttack, Tactic, Tactics, Targeting};
pub(crate) use turns::End;
