//! The log's steps as rows, each of which opens to its arithmetic and its correction.

mod correct;
mod entry;
mod latest;
mod story;

use crate::i18n;
use crate::i18n::{Headline, Tone};
use crate::platform::parts::deferred;
use crate::state::{later, live};
use crate::ui::{Button, tag};
pub use correct::rehearse;
pub use entry::text;
use gambeson_rules::Name;
use gambeson_rules::play::Deed;
pub use latest::Latest;
pub use story::{Filter, Story};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
struct Props {
    deed: Deed,
    /// At a seat, until it is settled: whether the game master holds it.
    is_held: Option<bool>,
    /// Tells only what it did to them.
    #[prop_or_default]
    about: Option<Name>,
}

/// A component, so that a step is worded once.
#[component]
fn Row(Props { deed, is_held, about }: &Props) -> Html {
    let shown = deed.clone();
    let waiting = is_held.map(|is_held| t!(if is_held { "held" } else { "waiting" }));
    let tags = entry::marks(deed).into_iter().chain(waiting).map(|mark| html! { <>{" "}{tag(mark)}</> });
    let headlines = match about {
        Some(name) => Vec::from_iter(i18n::headline_for(name, &deed.events)),
        None => i18n::headlines(&deed.events),
    };
    let mut headlines = headlines.into_iter();
    let Some(first) = headlines.next() else { return Html::default() };
    // The title comes first, so that it begins the button's name.
    let rest = |Headline { number, tone, detail, .. }: Headline, tags: Html| {
        let tone = match tone {
            Tone::Plain => "plain",
            Tone::Harm => "harm",
            Tone::Good => "good",
        };
        html! { <><b class={classes!("number", tone, (number.chars().count() > 3).then_some("long"))}>{number}</b><small>{detail}{tags}</small></> }
    };
    let open = deferred!(play, |deed| entry::open(&deed), fn(Deed));
    let button = Button::new(first.title.clone(), move || later::call(open, shown.clone())).class("row plain");
    let button = if first.number.is_empty() { button.class("small-print") } else { button };
    let further =
        headlines.map(|headline| html! { <><span class={headline.number.is_empty().then_some("small-print")}>{headline.title.clone()}</span>{rest(headline, Html::default())}</> });
    html! { <li>{button.with(html! { <>{rest(first, tags.collect())}{for further}</> }).html()}</li> }
}

pub fn row(deed: &Deed) -> Html {
    html! { <Row key={deed.number} deed={deed.clone()} is_held={live::is_held(deed.number)} /> }
}

pub fn row_about(deed: &Deed, name: &Name) -> Html {
    html! { <Row deed={deed.clone()} is_held={live::is_held(deed.number)} about={name.clone()} /> }
}
