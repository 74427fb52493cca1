//! The players' last word on a result.

use super::BlowForm;
use super::form::Message;
use crate::i18n;
use crate::state::dialog;
use crate::ui::{Button, Dialog, NumberInput, use_draft};
use gambeson_rules::Pool;
use gambeson_rules::hit::Harm;
use gambeson_rules::play::{Adjustment, Impact};
use yew::prelude::*;

#[derive(Clone)]
struct Numbers {
    wounds: NumberInput,
    bruises: NumberInput,
    others: Vec<(Pool, NumberInput)>,
    wear: NumberInput,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub form: BlowForm,
    pub impact: Impact,
}

#[component]
pub fn Adjust(Props { form, impact }: &Props) -> Html {
    let draft = use_draft(|| Numbers {
        wounds: NumberInput::optional(impact.harm.wounds),
        bruises: NumberInput::optional(impact.harm.bruises),
        others: impact
            .before
            .others
            .iter()
            .map(|(pool, _)| (pool, NumberInput::optional(impact.harm.on(pool))))
            .collect(),
        wear: NumberInput::optional(impact.wear.unwrap_or(0)),
    });
    let other = |(at, (pool, input)): (usize, &(Pool, NumberInput))| {
        let label = if *pool == Pool::Critical { t!("critical-lost") } else { i18n::Worded::worded(pool) };
        input.stepper(label, draft.tried(), draft.on(move |numbers, text| numbers.others[at].1.text = text)).html()
    };
    let body = html! {
        <div class="columns">
            {draft.stepper(t!("wounds-label"), |numbers| &mut numbers.wounds).html()}
            {i18n::game().has_bruises().then(|| draft.stepper(t!("bruises-label"), |numbers| &mut numbers.bruises).html())}
            {for draft.get().others.iter().enumerate().map(other)}
            {impact.wear.map(|_| draft.stepper(t!("wear-label"), |numbers| &mut numbers.wear).html())}
        </div>
    };
    let read = |numbers: &Numbers| {
        let harm = Harm::new(numbers.wounds.value()?, numbers.bruises.value()?);
        let harm =
            numbers.others.iter().try_fold(harm, |harm, (pool, input)| Some(harm.with(*pool, input.value()?)))?;
        Some(Adjustment::new(harm, numbers.wear.value()?))
    };
    let reset = Button::new(t!("by-the-rules"), dialog::closing(form.tap(Message::Adjust(None))));
    let form = form.clone();
    let take = draft.answer(read, move |adjustment| form.send(Message::Adjust(Some(adjustment))));
    Dialog::new(t!("adjust"), body).also(reset).submit(t!("done"), take).html()
}
