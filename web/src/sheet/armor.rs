//! The figure, and beside it everything that protects it.

use super::part;
use crate::store::{self, Sheet};
use crate::ui::figure::Figure;
use crate::ui::{Button, Icon, dialog, tag};
use crate::words::{self, Worded};
use crate::{catalogue::Shelf, cover, gear};
use gambeson_rules::play::Gear;
use gambeson_rules::{Piece, Shield};
use yew::prelude::*;

fn item(sheet: &Sheet, gear: Gear, detail: String, active: bool, tags: Html) -> Html {
    let detail = if active { detail } else { words::list([t!("carried"), detail]) };
    let button = Button::new(gear.name().worded(), gear::opener(sheet, gear)).class("row plain");
    button.class(if active { "" } else { "idle" }).with(html! { <small>{detail}{" "}{tags}</small> }).html()
}

fn piece(sheet: &Sheet, piece: &Piece) -> Html {
    let worn = sheet.character.body.parts.iter().filter_map(|part| {
        let value = piece.value_on(&part.id).filter(|&value| value < piece.value)?;
        Some(format!("{} {value}/{}", part.name.lowered(), piece.value))
    });
    let scuffs = (piece.scuffs() > 0).then(|| t!("scuffs", count = piece.scuffs()));
    let detail = format!("{} {}", piece.material.lowered(), piece.value);
    item(sheet, Gear::Piece(piece.clone()), detail, piece.worn, worn.chain(scuffs).map(tag).collect())
}

fn shield(sheet: &Sheet, shield: &Shield) -> Html {
    let guarded = shield.in_use.then(|| format!(" · {}", words::part_list(&sheet.character.body, &shield.guarded)));
    let worn = (shield.lost > 0).then(|| tag(format!("{}/{}", shield.current(), shield.value)));
    let detail = format!("{}{}", shield.value, guarded.unwrap_or_default());
    item(sheet, Gear::Shield(shield.clone()), detail, shield.in_use, worn.unwrap_or_default())
}

/// Each piece, shield and cover, and the ways to add one.
pub fn kit(sheet: &Sheet) -> Html {
    let (character, adding, world) = (&sheet.character, sheet.clone(), store::world());
    let covers = html! { <cover::Covers ..cover::Shelter::of(sheet) /> };
    let add = Button::new(t!("add-armor"), move || gear::offer(&adding, Shelf::Armor));
    let take_cover = Button::new(t!("take-cover"), dialog::opener(covers.clone()));
    let cover = |one| {
        let button = Button::new(cover::name(&world, one), dialog::opener(covers.clone()));
        button.row(cover::detail(&character.body, one)).class("plain").html()
    };
    html! {
        <div class="kit">
            if character.pieces.is_empty() {
                <p class="empty">{t!("no-armor")}</p>
            }
            {for character.pieces.iter().map(|one| piece(sheet, one))}
            {for character.shields.iter().map(|one| shield(sheet, one))}
            {for character.covers.iter().map(cover)}
            <div class="pair">
                {add.icon(Icon::ADD).class("stacked").html()}
                {take_cover.icon(Icon::COVER).class("stacked").html()}
            </div>
        </div>
    }
}

#[component]
pub fn ArmorCard(sheet: &Sheet) -> Html {
    let (character, tapped) = (&sheet.character, sheet.clone());
    let figure = Figure {
        character,
        value: &|part| Some(character.armor_on(&part.id)),
        heat: None,
        picked: None,
        aiming: false,
        ignore_cover: false,
        tap: Some(Callback::from(move |id| part::open(&tapped, id))),
    };
    html! { <section class="card armor" aria-label={t!("name-armor")}>{figure.html()}{kit(sheet)}</section> }
}
