//! The attributes as they stand in play, and what follows from them.

use crate::editors::characters::ProfileEditor;
use crate::i18n;
use crate::i18n::Worded;
use crate::state::{Sheet, dialog};
use crate::ui::{Button, harm_tag};
use gambeson_rules::{Attribute, Derived, Name};
use yew::prelude::*;

#[component]
pub fn Attributes(sheet: &Sheet) -> Html {
    let Sheet { character, rules, .. } = sheet;

    let stat = |attribute: &Attribute| {
        let base = character.base_attribute(&attribute.id);
        let value = character.attribute_in_play(&attribute.id, rules);
        let short = match &attribute.name {
            Name::Stock(key) => i18n::short(key),
            own => own.worded(),
        };
        let edit = dialog::opener(html! { <ProfileEditor sheet={sheet.clone()} first={attribute.id.clone()} /> });
        Button::new(t!("labelled", label = attribute.name, what = value), edit)
            .face(html! { <><b>{value}</b><small>{short}</small></> })
            .class(if value < base { "stat plain lowered" } else { "stat plain" })
            .html()
    };
    let is_shown = |id: &Derived| rules.pool_of(*id).is_none() && *id != Derived::ActionPoints;
    let derived = rules.derived.iter().map(|value| value.id).filter(is_shown);
    let derived = derived.map(|id| format!("{} {}", id.worded(), i18n::derived_value(character, id, rules)));
    let movement = character
        .movement(rules)
        .map(|yards| t!("labelled", label = t!("name-movement"), what = t!("range-yards", range = yards)));
    let traits = Some(i18n::traits(&character.traits)).filter(|traits| !traits.is_empty());
    html! {
        <section class="card attributes" aria-label={t!("attributes")}>
            <div class="stats">{for rules.attributes.iter().map(stat)}</div>
            {for i18n::influences(character, rules).into_iter().map(|line| html! { <small>{line}</small> })}
            if character.cannot_move(rules) {
                {harm_tag(t!("cannot-move"))}
            }
            <small>{derived.chain(movement).chain(traits).collect::<Vec<_>>().join(" · ")}</small>
        </section>
    }
}
