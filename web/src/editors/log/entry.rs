//! One step of the log, opened to its arithmetic.

use super::correct;
use crate::i18n;
use crate::i18n::Line;
use crate::platform::intl;
use crate::state::{Route, dialog, live, store};
use crate::ui::{Button, Dialog, Icon, linked_steps};
use gambeson_rules::play::SheetEvent;
use gambeson_rules::play::{Event, LogEntry};
use yew::prelude::*;

pub fn marks(log_entry: &LogEntry) -> Vec<String> {
    let adjusted = |event: &Event| event.report().and_then(|report| report.impact.as_ref()?.by_the_rules).is_some();
    let called = |event: &Event| event.roll_result().is_some_and(|roll_result| roll_result.is_called);
    let marks = [
        (log_entry.events.iter().any(adjusted), "adjusted"),
        (log_entry.events.iter().any(called), "called"),
        (log_entry.corrected, "corrected"),
    ];
    marks.into_iter().filter(|(holds, _)| *holds).map(|(_, id)| t!(id)).collect()
}

fn details(event: &Event) -> Vec<Line> {
    match event {
        Event::Hit(report) => i18n::sources(report).into_iter().chain(i18n::lines(report)).collect(),
        Event::BlowMissed(roll_result) => i18n::roll_result_lines(roll_result),
        Event::Sheet { what: SheetEvent::CheckMade(report), .. } => vec![Line::says(i18n::check_working(report))],
        _ => Vec::new(),
    }
}

pub fn text(log_entry: &LogEntry) -> String {
    let mut lines = Vec::new();
    for event in &log_entry.events {
        lines.push(format!("{}  {}", intl::clock(log_entry.time, true), i18n::event(event)));
        let line = |Line { text, value, .. }| {
            value.iter().fold(format!("    {text}"), |text, value| format!("{text} = {value}"))
        };
        lines.extend(details(event).into_iter().map(line));
    }
    lines.join("\n")
}

pub fn working(events: &[Event]) -> Html {
    let event =
        |event| html! { <><p><b>{i18n::event(event)}</b></p>{linked_steps(&details(event), Route::rule_href)}</> };
    events.iter().map(event).collect()
}

pub fn open(log_entry: &LogEntry) {
    let has_seat = live::now().playing.is_some();
    let reachable = log_entry.action.clone().filter(|_| !has_seat && store::table().can_correct(log_entry.number));
    let body = html! {
        <>
            {working(&log_entry.events)}
            {(reachable.is_none() && !has_seat).then(|| html! { <small>{t!("refused-too-old")}</small> })}
        </>
    };
    let mut dialog = Dialog::new(intl::clock(log_entry.time, true), body);
    if let Some(action) = reachable {
        let number = log_entry.number;
        let remove = Button::new(t!("remove"), move || correct::preview_correction(number, None)).icon(Icon::REMOVE);
        let correct = correct::button(number, &action);
        let remove = remove.class(if correct.is_some() { "stacked" } else { "wide" });
        dialog = dialog.also(remove).also_if(correct.map(Button::primary));
    }
    dialog::open(dialog.html());
}
