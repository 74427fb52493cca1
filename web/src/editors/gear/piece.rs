//! The editor for a piece of armor. A value and a material are all that it needs.

use super::{GearForm, Holder};
use crate::editors::traits::TraitsInput;
use crate::i18n;
use crate::platform::random;
use crate::state::store;
use crate::state::store::use_world;
use crate::ui::{
    Draft, NameInput, NumberInput, check, material_choice, part_chips, problem, select, toggle, use_draft,
};
use gambeson_rules::games::Bearer;
use gambeson_rules::play::{Edit, Gear, World};
use gambeson_rules::{HouseRules, Id, Look, Material, Name, Piece};
use yew::prelude::*;

/// Where a piece lies among the others.
#[derive(Clone, PartialEq)]
enum Layer {
    Unchanged,
    NextToSkin,
    Over(Id),
}

#[derive(Clone)]
struct Form {
    /// Keeps the id and the wear.
    base: Piece,
    name: NameInput,
    value: NumberInput,
    material: Option<Material>,
    parts: Vec<Id>,
    encumbrance: NumberInput,
    layer: Layer,
    traits: TraitsInput,
}

impl Form {
    fn new(piece: Option<&Piece>, parts: &[Id]) -> Self {
        let base =
            piece.cloned().unwrap_or_else(|| Piece::new(random::id(), Name::stock("armor"), 0, Material::Soft, parts));
        Self {
            name: NameInput::new(&base.name, "armor"),
            value: NumberInput::new(piece.map(|piece| piece.value)),
            material: piece.map(|piece| piece.material).or(i18n::game().only_material()),
            traits: TraitsInput::new(&base.traits),
            parts: parts.to_vec(),
            encumbrance: NumberInput::optional(base.encumbrance),
            layer: Layer::Unchanged,
            base,
        }
    }

    /// Another material brings its usual weight. The same one leaves what the user has said.
    fn set_material(&mut self, material: Material) {
        if self.material.replace(material) != Some(material) {
            self.base.heavy = i18n::game().look_of(material) != Look::Soft;
        }
    }

    /// The wearer's other pieces from the skin outward, and this one's place among them.
    fn others(&self, holder: &Holder, world: &World) -> Option<(Vec<Piece>, usize)> {
        let Holder::Wearer(wearer) = holder else { return None };
        let mut others = wearer.in_world(world).character.pieces.clone();
        let present = others.iter().position(|piece| piece.id == self.base.id)?;
        others.remove(present);
        let place = match &self.layer {
            Layer::Unchanged => present,
            Layer::NextToSkin => 0,
            Layer::Over(inner) => others.iter().position(|piece| piece.id == *inner).map_or(present, |place| place + 1),
        };
        Some((others, place))
    }
}

impl GearForm for Form {
    fn read(&self) -> Option<Gear> {
        let mut piece = self.base.clone();
        piece.name = self.name.value()?;
        piece.value = self.value.value()?;
        piece.material = self.material?;
        piece.encumbrance = self.encumbrance.value()?;
        piece.traits = self.traits.read()?;
        piece.fit(&self.parts);
        (!self.parts.is_empty()).then_some(Gear::Piece(piece))
    }

    fn also(&self, holder: &Holder) -> Vec<Edit> {
        let moved = self.others(holder, &store::world()).filter(|_| self.layer != Layer::Unchanged);
        Vec::from_iter(moved.map(|(_, to)| Edit::MovePiece { piece: self.base.id.clone(), to }))
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub holder: Holder,
    #[prop_or_default]
    pub piece: Option<Piece>,
    pub parts: Vec<Id>,
}

#[component]
pub fn Editor(Props { holder, piece, parts }: &Props) -> Html {
    let world = use_world();
    let draft = use_draft(|| Form::new(piece.as_ref(), parts));
    let form = draft.get();
    let rules = world.rules();
    let missing = |is_missing: bool, id| problem((is_missing && draft.tried()).then(|| t!(id)));
    let cover_part = draft.on(|form, part| toggle(&mut form.parts, part));
    let body = html! {
        <>
            {draft.number(t!("protection"), |form| &mut form.value).first(piece.is_none()).html()}
            {material_choice(form.material.as_ref(), draft.on(Form::set_material))}
            {missing(form.material.is_none(), "choose-material")}
            if rules.id == HouseRules::STANDARD {
                <small>{t!("material-hint")}</small>
            }
            {form.traits.html(rules.traits_of(Bearer::Piece), draft.on(|form, traits| form.traits = traits))}
            {part_chips(t!("covers-parts"), &holder.body(&world, parts), &form.parts, cover_part)}
            {missing(form.parts.is_empty(), "choose-parts")}
            <div class="columns">
                {form.name.field(draft.on(|form, text| form.name.text = text)).html()}
                {rules.in_play_reads("load").then(|| draft.number(t!("encumbrance"), |form| &mut form.encumbrance).html())}
            </div>
            <div class="columns">
                {check(t!("worn"), form.base.worn, draft.on(|form, worn| form.base.worn = worn))}
                {rules.in_play_reads("relief").then(|| check(t!("heavy"), form.base.heavy, draft.on(|form, heavy| form.base.heavy = heavy)))}
            </div>
            {order(&draft, holder, &world)}
        </>
    };
    let dialog = draft.dialog(t!(if piece.is_some() { "edit-piece" } else { "own-piece" }), body);
    super::finish(dialog, holder, piece.clone().map(Gear::Piece), &draft)
}

fn order(draft: &Draft<Form>, holder: &Holder, world: &World) -> Option<Html> {
    let (others, place) = draft.get().others(holder, world).filter(|(others, _)| !others.is_empty())?;
    let over = others.iter().map(|other| t!("order-over", piece = other.name));
    let options = [t!("order-skin")].into_iter().chain(over).collect();
    let choose = draft.on(move |form, place: usize| {
        let inner = place.checked_sub(1).and_then(|inner| others.get(inner));
        form.layer = inner.map_or(Layer::NextToSkin, |inner| Layer::Over(inner.id.clone()));
    });
    Some(select(t!("order"), options, place, choose))
}
