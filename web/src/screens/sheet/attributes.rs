//! The attributes, with Dexterity after encumbrance.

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
    let encumbrance = character.encumbrance(rules);
    let stat = |attribute: &Attribute| {
        let base = character.base_attribute(&attribute.id);
        let value = character.attribute_in_play(&attribute.id, rules);
        let short = match &attribute.name {
            Name::Stock(key) => t!(&format!("short-{key}")),
            own => own.worded(),
        };
        let edit = dialog::opener(html! { <ProfileEditor sheet={sheet.clone()} first={attribute.id.clone()} /> });
        Button::new(t!("labelled", label = attribute.name, what = value), edit)
            .face(html! { <><b>{value}</b><small>{short}</small></> })
            .class(if value < base { "stat plain lowered" } else { "stat plain" })
            .html()
    };
    let sum = if encumbrance.relief > 0 { "dexterity-with-skill" } else { "dexterity-sum" };
    let bonus = i18n::signed(character.derived(Derived::DamageBonus, rules));
    html! {
        <section class="card attributes" aria-label={t!("attributes")}>
            <div class="stats">{for rules.attributes.iter().map(stat)}</div>
            if encumbrance.load > 0 {
                <small>
                    {t!(
                        sum,
                        name = i18n::attribute(rules, Attribute::DEXTERITY),
                        base = encumbrance.base,
                        load = encumbrance.load,
                        relief = encumbrance.relief,
                        result = encumbrance.dexterity
                    )}
                </small>
            }
            if encumbrance.cannot_move() {
                {harm_tag(t!("cannot-move"))}
            }
            <small>{format!("{} {bonus}", Derived::DamageBonus.worded())}</small>
        </section>
    }
}
