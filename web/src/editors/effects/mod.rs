//! A character's lasting effects, each beside its way out.

mod by_hand;
mod particulars;
mod pull;
mod rows;

use crate::state::Sheet;
use crate::ui::{Button, Icon};
pub use particulars::ask as ask_particulars;
pub use rows::rows;

pub fn add_button(sheet: &Sheet) -> Button {
    let sheet = sheet.clone();
    Button::new(t!("add-effect"), move || by_hand::open(&sheet)).icon(Icon::ADD)
}
