//! The figure, and beside it everything that protects it.

use super::part;
use crate::editors::gear;
use crate::state::Sheet;
use crate::ui::figure::Figure;
use gambeson_rules::play::World;
use yew::prelude::*;

pub fn card(sheet: &Sheet, world: &World) -> Html {
    let character = &sheet.character;
    let tapped = sheet.clone();
    let figure = Figure {
        character,
        value: &|part| Some(character.armor_on(&part.id)),
        heat: None,
        picked: None,
        aiming: false,
        ignore_cover: false,
        tap: Some(Callback::from(move |id| part::open(&tapped, id))),
    };
    let kit = gear::kit::kit(&sheet.wearer(), world);
    html! { <section class="card armor" aria-label={t!("name-armor")}>{figure.html()}{kit}</section> }
}
