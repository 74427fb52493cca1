//! Setting the damage taken, as when copying a paper sheet.

use crate::i18n;
use crate::state::Wearer;
use crate::state::store::use_world;
use crate::ui::{NumberInput, use_draft};
use gambeson_rules::play::Edit;
use gambeson_rules::{Damage, Pool};
use yew::prelude::*;

#[derive(Clone)]
struct Form {
    was: Damage,
    wounds: NumberInput,
    bruises: NumberInput,
    critical: NumberInput,
}

impl Form {
    fn new(Wearer { character, rules, .. }: &Wearer) -> Self {
        let was = character.damage;
        let full = character.full_pools(rules);
        let input = |taken: u32, pool| NumberInput::optional(taken).at_most(full.get(pool).max(taken));
        Self {
            was,
            wounds: input(was.wounds, Pool::HitPoints),
            bruises: input(was.bruises, Pool::HitPoints),
            critical: input(was.critical, Pool::Critical),
        }
    }

    fn edit(&self) -> Option<Edit> {
        let now = Damage::new(self.wounds.value()?, self.bruises.value()?, self.critical.value()?);
        Some(Edit::ReviseDamage { was: self.was, now })
    }
}

#[component]
pub fn DamageEditor(opened: &Wearer) -> Html {
    let wearer = opened.in_world(&use_world());
    let draft = use_draft(|| Form::new(&wearer));
    let form = draft.get();
    let Wearer { character, rules, .. } = &wearer;
    let outcome = match form.edit().map(|edit| character.edited(&edit, rules)) {
        Some(Ok(after)) => html! { {i18n::pools_line(character.pools(rules), after.pools(rules))} },
        // Once Save has been tried, the dialog itself says it.
        Some(Err(refusal)) if !draft.is_refused() => html! { <span class="problem">{i18n::refusal(&refusal)}</span> },
        _ => Html::default(),
    };
    let body = html! {
        <>
            <div class="columns">
                {draft.stepper(t!("wounds-label"), |form| &mut form.wounds).html()}
                {draft.stepper(t!("bruises-label"), |form| &mut form.bruises).html()}
            </div>
            if character.full_pools(rules).critical.is_some() {
                {draft.stepper(t!("critical-lost"), |form| &mut form.critical).html()}
            }
            if character.damage != form.was {
                <p class="meanwhile" role="status">{t!("damage-meanwhile")}</p>
            }
            <p class="outcome" aria-live="polite">{outcome}</p>
        </>
    };
    let save = draft.save(move |form| Some(wearer.edit(form.edit()?)));
    draft.dialog(t!("damage-taken"), body).submit(t!("save"), save).html()
}
