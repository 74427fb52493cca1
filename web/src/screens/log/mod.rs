//! The log: everything that stands, the newest first, read by pages.

use crate::editors::copy::copy;
use crate::editors::history::History;
use crate::editors::log;
use crate::platform;
use crate::state::Pages;
use crate::state::store::use_table;
use crate::ui::{Button, Icon, problem, use_draft};
use yew::prelude::*;

const PAGE: usize = 50;

#[derive(Clone, Default)]
struct Loaded {
    pages: Pages,
    /// The journal's last entry when they were read.
    from: Option<u32>,
}

fn copy_all() {
    platform::spawn(async {
        let pages = Pages::whole().await;
        let missing = pages.failed.then(|| t!("log-failed"));
        copy(missing.into_iter().chain(pages.deeds.iter().rev().map(log::text)).collect::<Vec<_>>().join("\n"));
    });
}

#[component]
pub fn Screen() -> Html {
    let head = use_table().head();
    let wanted = use_state(|| PAGE);
    let loaded = use_draft(Loaded::default);
    use_effect_with((head, *wanted), {
        let loaded = loaded.clone();
        move |&(head, wanted)| {
            let Loaded { pages, from } = loaded.get();
            let mut pages = if from == Some(head) { pages } else { Pages::from_the_top() };
            platform::spawn(async move {
                pages.read(wanted).await;
                loaded.change(|loaded| *loaded = Loaded { pages, from: Some(head) });
            });
        }
    });
    let Loaded { pages, from } = loaded.get();
    let failed = pages.failed;
    let more = pages.deeds.len() + PAGE;
    html! {
        <section class="screen">
            <header><h1>{t!("log")}</h1><History /></header>
            <div class="content">
                if pages.deeds.is_empty() {
                    <p class="empty">{from.filter(|_| !failed).map(|_| t!("log-empty"))}</p>
                } else {
                    <ol class="card log">{for pages.deeds.iter().map(log::row)}</ol>
                }
                {problem(failed.then(|| t!("log-failed")))}
                {pages.has_more().then(|| Button::new(t!("older"), move || wanted.set(more)).html())}
            </div>
            <footer>
                {Button::new(t!("copy-log"), copy_all).icon(Icon::COPY).class("wide").enabled(head > 0).html()}
            </footer>
        </section>
    }
}
