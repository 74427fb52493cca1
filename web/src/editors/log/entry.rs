//! One step of the log, opened to its arithmetic.

use super::correct;
use crate::i18n;
use crate::i18n::Line;
use crate::platform::intl;
use crate::state::{Route, dialog, live, store};
use crate::ui::{Button, Dialog, Icon, linked_steps};
use gambeson_rules::play::{Deed, Event};
use yew::prelude::*;

pub fn marks(deed: &Deed) -> Vec<String> {
    let adjusted = |event: &Event| event.report().and_then(|report| report.impact.as_ref()?.by_the_rules).is_some();
    let called = |event: &Event| event.contest().is_some_and(|contest| contest.is_called);
    let marks = [
        (deed.events.iter().any(adjusted), "adjusted"),
        (deed.events.iter().any(called), "called"),
        (deed.corrected, "corrected"),
    ];
    marks.into_iter().filter(|(holds, _)| *holds).map(|(_, id)| t!(id)).collect()
}

fn details(event: &Event) -> Vec<Line> {
    match event {
        Event::Hit(report) => i18n::sources(report).into_iter().chain(i18n::lines(report)).collect(),
        Event::BlowMissed(contest) => i18n::contest_lines(contest),
        Event::CheckMade(report) => vec![Line::says(i18n::check_working(report))],
        _ => Vec::new(),
    }
}

pub fn text(deed: &Deed) -> String {
    let mut lines = Vec::new();
    for event in &deed.events {
        lines.push(format!("{}  {}", intl::clock(deed.time, true), i18n::event(event)));
        let line = |Line { text, value, .. }| {
            value.iter().fold(format!("    {text}"), |text, value| format!("{text} = {value}"))
        };
        lines.extend(details(event).into_iter().map(line));
    }
    lines.join("\n")
}

pub fn open(deed: &Deed) {
    let event =
        |event| html! { <><p><b>{i18n::event(event)}</b></p>{linked_steps(&details(event), Route::rule_href)}</> };
    let has_seat = live::now().playing.is_some();
    let reachable = deed.action.clone().filter(|_| !has_seat && store::table().can_correct(deed.number));
    let body = html! {
        <>
            {for deed.events.iter().map(event)}
            {(reachable.is_none() && !has_seat).then(|| html! { <small>{t!("refused-too-old")}</small> })}
        </>
    };
    let mut dialog = Dialog::new(intl::clock(deed.time, true), body);
    if let Some(action) = reachable {
        let number = deed.number;
        let remove = Button::new(t!("remove"), move || correct::rehearse(number, None)).icon(Icon::REMOVE);
        let correct = correct::button(number, &action);
        let remove = remove.class(if correct.is_some() { "stacked" } else { "wide" });
        dialog = dialog.also(remove).also_if(correct.map(Button::primary));
    }
    dialog::open(dialog.html());
}
