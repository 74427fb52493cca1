//! The crate, tested through its public interface.
#![cfg(test)]

mod aftermath;
mod attack_rolls;
mod balance;
mod bodies;
mod checks;
mod corrections;
mod criticals;
mod derived_facts;
mod dice;
mod fights;
mod harm_marks;
mod house_rules;
mod identity;
mod long_play;
mod matchups;
mod merge_oracle;
mod merges;
mod odds;
mod outlook;
mod packs;
mod places;
mod properties;
mod questions;
mod revisions;
mod rooms;
mod samples;
mod sheets;
mod strikes;
mod summary;
mod support;
mod turn_model;
mod turn_shifts;
mod turns;
mod undo;
mod wider_dice;
