//! Saying whether the disk has everything.

use crate::state::importing;
use crate::state::notes::use_notes;
use crate::state::safety::use_safety;
use crate::state::saving::use_saving;
use crate::state::store::use_table;
use crate::ui::Icon;
use yew::prelude::*;

pub struct Saved {
    pub word: String,
    pub icon: Icon,
    pub class: &'static str,
    pub is_saved: bool,
    pub backup_is_due: bool,
}

#[hook]
pub fn use_saved() -> Saved {
    let (table, saving, safety, notes) = (use_table(), use_saving(), use_safety(), use_notes());
    let is_importing = importing::use_is_under_way();
    let backup_is_due = safety.backup_is_due(&table);
    let (id, icon, class) = if saving.trouble.is_some() || notes.refused(table.world()).is_some() {
        ("nav-not-saved", Icon::WARNING, "saving unsaved")
    } else if saving.has_unsaved_work() || is_importing || notes.are_being_typed() {
        ("nav-saving", Icon::DOTS, "saving")
    } else if backup_is_due {
        ("nav-saved", Icon::CHECK, "saving due")
    } else {
        ("nav-saved", Icon::CHECK, "saving")
    };
    Saved { word: t!(id), icon, class, is_saved: saving.is_saved() && !is_importing, backup_is_due }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: String,
}

/// The mark on a step that has just been taken. It says that the step is done only once the disk has it.
#[component]
pub fn OnceSaved(Props { label }: &Props) -> Html {
    let saving = use_saving();
    let (icon, text, class) = match (&saving.trouble, saving.has_unsaved_work()) {
        (Some(_), _) => (Icon::WARNING, t!("nav-not-saved"), "tag done unsafe"),
        (None, true) => (Icon::DOTS, t!("nav-saving"), "tag done unsafe"),
        (None, false) => (Icon::CHECK, label.clone(), "tag done"),
    };
    html! { <span {class}>{icon.html()}{text}</span> }
}
