//! The crate, tested through its public interface.
#![cfg(test)]

mod aftermath;
mod balance;
mod bodies;
mod corrections;
mod criticals;
mod dice;
mod fights;
mod house_rules;
mod long_play;
mod matchups;
mod odds;
mod outlook;
mod properties;
mod questions;
mod revisions;
mod sheets;
mod strikes;
mod support;
mod turn_model;
mod turns;
mod undo;
