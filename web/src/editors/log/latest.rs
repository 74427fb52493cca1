//! The last few things that happened, apart from turns passing.

use super::Filter;
use crate::state::Route;
use crate::state::store::use_table;
use crate::ui::Icon;

use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub count: usize,
}

#[component]
pub fn Latest(&Props { count }: &Props) -> Html {
    let table = use_table();
    let log_entries = table.recent().filter(|log_entry| Filter::default().lets_through(log_entry)).take(count);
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
