//! Setting a character's levels, and the skills that are theirs alone.

use crate::i18n;
use crate::i18n::Worded;
use crate::platform::random;
use crate::state::store::use_world;
use crate::state::{Sheet, dialog, store};
use crate::ui::{Button, Draft, Icon, NameInput, NumberInput, check, select_or_none, use_draft};
use gambeson_rules::play::Edit;
use gambeson_rules::{Id, Name, Skill, folded};
use std::collections::BTreeMap;
use yew::prelude::*;

/// Each level that has been typed, by skill.
type Typed = BTreeMap<Id, NumberInput>;

/// Every way on from the dialog saves it first.
fn save_then(sheet: &Sheet, draft: &Draft<Typed>, then: impl Fn(Sheet) + 'static) -> Callback<()> {
    let sheet = sheet.clone();
    let save = move |typed: &Typed| {
        let edits = typed.iter().map(|(skill, input)| Some(Edit::Level(skill.clone(), input.value()?)));
        Some(sheet.wearer().edit_all(edits.collect::<Option<_>>()?).map(|_| sheet.in_world(&store::world())))
    };
    draft.save_then(save, then)
}

#[component]
pub fn Levels(opened: &Sheet) -> Html {
    let sheet = opened.in_world(&use_world());
    let Sheet { character, rules, .. } = &sheet;
    let draft = use_draft(Typed::new);
    let edit_own = |skill: Option<Skill>| {
        save_then(&sheet, &draft, move |sheet| dialog::open(html! { <OwnSkill {sheet} skill={skill.clone()} /> }))
    };
    let row = |skill: &Skill| {
        let input = draft.get().remove(&skill.id).unwrap_or_else(|| NumberInput::optional(character.level(&skill.id)));
        let id = skill.id.clone();
        let base = input.clone();
        let typed = draft.on(move |typed, text| typed.entry(id.clone()).or_insert(base.clone()).text = text);
        let field = input.stepper(skill.name.worded(), false, typed);
        let edit =
            Button::emitting(t!("labelled", label = t!("edit"), what = skill.name), edit_own(Some(skill.clone())));
        html! {
            <div class="line level">
                {field.hint(skill.attribute.as_ref().map(|id| i18n::attribute(rules, id.as_str()))).html()}
                {character.own_skills.contains(skill).then(|| edit.only_icon(Icon::EDIT).html())}
            </div>
        }
    };
    draft
        .dialog(t!("edit-skills"), character.skills(rules).map(row).collect())
        .also(Button::emitting(t!("own-skill"), edit_own(None)).icon(Icon::ADD))
        .submit(t!("save"), save_then(&sheet, &draft, |_| dialog::close()))
        .html()
}

#[derive(Clone)]
struct Form {
    skill: Skill,
    name: NameInput,
    level: NumberInput,
}

impl Form {
    fn is_name_taken(&self, sheet: &Sheet) -> bool {
        let name = folded(&self.name.text);
        sheet
            .character
            .skills(&sheet.rules)
            .any(|other| other.id != self.skill.id && folded(&other.name.worded()) == name)
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    sheet: Sheet,
    skill: Option<Skill>,
}

#[component]
fn OwnSkill(Props { sheet, skill }: &Props) -> Html {
    let draft = use_draft(|| {
        let skill = skill.clone().unwrap_or_else(|| Skill::new(random::id(), Name::stock("skill"), None));
        Form {
            name: NameInput::new(&skill.name, "skill"),
            level: NumberInput::optional(sheet.character.level(&skill.id)),
            skill,
        }
    });
    let form = draft.get();
    let attributes = sheet.rules.attributes.iter().map(|one| (one.id.clone(), one.name.worded()));
    let choose = draft.on(|form, attribute| form.skill.attribute = attribute);
    let taken = form.is_name_taken(sheet).then(|| t!("skill-name-taken"));
    let body = html! {
        <>
            {form.name.field(draft.on(|form, text| form.name.text = text)).problem(taken.or_else(|| i18n::name_problem(&form.name.text).filter(|_| form.name.value().is_none()))).first(skill.is_none()).html()}
            {select_or_none(t!("attribute"), t!("none"), attributes, form.skill.attribute.as_ref(), choose)}
            {draft.stepper(t!("skill-level"), |form| &mut form.level).html()}
            {check(t!("is-defence"), form.skill.is_defence, draft.on(|form, is_defence| form.skill.is_defence = is_defence))}
        </>
    };
    let wearer = sheet.wearer();
    let remove = draft.save(move |form| Some(wearer.edit(Edit::DropSkill(form.skill.id.clone()))));
    let wearer = sheet.wearer();
    let owner = sheet.clone();
    let save = draft.save(move |form| {
        let mut skill = form.skill.clone();
        skill.name = form.name.value().filter(|_| !form.is_name_taken(&owner))?;
        Some(wearer.edit_all(vec![Edit::OwnSkill(skill), Edit::Level(form.skill.id.clone(), form.level.value()?)]))
    });
    let remove = skill.as_ref().map(|_| Button::emitting(t!("remove"), remove).icon(Icon::REMOVE).class("stacked"));
    draft.dialog(t!("own-skill"), body).also_if(remove).submit(t!("save"), save).html()
}
