//! The players' last word on a result.

use super::Plan;
use crate::shared::Shared;
use crate::ui::dialog::{self, Dialog};
use crate::ui::{Button, NumberInput, use_draft};
use gambeson_rules::hit::Harm;
use gambeson_rules::play::{Adjustment, Impact};
use yew::prelude::*;

#[derive(Clone)]
struct Form {
    wounds: NumberInput,
    bruises: NumberInput,
    vital: NumberInput,
    wear: NumberInput,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub impact: Impact,
}

#[component]
pub fn Adjust(Props { impact }: &Props) -> Html {
    let draft = use_draft(|| Form {
        wounds: NumberInput::optional(impact.harm.wounds),
        bruises: NumberInput::optional(impact.harm.bruises),
        vital: NumberInput::optional(impact.harm.vital),
        wear: NumberInput::optional(impact.wear.unwrap_or(0)),
    });
    let body = html! {
        <div class="columns">
            {draft.stepper(t!("wounds-label"), |form| &mut form.wounds).html()}
            {draft.stepper(t!("bruises-label"), |form| &mut form.bruises).html()}
            {impact.before.critical.map(|_| draft.stepper(t!("vital-label"), |form| &mut form.vital).html())}
            {impact.wear.map(|_| draft.stepper(t!("wear-label"), |form| &mut form.wear).html())}
        </div>
    };
    let save = draft.submit(|form| {
        let harm = Harm::new(form.wounds.value()?, form.bruises.value()?, form.vital.value()?);
        let adjustment = Adjustment::new(harm, form.wear.value()?);
        Plan::change(|plan| plan.adjustment = Some(adjustment));
        Some(true)
    });
    let reset = Button::new(t!("by-the-rules"), dialog::closing(|| Plan::change(|plan| plan.adjustment = None)));
    Dialog::new(t!("adjust"), body).footer(reset.html()).submit(t!("done"), save).html()
}
