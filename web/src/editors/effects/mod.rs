//! A character's lasting effects, each beside its way out.

mod by_hand;
mod condition;
mod critical_details;
mod pull;
mod rows;

use crate::platform::parts::deferred;
use crate::state::{Sheet, later};
use crate::ui::{Button, Icon};
pub use critical_details::ask as ask_critical_details;
pub use rows::{Rows, rows};

pub fn add_button(sheet: &Sheet) -> Button {
    let sheet = sheet.clone();
    let open = deferred!(play, |sheet| by_hand::open(&sheet), fn(Sheet));
    Button::new(t!("add-effect"), move || later::call(open, sheet.clone())).icon(Icon::ADD)
}
