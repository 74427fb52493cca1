//! The target of a quick calculation, entered in place of the figure.

use super::plan::Slot;
use super::{Plan, Preview, entry};
use crate::ui::segments;
use gambeson_rules::Material;
use yew::prelude::*;

pub fn fields(preview: &Preview) -> Html {
    let choose = |material| {
        Plan::revise(|plan| {
            plan.scratch.material = Some(material);
            if !plan.scratch.armor.is_empty() {
                plan.back_to_damage();
            }
        })
    };
    html! {
        <div class="scratch">
            {entry::field(preview, Slot::Armor, "layer", t!("name-armor"), None)}
            {segments(t!("material"), Material::ALL, preview.plan.scratch.material.as_ref(), choose.into())}
            {entry::field(preview, Slot::Shield, "layer", t!("name-shield"), None)}
            <small>{t!("scratch-hint")}</small>
        </div>
    }
}
