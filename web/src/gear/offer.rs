//! Adding gear: one's own, or from the catalogue.

use super::{new_piece, shield, weapon};
use crate::catalogue::{self, Shelf};
use crate::platform::random;
use crate::store::{self, Sheet};
use crate::ui::dialog::{self, Dialog};
use crate::ui::{Button, Icon, use_draft};
use gambeson_rules::play::{Edit, Gear};
use yew::prelude::*;

pub fn own_buttons(sheet: &Sheet, shelf: Shelf) -> Html {
    let wearer = sheet.clone();
    let own_shield = dialog::opener(html! { <shield::Editor sheet={sheet.clone()} shield={None} /> });
    let own_weapon = dialog::opener(html! { <weapon::Editor sheet={sheet.clone()} weapon={None} /> });
    html! {
        <div class="pair">
            if shelf == Shelf::Weapons {
                {Button::new(t!("own-weapon"), own_weapon).icon(Icon::ADD).html()}
            } else {
                {Button::new(t!("own-piece"), move || new_piece(&wearer, Vec::new())).icon(Icon::ADD).html()}
                {Button::new(t!("own-shield"), own_shield).icon(Icon::SHIELD).html()}
            }
        </div>
    }
}

pub fn offer(sheet: &Sheet, shelf: Shelf) {
    dialog::open(html! { <Offer sheet={sheet.clone()} {shelf} /> });
}

#[derive(Properties, PartialEq)]
struct Props {
    sheet: Sheet,
    shelf: Shelf,
}

#[component]
fn Offer(Props { sheet, shelf }: &Props) -> Html {
    let (query, who) = (use_draft(String::new), sheet.who.clone());
    let mut items = shelf.items(&store::world());
    items.retain(|item| item.fits(&sheet.character.body));
    let take = Callback::from(move |item: Gear| {
        dialog::close();
        store::edit(&who, Edit::Put(item.copy(random::id())));
    });
    let body = html! {
        <>{own_buttons(sheet, *shelf)}{(!items.is_empty()).then(|| catalogue::search(&query, items, take))}</>
    };
    Dialog::new(t!(if *shelf == Shelf::Weapons { "add-weapon" } else { "add-armor" }), body).html()
}
