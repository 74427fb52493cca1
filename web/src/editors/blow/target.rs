//! The target's figure, showing what protects each part against this blow.

use super::form::{Preview, Slot};
use super::{BlowForm, entry};
use crate::i18n::Worded;
use crate::ui::figure::Figure;
use gambeson_rules::Id;
use gambeson_rules::play::{Event, Landed};
use yew::prelude::*;

pub fn figure(form: &BlowForm, preview: &Preview, pick: &Callback<Id>) -> Html {
    let blow = &preview.form.blow;
    let character = preview.struck();
    let probe = preview.probe();
    let landing = preview.landing().ok();
    let struck = preview.just_applied().and_then(|change| change.events.iter().rev().find_map(Event::report));
    let figure = Figure {
        character: &character,
        value: &|part| {
            preview.target.as_ref().map(|_| preview.world.protection(&character, part, &probe, blow.ignore_cover))
        },
        heat: None,
        picked: Some(landing.as_ref().map(|landing| &landing.part)),
        struck: struck.map(|report| &report.landing.part),
        aiming: blow.aimed,
        ignore_cover: blow.ignore_cover,
        tap: Some(pick.clone()),
    };
    let rolled = match landing.as_ref().map(|landing| &landing.how) {
        Some(Landed::Rolled(number) | Landed::OfAttackRoll(number)) => Some(number.to_string()),
        _ => None,
    };
    html! {
            <div class="target">
                {figure.html()}
                if let Some(manner) = preview.manner().filter(|_| preview.target.is_some() && preview.world.rules().only_type().is_none()) {
                    <small class="against">{t!("figure-against", kind = manner.damage_type.lowered())}</small>
                }
                if !character.body.dice.sides().is_empty() {
    {entry::field(form, preview, Slot::Location, t!("caption-location"), rolled)}
    }
            </div>
        }
}
