//! Widgets that several screens share. They take values and callbacks, and know no store.

mod button;
pub mod chart;
mod choice;
mod dialog;
mod draft;
mod field;
pub mod figure;
mod icon;
mod input;
mod later;
mod layers;
mod name;
mod pools;
mod portrait;
mod steps;
mod table;
mod tag;
mod toast;

pub use button::{Button, file_button};
pub use choice::{check, material_choice, part_chips, segments, select, select_or_none, toggle, type_choice};
pub use dialog::{Dialog, DialogHost};
pub use draft::{Draft, use_draft};
pub use field::{Field, problem};
pub use icon::Icon;
pub use input::{DiceInput, NameInput, NumberInput, roll_field};
pub use later::drawn_later;
pub(crate) use later::later;
pub use layers::layers;
pub use name::clipped;
pub use pools::{bar, track};
pub use portrait::portrait;
pub use steps::{linked_steps, steps};
pub use table::table;
pub use tag::{harm_tag, place_tag, tag};
pub use toast::toast;
