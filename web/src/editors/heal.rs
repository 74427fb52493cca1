//! Healing a pool, and a full rest.

use crate::i18n;
use crate::state::store::use_world;
use crate::state::{Sheet, dialog};
use crate::ui::{Button, Icon, NumberInput, segments, use_draft};
use gambeson_rules::play::Edit;
use gambeson_rules::{Pool, limits};
use yew::prelude::*;

#[derive(Clone)]
struct Form {
    pool: Pool,
    points: NumberInput,
}

impl Form {
    fn edit(&self) -> Option<Edit> {
        Some(Edit::Heal(self.pool, self.points.value()?))
    }
}

pub fn button(sheet: &Sheet) -> Button {
    Button::new(t!("heal"), dialog::opener(html! { <Heal ..sheet.clone() /> })).icon(Icon::HEAL)
}

#[component]
fn Heal(opened: &Sheet) -> Html {
    let sheet = opened.in_world(&use_world());
    let Sheet { character, rules, .. } = &sheet;
    let draft = use_draft(|| Form {
        pool: character.pool_to_heal(rules),
        points: NumberInput::new(None).within(1..=limits::VALUE as i32),
    });
    let form = draft.get();
    let before = character.pools(rules);
    let full = character.full_pools(rules);
    let outcome = match form.edit().and_then(|edit| character.edited(&edit, rules).ok()) {
        Some(healed) => i18n::pools_line(before, healed.pools(rules)),
        None => t!("pool-spoken", pool = form.pool, left = before.get(form.pool), full = full.get(form.pool)),
    };
    let pools = [Pool::HitPoints, Pool::Critical];
    let body = html! {
        <>
            if full.critical.is_some() {
                {segments(t!("pool"), &pools, Some(&form.pool), draft.on(|form, pool| form.pool = pool))}
            }
            {draft.stepper(t!("points-healed"), |form| &mut form.points).first(true).html()}
            <p class="outcome" aria-live="polite">{outcome}</p>
        </>
    };
    let rest = Button::new(t!("full-rest"), dialog::closing(sheet.on(Edit::FullRest)));
    let heal = draft.save(move |form| Some(sheet.edit(form.edit()?)));
    draft.dialog(t!("heal"), body).also(rest).submit(t!("heal"), heal).html()
}
