//! The players' last word on a result.

use super::BlowForm;
use super::form::Message;
use crate::state::dialog;
use crate::ui::{Button, Dialog, NumberInput, use_draft};
use gambeson_rules::hit::Harm;
use gambeson_rules::play::{Adjustment, Impact};
use yew::prelude::*;

#[derive(Clone)]
struct Numbers {
    wounds: NumberInput,
    bruises: NumberInput,
    vital: NumberInput,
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
        vital: NumberInput::optional(impact.harm.vital),
        wear: NumberInput::optional(impact.wear.unwrap_or(0)),
    });
    let body = html! {
        <div class="columns">
            {draft.stepper(t!("wounds-label"), |numbers| &mut numbers.wounds).html()}
            {draft.stepper(t!("bruises-label"), |numbers| &mut numbers.bruises).html()}
            {impact.before.critical.map(|_| draft.stepper(t!("vital-label"), |numbers| &mut numbers.vital).html())}
            {impact.wear.map(|_| draft.stepper(t!("wear-label"), |numbers| &mut numbers.wear).html())}
        </div>
    };
    let read = |numbers: &Numbers| {
        let harm = Harm::new(numbers.wounds.value()?, numbers.bruises.value()?, numbers.vital.value()?);
        Some(Adjustment::new(harm, numbers.wear.value()?))
    };
    let reset = Button::new(t!("by-the-rules"), dialog::closing(form.tap(Message::Adjust(None))));
    let form = form.clone();
    let take = draft.answer(read, move |adjustment| form.send(Message::Adjust(Some(adjustment))));
    Dialog::new(t!("adjust"), body).also(reset).submit(t!("done"), take).html()
}
