//! The editor for a piece of armor. A value and a material are all that it needs.

use crate::platform::random;
use crate::store::{self, Sheet, use_world};
use crate::ui::dialog::Dialog;
use crate::ui::{NameInput, NumberInput, check, part_chips, problem, segments, select, toggle, use_draft};
use gambeson_rules::play::{Edit, Gear};
use gambeson_rules::{Id, Material, Name, Piece};
use yew::prelude::*;

#[derive(Clone)]
struct Form {
    /// Keeps the id and the wear.
    base: Piece,
    name: NameInput,
    value: NumberInput,
    material: Option<Material>,
    parts: Vec<Id>,
    encumbrance: NumberInput,
}

impl Form {
    fn new(piece: Option<&Piece>, parts: &[Id]) -> Self {
        let base =
            piece.cloned().unwrap_or_else(|| Piece::new(random::id(), Name::stock("armor"), 0, Material::Soft, parts));
        Self {
            name: NameInput::new(&base.name, "armor"),
            value: NumberInput::new(piece.map(|piece| piece.value)),
            material: piece.map(|piece| piece.material),
            parts: parts.to_vec(),
            encumbrance: NumberInput::optional(base.encumbrance),
            base,
        }
    }

    fn read(&self) -> Option<Gear> {
        let mut piece = self.base.clone();
        (piece.name, piece.value) = (self.name.value()?, self.value.value()?);
        (piece.material, piece.encumbrance) = (self.material?, self.encumbrance.value()?);
        piece.fit(&self.parts);
        (!self.parts.is_empty()).then_some(Gear::Piece(piece))
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub sheet: Sheet,
    pub piece: Option<Piece>,
    pub parts: Vec<Id>,
}

#[component]
pub fn Editor(Props { sheet, piece, parts }: &Props) -> Html {
    let draft = use_draft(|| Form::new(piece.as_ref(), parts));
    let form = draft.get();
    let missing = |is_missing: bool, id| problem((is_missing && draft.tried()).then(|| t!(id)));
    let material = draft.on(|form, material: Material| {
        (form.material, form.base.heavy) = (Some(material), material.is_usually_heavy())
    });
    let body = html! {
        <>
            {draft.number(t!("protection"), |form| &mut form.value).first(piece.is_none()).html()}
            {segments(t!("material"), Material::ALL, form.material.as_ref(), material)}
            {missing(form.material.is_none(), "choose-material")}
            <small>{t!("material-hint")}</small>
            {part_chips(
                t!("covers-parts"),
                &sheet.character.body,
                &form.parts,
                draft.on(|form, part| toggle(&mut form.parts, part)),
            )}
            {missing(form.parts.is_empty(), "choose-parts")}
            <div class="columns">
                {form.name.field(draft.on(|form, text| form.name.text = text)).html()}
                {draft.number(t!("encumbrance"), |form| &mut form.encumbrance).html()}
            </div>
            <div class="columns">
                {check(t!("worn"), form.base.worn, draft.on(|form, worn| form.base.worn = worn))}
                {check(t!("heavy"), form.base.heavy, draft.on(|form, heavy| form.base.heavy = heavy))}
            </div>
            {piece.as_ref().map(|piece| html! { <Order who={sheet.who.clone()} piece={piece.id.clone()} /> })}
        </>
    };
    let dialog = Dialog::new(t!(if piece.is_some() { "edit-piece" } else { "own-piece" }), body);
    super::finish(dialog, sheet, piece.as_ref().map(|piece| (&piece.id, &piece.name)), &draft, Form::read)
}

#[derive(Properties, PartialEq)]
struct OrderProps {
    who: Id,
    piece: Id,
}

/// Where the piece lies among the others, from the skin outward.
#[component]
fn Order(OrderProps { who, piece }: &OrderProps) -> Html {
    let world = use_world();
    let pieces = world.character(who).map(|character| &character.pieces[..]).unwrap_or_default();
    let Some(place) = pieces.iter().position(|other| other.id == *piece).filter(|_| pieces.len() > 1) else {
        return Html::default();
    };
    let over = pieces.iter().filter(|other| other.id != *piece).map(|other| t!("order-over", piece = other.name));
    let (who, piece) = (who.clone(), piece.clone());
    let moved = move |to| _ = store::edit(&who, Edit::MovePiece { piece: piece.clone(), to });
    select(t!("order"), [t!("order-skin")].into_iter().chain(over).collect(), place, moved.into())
}
