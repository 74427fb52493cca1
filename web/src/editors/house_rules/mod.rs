//! The switches and tables of the house rules, for the rules screen and for paper.

pub mod checks;
pub mod editor;
pub mod events;
mod example;
pub mod options;
mod reader;
pub mod switches;
pub mod tables;
