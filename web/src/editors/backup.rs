//! Making a backup of every campaign. The open one is read from memory, so it also holds what could not be saved.

use crate::i18n;
use crate::platform;
use crate::platform::database::Database;
use crate::platform::parts::deferred;
use crate::platform::{campaign, files};
use crate::state::{Pages, Progress, campaigns, later, notes, safety, saving, store, toast};
use crate::ui::{Button, Icon};
use gambeson_formats::save::Meta;
use gambeson_formats::{LARGEST_OWN_FILE, Parcel, Scope};
use gambeson_rules::Id;
use gambeson_rules::play::LogEntry;
use std::cell::Cell;

/// One campaign, as far as it could be read.
struct Read {
    parcel: Parcel,
    /// The journal's last entry.
    head: u32,
    is_whole: bool,
}

async fn of_memory(time: u64, progress: &mut Progress) -> Read {
    notes::save_all();
    let kept = store::kept();
    let mut parcel = Parcel::of(Scope::Everything, kept.world(), &[], time);
    // The backup is whole even if that is refused.
    _ = store::run(parcel.trace(kept.world()), None);
    let head = store::table().head();
    let pages = Pages::whole(progress).await;
    parcel.log = pages.log_entries.into_iter().rev().map(LogEntry::without_action).collect();
    Read { parcel, head, is_whole: !pages.failed }
}

async fn of_save(id: &Id, time: u64, progress: &mut Progress) -> Option<Read> {
    let dump = Database::of(id).await.ok()?.dump().await.ok()?;
    let parcel = Parcel::of_save_paced(&dump, time, progress).await.ok()?;
    let head = Meta::read(&dump.meta).map_or(0, |meta| meta.head());
    Some(Read { is_whole: parcel.unreadable == 0, parcel, head })
}

async fn back_up() {
    campaigns::find_strays().await;
    let mut progress = Progress::of("back-up");
    progress.stage = 0..50;
    let (open, time) = (campaign::current(), platform::now());
    let others = campaign::listed().into_iter().filter(|id| *id != open);
    let (mut parcels, mut whole, mut flawed) = (Vec::new(), Vec::new(), Vec::new());
    for id in [open.clone()].into_iter().chain(others) {
        let is_in_memory = id == open && !saving::is_unread();
        let read = if is_in_memory {
            Some(of_memory(time, &mut progress).await)
        } else {
            of_save(&id, time, &mut progress).await
        };
        match &read {
            Some(Read { head, is_whole: true, .. }) => whole.push((id.clone(), *head)),
            _ => flawed.push(campaigns::name(&id)),
        }
        parcels.extend(read.map(|mut read| {
            read.parcel.campaign = Some(campaigns::describe(&id));
            read.parcel
        }));
    }
    let count = parcels.len();
    let mut parcels = parcels.into_iter();
    let Some(mut backup) = parcels.next() else { return toast::show(t!("not-saved-damaged")) };
    backup.others = parcels.collect();
    progress.stage = 50..100;
    let (size, mut file) = (backup.size(), files::Growing::default());
    for (done, piece) in backup.file_in_pieces().enumerate() {
        file.push(&piece);
        if file.length > LARGEST_OWN_FILE {
            return toast::show(t!("backup-too-large", limit = LARGEST_OWN_FILE / 1_000_000));
        }
        progress.note(done, size).await;
    }
    let name = campaign::name(&open).filter(|_| count == 1);
    file.save(&name.map_or("Gambeson".to_owned(), |name| format!("Gambeson {name}")), "json");
    whole.iter().for_each(|(id, head)| safety::note_backup(id, *head, time));
    toast::show(match (flawed.is_empty(), count) {
        (false, _) => t!("backed-up-in-part", names = i18n::list(flawed)),
        (true, 1) => t!("backed-up"),
        (true, _) => t!("backed-up-all", count = count),
    });
}

/// One at a time, since the page takes taps meanwhile.
fn begin() {
    thread_local!(static IS_UNDER_WAY: Cell<bool> = const { Cell::new(false) });
    if !IS_UNDER_WAY.replace(true) {
        platform::spawn(async {
            back_up().await;
            IS_UNDER_WAY.set(false);
        });
    }
}

pub fn button() -> Button {
    let back_up = deferred!(more, |()| begin(), fn(()));
    Button::new(t!("back-up"), move || later::call(back_up, ())).icon(Icon::DOWNLOAD).once()
}
