//! The figure, and beside it everything that protects it.

use super::part;
use crate::editors::gear;
use crate::editors::pools;
use crate::i18n;
use crate::state::{Sheet, view};
use crate::ui::figure::{Beside, Figure};
use crate::ui::harm_tag;
use gambeson_rules::play::World;
use yew::prelude::*;

pub fn card(sheet: &Sheet, world: &World) -> Html {
    let shown = view::now().fight(world).map(|open| open.id);
    let sheltered = world.sheltered(&sheet.who, None, shown.as_ref());
    let character = sheltered.as_ref().unwrap_or(&sheet.character);
    let tapped = sheet.clone();
    let figure = Figure {
        character,
        value: &|part| Some(pools::protection(character, part)),
        heat: None,
        picked: None,
        struck: None,
        beside: Beside::Nothing,
        ignore_cover: false,
        tap: Some(Callback::from(move |id| part::open(&tapped, id))),
    };
    let kit = gear::kit::kit(&sheet.wearer(), world);

    let nowhere = Some(character.harm_on(None)).filter(|harm| harm.total() > 0);
    let nowhere =
        nowhere.map(|harm| html! { <small class="footnote">{t!("harm-on-no-part", harm = i18n::harm(harm))}</small> });
    let pinned = character.cannot_move(&sheet.rules).then(|| {
        let causes = i18n::influences(character, &sheet.rules).join(" · ");
        html! { <p class="footnote">{harm_tag(t!("cannot-move"))}{" "}<small>{causes}</small></p> }
    });
    html! {
        <section class="card armor" aria-label={t!("name-armor")}>{figure.html()}{kit}{nowhere}{pinned}</section>
    }
}
