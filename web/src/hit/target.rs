//! The target's figure, showing what protects each part against this blow.

use super::plan::{Slot, Spot};
use super::{Plan, Preview, entry};
use crate::ui::figure::Figure;
use gambeson_rules::play::Landed;
use yew::prelude::*;

pub fn figure(preview: &Preview) -> Html {
    let (plan, character, blow) = (&preview.plan, preview.body_owner(), preview.blow());
    let landing = preview.location().ok().and_then(|location| location.landing(&character.body).ok());
    let figure = Figure {
        character: &character,
        value: &|part| {
            preview.target.as_ref().map(|_| preview.world.protection(&character, part, &blow, plan.ignore_cover))
        },
        heat: None,
        picked: Some(landing.as_ref().map(|landing| &landing.part)),
        aiming: plan.aimed,
        ignore_cover: plan.ignore_cover,
        tap: Some(Callback::from(|part| {
            Plan::revise(|plan| {
                plan.spot = Spot::Picked(part);
                plan.back_to_damage();
            })
        })),
    };
    let rolled =
        landing.as_ref().and_then(|landing| if let Landed::Rolled(number) = landing.how { Some(number) } else { None });
    html! {
        <div class="target">
            {figure.html()}
            {entry::field(preview, Slot::Location, "location", t!("caption-location"), rolled)}
        </div>
    }
}
