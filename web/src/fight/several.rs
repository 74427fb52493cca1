//! Choosing several characters at once.

use crate::ui::dialog::Dialog;
use crate::ui::{Button, problem, toggle, use_draft};
use gambeson_rules::{Id, Side};
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Who {
    pub id: Id,
    pub name: String,
    pub side: Option<Side>,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: String,
    pub everyone: Vec<Who>,
    /// Opens whatever comes next, or closes the dialog.
    pub done: Callback<Vec<Id>>,
}

#[component]
pub fn Several(Props { title, everyone, done }: &Props) -> Html {
    let draft = use_draft(Vec::<Id>::new);
    let chosen = draft.get();
    let sides = Side::ALL.iter().filter_map(|&side| {
        let members: Vec<Id> = everyone.iter().filter(|who| who.side == Some(side)).map(|who| who.id.clone()).collect();
        let (label, all) = (t!("all-of", side = side), members == chosen);
        (!members.is_empty())
            .then(|| Button::new(label, draft.tap(move |chosen| chosen.clone_from(&members))).pressed(all).html())
    });
    let buttons = everyone.iter().map(|who| {
        let id = who.id.clone();
        Button::new(who.name.clone(), draft.tap(move |chosen| toggle(chosen, id.clone())))
            .pressed(chosen.contains(&who.id))
            .html()
    });
    let body = html! {
        <>
            <div class="pair">{for sides}</div>
            <div class="kinds">{for buttons}</div>
            {problem((draft.tried() && chosen.is_empty()).then(|| t!("choose-someone")))}
        </>
    };
    let done = done.clone();
    let go_on = draft.submit(move |chosen| (!chosen.is_empty()).then(|| done.emit(chosen.clone())).map(|()| false));
    Dialog::new(title.clone(), body).submit(t!("go-on"), go_on).html()
}
