//! The log: everything that stands, the newest first, read by pages.

mod correct;
mod entry;

use crate::platform::{self, intl};
use crate::route::Route;
use crate::shared::use_shared;
use crate::shell::History;
use crate::store::{Pages, Store, use_store_beside};
use crate::ui::{Button, Icon, copy, tag, use_draft};
use crate::words;
pub use correct::rehearse;
use gambeson_rules::play::{Deed, Event, LogReader};
use yew::prelude::*;

const PAGE: usize = 50;

fn row(deed: &Deed) -> Html {
    let shown = deed.clone();
    let tags = entry::marks(deed).into_iter().map(|mark| html! { <>{" "}{tag(mark)}</> });
    let button = Button::new(words::story(&deed.events), move || entry::open(&shown)).class("row plain");
    html! {
        <li key={deed.number.to_string()}>
            {button.with(html! { <small>{intl::clock(deed.time, false)}{for tags}</small> }).html()}
        </li>
    }
}

/// The last few things that happened, apart from turns passing.
#[component]
pub fn Latest() -> Html {
    let (store, mut reader) = (use_store_beside(), LogReader::default());
    let is_news = |deed: &Deed| deed.events.iter().any(|event| !matches!(event, Event::TurnStarted { .. }));
    let deeds: Vec<Deed> =
        store.table.undoable().iter().rev().flat_map(|entry| reader.read(entry)).filter(is_news).take(3).collect();
    html! {
        <section class="card log">
            <div class="line">
                <h2>{t!("latest")}</h2>
                <a class="button small" href={Route::Log.href()}>{Icon::LOG.html()}{t!("log")}</a>
            </div>
            <ol>{for deeds.iter().map(row)}</ol>
        </section>
    }
}

fn copy_all() {
    platform::spawn(async {
        let pages = Pages::whole().await;
        let missing = pages.failed.then(|| t!("log-failed"));
        copy(missing.into_iter().chain(pages.deeds.iter().rev().map(entry::text)).collect::<Vec<_>>().join("\n"));
    });
}

#[component]
pub fn Log() -> Html {
    let head = use_shared::<Store>().table.head();
    let wanted = use_state(|| PAGE);
    // The pages, and the head that they were read from.
    let loaded = use_draft(|| (Pages::default(), None));
    use_effect_with((head, *wanted), {
        let loaded = loaded.clone();
        move |&(head, wanted)| {
            let (pages, from) = loaded.get();
            let mut pages = if from == Some(head) { pages } else { Pages::from_the_top() };
            platform::spawn(async move {
                pages.read(wanted).await;
                loaded.change(|loaded| *loaded = (pages, Some(head)));
            });
        }
    });
    let (pages, from) = loaded.get();
    let failed = pages.failed;
    let more = pages.deeds.len() + PAGE;
    html! {
        <section class="screen">
            <header><h1>{t!("log")}</h1><History /></header>
            <div class="content">
                if pages.deeds.is_empty() {
                    <p class="empty">{from.filter(|_| !failed).map(|_| t!("log-empty"))}</p>
                } else {
                    <ol class="card log">{for pages.deeds.iter().map(row)}</ol>
                }
                {crate::ui::problem(failed.then(|| t!("log-failed")))}
                {pages.has_more().then(|| Button::new(t!("older"), move || wanted.set(more)).html())}
            </div>
            <footer>
                {Button::new(t!("copy-log"), copy_all).icon(Icon::COPY).class("wide").enabled(head > 0).html()}
            </footer>
        </section>
    }
}
