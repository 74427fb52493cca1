//! The editor for a shield, and for the parts that it guards.

use super::{GearForm, Holder, guard};
use crate::platform::random;
use crate::state::store::use_world;
use crate::ui::{NameInput, NumberInput, check, use_draft};
use gambeson_rules::play::Gear;
use gambeson_rules::{Name, Shield, limits};
use yew::prelude::*;

#[derive(Clone)]
struct Form {
    /// Keeps the id, the wear and the guarded parts.
    base: Shield,
    name: NameInput,
    value: NumberInput,
    reach: NumberInput,
    encumbrance: NumberInput,
}

impl Form {
    fn new(shield: Option<&Shield>) -> Self {
        let base = shield.cloned().unwrap_or_else(|| Shield::new(random::id(), Name::stock("shield"), 0, 0));
        Self {
            name: NameInput::new(&base.name, "shield"),
            value: NumberInput::new(shield.map(|shield| shield.value)),
            reach: NumberInput::new(shield.map(|shield| shield.reach)).within(1..=limits::LIST as i32),
            encumbrance: NumberInput::optional(base.encumbrance),
            base,
        }
    }

    /// Until a reach is typed, any number of parts can be chosen.
    fn guarding(&self) -> Shield {
        let mut shield = self.base.clone();
        shield.reach = self.reach.value().unwrap_or(u32::MAX);
        shield
    }
}

impl GearForm for Form {
    fn read(&self) -> Option<Gear> {
        let mut shield = self.base.clone();
        shield.name = self.name.value()?;
        shield.value = self.value.value()?;
        shield.reach = self.reach.value()?;
        shield.encumbrance = self.encumbrance.value()?;
        shield.is_allowed().then_some(Gear::Shield(shield))
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub holder: Holder,
    #[prop_or_default]
    pub shield: Option<Shield>,
}

#[component]
pub fn Editor(Props { holder, shield }: &Props) -> Html {
    let draft = use_draft(|| Form::new(shield.as_ref()));
    let form = draft.get();
    let guarded = shield.as_ref().map(|shield| &shield.guarded[..]).unwrap_or_default();
    let wearers_body = holder.body(&use_world(), guarded);
    let body = html! {
        <>
            <div class="columns">
                {draft.number(t!("protection"), |form| &mut form.value).first(shield.is_none()).html()}
                {draft.number(t!("shield-reach"), |form| &mut form.reach).html()}
            </div>
            {guard::fields(&wearers_body, &form.guarding(), draft.on(|form, shield| form.base = shield))}
            <div class="columns">
                {form.name.field(draft.on(|form, text| form.name.text = text)).html()}
                {draft.number(t!("encumbrance"), |form| &mut form.encumbrance).html()}
            </div>
            {check(t!("in-use"), form.base.in_use, draft.on(|form, in_use| form.base.in_use = in_use))}
        </>
    };
    let dialog = draft.dialog(t!(if shield.is_some() { "edit-shield" } else { "own-shield" }), body);
    super::finish(dialog, holder, shield.clone().map(Gear::Shield), &draft)
}
