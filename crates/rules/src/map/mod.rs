//! A hex map: cells, what stands on them, cover for each part of a body, and paths. All of it is in whole numbers, so
//! that every device agrees.

mod drawing;
mod ground;
mod hex;
mod index;
mod layout;
mod paths;
mod picture;
mod sight;
mod sighting;

pub use drawing::*;
pub use ground::*;
pub use hex::*;
pub use layout::*;
pub use paths::*;
pub use picture::*;
pub use sight::*;
pub use sighting::*;
