//! Putting a character in another body. Where armor has to move, the user sees where it goes.

use crate::i18n::{Worded, body_and_dice};
use crate::state::store::use_world;
use crate::state::{Sheet, store};
use crate::ui::{select, use_draft};
use gambeson_rules::play::{Edit, Refusal};
use gambeson_rules::{Body, Id};
use yew::prelude::*;

#[derive(Clone, Default)]
struct Choice {
    /// One of the group's bodies. `None` is the one that the character has.
    body: Option<Id>,
    /// The part that the armor of each part that is lost is to go to, the latest choice first.
    moves: Vec<(Id, Id)>,
}

#[component]
pub fn ChangeBody(opened: &Sheet) -> Html {
    let sheet = opened.in_world(&use_world());
    let Sheet { character, rules, .. } = &sheet;
    let draft = use_draft(Choice::default);
    let choice = draft.get();
    let others: Vec<&Body> = rules.bodies.iter().filter(|body| **body != character.body).collect();
    let chosen = others.iter().position(|body| Some(body.id()) == choice.body);
    let body = chosen.map_or(&character.body, |place| others[place]);

    let moves = character.armor_moves(body).into_iter().map(|(from, to)| {
        let to = choice.moves.iter().find(|(other, _)| *other == from.id).map_or(&to.id, |(_, to)| to);
        let parts = body.part_ids();
        let place = parts.iter().position(|part| part == to).unwrap_or(0);
        let lost = from.id.clone();
        let choose = draft.on(move |choice, place: usize| choice.moves.insert(0, (lost.clone(), parts[place].clone())));
        let names = body.parts.iter().map(|part| part.name.worded()).collect();
        select(t!("armor-goes-to", from = from.name), names, place, choose)
    });
    let names = [&character.body].into_iter().chain(others.iter().copied()).map(body_and_dice).collect();
    let ids: Vec<Id> = others.iter().map(|body| body.id()).collect();
    let choose = draft.on(move |choice, place: usize| {
        *choice = Choice { body: place.checked_sub(1).and_then(|place| ids.get(place).cloned()), moves: Vec::new() };
    });
    let content = html! {
        <>
            {select(t!("body"), names, chosen.map_or(0, |place| place + 1), choose)}
            {for [html! { <div class="stack" key={body.id().as_str()}>{for moves}</div> }]}
            {super::table(body, rules)}
        </>
    };
    let sheet = sheet.clone();
    let save = draft.save(move |choice| {
        let Some(id) = &choice.body else { return Some(Ok(Vec::new())) };
        let body = store::world().rules().body(id).cloned().ok_or(Refusal::RemovedMeanwhile);
        Some(body.and_then(|body| sheet.edit(Edit::Body(body, choice.moves.clone()))))
    });
    draft.dialog(t!("change-body"), content).submit(t!("save"), save).html()
}
