//! The screen that says how safe the data is, and makes it safer.

mod points;

use crate::editors::history::History;
use crate::editors::{backup, share};
use crate::platform::intl;
use crate::platform::offline::{self, Readiness};
use crate::state::notes::use_notes;
use crate::state::safety::{Safety, use_safety};
use crate::state::saving::use_saving;
use crate::state::store::use_table;
use crate::ui::{Button, Icon};
use gambeson_rules::play::Table;
use points::Points;
use yew::prelude::*;

/// One fact, marked as good or as a warning.
fn fact(good: bool, text: String) -> Html {
    let (class, icon) = if good { ("fact good", Icon::CHECK) } else { ("fact", Icon::WARNING) };
    html! { <p {class}>{icon.html()}{text}</p> }
}

fn last_backup(safety: &Safety, table: &Table) -> Html {
    let when = || intl::clock(safety.backup_time, true);
    match (safety.backup_time, safety.unbacked(table)) {
        (0, _) => fact(false, t!("no-backup")),
        (_, 0) => fact(true, t!("backup-whole", when = when())),
        (_, count) => fact(false, t!("backup-behind", when = when(), count = count)),
    }
}

/// Message ids, in a browser that deletes the data of a site which is not installed.
fn install_steps() -> Option<[&'static str; 3]> {
    let on_mac = offline::is_mac_tab().then_some(["mac-why", "mac-how", "ios-move"]);
    offline::is_ios_tab().then_some(["ios-why", "ios-how", "ios-move"]).or(on_mac)
}

#[component]
pub fn Screen() -> Html {
    let safety = use_safety();
    let table = use_table();
    let notes = use_notes();
    let all_saved = use_saving().trouble.is_none() && notes.refused(table.world()).is_none();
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
                if let Some(steps) = install_steps() {
                    <section class="card stack">
                        <h2>{t!("install")}</h2>
                        {for steps.map(|id| html! { <p>{t!(id)}</p> })}
                    </section>
                }
                <section class="card stack">
                    {fact(all_saved, t!(if all_saved { "all-saved" } else { "not-saved" }))}
                    {fact(!safety.at_risk, t!(if safety.at_risk { "storage-at-risk" } else { "storage-persistent" }))}
                    {last_backup(&safety, &table)}
                    {fact(safety.offline.readiness == Readiness::Ready, readiness)}
                    {safety.offline.installable.then(|| Button::new(t!("install"), offline::install).html())}
                    <small>{t!("about-data")}</small>
                </section>
                <Points />
            </div>
            <footer>{backup::button().primary().html()}{share::import_button().html()}</footer>
        </section>
    }
}
