//! The log: everything that stands, the newest first, read by pages.

use crate::editors::copy::copy;
use crate::editors::history::History;
use crate::editors::log;
use crate::platform;
use crate::state::store::use_table;
use crate::state::{Pages, Progress};
use crate::ui::{Button, Icon, check, problem, use_draft};
use yew::prelude::*;

const PAGE: usize = 50;

fn copy_all() {
    platform::spawn(async {
        let mut progress = Progress::of("copy-log");
        progress.stage = 0..50;
        let pages = Pages::whole(&mut progress).await;
        progress.stage = 50..100;
        let mut lines = Vec::from_iter(pages.failed.then(|| t!("log-failed")));
        for log_entry in pages.log_entries.iter().rev() {
            lines.push(log::text(log_entry));
            progress.note(lines.len(), pages.log_entries.len()).await;
        }
        copy(lines.join("\n"));
    });
}

#[component]
pub fn Screen() -> Html {
    let table = use_table();
    let filter = use_draft(log::Filter::default);
    let picker = log::Filter::picker(&filter, table.world());
    let wanted = use_state(|| PAGE);
    let loaded = log::use_pages(&filter.get(), *wanted);
    let pages = &loaded.pages;
    let failed = pages.failed;
    let more = loaded.count(&filter.get()) + PAGE;
    html! {
        <section class="screen">
            <header><h1>{t!("log")}</h1><History /></header>
            <div class="content">
                <div class="line filter">
                    {picker}
                    {check(t!("every-step"), filter.get().routine, filter.on(|filter, routine| filter.routine = routine))}
                </div>
                if loaded.has_an_answer(&filter.get()) {
                    <log::Story log_entries={pages.log_entries.clone()} filter={filter.get()} />
                }
                {problem(failed.then(|| t!("log-failed")))}
                {pages.has_more().then(|| Button::new(t!("older"), move || wanted.set(more)).html())}
            </div>
            <footer>
                {Button::new(t!("copy-log"), copy_all).icon(Icon::COPY).class("wide").enabled(failed || !pages.log_entries.is_empty()).html()}
            </footer>
        </section>
    }
}
