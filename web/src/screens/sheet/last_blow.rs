//! What last happened to a character, from the log as it stands.

use crate::editors::log;
use crate::state::store::use_table;
use crate::state::{Sheet, live};
use gambeson_rules::play::SheetEvent;
use gambeson_rules::play::{Event, LogEntry};
use yew::prelude::*;

#[component]
pub fn LastBlow(Sheet { who, .. }: &Sheet) -> Html {
    let table = use_table();

    let is_blow = |event: &Event| event.befalls(who);
    let is_mending = |event: &Event| {
        matches!(
            event.on_sheet(who),
            Some(SheetEvent::Healed { .. } | SheetEvent::Rested | SheetEvent::DamageSet { .. })
        )
    };
    let latest =
        table.recent().find(|log_entry| log_entry.events.iter().any(|event| is_blow(event) || is_mending(event)));
    // At a seat, the game master's blow has a card of its own.
    let has_no_card = |log_entry: &LogEntry| live::now().playing.is_none() || log_entry.number <= table.head();
    let Some(log_entry) = latest.filter(|log_entry| log_entry.events.iter().any(is_blow)).filter(has_no_card) else {
        return Html::default();
    };
    html! { <ol class="card log" aria-label={t!("latest")}>{log::row_about(&log_entry, who)}</ol> }
}
