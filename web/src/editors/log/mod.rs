//! The log's steps as rows, each of which opens to its arithmetic and its correction.

mod correct;
mod entry;
mod latest;

use crate::i18n;
use crate::platform::intl;
use crate::state::live::playing;
use crate::ui::{Button, tag};
pub use correct::rehearse;
pub use entry::text;
use gambeson_rules::play::Deed;
pub use latest::Latest;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
struct Props {
    deed: Deed,
    /// At a seat, until it is settled: whether the game master holds it.
    is_held: Option<bool>,
}

/// A component, so that a step is worded once.
#[component]
fn Row(Props { deed, is_held }: &Props) -> Html {
    let shown = deed.clone();
    let waiting = is_held.map(|is_held| t!(if is_held { "held" } else { "waiting" }));
    let tags = entry::marks(deed).into_iter().chain(waiting).map(|mark| html! { <>{" "}{tag(mark)}</> });
    let button = Button::new(i18n::story(&deed.events), move || entry::open(&shown)).class("row plain");
    html! { <li>{button.with(html! { <small>{intl::clock(deed.time, false)}{for tags}</small> }).html()}</li> }
}

pub fn row(deed: &Deed) -> Html {
    html! { <Row key={deed.number} deed={deed.clone()} is_held={playing::is_held(deed.number)} /> }
}
