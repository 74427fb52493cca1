//! The target of a quick calculation, entered in place of the figure.

use super::form::{Message, Preview, Slot};
use super::{BlowForm, entry};
use crate::ui::segments;
use gambeson_rules::Material;
use yew::prelude::*;

pub fn fields(form: &BlowForm, preview: &Preview) -> Html {
    html! {
        <div class="scratch">
            {entry::field(form, preview, Slot::Armor, t!("name-armor"), None)}
            {segments(t!("material"), Material::ALL, preview.form.scratch.material.as_ref(), form.on(Message::Material))}
            {entry::field(form, preview, Slot::Shield, t!("name-shield"), None)}
            <small>{t!("scratch-hint")}</small>
        </div>
    }
}
