//! A condition of the players' own: its name, how long it lasts, and what it does.

use crate::i18n;
use crate::i18n::Worded;
use crate::state::Sheet;
use crate::ui::{Field, NumberInput, select_or_none, use_draft};
use gambeson_rules::play::Edit;
use gambeson_rules::{Affliction, AttackRoll, Condition, Id, Name};
use yew::prelude::*;

#[derive(Clone)]
struct Form {
    text: String,
    turns: NumberInput,
    checks: NumberInput,
    defence: NumberInput,
    attribute: Option<Id>,
    by: NumberInput,
    /// Hit points gained, so that harm is below 0.
    each_round: NumberInput,
}

impl Form {
    fn read(&self) -> Option<Condition> {
        let (turns, by) = (Some(self.turns.value()?).filter(|&turns| turns > 0), self.by.read().ok()?);
        i18n::name_problem(&self.text).is_none().then_some(Condition {
            checks: self.checks.read().ok()?,
            defence: self.defence.read().ok()?,
            attribute: self.attribute.clone().filter(|_| by != 0).map(|id| (id, by)),
            each_round: -self.each_round.read().ok()?,
            ..Condition::new(Name::own(self.text.trim()), turns)
        })
    }
}

#[component]
pub fn ConditionEditor(sheet: &Sheet) -> Html {
    let draft = use_draft(|| {
        let [checks, defence, by, each_round] = [0; 4].map(NumberInput::modifier);
        Form { text: String::new(), turns: NumberInput::optional(0), checks, defence, attribute: None, by, each_round }
    });
    let Form { text, attribute, .. } = draft.get();
    let wrong = i18n::name_problem(&text).filter(|_| draft.tried());
    let field = Field::new(t!("condition"), &text, draft.on(|form, text| form.text = text));
    let attributes = sheet.rules.attributes.iter().map(|one| (one.id.clone(), one.name.worded()));
    let body = html! {
        <>
            {field.problem(wrong).first(true).html()}
            {draft.stepper(t!("condition-turns"), |form| &mut form.turns).hint(Some(t!("condition-hint"))).html()}
            {draft.stepper(t!("condition-each-round"), |form| &mut form.each_round).hint(Some(t!("condition-each-round-hint"))).html()}
            <div class="columns">
                {draft.stepper(t!("condition-checks"), |form| &mut form.checks).html()}
                if sheet.rules.attack.roll != AttackRoll::Off {
                    {draft.stepper(t!("name-defence"), |form| &mut form.defence).html()}
                }
            </div>
            <div class="columns">
                {select_or_none(t!("attribute"), t!("none"), attributes, attribute.as_ref(), draft.on(|form, id| form.attribute = id))}
                {attribute.map(|_| draft.stepper(t!("modifier"), |form| &mut form.by).html())}
            </div>
        </>
    };
    let sheet = sheet.clone();
    let save = draft.save(move |form| Some(sheet.edit(Edit::Afflict(Affliction::Condition(form.read()?)))));
    draft.dialog(t!("condition"), body).submit(t!("save"), save).html()
}
