//! Repairing one part, one piece or all.

use crate::store::{Sheet, use_world};
use crate::ui::dialog::{self, Dialog};
use crate::ui::{Button, Icon};
use crate::words::{self, Worded};
use gambeson_rules::play::{Edit, Repair};
use gambeson_rules::{Character, Id, Name, Patch, Piece};
use yew::prelude::*;

/// "9/10, 2 scuffs".
pub fn condition(piece: &Piece, patch: &Patch) -> String {
    let value = format!("{}/{}", piece.value_on(&patch.part).unwrap_or(0), piece.value);
    words::list([value].into_iter().chain((patch.scuffs > 0).then(|| t!("scuffs", count = patch.scuffs))))
}

/// A line for each piece or shield that needs repair.
pub fn due(character: &Character) -> Vec<String> {
    let pieces = character.pieces.iter().filter(|piece| piece.needs_repair()).map(|piece| {
        let patch = |patch: &Patch| {
            Some(format!("{} {}", character.body.part(&patch.part)?.name.lowered(), condition(piece, patch)))
        };
        format!(
            "{} ({})",
            piece.name.worded(),
            words::list(piece.patches.iter().filter(|one| one.needs_repair()).filter_map(patch))
        )
    });
    let shields = character.shields.iter().filter(|shield| shield.lost > 0);
    pieces
        .chain(shields.map(|shield| format!("{} ({}/{})", shield.name.worded(), shield.current(), shield.value)))
        .collect()
}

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
    let worn: Vec<&Patch> = piece.patches.iter().filter(|patch| patch.needs_repair()).collect();
    let line = |patch: &&Patch| {
        let part = sheet.character.body.part(&patch.part).map(|part| part.name.worded()).unwrap_or_default();
        let repair = Repair::Part { piece: piece.id.clone(), part: patch.part.clone() };
        html! {
            <div class="line" key={patch.part.to_string()}>
                <p>{format!("{part} {}", condition(piece, patch))}</p>
                {(worn.len() > 1).then(|| button(sheet, words::list([piece.name.worded(), part.lowered()]), repair))}
            </div>
        }
    };
    card(sheet, &piece.id, &piece.name, worn.iter().map(line).collect())
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub who: Id,
}

#[component]
pub fn Repairs(Props { who }: &Props) -> Html {
    let Some(sheet) = Sheet::of(&use_world(), who) else { return Html::default() };
    let character = &sheet.character;
    let pieces = character.pieces.iter().filter(|piece| piece.needs_repair()).map(|piece| piece_card(&sheet, piece));
    let shields = character.shields.iter().filter(|shield| shield.lost > 0);
    let shields = shields
        .map(|shield| card(&sheet, &shield.id, &shield.name, format!("{}/{}", shield.current(), shield.value).into()));
    if !character.needs_repair() {
        return Dialog::new(t!("repair"), html! { <p class="empty">{t!("nothing-to-repair")}</p> }).html();
    }
    let all = Button::new(t!("repair-all"), dialog::closing(sheet.on(Edit::Repair(Repair::All))));
    Dialog::new(t!("repair"), pieces.chain(shields).collect()).footer(all.primary().html()).html()
}
