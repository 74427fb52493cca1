//! Putting characters in another body. Where armor has to move, the user sees where it goes.

use crate::i18n;
use crate::i18n::Worded;
use crate::state::store::use_world;
use crate::state::{Sheet, dialog, store};
use crate::ui::{Button, Dialog, problem, select, use_draft};
use gambeson_rules::play::{Action, Edit, Refusal, World};
use gambeson_rules::{Body, Id};
use std::cell::Cell;
use std::rc::Rc;
use yew::prelude::*;

/// A change of the rules that changes one of the group's bodies.
#[derive(Clone, Properties, PartialEq)]
pub struct BodyChange {
    pub revision: Action,
    pub body: Id,
    /// It was typed, so that closing the question must not lose it.
    pub typed: bool,
}

impl BodyChange {
    /// The body as the change would leave it in `world`.
    fn new_body(&self, world: &World) -> Result<Option<Body>, Refusal> {
        let change = match world.apply(&self.revision) {
            Err(Refusal::NoChange) => Default::default(),
            other => other?,
        };
        Ok(world.after(&change).rules().body(&self.body).cloned())
    }

    /// Makes the change, or first asks about the characters who have an earlier version of the body.
    pub fn make(self) -> Result<(), Refusal> {
        let world = store::world();
        if self.new_body(&world)?.is_some_and(|body| world.with_older_body(&body).next().is_some()) {
            dialog::open(html! { <UpdateThem ..self /> });
            return Ok(());
        }
        store::attempt(self.revision).map(|_| dialog::close())
    }
}

#[component]
fn UpdateThem(change: &BodyChange) -> Html {
    let world = use_world();
    let answered = use_ref(|| Cell::new(false));
    use_effect_with(change.clone(), {
        let answered = Rc::clone(&answered);
        move |change| {
            let change = change.clone();
            move || {
                if change.typed && !answered.get() {
                    store::act(change.revision);
                }
            }
        }
    });
    let body = match change.new_body(&world).and_then(|body| body.ok_or(Refusal::RemovedMeanwhile)) {
        Ok(body) => body,
        Err(refusal) => return Dialog::new(t!("body"), problem(Some(i18n::refusal(&refusal)))).html(),
    };
    let mut with_them = vec![change.revision.clone()];
    let mut lines = Vec::new();
    for (id, character) in world.with_older_body(&body) {
        with_them.push(Action::Edit(id.clone(), Edit::Body(body.clone(), Vec::new())));
        let moves = character.armor_moves(&body);
        let moves = i18n::list(moves.iter().map(|(from, to)| t!("armor-moves", from = from.name, to = to.name)));
        lines.push(html! { <li><b>{character.name.worded()}</b>{" "}<small>{moves}</small></li> });
    }
    let answer = |id, action: Action| {
        let answered = Rc::clone(&answered);
        Button::new(t!(id), move || {
            if store::act(action.clone()) {
                answered.set(true);
                dialog::close();
            }
        })
    };
    let content = html! { <><p>{t!("update-bodies", body = body.name)}</p><ul class="stack">{for lines}</ul></> };
    Dialog::new(t!("body"), content)
        .also(answer("leave-them", change.revision.clone()))
        .also(answer("update-them", Action::Together(with_them)).primary())
        .html()
}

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
    let name = |body: &Body| format!("{}, {}", body.name.worded(), body.dice.worded());
    let names = [&character.body].into_iter().chain(others.iter().copied()).map(name).collect();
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
