//! The catalogue: searching it, editing it, and its way in and out as CSV.

mod import;
mod mapping;
mod preview;
mod questions;

use crate::editors::gear;
use crate::editors::gear::{Holder, Shelf};
use crate::editors::history::History;
use crate::editors::table::OnlyToRead;
use crate::i18n::Worded;
use crate::platform::files;
use crate::state::store::use_world;
use crate::state::{dialog, store, view};
use crate::ui::{Button, Icon, segments, use_draft};
use gambeson_formats::gear_list;
use gambeson_rules::play::Gear;
use yew::prelude::*;

fn export(shelf: Shelf) {
    let world = store::world();
    let text = gear_list::write(world.rules(), &shelf.items(&world), view::now().language.tag, &Worded::worded);
    files::save(&shelf.worded(), &text, "csv");
}

#[component]
pub fn Screen() -> Html {
    let world = use_world();
    let query = use_draft(String::new);
    let chosen = use_draft(|| Shelf::Weapons);
    let shelf = chosen.get();
    let row = |item: Gear, facts| Button::new(item.name().worded(), gear::opener(&Holder::Catalogue, item)).row(facts);
    html! {
        <section class="screen">
            <header><h1>{t!("catalogue")}</h1><History /></header>
            <div class="content">
                <OnlyToRead />
                {segments(
                    t!("catalogue"),
                    &[Shelf::Weapons, Shelf::Armor],
                    Some(&shelf),
                    chosen.on(|old, new| *old = new),
                )}
                {gear::own_buttons(&Holder::Catalogue, shelf)}
                {gear::search(&query, shelf.items(&world), world.rules(), &row)}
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
