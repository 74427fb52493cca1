//! The editor for one cover: a value of one's own, or a held person.

use super::{Shelter, hides_nothing, hides_picker};
use crate::characters;
use crate::store::{self, Sheet};
use crate::ui::dialog::Dialog;
use crate::ui::{Draft, NameInput, NumberInput, problem, segments, select, use_draft};
use crate::words::Worded;
use gambeson_rules::{Body, Cover, Hides, Material, Name, Piece};
use yew::prelude::*;

/// The id of the one piece that a stranger is given.
const STRANGERS_ARMOR: &str = "stranger";

#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Custom,
    Person,
    /// The cover at this place in the list.
    Taken(usize),
}

#[derive(Clone)]
struct Form {
    base: Cover,
    body: Body,
    /// Its place in the list, from the target outward.
    place: usize,
    name: NameInput,
    value: NumberInput,
    /// What a stranger wears all over.
    armor: NumberInput,
    material: Option<Material>,
}

impl Form {
    fn new(Props { shelter, subject, hides }: &Props) -> Self {
        let person =
            || Cover::person(store::world().rules(), Name::stock("held_person"), None, Vec::new(), hides.clone());
        let (base, place) = match *subject {
            Subject::Taken(index) => (shelter.covers[index].clone(), index),
            Subject::Person => (person(), shelter.covers.len()),
            Subject::Custom => (Cover::new(Name::stock("cover"), 0, hides.clone()), shelter.covers.len()),
        };
        let armor = base.held.iter().flat_map(|held| &held.pieces).find(|piece| piece.id.as_str() == STRANGERS_ARMOR);
        Self {
            body: shelter.owner.as_ref().map_or_else(Body::one_part, |(_, body)| body.clone()),
            place,
            name: NameInput::new(&base.name, "cover"),
            value: NumberInput::new((*subject != Subject::Custom).then_some(base.value)),
            armor: NumberInput::optional(armor.map_or(0, |piece| piece.value)),
            material: armor.map(|piece| piece.material),
            base,
        }
    }

    /// A held character who has since been removed keeps their own name and armor, and is no stranger.
    fn holds_stranger(&self) -> bool {
        self.base.held.as_ref().is_some_and(|held| held.character.is_none())
            && self.base.name == Name::stock("held_person")
    }

    fn hold(&mut self, person: Option<&Sheet>) {
        self.base.name = person.map_or(Name::stock("held_person"), |sheet| sheet.character.name.clone());
        self.base
            .held
            .iter_mut()
            .for_each(|held| (held.character, held.pieces) = (person.map(|sheet| sheet.who.clone()), Vec::new()));
    }

    fn read(&self) -> Option<Cover> {
        let mut cover = self.base.clone();
        match &mut cover.held {
            None => (cover.name, cover.value) = (self.name.value()?, self.value.value()?),
            Some(held) if self.holds_stranger() => {
                held.pieces = match self.armor.value()? {
                    0 => Vec::new(),
                    value => vec![Piece::new(
                        STRANGERS_ARMOR.into(),
                        Name::stock("armor"),
                        value,
                        self.material?,
                        &self.body.part_ids(),
                    )],
                };
            }
            Some(_) => {}
        }
        (!hides_nothing(&cover.hides)).then_some(cover)
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shelter: Shelter,
    pub subject: Subject,
    pub hides: Hides,
}

#[component]
pub fn Editor(props: &Props) -> Html {
    let draft = use_draft(|| Form::new(props));
    let (form, shelter) = (draft.get(), &props.shelter);
    let taken = if let Subject::Taken(index) = props.subject { Some(index) } else { None };
    let others = shelter.covers.iter().enumerate().filter(|(index, _)| taken != Some(*index));
    let places: Vec<String> =
        others.map(|(_, other)| t!("order-beyond", cover = super::name(&store::world(), other))).collect();
    let body = html! {
        <>
            if form.base.held.is_some() {
                {person(&draft, shelter)}
            } else {
                <div class="columns">
                    {draft.number(t!("protection"), |form| &mut form.value).first(taken.is_none()).html()}
                    {form.name.field(draft.on(|form, text| form.name.text = text)).html()}
                </div>
            }
            {hides_picker(shelter, &form.base.hides, draft.tried(), draft.on(|form, hides| form.base.hides = hides))}
            if !places.is_empty() {
                {select(
                    t!("order"),
                    [vec![t!("order-nearest")], places].concat(),
                    form.place,
                    draft.on(|form, place| form.place = place),
                )}
            }
        </>
    };
    let put = |replaced: Option<usize>| {
        let shelter = shelter.clone();
        draft.submit(move |form| {
            let cover = form.read()?;
            shelter.save(|covers| {
                replaced.map(|index| covers.remove(index));
                covers.insert(form.place, cover);
            });
            Some(true)
        })
    };
    let mut dialog = Dialog::new(t!(if form.base.held.is_some() { "name-held_person" } else { "name-cover" }), body);
    if let Some(index) = taken {
        let shelter = shelter.clone();
        dialog = dialog.remove_and_duplicate(
            Callback::from(move |()| _ = shelter.save(|covers| _ = covers.remove(index))),
            put(None),
        );
    }
    dialog.submit(t!("save"), put(taken)).html()
}

fn person(draft: &Draft<Form>, shelter: &Shelter) -> Html {
    let form = draft.get();
    let mut people = characters::at_hand(&store::world());
    people.retain(|sheet| shelter.owner.as_ref().is_some_and(|(owner, _)| *owner != sheet.who));
    let held = form.base.held.as_ref().and_then(|held| held.character.as_ref());
    let mut names: Vec<String> =
        [t!("stranger")].into_iter().chain(people.iter().map(|sheet| sheet.character.name.worded())).collect();
    let chosen = match people.iter().position(|sheet| Some(&sheet.who) == held) {
        Some(index) => index + 1,
        None if form.holds_stranger() => 0,
        None => {
            names.push(form.base.name.worded());
            names.len() - 1
        }
    };
    let choose =
        draft.on(move |form, index: usize| form.hold(index.checked_sub(1).and_then(|index| people.get(index))));
    let lacks_material = draft.tried() && form.material.is_none() && form.armor.value() > Some(0);
    html! {
        <>
            <small>{t!("held-hint", value = form.base.value)}</small>
            {(names.len() > 1).then(|| select(t!("who-is-held"), names, chosen, choose))}
            if form.holds_stranger() {
                {draft.number(t!("their-armor"), |form| &mut form.armor).html()}
                {segments(
                    t!("material"),
                    Material::ALL,
                    form.material.as_ref(),
                    draft.on(|form, material| form.material = Some(material)),
                )}
                {problem(lacks_material.then(|| t!("choose-material")))}
            }
        </>
    }
}
