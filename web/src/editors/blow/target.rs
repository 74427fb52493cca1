//! The target's figure, showing what protects each part against this blow.

use super::form::{Message, Preview, Slot};
use super::{BlowForm, entry};
use crate::ui::figure::Figure;
use gambeson_rules::play::Landed;
use yew::prelude::*;

pub fn figure(form: &BlowForm, preview: &Preview) -> Html {
    let blow = &preview.form.blow;
    let character = preview.struck();
    let probe = preview.probe();
    let landing = preview.landing().ok();
    let figure = Figure {
        character: &character,
        value: &|part| {
            preview.target.as_ref().map(|_| preview.world.protection(&character, part, &probe, blow.ignore_cover))
        },
        heat: None,
        picked: Some(landing.as_ref().map(|landing| &landing.part)),
        aiming: blow.aimed,
        ignore_cover: blow.ignore_cover,
        tap: Some(form.on(Message::Pick)),
    };
    let rolled = match landing.as_ref().map(|landing| &landing.how) {
        Some(Landed::Rolled(number)) => Some(*number),
        _ => None,
    };
    html! {
        <div class="target">
            {figure.html()}
            {entry::field(form, preview, Slot::Location, t!("caption-location"), rolled)}
        </div>
    }
}
