//! Putting characters in another body. Where armor has to move, the user sees where it goes.

use crate::store::{self, Sheet};
use crate::ui::dialog::{self, Dialog};
use crate::ui::{Button, select, use_draft};
use crate::words::{self, Worded};
use gambeson_rules::play::{Action, Edit};
use gambeson_rules::{Body, HouseRules, Id, Name};
use std::rc::Rc;
use yew::prelude::*;

/// Puts `rules` in force, and offers `body` to every character whose own is an earlier one called `name`.
pub fn save(rules: HouseRules, name: &Name, body: Body) {
    let (world, set) = (store::world(), Action::SetRules(Rc::new(rules)));
    let (mut actions, mut lines) = (vec![set.clone()], Vec::new());
    for (id, one) in world.characters().filter(|(_, one)| one.body.name == *name && one.body != body) {
        actions.push(Action::Edit(id.clone(), Edit::Body(body.clone(), Vec::new())));
        let moves =
            one.armor_moves(&body).into_iter().map(|(from, to)| t!("armor-moves", from = from.name, to = to.name));
        lines.push(html! { <li><b>{one.name.worded()}</b>{" "}<small>{words::list(moves)}</small></li> });
    }
    let act = |action: Action| dialog::closing(move || _ = store::act(action.clone()));
    if lines.is_empty() {
        return act(set)();
    }
    let content = html! { <><p>{t!("update-bodies", body = body.name)}</p><ul class="stack">{for lines}</ul></> };
    let update = Button::new(t!("update-them"), act(Action::Together(actions))).primary();
    dialog::open(Dialog::new(t!("body"), content).also(Button::new(t!("leave-them"), act(set))).also(update).html());
}

#[component]
pub fn Change(sheet: &Sheet) -> Html {
    let Sheet { who, character, rules } = sheet.clone();
    // The body's place in the list, and the moves that the user has chosen.
    let draft = use_draft(|| (0, Vec::<(Id, Id)>::new()));
    let (index, chosen) = draft.get();
    let others = rules.bodies.iter().filter(|body| **body != character.body);
    let bodies: Vec<&Body> = [&character.body].into_iter().chain(others).collect();
    let body = bodies[index].clone();
    let moves = character.armor_moves(&body).into_iter().map(|(from, to)| {
        let to = chosen.iter().find(|(other, _)| *other == from.id).map_or(&to.id, |(_, to)| to);
        let (parts, id) = (body.part_ids(), from.id.clone());
        let place = parts.iter().position(|part| part == to).unwrap_or(0);
        let choose = draft.on(move |form, place: usize| form.1.insert(0, (id.clone(), parts[place].clone())));
        select(
            t!("armor-goes-to", from = from.name),
            body.parts.iter().map(|part| part.name.worded()).collect(),
            place,
            choose,
        )
    });
    let names = bodies.iter().map(|body| format!("{}, {}", body.name.worded(), body.dice.worded())).collect();
    let content = html! {
        <>
            {select(t!("body"), names, index, draft.on(|form, index| *form = (index, Vec::new())))}
            <>{for [html! { <div class="stack" key={index.to_string()}>{for moves}</div> }]}</>
            {super::table(&body, &rules)}
        </>
    };
    let save = draft.submit(move |(_, moves)| Some(store::edit(&who, Edit::Body(body.clone(), moves.clone()))));
    Dialog::new(t!("change-body"), content).submit(t!("save"), save).html()
}
