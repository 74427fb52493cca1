//! The editor for a counter.

use crate::i18n;
use crate::i18n::Worded;
use crate::platform::random;
use crate::state::Sheet;
use crate::ui::{Button, Field, Icon, NameInput, NumberInput, segments, use_draft};
use gambeson_rules::dice::{DiceError, Formula};
use gambeson_rules::play::{Edit, PackEdit};
use gambeson_rules::{Counter, Name, Refill, limits};
use yew::prelude::*;

const USUAL: [&str; 3] = [Counter::SILVER, Counter::EXPERIENCE, Counter::LUCK];

#[derive(Clone, PartialEq)]
struct When(Option<Refill>);

impl Worded for When {
    fn worded(&self) -> String {
        self.0.map_or_else(|| t!("refill-never"), |refill| refill.worded())
    }
}

#[derive(Clone)]
struct Form {
    was: Counter,
    name: NameInput,
    value: NumberInput,
    maximum: String,
    refill: When,
}

impl Form {
    /// The formula, and what it gives this character.
    fn maximum(&self, sheet: &Sheet) -> Result<Option<(Formula, i32)>, DiceError> {
        let read = |text| {
            Formula::parse(text, &sheet.rules.attributes)
                .and_then(|it| Ok((it.clone(), sheet.character.value_of(&it)?)))
        };
        Some(self.maximum.trim()).filter(|text| !text.is_empty()).map(read).transpose()
    }

    fn read(&self, sheet: &Sheet) -> Option<Counter> {
        // A usual name reads in every language, and so finds its like on another player's phone.
        let name = self.name.value()?;
        let usual = USUAL.map(Name::stock).into_iter().find(|usual| usual.lowered() == name.worded().to_lowercase());
        let mut counter = Counter::new(self.was.id.clone(), usual.unwrap_or(name), self.value.value()?);
        counter.maximum = self.maximum(sheet).ok()?.map(|(formula, _)| formula);
        counter.refill = self.refill.0.filter(|_| counter.maximum.is_some());
        Some(counter)
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub sheet: Sheet,
    #[prop_or_default]
    pub counter: Option<Counter>,
}

#[component]
pub fn Editor(Props { sheet, counter }: &Props) -> Html {
    let draft = use_draft(|| {
        let was = counter.clone().unwrap_or_else(|| Counter::new(random::id(), Name::stock("counter"), 0));
        Form {
            name: NameInput::new(&was.name, "counter"),
            value: NumberInput::optional(was.value).at_most(limits::COUNT),
            maximum: i18n::formula(was.maximum.as_ref(), &sheet.rules),
            refill: When(was.refill),
            was,
        }
    });
    let form = draft.get();
    let is_new = counter.is_none();
    let lacking = USUAL
        .map(Name::stock)
        .into_iter()
        .filter(|name| is_new && sheet.character.counters.iter().all(|own| own.name != *name));
    let usual =
        lacking.map(|name| Button::new(name.worded(), draft.tap(move |form| form.name.text = name.worded())).html());
    let maximum = form.maximum(sheet);
    let hint = match &maximum {
        Ok(Some((_, value))) => format!("= {value}"),
        _ => t!("maximum-hint"),
    };
    let field = Field::new(t!("maximum"), &form.maximum, draft.on(|form, text| form.maximum = text)).hint(Some(hint));
    let times = [When(None), When(Some(Refill::EachRound)), When(Some(Refill::AtRest))];
    let body = html! {
        <>
            <div class="recent">{for usual}</div>
            {form.name.field(draft.on(|form, text| form.name.text = text)).html()}
            {draft.stepper(t!("counter-value"), |form| &mut form.value).html()}
            {field.problem(maximum.as_ref().err().filter(|_| draft.tried()).map(i18n::dice_error)).html()}
            if !form.maximum.trim().is_empty() {
                <h3>{t!("refill")}</h3>
                {segments(t!("refill"), &times, Some(&form.refill), draft.on(|form, when| form.refill = when))}
            }
        </>
    };
    let owner = sheet.clone();
    let remove = draft.save(move |form| Some(owner.edit(Edit::Pack(PackEdit::Drop(form.was.id.clone())))));
    let remove = (!is_new).then(|| Button::emitting(t!("remove"), remove).icon(Icon::REMOVE).class("stacked"));
    let owner = sheet.clone();
    let save = draft.save(move |form| {
        let now = form.read(&owner)?;
        Some(owner.edit(Edit::Pack(if is_new {
            PackEdit::AddCounter(now)
        } else {
            PackEdit::ReviseCounter(Box::new([form.was.clone(), now]))
        })))
    });
    draft
        .dialog(t!(if is_new { "add-counter" } else { "name-counter" }), body)
        .also_if(remove)
        .submit(t!("save"), save)
        .html()
}
