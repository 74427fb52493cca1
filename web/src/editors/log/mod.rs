//! The log's steps as rows, each of which opens to its arithmetic and its correction.

mod correct;
mod entry;

use crate::i18n;
use crate::platform::intl;
use crate::ui::{Button, tag};
pub use correct::rehearse;
pub use entry::text;
use gambeson_rules::play::Deed;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
struct Props {
    deed: Deed,
}

/// A component, so that a step is worded once.
#[component]
fn Row(Props { deed }: &Props) -> Html {
    let shown = deed.clone();
    let tags = entry::marks(deed).into_iter().map(|mark| html! { <>{" "}{tag(mark)}</> });
    let button = Button::new(i18n::story(&deed.events), move || entry::open(&shown)).class("row plain");
    html! { <li>{button.with(html! { <small>{intl::clock(deed.time, false)}{for tags}</small> }).html()}</li> }
}

pub fn row(deed: &Deed) -> Html {
    html! { <Row key={deed.number} deed={deed.clone()} /> }
}
