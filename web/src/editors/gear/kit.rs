//! Each piece, shield and cover that someone has, and the ways to add one.

use super::{Holder, Shelf, offer, opener};
use crate::editors::cover::{Covers, Hider, of_place};
use crate::i18n;
use crate::i18n::Worded;
use crate::state::{Wearer, dialog};
use crate::ui::{Button, Icon, later, tag};
use gambeson_rules::play::{Gear, World};
use gambeson_rules::{Piece, Shield};
use yew::prelude::*;

fn item(wearer: &Wearer, gear: Gear, detail: String, active: bool, tags: Html) -> Html {
    let detail = if active { detail } else { i18n::list([t!("carried"), detail]) };
    let button = Button::new(gear.name().worded(), opener(&Holder::Wearer(wearer.clone()), gear)).class("row plain");
    button.class(if active { "" } else { "idle" }).with(html! { <small>{detail}{" "}{tags}</small> }).html()
}

fn piece(wearer: &Wearer, piece: &Piece) -> Html {
    let worn = wearer.character.body.parts.iter().filter_map(|part| {
        let value = piece.value_on(&part.id).filter(|&value| value < piece.value)?;
        Some(format!("{} {value}/{}", part.name.lowered(), piece.value))
    });
    let scuffs = (piece.scuffs() > 0).then(|| t!("scuffs", count = piece.scuffs()));
    let detail = format!("{} {}", piece.material.lowered(), piece.value);
    item(wearer, Gear::Piece(piece.clone()), detail, piece.worn, worn.chain(scuffs).map(tag).collect())
}

fn shield(wearer: &Wearer, shield: &Shield) -> Html {
    let guarded = shield.in_use.then(|| format!(" · {}", i18n::part_list(&wearer.character.body, &shield.guarded)));
    let worn = (shield.lost > 0).then(|| tag(format!("{}/{}", shield.current(), shield.value)));
    let detail = format!("{}{}", shield.value, guarded.unwrap_or_default());
    item(wearer, Gear::Shield(shield.clone()), detail, shield.in_use, worn.unwrap_or_default())
}

/// `world` names anyone who is held as cover.
pub fn kit(wearer: &Wearer, world: &World) -> Html {
    let character = &wearer.character;
    let covers = later! { play, <Covers hider={Hider::One(wearer.clone())} /> };
    let add = Button::new(t!("add-armor"), offer(wearer, Shelf::Armor));
    let take_cover = Button::new(t!("take-cover"), dialog::opener(covers.clone()));
    let cover = |cover| {
        let button = Button::new(i18n::cover_name(world, cover), dialog::opener(covers.clone()));
        button.row(i18n::cover_facts(&character.body, cover)).class("plain").html()
    };
    html! {
        <div class="kit">
            if character.pieces.is_empty() {
                <p class="empty">{t!("no-armor")}</p>
            }
            {for character.pieces.iter().map(|one| piece(wearer, one))}
            {for character.shields.iter().map(|one| shield(wearer, one))}
            {for character.covers.iter().map(cover)}
            {of_place::line(wearer, world)}
            <div class="pair">
                {add.icon(Icon::ADD).class("stacked").html()}
                {take_cover.icon(Icon::COVER).class("stacked").html()}
            </div>
        </div>
    }
}
