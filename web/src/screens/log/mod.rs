//! The log: everything that stands, the newest first, read by pages.

use crate::editors::copy::copy;
use crate::editors::history::History;
use crate::editors::log;
use crate::platform;
use crate::state::Pages;
use crate::state::store::use_table;
use crate::ui::{Button, Icon, check, problem, use_draft};
use yew::prelude::*;

const PAGE: usize = 50;

fn copy_all() {
    platform::spawn(async {
        let pages = Pages::whole().await;
        let missing = pages.failed.then(|| t!("log-failed"));
        copy(missing.into_iter().chain(pages.log_entries.iter().rev().map(log::text)).collect::<Vec<_>>().join("\n"));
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
                    {check(t!("show-turns"), filter.get().turns, filter.on(|filter, turns| filter.turns = turns))}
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
