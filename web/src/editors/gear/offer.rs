//! Adding gear: one's own, or from the catalogue.

use super::{Holder, Shelf, new_piece, search, shield, weapon};
use crate::i18n;
use crate::platform::random;
use crate::state::store::use_world;
use crate::state::{Wearer, dialog, store, toast};
use crate::ui::{Button, Dialog, Icon, later, use_draft};
use gambeson_rules::Name;
use gambeson_rules::play::Gear;
use yew::prelude::*;

pub fn own_buttons(holder: &Holder, shelf: Shelf) -> Html {
    let own_shield = dialog::opener(html! { <shield::Editor holder={holder.clone()} /> });
    let own_weapon = dialog::opener(html! { <weapon::Editor holder={holder.clone()} /> });
    let holder = holder.clone();
    html! {
        <div class="pair">
            if shelf == Shelf::Weapons {
                {Button::new(t!("own-weapon"), own_weapon).icon(Icon::ADD).html()}
            } else {
                {Button::new(t!("own-piece"), move || new_piece(&holder, Vec::new())).icon(Icon::ADD).html()}
                {store::world().rules().hit.shields.then(|| Button::new(t!("own-shield"), own_shield).icon(Icon::SHIELD).html())}
            }
        </div>
    }
}

/// A tap that offers what is on `shelf`.
pub fn offer(wearer: &Wearer, shelf: Shelf) -> impl Fn() + use<> {
    dialog::opener(later! { play, <Offer wearer={wearer.clone()} {shelf} /> })
}

#[derive(Properties, PartialEq)]
struct Props {
    wearer: Wearer,
    shelf: Shelf,
}

#[component]
fn Offer(Props { wearer, shelf }: &Props) -> Html {
    let world = use_world();
    let wearer = wearer.in_world(&world);
    let query = use_draft(String::new);
    let mut items = shelf.items(&world);
    items.retain(|item| item.fits(&wearer.character.body));
    let character = &wearer.character;
    let owned = character.pieces.iter().map(|one| &one.name).chain(character.shields.iter().map(|one| &one.name));
    let owned: Vec<Name> = owned.chain(character.weapons.iter().map(|one| &one.name)).cloned().collect();
    let holder = Holder::Wearer(wearer.clone());
    let own = own_buttons(&holder, *shelf);
    let take = Callback::from(move |item: Gear| {
        let dexterity = || {
            wearer.in_world(&store::world()).character.attribute_in_play(&wearer.rules.attack.attribute, &wearer.rules)
        };
        let before = dexterity();
        if store::succeeded(holder.add(item.copy(random::id()))) {
            let name = i18n::attribute(&wearer.rules, wearer.rules.attack.attribute.as_str());
            let burden = (dexterity() != before).then(|| format!("{name} {before} → {}", dexterity()));
            toast::show(i18n::list([t!("event-added", who = item.name())].into_iter().chain(burden)));
        }
    });
    let body = html! { <>{own}{(!items.is_empty()).then(|| search(&query, items, &owned, world.rules(), take))}</> };
    Dialog::new(t!(if *shelf == Shelf::Weapons { "add-weapon" } else { "add-armor" }), body)
        .also(Button::new(t!("done"), dialog::closing(toast::clear)).primary())
        .html()
}
