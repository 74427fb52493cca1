//! The newest of the log, beside the blow.

use crate::editors::log::{Filter, Story, use_pages};
use crate::state::Route;
use crate::state::store::use_table;
use crate::ui::{Icon, later, problem, use_draft};
use gambeson_rules::play::LogEntry;
use yew::prelude::*;

/// As many as fill a tall screen.
const STEPS: usize = 16;

fn newest(log_entries: impl Iterator<Item = LogEntry>, filter: Filter) -> Html {
    let mut shown = 0;
    let log_entries = log_entries.take_while(|log_entry| {
        shown += usize::from(filter.lets_through(log_entry));
        shown <= STEPS
    });
    let log_entries: Vec<_> = log_entries.collect();
    html! { <Story {log_entries} {filter} /> }
}

#[derive(Properties, PartialEq)]
struct Props {
    filter: Filter,
}

/// Someone's steps may be older than any that memory holds.
#[component]
fn About(Props { filter }: &Props) -> Html {
    let loaded = use_pages(filter, STEPS);
    html! {
        <>
            if loaded.has_an_answer(filter) {
                {newest(loaded.pages.log_entries.iter().cloned(), filter.clone())}
            }
            {problem(loaded.pages.failed.then(|| t!("log-failed")))}
        </>
    }
}

#[component]
pub fn Screen() -> Html {
    let table = use_table();
    let draft = use_draft(Filter::default);
    let filter = draft.get();
    let story = match filter.who {
        Some(_) => later! { play, <About {filter} /> },
        None => newest(table.recent(), filter),
    };
    html! {
        <section class="screen chronicle" aria-label={t!("latest")}>
            <header>
                {Filter::picker(&draft, table.world())}
                <a class="button plain" href={Route::Log.href()}>{Icon::LOG.html()}{t!("log")}</a>
            </header>
            <div class="content">{story}</div>
        </section>
    }
}
