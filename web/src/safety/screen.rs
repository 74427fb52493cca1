//! The screen that says how safe the data is, and makes it safer.

use super::{Safety, backup_button, noted, points::Points, unbacked};
use crate::platform::intl;
use crate::platform::offline::{self, Readiness};
use crate::shared::use_shared;
use crate::shell::History;
use crate::store::Store;
use crate::transfer;
use crate::ui::{Button, Icon};
use yew::prelude::*;

/// One fact, marked as good or as a warning.
fn fact(good: bool, text: String) -> Html {
    let (class, icon) = if good { ("fact good", Icon::CHECK) } else { ("fact", Icon::WARNING) };
    html! { <p {class}>{icon.html()}{text}</p> }
}

fn last_backup(store: &Store) -> Html {
    let when = || intl::clock(noted("backup-time"), true);
    match (noted("backup-time"), unbacked(store) as u32) {
        (0, _) => fact(false, t!("no-backup")),
        (_, 0) => fact(true, t!("backup-whole", when = when())),
        (_, count) => fact(false, t!("backup-behind", when = when(), count = count)),
    }
}

#[component]
pub fn Screen() -> Html {
    let (safety, store) = (use_shared::<Safety>(), use_shared::<Store>());
    let readiness = t!(match safety.offline.readiness {
        Readiness::Ready => "offline-ready",
        Readiness::Preparing => "offline-preparing",
        Readiness::Failed => "offline-failed",
        Readiness::Impossible => "offline-impossible",
    });
    html! {
        <section class="screen">
            <header><h1>{t!("your-data")}</h1><History /></header>
            <div class="content">
                if offline::is_ios_tab() {
                    <section class="card stack">
                        <h2>{t!("install")}</h2>
                        {for ["ios-why", "ios-how", "ios-move"].map(|id| html! { <p>{t!(id)}</p> })}
                    </section>
                }
                <section class="card stack">
                    {fact(store.trouble.is_none(), t!(if store.trouble.is_none() { "all-saved" } else { "not-saved" }))}
                    {fact(!safety.at_risk, t!(if safety.at_risk { "storage-at-risk" } else { "storage-persistent" }))}
                    {last_backup(&store)}
                    {fact(safety.offline.readiness == Readiness::Ready, readiness)}
                    {safety.offline.installable.then(|| Button::new(t!("install"), offline::install).html())}
                    <small>{t!("about-data")}</small>
                </section>
                <Points />
            </div>
            <footer>{backup_button().primary().html()}{transfer::import_button().html()}</footer>
        </section>
    }
}
