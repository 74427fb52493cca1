//! The cover that someone has from their place. It is shown beside their own, and changed only with the place.

use crate::i18n;
use crate::state::{Wearer, view};
use gambeson_rules::play::World;
use yew::prelude::*;

/// `None` where they have none.
pub fn line(wearer: &Wearer, world: &World) -> Option<Html> {
    let who = wearer.id()?;
    let shown = view::now().fight(world).map(|open| open.id);
    let cover = world.place_cover(who, None, shown.as_ref())?;
    let (_, fight) = world.fight_around(who, shown.as_ref())?;
    let place = fight.whereabouts(fight.combatant(who)?)?;
    Some(html! {
        <p class="place-cover">
            {i18n::place(place)}
            <small>{i18n::cover_facts(&wearer.character.body, cover)}</small>
            <small>{t!("place-cover-hint")}</small>
        </p>
    })
}
