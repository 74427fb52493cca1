//! Undo and Redo, which name what they will do.

use crate::shared::Shared;
use crate::store::{self, Store};
use crate::ui::{Button, Icon, toast};
use crate::{hit, words};
use gambeson_rules::play::{Command, Entry};
use yew::prelude::*;

fn top(store: &Store, back: bool) -> Option<&Entry> {
    if back { store.table.undoable() } else { store.table.redoable() }.last().map(AsRef::as_ref)
}

fn named(id: &str, entry: &Entry) -> String {
    t!("labelled", label = t!(id), what = words::story(&entry.change.events))
}

/// Undoes the latest step if `back`, and otherwise redoes one.
pub fn step(back: bool) {
    let store = Store::get();
    let Some(entry) = top(&store, back) else { return };
    if store::run(if back { Command::Undo(entry.number) } else { Command::Redo(entry.number) }, None) {
        hit::stepped(entry.number, back);
        toast::show(named(if back { "undone" } else { "redone" }, entry));
    }
}

#[component]
pub fn History() -> Html {
    let store = store::use_store_beside();
    let button = |id, icon, back| {
        let entry = top(&store, back);
        Button::new(entry.map_or_else(|| t!(id), |entry| named(id, entry)), move || step(back))
            .only_icon(icon)
            .enabled(entry.is_some())
            .html()
    };
    html! { <div class="history">{button("undo", Icon::UNDO, true)}{button("redo", Icon::REDO, false)}</div> }
}
