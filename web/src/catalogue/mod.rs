//! The catalogue: searching it, editing it, and its way in and out as CSV.

mod import;

use crate::gear;
use crate::platform::files;
use crate::shared::Shared;
use crate::shell::History;
use crate::store::{self, Sheet, use_world};
use crate::ui::{Button, Draft, Field, Icon, dialog, segments, use_draft};
use crate::words::{Speech, Worded};
use gambeson_formats::gear_list;
use gambeson_rules::play::{Gear, World};
use gambeson_rules::{Character, Id, Name, folded};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Shelf {
    Weapons,
    Armor,
}

impl Worded for Shelf {
    fn worded(&self) -> String {
        t!(if *self == Self::Weapons { "weapons" } else { "name-armor" })
    }
}

impl Shelf {
    pub fn items(self, world: &World) -> Vec<Gear> {
        world
            .catalogue()
            .into_iter()
            .filter(|item| matches!(item, Gear::Weapon(_)) == (self == Self::Weapons))
            .collect()
    }
}

/// Stands for the catalogue in the gear editors, which work on a sheet. It has no id.
fn holder(world: &World, item: Option<&Gear>) -> Sheet {
    let rules = Rc::clone(world.rules());
    let body = rules.bodies.iter().find(|body| item.is_none_or(|item| item.fits(body))).cloned();
    let character = Character::new(Name::own(""), body.unwrap_or_else(|| rules.usual_body()));
    Sheet { who: Id::default(), character: Rc::new(character), rules }
}

/// A search field, and a row for each of `items` that it finds.
pub fn search(query: &Draft<String>, items: Vec<Gear>, tap: Callback<Gear>) -> Html {
    let (text, world) = (query.get(), store::world());
    let rows = items.into_iter().filter_map(|item| {
        let (name, facts, tap) = (item.name().worded(), gear::facts(&item, &world), tap.clone());
        let found = folded(&format!("{name}{facts}"));
        text.split(' ')
            .all(|word| found.contains(&folded(word)))
            .then(|| Button::new(name, move || tap.emit(item.clone())).row(facts).html())
    });
    let rows: Vec<Html> = rows.collect();
    html! {
        <>
            {Field::new(t!("search"), &text, query.on(|query, text| *query = text)).html()}
            <small role="status">{t!(if rows.is_empty() { "nothing-found" } else { "sample-values" })}</small>
            {for rows}
        </>
    }
}

fn export(shelf: Shelf) {
    let world = store::world();
    let text = gear_list::write(&shelf.items(&world), &world.rules().bodies, Speech::get().0.tag, &Worded::worded);
    files::save(&shelf.worded(), &text, "csv");
}

#[component]
pub fn Screen() -> Html {
    let (world, query, chosen) = (use_world(), use_draft(String::new), use_draft(|| Shelf::Weapons));
    let shelf = chosen.get();
    let edit = Callback::from(|item: Gear| gear::opener(&holder(&store::world(), Some(&item)), item)());
    html! {
        <section class="screen">
            <header><h1>{t!("catalogue")}</h1><History /></header>
            <div class="content">
                {segments(
                    t!("catalogue"),
                    &[Shelf::Weapons, Shelf::Armor],
                    Some(&shelf),
                    chosen.on(|old, new| *old = new),
                )}
                {gear::own_buttons(&holder(&world, None), shelf)}
                {search(&query, shelf.items(&world), edit)}
            </div>
            <footer>
                {Button::new(t!("import-list"), dialog::opener(html! { <import::Import /> }))
                    .icon(Icon::UPLOAD)
                    .class("wide")
                    .html()}
                {Button::new(t!("export-list"), move || export(shelf)).icon(Icon::DOWNLOAD).class("wide").once().html()}
            </footer>
        </section>
    }
}
