//! The editor for an item of the pack.

use crate::i18n;
use crate::i18n::Worded;
use crate::platform::{intl, random};
use crate::state::Sheet;
use crate::ui::{Button, Field, Icon, NameInput, NumberInput, check, segments, toggle, use_draft};
use gambeson_rules::limits::{self, NumberError};
use gambeson_rules::play::{Edit, Gear, PackEdit};
use gambeson_rules::{Arrow, Character, Id, Item, Name, Weapon, Weight};
use yew::prelude::*;

#[derive(Clone, PartialEq)]
struct Kind(Option<Arrow>);

impl Worded for Kind {
    fn worded(&self) -> String {
        t!(match self.0 {
            None => "plain-item",
            Some(Arrow::Piercing) => "piercing-ammunition",
            Some(_) => "ammunition",
        })
    }
}

#[derive(Clone)]
struct Form {
    was: Item,
    name: NameInput,
    count: NumberInput,
    weight: String,
    note: String,
    kind: Kind,
    /// The weapons that shoot it.
    shooters: Vec<Id>,
}

fn ranged(character: &Character) -> impl Iterator<Item = &Weapon> {
    character.weapons.iter().filter(|weapon| weapon.modes.iter().any(|mode| mode.manner.delivery.is_ranged()))
}

/// A bow that lists no ammunition shoots any.
fn shoots_any(weapon: &Weapon) -> bool {
    weapon.is_shot() && weapon.modes.iter().all(|mode| mode.ammunition.is_empty())
}

impl Form {
    fn new(item: Option<&Item>, character: &Character) -> Self {
        let was = item.cloned().unwrap_or_else(|| Item::new(random::id(), Name::stock("item"), 1));
        let shooters = ranged(character).filter(|weapon| {
            weapon.shoots(&was.id) || shoots_any(weapon) || (was.ammunition.is_none() && weapon.is_shot())
        });
        Self {
            name: NameInput::new(&was.name, "item"),
            count: NumberInput::new(Some(was.count)).at_most(limits::COUNT),
            weight: if was.weight == Weight::default() { String::new() } else { was.weight.units().to_string() },
            note: was.note.clone(),
            kind: Kind(was.ammunition),
            shooters: shooters.map(|weapon| weapon.id.clone()).collect(),
            was,
        }
    }

    fn weight(&self) -> Result<Weight, NumberError> {
        if self.weight.trim().is_empty() { Ok(Weight::default()) } else { Weight::read(&self.weight) }
    }

    fn read(&self) -> Option<Item> {
        let mut item = Item::new(self.was.id.clone(), self.name.value()?, self.count.value()?);
        item.weight = self.weight().ok()?;
        item.note = self.note.trim().to_owned();
        item.ammunition = self.kind.0;
        Some(item)
    }

    /// Makes the weapons list the item, or no longer.
    fn listings(&self, item: &Item, character: &Character) -> Vec<Edit> {
        let edit = |weapon: &Weapon| {
            let is_wanted = self.kind.0.is_some() && self.shooters.contains(&weapon.id);
            // Once it lists anything it shoots only that, so what it shot until now is listed too.
            let so_far = character.items.iter().filter(|other| shoots_any(weapon) && other.ammunition.is_some());
            let listing = so_far.fold(weapon.clone(), |weapon, other| weapon.shooting(other, true));
            let differs = is_wanted != weapon.shoots(&item.id) || shoots_any(weapon);
            let now = listing.shooting(item, is_wanted);
            (self.kind.0.or(self.was.ammunition).is_some() && differs && now != *weapon)
                .then(|| Edit::revise_gear(Gear::Weapon(weapon.clone()), Gear::Weapon(now)))
        };
        ranged(character).filter_map(edit).collect()
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub sheet: Sheet,
    #[prop_or_default]
    pub item: Option<Item>,
}

#[component]
pub fn Editor(Props { sheet, item }: &Props) -> Html {
    let draft = use_draft(|| Form::new(item.as_ref(), &sheet.character));
    let form = draft.get();
    let shooter = |weapon: &Weapon| {
        let id = weapon.id.clone();
        check(
            t!("shot-by", weapon = weapon.name),
            form.shooters.contains(&id),
            draft.on(move |form, _| toggle(&mut form.shooters, id.clone())),
        )
    };
    let weight = Field::new(t!("weight-of-one"), &form.weight, draft.on(|form, text| form.weight = text));
    let kinds = [Kind(None), Kind(Some(Arrow::Ordinary)), Kind(Some(Arrow::Piercing))];
    let body = html! {
        <>
            {form.name.field(draft.on(|form, text| form.name.text = text)).first(item.is_none()).html()}
            <div class="columns">
                {draft.stepper(t!("how-many"), |form| &mut form.count).html()}
                {weight.decimals().placeholder(intl::weight(0.0)).problem(form.weight().err().map(i18n::number_error)).html()}
            </div>
            {Field::new(t!("item-note"), &form.note, draft.on(|form, text| form.note = text)).html()}
            {segments(t!("ammunition"), &kinds, Some(&form.kind), draft.on(|form, kind| form.kind = kind))}
            {for ranged(&sheet.character).filter(|_| form.kind.0.is_some()).map(shooter)}
        </>
    };
    let wearer = sheet.wearer();
    let remove = draft.save(move |form| Some(wearer.edit(Edit::Pack(PackEdit::Drop(form.was.id.clone())))));
    let remove = item.as_ref().map(|_| Button::emitting(t!("remove"), remove).icon(Icon::REMOVE).class("stacked"));
    let wearer = sheet.wearer();
    let is_new = item.is_none();
    let save = draft.save(move |form| {
        let now = form.read()?;
        let listings = form.listings(&now, &wearer.character);
        let edit = Edit::Pack(if is_new {
            PackEdit::AddItem(now)
        } else {
            PackEdit::ReviseItem(Box::new([form.was.clone(), now]))
        });
        Some(wearer.edit_all([listings, vec![edit]].concat()))
    });
    draft
        .dialog(t!(if is_new { "add-item" } else { "name-item" }), body)
        .also_if(remove)
        .submit(t!("save"), save)
        .html()
}
