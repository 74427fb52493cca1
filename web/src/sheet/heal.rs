//! Healing a pool, and a full rest.

use crate::store::{self, Sheet};
use crate::ui::dialog::{self, Dialog};
use crate::ui::{Button, NumberInput, segments, use_draft};
use crate::words;
use gambeson_rules::play::{Action, Edit};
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

#[component]
pub fn Heal(sheet: &Sheet) -> Html {
    let Sheet { who, character, rules } = sheet.clone();
    let (before, full) = (character.pools(&rules), character.full_pools(&rules));
    let only_critical = before != full && before.hit_points == full.hit_points;
    let draft = use_draft(|| Form {
        pool: if only_critical { Pool::Critical } else { Pool::HitPoints },
        points: NumberInput::new(None).within(1..=limits::VALUE as i32),
    });
    let form = draft.get();
    let healed = form.edit().and_then(|edit| {
        let world = store::world();
        let after = world.after(&world.apply(&Action::Edit(who.clone(), edit)).ok()?);
        Some(after.character(&who).ok()?.pools(&rules))
    });
    let outcome = match healed {
        Some(after) => words::pools_line(before, after),
        None => t!("pool-spoken", pool = form.pool, left = before.get(form.pool), full = full.get(form.pool)),
    };
    let pools = [Pool::HitPoints, Pool::Critical];
    let body = html! {
        <>
            {full.critical
                .map(|_| segments(t!("pool"), &pools, Some(&form.pool), draft.on(|form, pool| form.pool = pool)))}
            {draft.stepper(t!("points-healed"), |form| &mut form.points).first(true).html()}
            <p class="outcome" aria-live="polite">{outcome}</p>
        </>
    };
    Dialog::new(t!("heal"), body)
        .footer(Button::new(t!("full-rest"), dialog::closing(sheet.on(Edit::FullRest))).html())
        .submit(t!("heal"), draft.submit(move |form| Some(store::edit(&who, form.edit()?))))
        .html()
}
