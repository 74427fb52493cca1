//! Names of their own for copies of a template.

use crate::i18n::Worded;
use crate::state::{OpenFight, store};
use crate::ui::{Field, use_draft};
use gambeson_rules::play::{Action, Edit, Profile};
use gambeson_rules::{Id, Name, limits};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub open: OpenFight,
    pub ids: Vec<Id>,
}

/// One that is left empty stays as it is.
#[component]
pub fn Names(Props { open, ids }: &Props) -> Html {
    let draft = use_draft(|| vec![String::new(); ids.len()]);
    let field = |(place, (id, text)): (usize, (&Id, String))| {
        let name = store::world().name(id).map(Worded::worded).unwrap_or_default();
        let problem = (text.trim().chars().count() > limits::NAME).then(|| t!("error-too-long", limit = limits::NAME));
        Field::new(name.clone(), &text, draft.on(move |names, text| names[place] = text))
            .placeholder(name)
            .problem(problem)
            .first(place == 0)
            .html()
    };
    let (named, back) = (ids.clone(), super::opener(open));
    let rename = move |names: &Vec<String>| {
        let edit = |(id, text): (&Id, &String)| {
            let was = store::world().character(id).ok().filter(|_| !text.trim().is_empty())?.profile();
            Some(Action::Edit(id.clone(), Edit::Profile(was.clone(), Profile { name: Name::own(text.trim()), ..was })))
        };
        Some(store::attempt(Action::Together(named.iter().zip(names).filter_map(edit).collect())))
    };
    let body = html! { <div class="columns">{for ids.iter().zip(draft.get()).enumerate().map(field)}</div> };
    draft.dialog(t!("give-names"), body).submit(t!("save"), draft.save_then(rename, move |_| back())).html()
}
