//! What a tap on the figure opens: the armor on one part.

use super::repair;
use crate::editors::gear;
use crate::editors::gear::Holder;
use crate::i18n;
use crate::i18n::Worded;
use crate::state::store::use_world;
use crate::state::{Sheet, dialog, store};
use crate::ui::{Button, Draft, Icon, NumberInput, later, use_draft};
use gambeson_rules::play::{Edit, Repair};
use gambeson_rules::{Id, Part, PartWear, Piece, Shield};
use std::collections::BTreeMap;
use yew::prelude::*;

/// Each value that has been typed, by piece.
type Typed = BTreeMap<Id, NumberInput>;

/// A bare part goes straight to entering its armor.
pub fn open(sheet: &Sheet, part: Id) {
    match (sheet.character.best_piece_on(&part), sheet.character.body.part(&part)) {
        (Some(_), Some(part)) => {
            dialog::open(later! { play, <PartDialog sheet={sheet.clone()} part={part.clone()} /> })
        }
        _ => gear::new_piece(&Holder::Wearer(sheet.wearer()), vec![part]),
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    sheet: Sheet,
    part: Part,
}

struct Editor {
    sheet: Sheet,
    part: Id,
    draft: Draft<Typed>,
}

impl Editor {
    /// Every way on from this dialog saves it first.
    fn save_then(&self, then: impl Fn(&Sheet) + 'static) -> Callback<()> {
        let sheet = self.sheet.clone();
        let part = self.part.clone();
        let save = move |typed: &Typed| {
            let mut edits = Vec::new();
            for (piece, input) in typed {
                edits.push(Edit::PieceValue { piece: piece.clone(), part: part.clone(), value: input.value()? });
            }
            Some(sheet.wearer().edit_all(edits).map(|_| sheet.in_world(&store::world())))
        };
        self.draft.save_then(save, move |saved| then(&saved))
    }

    fn layer(&self, piece: &Piece, patch: &PartWear) -> Html {
        let typed = self.draft.get().remove(&piece.id);
        let can_repair = patch.needs_repair() && typed.is_none();
        let input = typed.unwrap_or_else(|| NumberInput::new(piece.value_on(&patch.part)).at_most(piece.value));
        let id = piece.id.clone();
        let base = input.clone();
        let on_typing = self.draft.on(move |typed, text| typed.entry(id.clone()).or_insert(base.clone()).text = text);
        let id = piece.id.clone();
        let edit = self.save_then(move |sheet| {
            if let Some(piece) = sheet.character.gear(&id) {
                gear::opener(&Holder::Wearer(sheet.wearer()), piece)();
            }
        });
        let detail = format!("{} {}", piece.material.lowered(), i18n::wear(piece, patch)).trim_start().to_owned();
        let mend = Repair::Part { piece: piece.id.clone(), part: patch.part.clone() };
        html! {
            <section class="card stack">
                {Button::emitting(piece.name.worded(), edit).row(detail).icon(Icon::EDIT).html()}
                <div class="line ends">
                    {input.stepper(t!("value-now"), self.draft.tried(), on_typing).html()}
                    {can_repair.then(|| repair::button(&self.sheet, piece.name.worded(), mend))}
                </div>
            </section>
        }
    }

    fn move_shield(&self, shield: &Shield) -> Html {
        let parts = i18n::part_list(&self.sheet.character.body, &shield.guarded);
        Button::emitting(t!("move-shield"), self.save_then(gear::guard::open)).row(parts).icon(Icon::SHIELD).html()
    }
}

#[component]
fn PartDialog(Props { sheet, part }: &Props) -> Html {
    let draft = use_draft(Typed::new);
    let editor = Editor { sheet: sheet.in_world(&use_world()), part: part.id.clone(), draft };
    let character = &editor.sheet.character;
    // A piece that was removed while its value was being typed stays, so that Done can say so.
    let typed = editor.draft.get();
    let gone =
        sheet.character.pieces.iter().filter(|one| typed.contains_key(&one.id) && character.piece(&one.id).is_none());
    let pieces = character.pieces.iter().filter(|piece| piece.worn).chain(gone);
    let numbers = i18n::list(i18n::runs(&part.numbers));
    let is_rolled = !numbers.is_empty() && !character.body.dice.sides().is_empty();
    let body = html! {
        <>
            <small>{t!(if is_rolled { "part-facts" } else { "part-only-aimed" }, dice = character.body.dice, numbers = numbers, penalty = part.aim_penalty)}</small>
            {for pieces.filter_map(|piece| Some(editor.layer(piece, piece.patch(&part.id)?)))}
            {character.shield().map(|shield| editor.move_shield(shield))}
        </>
    };
    let here = vec![part.id.clone()];
    let add = editor.save_then(move |sheet| gear::new_piece(&Holder::Wearer(sheet.wearer()), here.clone()));
    editor
        .draft
        .dialog(part.name.worded(), body)
        .also(Button::emitting(t!("add-piece-here"), add).icon(Icon::ADD))
        .submit(t!("done"), editor.save_then(|_| dialog::close()))
        .html()
}
