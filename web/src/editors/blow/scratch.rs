//! The target of a quick calculation, entered in place of the figure.

use super::form::{Message, Preview, Slot};
use super::{BlowForm, entry};
use crate::i18n::{self, Worded};
use crate::ui::{material_choice, select, select_or_none};
use gambeson_rules::{HouseRules, Id};
use yew::prelude::*;

pub fn fields(form: &BlowForm, preview: &Preview) -> Html {
    let (rules, scratch) = (preview.world.rules(), &preview.form.scratch);
    let parts = rules.usual_body().parts.into_iter().map(|part| (part.id, part.name.worded()));
    let attribute = |id: &Id| {
        let [least, usual, most] = rules.attribute_range;
        let value = scratch.attributes.iter().find(|(other, _)| other == id).map_or(usual, |(_, value)| *value);
        let (label, id) = (i18n::attribute(rules, id.as_str()), id.clone());
        let choose = form.on(move |at: usize| Message::ScratchAttribute(id.clone(), least + at as u32));
        select(label, (least..=most).map(|it| it.to_string()).collect(), value.saturating_sub(least) as usize, choose)
    };
    html! {
        <div class="scratch">
            {entry::Entry::new(Slot::Armor, t!("name-armor")).html(form, preview)}
            {material_choice(preview.form.scratch.material.as_ref(), form.on(Message::Material))}
            {rules.hit.shields.then(|| entry::Entry::new(Slot::Shield, t!("name-shield")).html(form, preview))}
            {rules.hit_reads_the_part().then(|| select_or_none(t!("part"), t!("none"), parts, scratch.part.as_ref(), form.on(Message::ScratchPart)))}
            {for rules.attributes_in_hit().filter(|_| rules.id != HouseRules::STANDARD).map(attribute)}
            <small>{t!("scratch-hint")}</small>
        </div>
    }
}
