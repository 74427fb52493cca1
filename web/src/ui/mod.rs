//! Widgets that several screens share. They know nothing of any one screen.

mod button;
mod choice;
mod copy;
pub mod dialog;
mod draft;
mod field;
pub mod figure;
mod icon;
mod input;
mod pools;
mod steps;
mod table;
mod tag;
pub mod toast;

pub use button::{Button, file_button};
pub use choice::{check, part_chips, segments, select, toggle};
pub use copy::copy;
pub use draft::{Draft, use_draft};
pub use field::{Field, problem};
pub use icon::Icon;
pub use input::{DiceInput, NameInput, NumberInput};
pub use pools::bar;
pub use steps::{linked_steps, steps};
pub use table::table;
pub use tag::tag;
