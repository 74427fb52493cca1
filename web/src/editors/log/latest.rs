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
    let deeds = table.recent().filter(|deed| Filter::default().lets_through(deed)).take(count);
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
