//! Undo and Redo, which name what they will do.

use crate::i18n;

pub use crate::state::store::Direction;
use crate::state::store::{NextChange, use_table};
use crate::state::{live, store, toast};
use crate::ui::{Button, Icon};
use gambeson_rules::play::{Command, Table};
use yew::prelude::*;

fn next(way: Direction, table: &Table) -> Option<NextChange> {
    let entries = if way == Direction::Undo { table.undoable() } else { table.redoable() };
    live::next_change(way).unwrap_or_else(|| entries.last().map(|entry| (entry.number, entry.change.events.clone())))
}

fn named(id: &str, (_, events): &NextChange) -> String {
    t!("labelled", label = t!(id), what = i18n::story(events))
}

pub fn take_next(way: Direction) {
    let Some(step) = next(way, &store::table()) else { return };
    let (command, done) = match way {
        Direction::Undo if live::now().playing.is_some() => (Command::Undo(step.0), "taking-back"),
        Direction::Undo => (Command::Undo(step.0), "undone"),
        Direction::Redo => (Command::Redo(step.0), "redone"),
    };
    if store::succeeded(store::run(command, None)) {
        toast::show(named(done, &step));
    }
}

#[component]
pub fn History() -> Html {
    let table = use_table();
    let button = |id, icon, way: Direction| {
        let step = next(way, &table);
        let label = step.as_ref().map_or_else(|| t!(id), |step| named(id, step));
        Button::new(label, move || take_next(way)).only_icon(icon).enabled(step.is_some()).html()
    };
    // It comes before Undo, which then stays under the finger.
    let redo = (live::now().playing.is_none() && !table.redoable().is_empty())
        .then(|| button("redo", Icon::REDO, Direction::Redo));
    html! { <div class="history"><>{redo}</>{button("undo", Icon::UNDO, Direction::Undo)}</div> }
}
