//! The newest of the log, beside the blow.

use crate::editors::log::{Filter, Story};
use crate::state::Route;
use crate::state::store::use_table;
use crate::ui::{Icon, use_draft};
use yew::prelude::*;

/// As many as fill a tall screen.
const STEPS: usize = 16;

#[component]
pub fn Screen() -> Html {
    let table = use_table();
    let draft = use_draft(Filter::default);
    let filter = draft.get();
    let mut shown = 0;
    let log_entries = table.recent().take_while(|log_entry| {
        shown += usize::from(filter.lets_through(log_entry));
        shown <= STEPS
    });
    let log_entries: Vec<_> = log_entries.collect();
    html! {
        <section class="screen chronicle" aria-label={t!("latest")}>
            <header>
                {Filter::picker(&draft, table.world())}
                <a class="button plain" href={Route::Log.href()}>{Icon::LOG.html()}{t!("log")}</a>
            </header>
            <div class="content"><Story {log_entries} {filter} /></div>
        </section>
    }
}
