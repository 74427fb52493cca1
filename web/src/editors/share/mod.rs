//! Sending characters, fights, items and invitations, and the way to taking them in.

mod invite;
pub mod qr;
mod send;

use crate::i18n::Worded;
use crate::platform::parts::deferred;
use crate::state::{Route, Sheet, later};
use crate::ui::{Button, Icon};
use gambeson_formats::Scope;
pub use invite::open as invite;
pub use send::{send, send_fight, send_item};

pub fn import_button() -> Button {
    Button::new(t!("import"), || Route::Import.go()).icon(Icon::UPLOAD)
}

pub fn sheet_button(sheet: &Sheet) -> Button {
    let send = deferred!(
        more,
        |Sheet { who, character, .. }| send(Scope::Character, &[who], character.name.worded()),
        fn(Sheet)
    );
    let label = t!("labelled", label = t!("share"), what = sheet.character.name);
    let sheet = sheet.clone();
    Button::new(label, move || later::call(send, sheet.clone()))
}

pub use send::send_from;
