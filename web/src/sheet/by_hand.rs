//! Setting the damage taken, as when copying a paper sheet.

use crate::store::{self, Sheet};
use crate::ui::{NumberInput, dialog::Dialog, use_draft};
use crate::words;
use gambeson_rules::play::Edit;
use gambeson_rules::{Character, Damage, Pool};
use yew::prelude::*;

#[derive(Clone)]
struct Form {
    wounds: NumberInput,
    bruises: NumberInput,
    critical: NumberInput,
}

impl Form {
    fn damage(&self) -> Option<Damage> {
        Some(Damage::new(self.wounds.value()?, self.bruises.value()?, self.critical.value()?))
    }
}

#[component]
pub fn ByHand(sheet: &Sheet) -> Html {
    let Sheet { who, character, rules } = sheet.clone();
    let full = character.full_pools(&rules);
    let draft = use_draft(|| {
        let input = |taken: u32, pool| NumberInput::optional(taken).at_most(full.get(pool).max(taken));
        Form {
            wounds: input(character.damage.wounds, Pool::HitPoints),
            bruises: input(character.damage.bruises, Pool::HitPoints),
            critical: input(character.damage.critical, Pool::Critical),
        }
    });
    let outcome = draft.get().damage().map(|damage| {
        let mut after = Character::clone(&character);
        after.damage = damage;
        words::pools_line(character.pools(&rules), after.pools(&rules))
    });
    let body = html! {
        <>
            <div class="columns">
                {draft.stepper(t!("wounds-label"), |form| &mut form.wounds).html()}
                {draft.stepper(t!("bruises-label"), |form| &mut form.bruises).html()}
            </div>
            {full.critical.map(|_| draft.stepper(t!("critical-lost"), |form| &mut form.critical).html())}
            <p class="outcome" aria-live="polite">{outcome}</p>
        </>
    };
    let save = draft.submit(move |form| Some(store::edit(&who, Edit::Damage(form.damage()?))));
    Dialog::new(t!("damage-taken"), body).submit(t!("save"), save).html()
}
