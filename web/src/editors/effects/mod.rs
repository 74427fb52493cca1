//! A character's lasting effects, each beside its way out.

mod by_hand;
mod particulars;
mod pull;
mod rows;

use crate::platform::parts::deferred;
use crate::state::{Sheet, later};
use crate::ui::{Button, Icon};
pub use particulars::ask as ask_particulars;
pub use rows::rows;

pub fn add_button(sheet: &Sheet) -> Button {
    let sheet = sheet.clone();
    let open = deferred!(play, |sheet| by_hand::open(&sheet), fn(Sheet));
    Button::new(t!("add-effect"), move || later::call(open, sheet.clone())).icon(Icon::ADD)
}
