//! Widgets that several screens share. They take values and callbacks, and know no store.

mod button;
mod choice;
mod dialog;
mod draft;
mod field;
pub mod figure;
mod icon;
mod input;
mod pools;
mod steps;
mod table;
mod tag;
mod toast;

pub use button::{Button, file_button};
pub use choice::{check, part_chips, segments, select, toggle};
pub use dialog::{Dialog, DialogHost};
pub use draft::{Draft, use_draft};
pub use field::{Field, problem};
pub use icon::Icon;
pub use input::{DiceInput, NameInput, NumberInput};
pub use pools::bar;
pub use steps::{linked_steps, steps};
pub use table::table;
pub use tag::tag;
pub use toast::toast;
