//! What was done: undo, the log and corrections.

mod correct;
mod log;
mod table;
mod turn_shift;

pub use correct::*;
pub use log::*;
pub use table::*;
