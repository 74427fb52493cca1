//! Adding gear: one's own, or from the catalogue.

use super::{Holder, Shelf, new_piece, search, shield, weapon};
use crate::i18n::{self, Worded};
use crate::platform::random;
use crate::state::store::use_world;
use crate::state::{Wearer, dialog, store, toast};
use crate::ui::{Button, Dialog, Draft, Icon, later, use_draft};
use gambeson_rules::Id;
use gambeson_rules::play::{Edit, Gear};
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

/// Each item that this dialog has added, by its id in the catalogue and its copy's. A second tap takes it back.
type Added = Vec<(Id, Id)>;

fn take(wearer: &Wearer, item: &Gear, added: &Draft<Added>) {
    let attribute = &wearer.rules.attack.attribute;
    let in_play = || wearer.in_world(&store::world()).character.attribute_in_play(attribute, &wearer.rules);
    let (before, copy) = (in_play(), random::id());
    if store::succeeded(wearer.edit(Edit::Put(item.copy(copy.clone())))) {
        added.change(|added| added.push((item.id().clone(), copy)));
        let name = i18n::attribute(&wearer.rules, attribute.as_str());
        let burden = (in_play() != before).then(|| format!("{name} {before} → {}", in_play()));
        toast::show(i18n::list([t!("event-added", who = item.name())].into_iter().chain(burden)));
    }
}

#[component]
fn Offer(Props { wearer, shelf }: &Props) -> Html {
    let world = use_world();
    let wearer = wearer.in_world(&world);
    let query = use_draft(String::new);
    let added = use_draft(Added::new);
    let mut items = shelf.items(&world);
    items.retain(|item| item.fits(&wearer.character.body));
    let character = &wearer.character;
    let pieces = character.pieces.iter().map(|one| (&one.id, &one.name));
    let shields = character.shields.iter().map(|one| (&one.id, &one.name));
    let owned: Vec<_> = pieces.chain(shields).chain(character.weapons.iter().map(|one| (&one.id, &one.name))).collect();
    let own = own_buttons(&Holder::Wearer(wearer.clone()), *shelf);
    let row = |item: Gear, facts: String| {
        let (name, wearer, added) = (item.name().clone(), wearer.clone(), added.clone());
        let copy = added.get().into_iter().rfind(|(original, _)| original == item.id()).map(|(_, copy)| copy);
        match copy.filter(|copy| owned.iter().any(|(id, _)| *id == copy)) {
            Some(copy) => {
                let put_back =
                    move || _ = store::succeeded(wearer.edit(Edit::Discard(copy.clone()))).then(toast::clear);
                Button::new(name.worded(), put_back).row(facts).icon(Icon::CHECK).pressed(true).once()
            }
            None => {
                let note = owned.iter().any(|(_, other)| **other == name).then(|| t!("already-owned"));
                let facts = [facts].into_iter().chain(note).collect::<Vec<_>>().join(" · ");
                Button::new(name.worded(), move || take(&wearer, &item, &added)).row(facts).pressed(false).once()
            }
        }
    };
    let body = html! { <>{own}{(!items.is_empty()).then(|| search(&query, items, world.rules(), &row))}</> };
    Dialog::new(t!(if *shelf == Shelf::Weapons { "add-weapon" } else { "add-armor" }), body)
        .also(Button::new(t!("done"), dialog::closing(toast::clear)).primary())
        .html()
}
