//! Making a backup. It reads memory, so it also holds what could not be saved.

use crate::platform;
use crate::platform::parts::deferred;
use crate::platform::{campaign, files};
use crate::state::{Pages, later, safety, store, toast};
use crate::ui::{Button, Icon};
use gambeson_formats::{LARGEST_FILE, Parcel, Scope};
use gambeson_rules::play::LogEntry;

async fn back_up() {
    let kept = store::kept();
    let world = kept.world();
    let mut parcel = Parcel::of(Scope::Everything, world, &[], platform::now());
    // The backup is whole even if that is refused.
    _ = store::run(parcel.trace(world), None);
    let table = store::table();
    let pages = Pages::whole().await;
    parcel.log = pages.log_entries.into_iter().rev().map(LogEntry::without_action).collect();
    let parts = parcel.files();
    let campaign = campaign::name(&campaign::current());
    for (part, number) in parts.iter().zip(1..) {
        let name = [Some("Gambeson".to_owned()), campaign.clone(), (parts.len() > 1).then(|| format!("{number}"))];
        files::save(&name.into_iter().flatten().collect::<Vec<_>>().join(" "), &part.text, "json");
    }
    if parts.iter().any(|part| part.text.len() > LARGEST_FILE) {
        return toast::show(t!("backup-too-large", limit = LARGEST_FILE / 1_000_000));
    }
    safety::note_backup(table.head(), parcel.time);
    let left_out: u32 = parts.iter().map(|part| part.log_left_out).sum();
    let told = [
        Some(t!(if pages.failed { "backed-up-without-log" } else { "backed-up" })),
        (parts.len() > 1).then(|| t!("backup-in-parts", count = parts.len())),
        (left_out > 0).then(|| t!("log-left-out", count = left_out)),
    ];
    toast::show(told.into_iter().flatten().collect::<Vec<_>>().join(" "));
}

pub fn button() -> Button {
    let back_up = deferred!(more, |()| platform::spawn(back_up()), fn(()));
    Button::new(t!("back-up"), move || later::call(back_up, ())).icon(Icon::DOWNLOAD).once()
}
