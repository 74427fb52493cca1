//! The target's figure, showing what protects each part against this blow.

use super::form::{Preview, Slot};
use super::{BlowForm, entry};
use crate::i18n::Worded;
use crate::ui::figure::{Beside, Figure};
use gambeson_rules::Id;
use gambeson_rules::play::{Event, Landed};
use yew::prelude::*;

pub fn figure(preview: &Preview, pick: &Callback<Id>) -> Html {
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
        beside: Beside::while_aiming(blow.aimed),
        ignore_cover: blow.ignore_cover,
        tap: Some(pick.clone()),
    };
    let against = preview.manner().filter(|_| preview.target.is_some() && preview.world.rules().only_type().is_none());
    html! {
        <>
            {figure.html()}
            if let Some(manner) = against {
                <small class="against">{t!("figure-against", kind = manner.damage_type.lowered())}</small>
            }
        </>
    }
}

/// `None` where no dice say where a blow lands.
pub fn location(form: &BlowForm, preview: &Preview) -> Option<Html> {
    let character = preview.struck();
    let dice = Some(&character.body.dice).filter(|dice| !dice.sides().is_empty())?;
    let given = match preview.landing().map(|landing| landing.how) {
        Ok(Landed::Rolled(number) | Landed::OfAttackRoll(number)) => Some(number.to_string()),
        _ => None,
    };
    let entry =
        entry::Entry { given, dice: Some(dice.worded()), ..entry::Entry::new(Slot::Location, t!("caption-location")) };
    Some(entry.html(form, preview))
}
