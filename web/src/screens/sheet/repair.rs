//! Repairing one part, one piece or all.

use crate::i18n;
use crate::i18n::Worded;
use crate::state::store::use_world;
use crate::state::{Sheet, dialog};
use crate::ui::{Button, Dialog, Icon};
use gambeson_rules::play::{Edit, Repair};
use gambeson_rules::{Id, Name, PartWear, Piece};
use yew::prelude::*;

pub fn button(sheet: &Sheet, what: String, repair: Repair) -> Html {
    let button = Button::new(t!("labelled", label = t!("repair"), what = what), sheet.on(Edit::Repair(repair)));
    button.icon(Icon::REPAIR).face(t!("repair").into()).once().html()
}

fn card(sheet: &Sheet, id: &Id, name: &Name, details: Html) -> Html {
    html! {
        <section class="card stack" key={id.to_string()}>
            <div class="line"><h3>{name.worded()}</h3>{button(sheet, name.worded(), Repair::Gear(id.clone()))}</div>
            {details}
        </section>
    }
}

fn piece_card(sheet: &Sheet, piece: &Piece) -> Html {
    let worn: Vec<&PartWear> = piece.patches.iter().filter(|patch| patch.needs_repair()).collect();
    let line = |patch: &&PartWear| {
        let part = sheet.character.body.part(&patch.part).map(|part| part.name.worded()).unwrap_or_default();
        let repair = Repair::Part { piece: piece.id.clone(), part: patch.part.clone() };
        html! {
            <div class="line" key={patch.part.to_string()}>
                <p>{format!("{part} {}", i18n::wear(piece, patch))}</p>
                {(worn.len() > 1).then(|| button(sheet, i18n::list([piece.name.worded(), part.lowered()]), repair))}
            </div>
        }
    };
    card(sheet, &piece.id, &piece.name, worn.iter().map(line).collect())
}

#[component]
pub fn Repairs(opened: &Sheet) -> Html {
    let sheet = opened.in_world(&use_world());
    let character = &sheet.character;
    let pieces = character.pieces.iter().filter(|piece| piece.needs_repair()).map(|piece| piece_card(&sheet, piece));
    let shields = character.shields.iter().filter(|shield| shield.lost > 0);
    let shields = shields
        .map(|shield| card(&sheet, &shield.id, &shield.name, format!("{}/{}", shield.current(), shield.value).into()));
    if !character.needs_repair() {
        return Dialog::new(t!("repair"), html! { <p class="empty">{t!("nothing-to-repair")}</p> }).html();
    }
    let all = Button::new(t!("repair-all"), dialog::closing(sheet.on(Edit::Repair(Repair::All))));
    Dialog::new(t!("repair"), pieces.chain(shields).collect()).also(all.primary()).html()
}
