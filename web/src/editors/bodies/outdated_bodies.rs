//! Whose body a change of the rules reaches, and where their gear goes.

use crate::i18n;
use crate::i18n::Worded;
use crate::ui::check;
use gambeson_rules::Id;
use gambeson_rules::play::OutdatedBody;
use std::collections::BTreeSet;
use yew::prelude::*;

fn name(outdated_body: &OutdatedBody) -> String {
    let name = &outdated_body.character.name;
    if outdated_body.is_template {
        t!("chosen-as", what = name, role = t!("make-template").lowered())
    } else {
        name.worded()
    }
}

fn change(OutdatedBody { character, body, .. }: &OutdatedBody) -> String {
    let moves =
        character.gear_moves(body).into_iter().map(|(from, to)| t!("armor-moves", from = from.name, to = to.name));
    let moves = Some(i18n::list(moves)).filter(|moves| !moves.is_empty()).unwrap_or_else(|| t!("gear-stays"));
    match (i18n::body_and_dice(&character.body), i18n::body_and_dice(body)) {
        (was, now) if was == now => {
            let changed = body.parts.iter().filter(|part| character.body.part(&part.id) != Some(part));
            let changed = Some(i18n::list(changed.map(|part| part.name.lowered()))).filter(|parts| !parts.is_empty());
            let changed = changed.map(|parts| t!("labelled", label = t!("changed"), what = parts));
            [Some(now), changed, Some(moves)].into_iter().flatten().collect::<Vec<_>>().join("; ")
        }
        (was, now) => format!("{was} → {now}; {moves}"),
    }
}

/// Those who follow the group's body are told together. One with a body of their own is asked about, and is to be
/// replaced if `chosen` has them.
pub fn list(outdated_bodies: &[OutdatedBody], chosen: &BTreeSet<Id>, choose: &Callback<(Id, bool)>) -> Html {
    let mut alike: Vec<(String, Vec<String>)> = Vec::new();
    for outdated_body in outdated_bodies.iter().filter(|outdated_body| !outdated_body.is_own) {
        let change = change(outdated_body);
        match alike.iter_mut().find(|(other, _)| *other == change) {
            Some((_, names)) => names.push(name(outdated_body)),
            None => alike.push((change, vec![name(outdated_body)])),
        }
    }
    let own = outdated_bodies.iter().filter(|outdated_body| outdated_body.is_own).map(|outdated_body| {
        let id = outdated_body.id.clone();
        let label = t!("replace-own-body", who = name(outdated_body));
        let choose = choose.reform(move |replace| (id.clone(), replace));
        html! { <div class="titled stack">{check(label, chosen.contains(&outdated_body.id), choose)}<small>{change(outdated_body)}</small></div> }
    });
    html! {
        <>
            {for alike.into_iter().map(|(change, names)| {
                html! { <div class="titled stack"><b>{i18n::list(names)}</b><small>{change}</small></div> }
            })}
            {for own}
        </>
    }
}
