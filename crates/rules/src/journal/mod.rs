//! What was done: undo, the log and corrections.

mod correct;
mod log;
mod table;

pub use correct::*;
pub use log::*;
pub use table::*;
