//! Making a character, or editing their name, attributes, skill and derived values.

#[cfg(test)]
mod tests;

use super::derived::{DerivedInput, Source};
use crate::editors::bodies;
use crate::editors::traits::TraitsInput;
use crate::i18n::Worded;
use crate::platform::random;
use crate::state::{Route, Sheet, dialog, guide, store, view};
use crate::ui::{Button, Draft, Icon, NameInput, NumberInput, segments, select, use_draft};
use gambeson_rules::games::Bearer;
use gambeson_rules::play::{Action, Edit, Refusal};
use gambeson_rules::{ArmorSkill, Body, Character, Counter, HouseRules, Id, Name, catalogue};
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
    level: NumberInput,
    check: NumberInput,
    derived: Vec<DerivedInput>,
    traits: TraitsInput,
}

fn blank(body: Body, rules: &HouseRules) -> Rc<Character> {
    Rc::new(catalogue::blank(Name::stock("nameless"), body, rules))
}

impl Form {
    fn new(base: Rc<Character>, rules: Rc<HouseRules>) -> Self {
        let (skill, check) = match base.armor_skill {
            ArmorSkill::Level(_) => (Skill::Level, None),
            ArmorSkill::Check(result) => (Skill::Check, Some(result)),
            ArmorSkill::None => (Skill::None, None),
        };
        let level = base.level(&gambeson_rules::Skill::ARMOR.into());
        Self {
            name: NameInput::new(&base.name, "nameless"),
            attributes: rules
                .attributes
                .iter()
                .map(|one| NumberInput::new(Some(base.base_attribute(&one.id))))
                .collect(),
            skill,
            level: NumberInput::new(Some(level).filter(|&level| level > 0 || skill == Skill::Level)),
            check: NumberInput::new(check),
            derived: rules.derived.iter().map(|value| DerivedInput::new(value.id, &base, &rules)).collect(),
            traits: TraitsInput::new(&base.traits),
            base,
            rules,
        }
    }

    /// The character with each field that can be read, and whether all could.
    fn read(&self) -> (Character, bool) {
        let mut character = self.base.as_written();
        let mut whole = self.name.value().map(|name| character.name = name).is_some();
        for (attribute, input) in self.rules.attributes.iter().zip(&self.attributes) {
            whole &= input.value().map(|value| character.attributes.insert(attribute.id.clone(), value)).is_some();
        }
        let skill = match self.skill {
            Skill::None => Some(ArmorSkill::None),
            Skill::Level => self.level.value().map(ArmorSkill::Level),
            Skill::Check => self.check.value().map(ArmorSkill::Check),
        };
        whole &= skill.map(|skill| character.armor_skill = skill).is_some();
        whole &= self.traits.read().map(|traits| character.traits = traits).is_some();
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

    /// A level and a check's result are different numbers, and neither is taken for the other.
    fn skill_value(&mut self) -> &mut NumberInput {
        if self.skill == Skill::Check { &mut self.check } else { &mut self.level }
    }

    /// Refused for whatever an edit would be refused for.
    fn new_character(&self) -> Option<Result<Character, Refusal>> {
        let mut character = self.character()?;
        let counted = self.rules.samples.characters.first().into_iter().flat_map(|sample| sample.counters.iter());
        character.counters.extend(counted.map(|(id, _)| Counter::new(id.as_str().into(), Name::stock(id.as_str()), 0)));
        Some(character.warnings(&self.rules).into_iter().next().map_or(Ok(character), Err))
    }

    fn character(&self) -> Option<Character> {
        let (character, whole) = self.read();
        whole.then_some(character)
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// `None` makes a new character.
    #[prop_or_default]
    pub sheet: Option<Sheet>,
    /// The attribute that takes the focus.
    #[prop_or_default]
    pub first: Option<Id>,
}

#[component]
pub fn ProfileEditor(Props { sheet, first }: &Props) -> Html {
    let draft = use_draft(|| {
        let base = sheet.as_ref().map_or_else(
            || blank(store::world().rules().usual_body(), store::world().rules()),
            |sheet| Rc::clone(&sheet.character),
        );
        Form::new(base, Rc::clone(store::world().rules()))
    });
    let form = draft.get();
    let (character, is_whole) = form.read();
    // Someone who is invited has yet to hear the table's rules.
    let is_invited = matches!(view::now().route, Route::Join(_));
    let is_fault_shown =
        form.name.value().is_none() || (!is_invited && form.attributes.iter().any(|input| input.value().is_none()));
    // It stays open, or it would close under the finger that mends the fault.
    let is_unfolded = use_mut_ref(|| false);
    *is_unfolded.borrow_mut() |= draft.tried() && !is_whole && !is_fault_shown;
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
        let choose = draft.on(|form, index: usize| form.base = blank(form.rules.bodies[index].clone(), &form.rules));
        select(
            t!("body"),
            all.iter().map(|body| body.name.worded()).collect(),
            all.iter().position(|body| *body == form.base.body).unwrap_or(0),
            choose,
        )
    };
    let attributes = html! {
        <>
            {(sheet.is_none() && form.rules.bodies.len() > 1).then(bodies)}
            <div class="columns three">{for attributes}</div>
        </>
    };
    let rest = html! {
        <>
            {form.rules.in_play_reads("relief").then(|| skill(&draft, &character))}
            {form.traits.html(form.rules.traits_of(Bearer::Character), draft.on(|form, traits| form.traits = traits))}
            {for derived}
        </>
    };
    let (shown, folded) =
        if is_invited { (Html::default(), html! { <>{attributes}{rest}</> }) } else { (attributes, rest) };
    let body = html! {
        <>
            {sheet.is_none().then(|| html! { <small>{t!(if is_invited { "name-is-enough" } else { "guide-first" })}</small> })}
            {form.name.field(draft.on(|form, text| form.name.text = text)).first(sheet.is_none()).html()}
            {shown}
            if let Some(sheet) = sheet {
                {folded}
                {change_body(sheet, &draft)}
            } else {
                <details open={*is_unfolded.borrow()}><summary>{t!("other-values")}</summary><div class="stack">{folded}</div></details>
            }
        </>
    };
    let Some(sheet) = sheet else {
        let add = draft.save(|form| {
            let id = random::id();
            let added = form.new_character()?.and_then(|character| super::add(id.clone(), character));
            Some(added.inspect(|_| guide::go_to(&id, 0)))
        });
        return draft.dialog(t!("new-character"), body).submit(t!("save"), add).html();
    };
    let removed = sheet.clone();
    let remove = dialog::closing(move || super::remove(&removed));
    let duplicate = save_then(sheet, &draft, |sheet| {
        if let Some(copy) = super::duplicate(&sheet.who) {
            Route::Sheet(Some(copy)).go();
        }
    });
    let make_template = save_then(sheet, &draft, |sheet| {
        store::act_and_tell(Action::MakeTemplate { original: sheet.who.clone(), id: random::id() });
    });
    draft
        .dialog(t!("edit-character"), body)
        .remove_and_duplicate(Callback::from(move |()| remove()), duplicate)
        .also(Button::emitting(t!("make-template"), make_template).icon(Icon::SHEET).class("stacked").once())
        .submit(t!("save"), save_then(sheet, &draft, |_| dialog::close()))
        .html()
}

/// Saves what has been changed, and goes on with the sheet as it then is.
fn save_then(sheet: &Sheet, draft: &Draft<Form>, then: fn(&Sheet)) -> Callback<()> {
    let sheet = sheet.clone();
    let save = move |form: &Form| {
        let saved = sheet.edit(Edit::Profile(form.base.profile(), form.character()?.profile()));
        Some(saved.map(|_| sheet.in_world(&store::world())))
    };
    let open = draft.clone();
    draft.save_then(save, move |saved: Sheet| {
        // The dialog may stay open, and what it saves next is a change from here.
        open.change(|form| *form = Form::new(Rc::clone(&saved.character), Rc::clone(&saved.rules)));
        then(&saved);
    })
}

fn change_body(sheet: &Sheet, draft: &Draft<Form>) -> Html {
    let go_on = save_then(sheet, draft, |sheet| dialog::open(html! { <bodies::ChangeBody ..sheet.clone() /> }));
    Button::emitting(t!("change-body"), go_on).row(sheet.character.body.name.worded()).html()
}

fn skill(draft: &Draft<Form>, character: &Character) -> Html {
    let mut form = draft.get();
    let hint = form
        .skill_value()
        .value()
        .map(|_| t!("skill-reduction", reduction = character.armor_skill_in_force(&form.rules).reduction(&form.rules)));
    let choose = draft.on(|form, skill| form.skill = skill);
    html! {
        <section class="stack titled">
            <h3>{t!("armor-skill")}</h3>
            <small>{t!("armor-skill-hint")}</small>
            {segments(t!("armor-skill"), &[Skill::None, Skill::Level, Skill::Check], Some(&form.skill), choose)}
            if form.skill != Skill::None {
                {draft.stepper(form.skill.worded(), Form::skill_value).hint(hint).html()}
            }
        </section>
    }
}
