//! Undo and Redo, which name what they will do.

use crate::i18n;

use crate::state::store::use_table;
use crate::state::{live, store, toast};
use crate::ui::{Button, Icon};
use gambeson_rules::play::{Command, Table};
use yew::prelude::*;

#[derive(Clone, Copy)]
pub enum Way {
    Undo,
    Redo,
}

#[derive(Clone)]
struct Step {
    number: u32,
    story: String,
}

impl Way {
    /// A player at a live table can only take back their own last step.
    fn next(self, table: &Table) -> Option<Step> {
        let entry = match self {
            Self::Undo if live::now().playing.is_some() => {
                return live::last_step().map(|deed| Step { number: deed.number, story: i18n::story(&deed.events) });
            }
            Self::Undo => table.undoable().last()?,
            Self::Redo => table.redoable().last()?,
        };
        Some(Step { number: entry.number, story: i18n::story(&entry.change.events) })
    }
}

fn named(id: &str, step: &Step) -> String {
    t!("labelled", label = t!(id), what = step.story)
}

pub fn take_next(way: Way) {
    let Some(step) = way.next(&store::table()) else { return };
    let (command, done) = match way {
        Way::Undo if live::has_just_arrived(step.number) => return toast::show(named("just-arrived", &step)),
        Way::Undo if live::now().playing.is_some() => (Command::Undo(step.number), "taking-back"),
        Way::Undo => (Command::Undo(step.number), "undone"),
        Way::Redo => (Command::Redo(step.number), "redone"),
    };
    if store::succeeded(store::run(command, None)) {
        toast::show(named(done, &step));
    }
}

#[component]
pub fn History() -> Html {
    let table = use_table();
    let button = |id, icon, way: Way| {
        let step = way.next(&table);
        let label = step.as_ref().map_or_else(|| t!(id), |step| named(id, step));
        Button::new(label, move || take_next(way)).only_icon(icon).enabled(step.is_some()).html()
    };
    let redo = live::now().playing.is_none().then(|| button("redo", Icon::REDO, Way::Redo));
    html! { <div class="history">{button("undo", Icon::UNDO, Way::Undo)}{redo}</div> }
}
