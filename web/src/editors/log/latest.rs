//! The last few things that happened, in this fight or outside any.

use super::Filter;
use crate::state::store::use_table;
use crate::state::{Route, view};
use crate::ui::Icon;
use gambeson_rules::play::LogEntry;

use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub count: usize,
}

#[component]
pub fn Latest(&Props { count }: &Props) -> Html {
    let table = use_table();
    let shown = view::now().fight(table.world()).map(|open| open.id);
    let is_here = |log_entry: &LogEntry| {
        log_entry.round.as_ref().is_none_or(|round| round.fight.is_none() || round.fight == shown)
    };
    let log_entries = table.recent().filter(|it| is_here(it) && Filter::default().lets_through(it)).take(count);
    html! {
        <section class="card log">
            <div class="line">
                <h2>{t!("latest")}</h2>
                <a class="button small" href={Route::Log.href()}>{Icon::LOG.html()}{t!("log")}</a>
            </div>
            <ol>{for log_entries.map(|log_entry| super::row(&log_entry))}</ol>
        </section>
    }
}
