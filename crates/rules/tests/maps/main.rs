//! The map, tested through the crate's public interface.
#![cfg(test)]

mod cover;
mod drawing;
mod paths;
mod play;
mod support;
