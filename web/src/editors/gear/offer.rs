//! Adding gear: one's own, or from the catalogue.

use super::{Holder, Shelf, new_piece, search, shield, weapon};
use crate::platform::random;
use crate::state::store::use_world;
use crate::state::{Wearer, dialog, store};
use crate::ui::{Button, Dialog, Icon, use_draft};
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
                {Button::new(t!("own-shield"), own_shield).icon(Icon::SHIELD).html()}
            }
        </div>
    }
}

/// A tap that offers what is on `shelf`.
pub fn offer(wearer: &Wearer, shelf: Shelf) -> impl Fn() + use<> {
    dialog::opener(html! { <Offer wearer={wearer.clone()} {shelf} /> })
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
    let holder = Holder::Wearer(wearer);
    let own = own_buttons(&holder, *shelf);
    let take = Callback::from(move |item: Gear| {
        if store::succeeded(holder.add(item.copy(random::id()))) {
            dialog::close();
        }
    });
    let body = html! { <>{own}{(!items.is_empty()).then(|| search(&query, items, world.rules(), take))}</> };
    Dialog::new(t!(if *shelf == Shelf::Weapons { "add-weapon" } else { "add-armor" }), body).html()
}
