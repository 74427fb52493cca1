//! The live table: starting or joining one, running it, or having a seat at it.

mod entrance;
mod hosting;
mod playing;
mod relays;
mod scan;
mod seats;

use crate::editors::table;
use crate::i18n::Worded;
use crate::platform;
use crate::state::live::{site, use_live};
use crate::state::store::use_world;
use yew::prelude::*;

#[component]
pub fn Screen() -> Html {
    let live = use_live();
    let world = use_world();
    use_effect_with((), |()| platform::spawn(site::look()));
    let (name, cards) = match (live.open_table(), &live.playing) {
        (Some(table), _) => (&table.invitation.name, html! { <hosting::Cards /> }),
        (_, Some(playing)) => (&playing.invitation.name, html! { <playing::Cards /> }),
        (None, None) => return html! { <entrance::Entrance /> },
    };
    let mark =
        table::mark(&live).map(|(word, class)| html! { <span class={classes!("tag", "mark", class)}>{word}</span> });
    html! {
        <section class={classes!("screen", "table", live.hosting.is_some().then_some("broad"))}>
            <header><h1>{name.worded()}</h1>{mark}</header>
            <div class="content">
                {for table::calls(&live, &world).into_iter().map(table::Call::html)}
                {cards}
            </div>
        </section>
    }
}
