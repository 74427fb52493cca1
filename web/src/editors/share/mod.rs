//! Sending characters, fights, items and invitations, and the way to taking them in.

mod invite;
pub mod qr;
mod send;

use crate::i18n::Worded;
use crate::state::{Route, Sheet};
use crate::ui::{Button, Icon};
use gambeson_formats::Scope;
pub use invite::open as invite;
pub use send::{send, send_item};

pub fn import_button() -> Button {
    Button::new(t!("import"), || Route::Import.go()).icon(Icon::UPLOAD)
}

pub fn sheet_button(sheet: &Sheet) -> Button {
    let who = [sheet.who.clone()];
    let name = sheet.character.name.worded();
    Button::new(t!("labelled", label = t!("share"), what = name), move || send(Scope::Character, &who, name.clone()))
}
