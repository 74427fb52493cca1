//! The last few things that happened, apart from turns passing.

use crate::state::Route;
use crate::state::store::use_table;
use crate::ui::Icon;
use gambeson_rules::play::{Deed, Event, LogReader};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub count: usize,
}

#[component]
pub fn Latest(&Props { count }: &Props) -> Html {
    let table = use_table();
    let mut reader = LogReader::default();
    let is_news = |deed: &Deed| deed.events.iter().any(|event| !matches!(event, Event::TurnStarted { .. }));
    let deeds = table.undoable().iter().rev().flat_map(|entry| reader.read(entry)).filter(is_news).take(count);
    html! {
        <section class="card log">
            <div class="line">
                <h2>{t!("latest")}</h2>
                <a class="button small" href={Route::Log.href()}>{Icon::LOG.html()}{t!("log")}</a>
            </div>
            <ol>{for deeds.map(|deed| super::row(&deed))}</ol>
        </section>
    }
}
