//! The editor for one cover: a value of one's own, or a held person.

use super::{CoverProps, hides_nothing, hides_picker};
use crate::i18n;
use crate::i18n::Worded;
use crate::state::store::{Outcome, use_world};
use crate::state::{Sheet, store};
use crate::ui::{Draft, NameInput, NumberInput, material_choice, problem, select, use_draft};
use gambeson_rules::hit::Armor;
use gambeson_rules::play::{Edit, World};
use gambeson_rules::{Body, Cover, HouseRules, Id, Material, Name};
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub enum Subject {
    New { cover: Cover, keep_present: bool },
    Taken(Cover),
}

/// Where a cover stands among the others.
#[derive(Clone, PartialEq)]
enum Place {
    Unchanged,
    Nearest,
    Beyond(Cover),
}

#[derive(Clone)]
struct Form {
    /// Gives whom it holds, and what it hides.
    base: Cover,
    place: Place,
    /// Every cover when the editor opened.
    opened_among: Vec<Cover>,
    name: NameInput,
    value: NumberInput,
    /// What a stranger wears all over.
    armor: NumberInput,
    material: Option<Material>,
}

impl Form {
    fn new(subject: &Subject, opened_among: Vec<Cover>) -> Self {
        let (Subject::New { cover, .. } | Subject::Taken(cover)) = subject;
        let armor = cover.strangers_armor();
        Self {
            base: cover.clone(),
            place: Place::Unchanged,
            opened_among,
            name: NameInput::new(&cover.name, "cover"),
            value: NumberInput::new(matches!(subject, Subject::Taken(_)).then_some(cover.value)),
            armor: NumberInput::optional(armor.as_ref().map_or(0, |armor| armor.value)),
            material: armor.map(|armor| armor.material),
        }
    }

    fn hold(&mut self, person: Option<&(Id, Name)>) {
        self.base.name = person.map_or(Name::stock("held_person"), |(_, name)| name.clone());
        if let Some(held) = &mut self.base.held {
            held.character = person.map(|(id, _)| id.clone());
            held.pieces.clear();
        }
    }

    fn read(&self, body: &Body, rules: &HouseRules) -> Option<Cover> {
        let mut cover = self.base.clone();
        if cover.is_stranger() {
            let armor = match self.armor.value()? {
                0 => None,
                value => Some(Armor::new(value, rules.only_material().or(self.material)?)),
            };
            cover.held = Cover::stranger(rules, armor, body, cover.hides.clone()).held;
        } else if cover.held.is_none() {
            cover.name = self.name.value()?;
            cover.value = self.value.value()?;
        }
        (!hides_nothing(&cover.hides)).then_some(cover)
    }
}

#[derive(Clone, Properties, PartialEq)]
pub struct Props {
    pub cover: CoverProps,
    pub subject: Subject,
}

impl Props {
    fn taken(&self) -> Option<&Cover> {
        if let Subject::Taken(cover) = &self.subject { Some(cover) } else { None }
    }

    /// As it is now. One that is gone stays as it was, so that saving it is refused.
    fn taken_now(&self, world: &World, form: &Form) -> Option<Cover> {
        let taken = self.taken()?;
        Some(taken.successor(&form.opened_among, &self.cover.hider.covers(world)).unwrap_or(taken).clone())
    }

    /// The covers that stay beside this one, and its place among them.
    fn others(&self, world: &World, form: &Form) -> (Vec<Cover>, usize) {
        let mut others = match self.subject {
            Subject::New { keep_present: false, .. } => Vec::new(),
            _ => self.cover.hider.covers(world),
        };
        let taken = self.taken_now(world, form);
        let present = others.iter().position(|other| Some(other) == taken.as_ref());
        if let Some(present) = present {
            others.remove(present);
        }
        let place = match &form.place {
            Place::Unchanged => present,
            Place::Nearest => Some(0),
            Place::Beyond(inner) => others.iter().position(|other| other == inner).map(|place| place + 1),
        };
        let place = place.unwrap_or(others.len());
        (others, place)
    }

    fn save(&self, form: &Form, as_a_copy: bool) -> Option<Outcome> {
        let world = store::world();
        let typed = form.read(&self.cover.hider.body(&world), world.rules())?;
        let instead_of = self.taken_now(&world, form).filter(|_| !as_a_copy);
        let cover = match instead_of.clone().zip(self.taken()) {
            Some((present, was)) => present.revised(was, &typed),
            None => typed,
        };
        let (_, place) = self.others(&world, form);
        Some(match self.subject {
            Subject::New { keep_present: false, .. } => self.cover.take(cover, false),
            _ => self.cover.edit(Edit::TakeCover { cover, place, instead_of }),
        })
    }
}

#[component]
pub fn Editor(props: &Props) -> Html {
    let world = use_world();
    let draft = use_draft(|| Form::new(&props.subject, props.cover.hider.covers(&world)));
    let form = draft.get();
    let body = props.cover.hider.body(&world);
    let content = html! {
        <>
            if form.base.held.is_some() {
                {person(&draft, &props.cover, &world)}
            } else {
                <div class="columns">
                    {draft.number(t!("protection"), |form| &mut form.value).first(props.taken().is_none()).html()}
                    {form.name.field(draft.on(|form, text| form.name.text = text)).html()}
                </div>
            }
            {hides_picker(&body, &form.base.hides, draft.tried(), draft.on(|form, hides| form.base.hides = hides))}
            {order(&draft, props, &world)}
        </>
    };
    let save = |as_a_copy| {
        let props = props.clone();
        draft.save(move |form| props.save(form, as_a_copy))
    };
    let title = t!(if form.base.held.is_some() { "name-held_person" } else { "name-cover" });
    let mut dialog = draft.dialog(title, content);
    if let Some(taken) = props.taken_now(&world, &form) {
        let cover = props.cover.clone();
        let remove = draft.save(move |_| Some(cover.edit(Edit::LeaveCover(taken.clone()))));
        dialog = dialog.remove_and_duplicate(remove, save(true));
    }
    dialog.submit(t!("save"), save(false)).html()
}

fn order(draft: &Draft<Form>, props: &Props, world: &World) -> Option<Html> {
    let (others, place) = props.others(world, &draft.get());
    if others.is_empty() {
        return None;
    }
    let beyond = others.iter().map(|other| t!("order-beyond", cover = i18n::cover_name(world, other)));
    let options = [t!("order-nearest")].into_iter().chain(beyond).collect();
    let choose = draft.on(move |form, place: usize| {
        let inner = place.checked_sub(1).and_then(|inner| others.get(inner));
        form.place = inner.cloned().map_or(Place::Nearest, Place::Beyond);
    });
    Some(select(t!("order"), options, place, choose))
}

fn person(draft: &Draft<Form>, cover: &CoverProps, world: &World) -> Html {
    let form = draft.get();
    let mut people = Sheet::names_at_hand(world);
    people.retain(|(id, _)| !cover.hider.includes(id));
    let held = form.base.held.as_ref().and_then(|held| held.character.as_ref());
    let mut names = vec![t!("stranger")];
    names.extend(people.iter().map(|(_, name)| name.worded()));
    let chosen = match people.iter().position(|(id, _)| Some(id) == held) {
        Some(index) => index + 1,
        None if form.base.is_stranger() => 0,
        None => {
            names.push(form.base.name.worded());
            names.len() - 1
        }
    };
    let choose =
        draft.on(move |form, index: usize| form.hold(index.checked_sub(1).and_then(|index| people.get(index))));
    let lacks_material = draft.tried() && form.material.is_none() && form.armor.value() > Some(0);
    let material = draft.on(|form, material| form.material = Some(material));
    html! {
        <>
            <small>{t!("held-hint", value = form.base.value)}</small>
            {(names.len() > 1).then(|| select(t!("who-is-held"), names, chosen, choose))}
            if form.base.is_stranger() {
                {draft.number(t!("their-armor"), |form| &mut form.armor).html()}
                {material_choice(form.material.as_ref(), material)}
                {problem(lacks_material.then(|| t!("choose-material")))}
            }
        </>
    }
}
