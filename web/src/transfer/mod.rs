//! Sending characters, fights, items and invitations, and taking them in.

mod arriving;
mod invite;
mod preview;
mod qr;
mod screen;
mod share;

use crate::route::Route;
use crate::shared::Shared;
use crate::ui::{Button, Icon};
use arriving::{Arriving, Inbox};
use gambeson_formats::Parcel;
pub use invite::open as invite;
pub use screen::Screen;
pub use share::{share, share_item};

pub fn import_button() -> Button {
    let open = || {
        Inbox::Empty.set();
        Route::Import.go();
    };
    Button::new(t!("import"), open).icon(Icon::UPLOAD)
}

/// Opening a link only shows what it holds.
pub fn follow(route: &Route) {
    match route {
        Route::Open(link) => Inbox::receive(Parcel::read(link.as_bytes())),
        Route::Import => {}
        _ => Inbox::Empty.set(),
    }
}

/// Previews a return to a restore point.
pub fn restore(text: &str) {
    Inbox::receive(Parcel::read(text.as_bytes()));
    Arriving::revise(|arriving| arriving.remove_the_rest = true);
    Route::Import.go();
}
