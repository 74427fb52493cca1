//! Choosing several characters at once.

use crate::i18n::Worded;
use crate::ui::{Button, Dialog, problem, toggle, use_draft};
use gambeson_rules::play::World;
use gambeson_rules::{Fight, Id, Side};
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Who {
    pub id: Id,
    pub name: String,
    pub side: Option<Side>,
}

impl Who {
    /// With their side in `fight`, if they are in it.
    pub fn of(world: &World, fight: Option<&Fight>, id: Id) -> Option<Self> {
        let side = fight.and_then(|fight| Some(fight.combatant(&id)?.side));
        Some(Self { name: world.name(&id).ok()?.worded(), side, id })
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: String,
    pub everyone: Vec<Who>,
    pub done: Callback<Vec<Id>>,
}

#[component]
pub fn Several(Props { title, everyone, done }: &Props) -> Html {
    let draft = use_draft(Vec::<Id>::new);
    let chosen = draft.get();
    let sides = Side::ALL.iter().filter_map(|&side| {
        let members: Vec<Id> = everyone.iter().filter(|who| who.side == Some(side)).map(|who| who.id.clone()).collect();
        let label = t!("all-of", side = side);
        let all = members == chosen;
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
    let go_on = draft.answer(|chosen| (!chosen.is_empty()).then(|| chosen.clone()), move |chosen| done.emit(chosen));
    Dialog::new(title.clone(), body).submit(t!("go-on"), go_on).html()
}
