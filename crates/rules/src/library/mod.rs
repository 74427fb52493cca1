//! Games as files: reading and writing them, those that are shipped, and the standard game's presets.

mod event_rows;
mod file;
mod preset;
mod shipped;
mod shorthand;

pub use event_rows::*;
pub use preset::*;
pub use shipped::*;
