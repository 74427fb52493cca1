//! The log: everything that stands, the newest first, read by pages.

use crate::editors::copy::copy;
use crate::editors::history::History;
use crate::editors::log;
use crate::platform;
use crate::state::Pages;
use crate::state::store::use_table;
use crate::ui::{Button, Icon, check, problem, use_draft};
use gambeson_rules::play::Table;
use std::rc::Rc;
use yew::prelude::*;

const PAGE: usize = 50;

#[derive(Clone, Default)]
struct Loaded {
    pages: Pages,
    /// The table when they were read.
    from: Option<Rc<Table>>,
}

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
    let loaded = use_draft(Loaded::default);
    use_effect_with((Rc::as_ptr(&table), *wanted), {
        let loaded = loaded.clone();
        move |&(_, wanted)| {
            let Loaded { pages, from } = loaded.get();
            let mut pages =
                if from.is_some_and(|from| Rc::ptr_eq(&from, &table)) { pages } else { Pages::from_the_top() };
            platform::spawn(async move {
                pages.read(wanted).await;
                loaded.change(|loaded| *loaded = Loaded { pages, from: Some(table) });
            });
        }
    });
    let Loaded { pages, from } = loaded.get();
    let failed = pages.failed;
    let more = pages.log_entries.len() + PAGE;
    html! {
        <section class="screen">
            <header><h1>{t!("log")}</h1><History /></header>
            <div class="content">
                <div class="line filter">
                    {picker}
                    {check(t!("show-turns"), filter.get().turns, filter.on(|filter, turns| filter.turns = turns))}
                </div>
                if !pages.log_entries.is_empty() || (from.is_some() && !failed) {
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
