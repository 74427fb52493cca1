//! Making a backup. It reads memory, so it also holds what could not be saved.

use crate::platform;
use crate::platform::files;
use crate::state::{Pages, safety, store, toast};
use crate::ui::{Button, Icon};
use gambeson_formats::{Parcel, Scope};
use gambeson_rules::play::Deed;

async fn back_up() {
    let table = store::table();
    let mut parcel = Parcel::of(Scope::Everything, table.world(), &[], platform::now());
    let pages = Pages::whole().await;
    parcel.log = pages.deeds.into_iter().rev().map(Deed::without_action).collect();
    let file = parcel.file();
    files::save("Gambeson", &file.text, "json");
    safety::note_backup(table.head(), parcel.time);
    toast::show(match file.log_left_out {
        _ if pages.failed => t!("backed-up-without-log"),
        0 => t!("backed-up"),
        count => format!("{} {}", t!("backed-up"), t!("log-left-out", count = count)),
    });
}

pub fn button() -> Button {
    Button::new(t!("back-up"), || platform::spawn(back_up())).icon(Icon::DOWNLOAD).once()
}
