//! Undo and Redo, which name what they will do.

use crate::i18n;

use crate::state::store::use_table;
use crate::state::{live, store, toast};
use crate::ui::{Button, Icon};
use gambeson_rules::play::{Command, Table};
use yew::prelude::*;

#[derive(Clone, Copy)]
pub enum Direction {
    Undo,
    Redo,
}

#[derive(Clone)]
struct NextChange {
    number: u32,
    story: String,
}

impl Direction {
    /// A player at a live table can only take back their own last step.
    fn next(self, table: &Table) -> Option<NextChange> {
        let entry = match self {
            Self::Undo if live::now().playing.is_some() => {
                return live::last_step()
                    .map(|log_entry| NextChange { number: log_entry.number, story: i18n::story(&log_entry.events) });
            }
            Self::Undo => table.undoable().last()?,
            Self::Redo => table.redoable().last()?,
        };
        Some(NextChange { number: entry.number, story: i18n::story(&entry.change.events) })
    }
}

fn named(id: &str, step: &NextChange) -> String {
    t!("labelled", label = t!(id), what = step.story)
}

pub fn take_next(way: Direction) {
    let Some(step) = way.next(&store::table()) else { return };
    let (command, done) = match way {
        Direction::Undo if live::has_just_arrived(step.number) => return toast::show(named("just-arrived", &step)),
        Direction::Undo if live::now().playing.is_some() => (Command::Undo(step.number), "taking-back"),
        Direction::Undo => (Command::Undo(step.number), "undone"),
        Direction::Redo => (Command::Redo(step.number), "redone"),
    };
    if store::succeeded(store::run(command, None)) {
        toast::show(named(done, &step));
    }
}

#[component]
pub fn History() -> Html {
    let table = use_table();
    let button = |id, icon, way: Direction| {
        let step = way.next(&table);
        let label = step.as_ref().map_or_else(|| t!(id), |step| named(id, step));
        Button::new(label, move || take_next(way)).only_icon(icon).enabled(step.is_some()).html()
    };
    let redo = live::now().playing.is_none().then(|| button("redo", Icon::REDO, Direction::Redo));
    html! { <div class="history">{button("undo", Icon::UNDO, Direction::Undo)}{redo}</div> }
}
