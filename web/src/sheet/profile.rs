//! Making a character, or editing their name, attributes, skill and derived values.

use super::derived::{DerivedInput, Source};
use crate::route::Route;
use crate::store::{self, Sheet};
use crate::ui::dialog::{self, Dialog};
use crate::ui::{Button, Draft, Icon, NameInput, NumberInput, segments, select, use_draft};
use crate::words::Worded;
use crate::{bodies, characters};
use gambeson_rules::play::Edit;
use gambeson_rules::{ArmorSkill, Body, Character, Derived, HouseRules, Id, Name, catalogue};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Skill {
    None,
    Level,
    Check,
}

impl Worded for Skill {
    fn worded(&self) -> String {
        t!(match self {
            Self::None => "none",
            Self::Level => "skill-level",
            Self::Check => "skill-check",
        })
    }
}

#[derive(Clone)]
struct Form {
    rules: Rc<HouseRules>,
    /// Gives everything that the form does not.
    base: Rc<Character>,
    name: NameInput,
    attributes: Vec<NumberInput>,
    skill: Skill,
    skill_value: NumberInput,
    derived: Vec<DerivedInput>,
}

fn blank(body: Body) -> Rc<Character> {
    Rc::new(catalogue::blank(Name::stock("nameless"), body))
}

impl Form {
    fn new(base: Rc<Character>, rules: Rc<HouseRules>) -> Self {
        let (skill, skill_value) = match base.armor_skill {
            ArmorSkill::Level(level) => (Skill::Level, Some(level)),
            ArmorSkill::Check(result) => (Skill::Check, Some(result)),
            _ => (Skill::None, None),
        };
        Self {
            name: NameInput::new(&base.name, "nameless"),
            attributes: rules
                .attributes
                .iter()
                .map(|one| NumberInput::new(Some(base.base_attribute(&one.id))))
                .collect(),
            skill,
            skill_value: NumberInput::new(skill_value),
            derived: Derived::ALL.iter().map(|&derived| DerivedInput::new(derived, &base, &rules)).collect(),
            base,
            rules,
        }
    }

    /// The character with each field that can be read, and whether all could.
    fn read(&self) -> (Character, bool) {
        let mut character = Character::clone(&self.base);
        // The editor shows the sheet as written, before any lost attribute.
        character.effects.weakened.clear();
        let mut whole = self.name.value().map(|name| character.name = name).is_some();
        for (attribute, input) in self.rules.attributes.iter().zip(&self.attributes) {
            whole &= input.value().map(|value| character.attributes.insert(attribute.id.clone(), value)).is_some();
        }
        let skill = match self.skill {
            Skill::None => Some(ArmorSkill::None),
            Skill::Level => self.skill_value.value().map(ArmorSkill::Level),
            Skill::Check => self.skill_value.value().map(ArmorSkill::Check),
        };
        whole &= skill.map(|skill| character.armor_skill = skill).is_some();
        character.has_critical_pool = self.derived.iter().all(|input| input.source != Source::Absent);
        for input in &self.derived {
            match input.read(&character, &self.rules) {
                Ok(Some(formula)) => _ = character.formulas.insert(input.derived, formula),
                Ok(None) => _ = character.formulas.remove(&input.derived),
                Err(_) => whole = false,
            }
        }
        (character, whole)
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// `None` makes a new character.
    pub sheet: Option<Sheet>,
    /// The attribute that takes the focus.
    pub first: Option<Id>,
}

#[component]
pub fn ProfileEditor(Props { sheet, first }: &Props) -> Html {
    let draft = use_draft(|| {
        let base = sheet
            .as_ref()
            .map_or_else(|| blank(store::world().rules().usual_body()), |sheet| Rc::clone(&sheet.character));
        Form::new(base, Rc::clone(store::world().rules()))
    });
    let form = draft.get();
    let (character, _) = form.read();
    let attributes =
        form.rules.attributes.iter().zip(&form.attributes).enumerate().map(|(index, (attribute, input))| {
            let typed = draft.on(move |form, text| form.attributes[index].text = text);
            input
                .field(attribute.name.worded(), draft.tried(), typed)
                .first(first.as_ref() == Some(&attribute.id))
                .html()
        });
    let derived = form.derived.iter().enumerate().map(|(index, input)| {
        input.html(&character, &form.rules, draft.tried(), draft.on(move |form, input| form.derived[index] = input))
    });
    let bodies = || {
        let all = &form.rules.bodies;
        let choose = draft.on(|form, index: usize| form.base = blank(form.rules.bodies[index].clone()));
        select(
            t!("body"),
            all.iter().map(|body| body.name.worded()).collect(),
            all.iter().position(|body| *body == form.base.body).unwrap_or(0),
            choose,
        )
    };
    let body = html! {
        <>
            {form.name.field(draft.on(|form, text| form.name.text = text)).first(sheet.is_none()).html()}
            {sheet.is_none().then(bodies)}
            <div class="columns three">{for attributes}</div>
            {skill(&draft, &character)}
            {for derived}
            {sheet.as_ref().map(|sheet| change_body(sheet, &draft))}
        </>
    };
    let who = sheet.as_ref().map(|sheet| sheet.who.clone());
    let save = draft.submit(move |form| {
        let (character, whole) = form.read();
        whole.then(|| match &who {
            Some(who) => store::edit(who, Edit::Profile(form.base.profile(), character.profile())),
            None => characters::add(character),
        })
    });
    match sheet {
        Some(sheet) => {
            let (to_remove, to_copy) = (sheet.clone(), sheet.clone());
            let copy = move |()| characters::duplicate(&to_copy).into_iter().for_each(|id| Route::Sheet(Some(id)).go());
            let original = sheet.clone();
            let template = Button::new(t!("make-template"), move || characters::make_template(&original));
            let remove = move |()| characters::remove(&to_remove);
            Dialog::new(t!("edit-character"), body)
                .remove_and_duplicate(remove.into(), copy.into())
                .also(template.icon(Icon::SHEET).class("stacked").once())
        }
        None => Dialog::new(t!("new-character"), body),
    }
    .submit(t!("save"), save)
    .html()
}

/// What has been typed is saved first, since another dialog takes this one's place.
fn change_body(sheet: &Sheet, draft: &Draft<Form>) -> Html {
    let who = sheet.who.clone();
    let go_on = draft.submit(move |form| {
        let (character, whole) = form.read();
        whole.then(|| store::edit(&who, Edit::Profile(form.base.profile(), character.profile())))?;
        dialog::open(html! { <bodies::Change ..Sheet::of(&store::world(), &who)? /> });
        Some(false)
    });
    Button::new(t!("change-body"), move || go_on.emit(())).row(sheet.character.body.name.worded()).html()
}

fn skill(draft: &Draft<Form>, character: &Character) -> Html {
    let form = draft.get();
    let hint = form
        .skill_value
        .value()
        .map(|_| t!("skill-reduction", reduction = character.armor_skill.reduction(&form.rules)));
    let choose = draft.on(|form, skill| form.skill = skill);
    html! {
        <section class="stack titled">
            <h3>{t!("armor-skill")}</h3>
            {segments(t!("armor-skill"), &[Skill::None, Skill::Level, Skill::Check], Some(&form.skill), choose)}
            if form.skill != Skill::None {
                {draft.stepper(form.skill.worded(), |form| &mut form.skill_value).hint(hint).html()}
            }
        </section>
    }
}
