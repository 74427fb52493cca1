//! The editor for a body: its dice and its parts, with each part's chance.

use crate::platform::{intl, random};
use crate::store;
use crate::ui::dialog::{self, Dialog};
use crate::ui::{Button, DiceInput, Draft, Field, Icon, NameInput, NumberInput, check, problem, segments, use_draft};
use crate::words::{self, Worded};
use gambeson_rules::play::Action;
use gambeson_rules::{Body, HouseRules, Name, Part, PartKind, Survey};
use std::rc::Rc;
use yew::prelude::*;

pub fn fresh() -> Body {
    let mut body = store::world().rules().usual_body();
    body.name = Name::stock("body");
    body
}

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
            numbers: words::runs(&part.numbers).join(", "),
            aim: NumberInput::optional(part.aim_penalty),
            multiplier: NumberInput::new(Some(part.multiplier)),
            base: part.clone(),
        }
    }

    fn read(&self) -> Option<Part> {
        let mut part = self.base.clone();
        (part.name, part.numbers) = (self.name.value()?, Part::read_numbers(&self.numbers).ok()?);
        (part.aim_penalty, part.multiplier) = (self.aim.value()?, self.multiplier.value()?);
        Some(part)
    }
}

#[derive(Clone)]
struct Form {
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
}

fn problems(body: &Body, survey: Option<&Survey>, place: Option<usize>) -> Vec<String> {
    let Some(survey) = survey else { return vec![t!("too-many-results")] };
    let listed = |id, numbers: &[i32]| {
        (!numbers.is_empty()).then(|| t!(id, numbers = words::list(numbers.iter().take(20).map(i32::to_string))))
    };
    let others = store::world().rules().bodies.iter().position(|other| other.name.worded() == body.name.worded());
    let taken = others.is_some_and(|other| Some(other) != place).then(|| t!("body-name-taken"));
    [listed("gaps", &survey.gaps), listed("overlaps", &survey.overlaps), listed("strays", &survey.strays), taken]
        .into_iter()
        .flatten()
        .collect()
}

fn part(draft: &Draft<Form>, form: &Form, index: usize, chance: Option<f64>) -> Html {
    let (part, tried) = (&form.parts[index], draft.tried());
    let on = |set: fn(&mut PartForm, String)| draft.on(move |form, text| set(&mut form.parts[index], text));
    let numbers = Field::new(t!("numbers"), &part.numbers, on(|part, text| part.numbers = text));
    let numbers = numbers
        .problem(Part::read_numbers(&part.numbers).err().map(words::number_error))
        .hint(chance.map(intl::percent));
    let remove = Button::new(
        t!("labelled", label = t!("remove"), what = part.name.text),
        draft.tap(move |form| _ = form.parts.remove(index)),
    );
    let by = part.read().map(|part| store::world().rules().wound_levels.multiplier(&part));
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
        </fieldset>
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub body: Body,
    /// Among the group's bodies. `None` adds one.
    pub place: Option<usize>,
}

#[component]
pub fn Editor(&Props { ref body, place }: &Props) -> Html {
    let draft = use_draft(|| Form {
        name: NameInput::new(&body.name, "body"),
        dice: DiceInput::new(Some(&body.dice)),
        usual: place == Some(0),
        parts: body.parts.iter().map(PartForm::new).collect(),
    });
    let form = draft.get();
    let survey = form.read().and_then(|body| body.survey());
    let wrong = form.read().map(|body| problems(&body, survey.as_ref(), place)).unwrap_or_default();
    let chance = |index: usize| survey.as_ref().map(|survey| survey.chances[index]);
    let add = draft.tap(|form| {
        form.parts.push(PartForm::new(&Part::new(random::id(), Name::stock("part"), PartKind::Limb, Vec::new())))
    });
    let content = html! {
        <>
            <div class="columns">
                {form.name.field(draft.on(|form, text| form.name.text = text)).first(place.is_none()).html()}
                {form.dice
                    .field(t!("location-dice"), draft.tried(), draft.on(|form, text| form.dice.text = text))
                    .html()}
            </div>
            {(place != Some(0))
                .then(|| check(t!("usual-body"), form.usual, draft.on(|form, usual| form.usual = usual)))}
            {for (0..form.parts.len()).map(|index| part(&draft, &form, index, chance(index)))}
            {Button::new(t!("add-part"), add).icon(Icon::ADD).once().html()}
            <div class="survey">{for wrong.iter().cloned().map(Some).map(problem)}</div>
        </>
    };
    let without = move || {
        let mut rules = HouseRules::clone(store::world().rules());
        place.filter(|&place| place < rules.bodies.len()).map(|place| rules.bodies.remove(place));
        rules
    };
    let old_name = body.name.clone();
    let save = draft.submit(move |form| {
        let (body, mut rules) = (form.read().filter(|_| wrong.is_empty())?, without());
        let to = if form.usual { 0 } else { place.unwrap_or(usize::MAX).min(rules.bodies.len()) };
        rules.bodies.insert(to, body.clone());
        super::save(rules, &if place.is_some() { old_name.clone() } else { body.name.clone() }, body);
        Some(false)
    });
    let mut dialog = Dialog::new(t!(if place.is_some() { "body" } else { "new-body" }), content);
    if place.is_some() {
        let duplicate = draft.submit(|form| {
            let mut body = form.read()?;
            body.name = Name::stock("body");
            dialog::open(html! { <Editor {body} place={None} /> });
            Some(false)
        });
        dialog = dialog.remove_and_duplicate(
            Callback::from(move |()| _ = store::act(Action::SetRules(Rc::new(without())))),
            duplicate,
        );
    }
    dialog.submit(t!("save"), save).html()
}
