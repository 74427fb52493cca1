//! The log's steps as rows, each of which opens to its arithmetic and its correction.

mod correct;
mod entry;
mod latest;
mod pages;
mod story;

use crate::i18n;
use crate::i18n::{Headline, Tone};
use crate::platform::parts::deferred;
use crate::state::dialog;
use crate::state::{later, live};
use crate::ui::Dialog;
use crate::ui::{Button, tag};
pub use correct::preview_correction;
pub use entry::{text, working};
use gambeson_rules::Id;
use gambeson_rules::play::Event;
use gambeson_rules::play::LogEntry;
pub use latest::Latest;
pub use pages::use_pages;
pub use story::{Filter, Story};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
struct Props {
    log_entry: LogEntry,
    /// At a seat, until it is settled: whether the game master holds it.
    is_held: Option<bool>,
    /// Tells only what it did to them.
    #[prop_or_default]
    about: Option<Id>,
}

/// A component, so that a step is worded once.
#[component]
fn Row(Props { log_entry, is_held, about }: &Props) -> Html {
    let shown = log_entry.clone();
    let waiting = is_held.map(|is_held| t!(if is_held { "held" } else { "unconfirmed" }));
    let tags = entry::marks(log_entry).into_iter().chain(waiting).map(|mark| html! { <>{" "}{tag(mark)}</> });
    let headlines = match about {
        Some(who) => Vec::from_iter(i18n::headline_for(who, &log_entry.events)),
        None => i18n::headlines(&log_entry.events),
    };
    let open = deferred!(play, |log_entry| entry::open(&log_entry), fn(LogEntry));
    html! { if let Some(button) = told(headlines, tags.collect(), move || later::call(open, shown.clone())) { <li>{button.html()}</li> } }
}

/// `None` where there is nothing to tell.
pub fn told(headlines: Vec<Headline>, tags: Html, tap: impl Fn() + 'static) -> Option<Button> {
    let mut headlines = headlines.into_iter();
    let first = headlines.next()?;
    // The title comes first, so that it begins the button's name.
    let rest = |Headline { number, tone, detail, .. }: Headline, tags: Html| {
        let tone = match tone {
            Tone::Plain => "plain",
            Tone::Harm => "harm",
            Tone::Good => "good",
        };
        html! { <><b class={classes!("number", tone, (number.chars().count() > 3).then_some("long"))}>{number}</b><small>{detail}{tags}</small></> }
    };
    let button = Button::new(first.title.clone(), tap).class("row plain");
    let button = if first.number.is_empty() { button.class("small-print") } else { button };
    let further = headlines.map(|headline| html! { <><span class={headline.number.is_empty().then_some("small-print")}>{headline.title.clone()}</span>{rest(headline, Html::default())}</> });
    Some(button.with(html! { <>{rest(first, tags)}{for further}</> }))
}

/// For a step that was never taken. It opens to its arithmetic alone.
pub fn unfolding_row(events: &[Event]) -> Html {
    let shown = events.to_vec();
    let open = move || dialog::open(Dialog::new(t!("watch-one"), entry::working(&shown)).html());
    html! { if let Some(button) = told(i18n::headlines(events), Html::default(), open) { <li>{button.html()}</li> } }
}

pub fn row(log_entry: &LogEntry) -> Html {
    html! { <Row key={log_entry.number} log_entry={log_entry.clone()} is_held={live::is_held(log_entry.number)} /> }
}

pub fn row_about(log_entry: &LogEntry, who: &Id) -> Html {
    html! { <Row log_entry={log_entry.clone()} is_held={live::is_held(log_entry.number)} about={who.clone()} /> }
}
