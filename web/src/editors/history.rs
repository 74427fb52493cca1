//! Undo and Redo, which name what they will do.

use crate::i18n;
use crate::state::store::use_table;
use crate::state::{store, toast};
use crate::ui::{Button, Icon};
use gambeson_rules::play::{Command, Entry, Table};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Clone, Copy)]
pub enum Way {
    Undo,
    Redo,
}

impl Way {
    fn next(self, table: &Table) -> Option<&Rc<Entry>> {
        match self {
            Self::Undo => table.undoable().last(),
            Self::Redo => table.redoable().last(),
        }
    }
}

fn named(id: &str, entry: &Entry) -> String {
    t!("labelled", label = t!(id), what = i18n::story(&entry.change.events))
}

pub fn take(way: Way) {
    let table = store::table();
    let Some(entry) = way.next(&table) else { return };
    let (command, done) = match way {
        Way::Undo => (Command::Undo(entry.number), "undone"),
        Way::Redo => (Command::Redo(entry.number), "redone"),
    };
    if store::succeeded(store::run(command, None)) {
        toast::show(named(done, entry));
    }
}

#[component]
pub fn History() -> Html {
    let table = use_table();
    let button = |id, icon, way: Way| {
        let entry = way.next(&table);
        let label = entry.map_or_else(|| t!(id), |entry| named(id, entry));
        Button::new(label, move || take(way)).only_icon(icon).enabled(entry.is_some()).html()
    };
    html! { <div class="history">{button("undo", Icon::UNDO, Way::Undo)}{button("redo", Icon::REDO, Way::Redo)}</div> }
}
