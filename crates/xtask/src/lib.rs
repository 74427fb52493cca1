//! What the programs of this package share.

pub mod jobs;
pub mod run;
