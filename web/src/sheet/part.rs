//! What a tap on the figure opens: the armor on one part.

use super::repair;
use crate::gear;
use crate::store::{self, Sheet, use_world};
use crate::ui::dialog::{self, Dialog};
use crate::ui::{Button, Draft, Icon, NumberInput, use_draft};
use crate::words::{self, Worded};
use gambeson_rules::play::{Action, Edit, Gear, Repair};
use gambeson_rules::{Id, Patch, Piece, Shield};
use yew::prelude::*;

/// A bare part goes straight to entering its armor.
pub fn open(sheet: &Sheet, part: Id) {
    match sheet.character.best_piece_on(&part) {
        None => gear::new_piece(sheet, vec![part]),
        Some(_) => dialog::open(html! { <PartDialog who={sheet.who.clone()} {part} /> }),
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    who: Id,
    part: Id,
}

#[component]
fn PartDialog(Props { who, part }: &Props) -> Html {
    // Each value that has been typed, by piece.
    let draft = use_draft(Vec::<(Id, NumberInput)>::new);
    let Some(sheet) = Sheet::of(&use_world(), who) else { return Html::default() };
    let Some(place) = sheet.character.body.part(part) else { return Html::default() };
    let worn = sheet.character.pieces.iter().filter(|piece| piece.worn);
    let numbers = words::list(place.numbers.iter().map(u32::to_string));
    let body = html! {
        <>
            <small>
                {t!("part-facts", dice = sheet.character.body.dice, numbers = numbers, penalty = place.aim_penalty)}
            </small>
            {for worn.filter_map(|piece| Some(layer(&sheet, piece, piece.patch(part)?, &draft)))}
            {sheet.character.shield().map(|shield| guard(&sheet, shield))}
        </>
    };
    let (wearer, parts) = (sheet.clone(), vec![part.clone()]);
    let add = Button::new(t!("add-piece-here"), move || gear::new_piece(&wearer, parts.clone())).icon(Icon::ADD);
    let (who, part) = (who.clone(), part.clone());
    let save = draft.submit(move |typed| {
        let edit = |(piece, input): &(Id, NumberInput)| {
            Some(Edit::PieceValue { piece: piece.clone(), part: part.clone(), value: input.value()? })
        };
        Some(store::act(Action::Together(
            typed.iter().map(|typed| Some(Action::Edit(who.clone(), edit(typed)?))).collect::<Option<_>>()?,
        )))
    });
    Dialog::new(place.name.worded(), body).footer(add.html()).submit(t!("done"), save).html()
}

fn guard(sheet: &Sheet, shield: &Shield) -> Html {
    let (bearer, parts) = (sheet.clone(), words::part_list(&sheet.character.body, &shield.guarded));
    Button::new(t!("move-shield"), move || gear::guard::open(&bearer)).row(parts).icon(Icon::SHIELD).html()
}

fn layer(sheet: &Sheet, piece: &Piece, patch: &Patch, draft: &Draft<Vec<(Id, NumberInput)>>) -> Html {
    let stored = NumberInput::new(piece.value_on(&patch.part)).at_most(piece.value);
    let input = draft.get().into_iter().find(|(id, _)| *id == piece.id).map_or(stored, |(_, input)| input);
    let (id, base) = (piece.id.clone(), input.clone());
    let typed = draft.on(move |typed, text| {
        let mut input = base.clone();
        input.text = text;
        typed.retain(|(other, _)| *other != id);
        typed.push((id.clone(), input));
    });
    let mend = Repair::Part { piece: piece.id.clone(), part: patch.part.clone() };
    let untouched = draft.get().iter().all(|(id, _)| *id != piece.id);
    let detail = format!("{} {}", piece.material.lowered(), repair::condition(piece, patch));
    html! {
        <section class="card stack">
            {Button::new(piece.name.worded(), gear::opener(sheet, Gear::Piece(piece.clone())))
                .row(detail)
                .icon(Icon::EDIT)
                .html()}
            <div class="line ends">
                {input.stepper(t!("value-now"), draft.tried(), typed).html()}
                {(patch.needs_repair() && untouched).then(|| repair::button(sheet, piece.name.worded(), mend))}
            </div>
        </section>
    }
}
