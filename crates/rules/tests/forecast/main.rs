//! The forecast, and preparing a fight, tested through the crate's public interface.
#![cfg(test)]

mod group_turns;
mod outlooks;
mod preparing;
mod questions;
mod replays;
mod support;
