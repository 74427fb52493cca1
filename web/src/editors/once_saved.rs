//! The mark on a step that has just been taken. It says that the step is done only once the disk has it.

use crate::state::saving::use_saving;
use crate::ui::Icon;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: String,
}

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
