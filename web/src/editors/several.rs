//! Choosing several characters at once.

use crate::i18n::{self, Worded};
use crate::state::store;
use crate::ui::{Button, Dialog, Icon, problem, toggle, use_draft};
use gambeson_rules::play::World;
use gambeson_rules::{Fight, Id, Side};
use std::collections::BTreeSet;
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Who {
    pub id: Id,
    pub name: String,
    pub side: Option<Side>,
    /// The name and the id of the place where they are.
    pub place: Option<(String, Id)>,
    /// For a guest: marked as down.
    pub down: bool,
}

impl Who {
    /// With their side and place in `fight`, if they are in it.
    pub fn of(world: &World, fight: Option<&Fight>, id: Id) -> Option<Self> {
        let combatant = fight.and_then(|fight| fight.combatant(&id));
        let place = fight
            .zip(combatant)
            .and_then(|(fight, one)| fight.whereabouts(one))
            .map(|place| (place.name.worded(), place.id.clone()));
        let down = combatant.is_some_and(|one| one.down);
        Some(Self { down, name: world.name(&id).ok()?.worded(), side: combatant.map(|one| one.side), place, id })
    }
}

/// How someone is whose sheet is not on this device.
pub fn without_a_sheet(id: &Id, down: bool) -> String {
    let glimpsed = store::public_sheets().get(id).map(|public_sheet| i18n::health(public_sheet));
    glimpsed.unwrap_or_else(|| t!(if down { "down" } else { "own-phone" }))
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
    let group = |label: String, is_member: &dyn Fn(&Who) -> bool| {
        let members: Vec<Id> = everyone.iter().filter(|who| is_member(who)).map(|who| who.id.clone()).collect();
        let all = members == chosen;
        (!members.is_empty())
            .then(|| Button::new(label, draft.tap(move |chosen| chosen.clone_from(&members))).pressed(all))
    };
    let sides = Side::ALL
        .iter()
        .filter_map(|&side| group(t!("all-of", side = side), &|who| who.side == Some(side)))
        .map(Button::html);
    let places: BTreeSet<&(String, Id)> = everyone.iter().filter_map(|who| who.place.as_ref()).collect();
    let places = places
        .into_iter()
        .filter_map(|place| group(t!("all-at", place = place.0), &|who| who.place.as_ref() == Some(place)));
    let places: Vec<Html> = places.map(|button| button.icon(Icon::PLACE).html()).collect();
    let buttons = everyone.iter().map(|who| {
        let id = who.id.clone();
        Button::new(who.name.clone(), draft.tap(move |chosen| toggle(chosen, id.clone())))
            .pressed(chosen.contains(&who.id))
            .html()
    });
    let body = html! {
        <>
            <div class="pair">{for sides}</div>
            {(!places.is_empty()).then(|| html! { <div class="kinds">{for places}</div> })}
            <div class="kinds">{for buttons}</div>
            {problem((draft.tried() && chosen.is_empty()).then(|| t!("choose-someone")))}
        </>
    };
    let done = done.clone();
    let go_on = draft.answer(|chosen| (!chosen.is_empty()).then(|| chosen.clone()), move |chosen| done.emit(chosen));
    Dialog::new(title.clone(), body).submit(t!("go-on"), go_on).html()
}
