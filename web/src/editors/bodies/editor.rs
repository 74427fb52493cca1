//! The editor for a body: its dice and its parts, with each part's chance.

use super::BodyChange;
use crate::i18n;
use crate::i18n::Worded;
use crate::platform::{intl, random};
use crate::state::store::use_world;
use crate::state::{dialog, store};
use crate::ui::{Button, DiceInput, Draft, Field, Icon, NameInput, NumberInput, check, problem, segments, use_draft};
use gambeson_rules::Hand;
use gambeson_rules::games::Game;
use gambeson_rules::play::Refusal;
use gambeson_rules::{Body, BodySurvey, HouseRules, Id, Name, Part, PartKind};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Clone)]
struct PartForm {
    /// Keeps the id, the kind and the waist.
    base: Part,
    name: NameInput,
    numbers: String,
    aim: NumberInput,
    multiplier: NumberInput,
}

impl PartForm {
    fn new(part: &Part) -> Self {
        Self {
            name: NameInput::new(&part.name, "part"),
            numbers: i18n::runs(&part.numbers).join(", "),
            aim: NumberInput::optional(part.aim_penalty),
            multiplier: NumberInput::new(Some(part.multiplier)),
            base: part.clone(),
        }
    }

    fn read(&self) -> Option<Part> {
        let mut part = self.base.clone();
        part.name = self.name.value()?;
        part.numbers = Part::read_numbers(&self.numbers).ok()?;
        part.aim_penalty = self.aim.value()?;
        part.multiplier = self.multiplier.value()?;
        Some(part)
    }
}

#[derive(Clone)]
struct Form {
    /// The rules when the editor opened.
    was: Rc<HouseRules>,
    /// `None` for a body that is new.
    id: Option<Id>,
    name: NameInput,
    dice: DiceInput,
    usual: bool,
    parts: Vec<PartForm>,
}

impl Form {
    fn read(&self) -> Option<Body> {
        Some(Body::new(
            self.name.value()?,
            self.dice.value()?,
            self.parts.iter().map(PartForm::read).collect::<Option<_>>()?,
        ))
    }

    /// The change from the rules as they were to the rules with `body` in them.
    fn change(&self, body: Body, in_force: &HouseRules) -> Result<BodyChange, Refusal> {
        // A name that is free may still give the id of a body that has been renamed.
        let new_id = || if in_force.body(&body.id()).is_some() { random::id() } else { body.id() };
        let id = self.id.clone().unwrap_or_else(new_id);
        let revision = store::rules_revision(&self.was, |rules| {
            let place = rules.bodies.iter().position(|other| other.id() == id);
            rules.bodies.retain(|other| other.id() != id);
            let place = if self.usual { 0 } else { place.unwrap_or(rules.bodies.len()) };
            rules.bodies.insert(
                place,
                body.with_id(id.clone()).with_own_parts(
                    in_force.body(&id),
                    &in_force.as_shipped().bodies,
                    &mut random::id,
                ),
            );
        });
        Ok(BodyChange::Typed(Box::new(revision?)))
    }
}

fn problems(body: &Body, survey: Option<&BodySurvey>, id: Option<&Id>, rules: &HouseRules) -> Vec<String> {
    if body.dice.explodes() {
        return vec![t!("body-cannot-explode")];
    }
    let Some(survey) = survey else { return vec![t!("too-many-results")] };
    let listed = |id, numbers: &[i32]| {
        (!numbers.is_empty()).then(|| t!(id, numbers = i18n::list(numbers.iter().take(20).map(i32::to_string))))
    };
    let mut others = rules.bodies.iter().filter(|other| Some(&other.id()) != id);
    let taken = others.any(|other| other.name.worded() == body.name.worded()).then(|| t!("body-name-taken"));
    [listed("gaps", &survey.gaps), listed("overlaps", &survey.overlaps), listed("strays", &survey.strays), taken]
        .into_iter()
        .flatten()
        .collect()
}

fn part(draft: &Draft<Form>, form: &Form, index: usize, chance: Option<f64>) -> Html {
    let part = &form.parts[index];
    let tried = draft.tried();
    let on = |set: fn(&mut PartForm, String)| draft.on(move |form, text| set(&mut form.parts[index], text));
    let numbers = Field::new(t!("numbers"), &part.numbers, on(|part, text| part.numbers = text));
    let numbers = numbers
        .problem(Part::read_numbers(&part.numbers).err().map(i18n::number_error))
        .hint(chance.map(intl::percent));
    let remove = Button::new(
        t!("labelled", label = t!("remove"), what = part.name.text),
        draft.tap(move |form| _ = form.parts.remove(index)),
    );
    let by = part.read().map(|part| store::world().rules().multiplier(&part));
    let in_force = by.filter(|_| by != part.multiplier.value()).map(|by| t!("multiplier-in-force", by = by));
    let kind = draft.on(move |form, kind| form.parts[index].base.kind = kind);
    html! {
        <fieldset class="card stack" aria-label={part.name.text.clone()}>
            <div class="line ends">
                {part.name.field(on(|part, text| part.name.text = text)).html()}
                {remove.only_icon(Icon::REMOVE).once().enabled(form.parts.len() > 1).html()}
            </div>
            {segments(t!("part-kind"), &[PartKind::Head, PartKind::Trunk, PartKind::Limb], Some(&part.base.kind), kind)}
            <div class="columns three">
                {numbers.html()}
                {part.aim.field(t!("aim-short"), tried, on(|part, text| part.aim.text = text)).html()}
                {part.multiplier
                    .field(t!("multiplier"), tried, on(|part, text| part.multiplier.text = text))
                    .hint(in_force)
                    .html()}
            </div>
            {check(
                t!("below-waist"),
                part.base.below_waist,
                draft.on(move |form, below| form.parts[index].base.below_waist = below),
            )}
            {segments(t!("part-side"), &[Hand::Left, Hand::Right, Hand::Neither], Some(&part.base.side()), draft.on(move |form, side| form.parts[index].base.side = Some(side)))}
        </fieldset>
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub body: Body,
    /// It is one of the group's. Otherwise it is only what a new body starts from.
    pub exists: bool,
}

#[component]
pub fn Editor(&Props { ref body, exists }: &Props) -> Html {
    let world = use_world();
    let is_usual = *use_memo((), |()| exists && world.rules().usual_body().id() == body.id());
    let is_free = world.rules().bodies.iter().all(|other| other.name != body.name);
    let draft = use_draft(|| Form {
        was: Rc::clone(world.rules()),
        id: exists.then(|| body.id()),
        name: NameInput::new(&if exists || is_free { body.name.clone() } else { Name::stock("body") }, "body"),
        dice: DiceInput::new(Some(&body.dice)),
        usual: is_usual,
        parts: body.parts.iter().map(PartForm::new).collect(),
    });
    let form = draft.get();
    let survey = form.read().and_then(|body| body.survey());
    let wrong = form.read().map(|body| problems(&body, survey.as_ref(), form.id.as_ref(), world.rules()));
    let wrong = wrong.unwrap_or_default();
    let chance = |index: usize| survey.as_ref().map(|survey| survey.chances[index]);
    let add = draft.tap(|form| {
        form.parts.push(PartForm::new(&Part::new(random::id(), Name::stock("part"), PartKind::Limb, Vec::new())))
    });
    let content = html! {
        <>
            <div class="columns">
                {form.name.field(draft.on(|form, text| form.name.text = text)).first(!exists).html()}
                {form.dice
                    .field(t!("location-dice"), draft.tried(), draft.on(|form, text| form.dice.text = text))
                    .html()}
            </div>
            {(!is_usual)
                .then(|| check(t!("usual-body"), form.usual, draft.on(|form, usual| form.usual = usual)))}
            {for (0..form.parts.len()).map(|index| part(&draft, &form, index, chance(index)))}
            {Button::new(t!("add-part"), add).icon(Icon::ADD).once().html()}
            <div class="survey">{for wrong.iter().cloned().map(Some).map(problem)}</div>
        </>
    };
    let save = |form: &Form| {
        let world = store::world();
        let is_right = |body: &Body| problems(body, body.survey().as_ref(), form.id.as_ref(), world.rules()).is_empty();
        Some(form.change(form.read().filter(is_right)?, world.rules()).and_then(BodyChange::make))
    };
    let mut dialog = draft.dialog(t!(if exists { "body" } else { "new-body" }), content);
    if exists {
        let remove = draft.save(|form| {
            let without = |rules: &mut Game| rules.bodies.retain(|body| Some(body.id()) != form.id);
            Some(store::rules_revision(&form.was, without).and_then(store::attempt))
        });
        // What was typed goes on in the copy.
        let duplicate = draft.answer(Form::read, |body| dialog::open(html! { <Editor {body} exists=false /> }));
        dialog = dialog.remove_and_duplicate(remove, duplicate);
    }
    dialog.submit(t!("save"), draft.save_then(save, |()| ())).html()
}
