//! What a fight has left: wounds, lasting effects and repairs due.

use super::Field;
use crate::route::Route;
use crate::store::{self, Sheet};
use crate::ui::{Button, Icon, copy};
use crate::words::{self, Worded};
use crate::{effects, safety, sheet};
use gambeson_rules::Pool;
use gambeson_rules::hit::Harm;
use gambeson_rules::play::World;
use yew::prelude::*;

fn lines(sheet: &Sheet) -> Vec<String> {
    let Sheet { character, rules, .. } = sheet;
    let (left, full, damage) = (character.pools(rules), character.full_pools(rules), character.damage);
    let health = [
        Some(words::hit_points(character, rules)),
        (left.hit_points < full.hit_points).then(|| words::harm(Harm::new(damage.wounds, damage.bruises, 0))),
    ];
    let critical = left.critical.zip(full.critical).filter(|(left, full)| left < full);
    let labelled =
        |id, items: Vec<String>| (!items.is_empty()).then(|| t!("labelled", label = t!(id), what = items.join("; ")));
    [
        left.is_down().then(|| t!("down")),
        Some(words::list(health.into_iter().flatten())),
        critical.map(|(left, full)| t!("pool-spoken", pool = Pool::Critical, left = left, full = full)),
        labelled("effects", effects::tags(sheet)),
        labelled("repairs-due", sheet::repairs_due(character)),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn heading(field: &Field) -> String {
    words::list([field.fight.name.worded(), t!("rounds", count = field.fight.round)])
}

pub fn card(field: &Field, world: &World) -> Html {
    let sheets = field.sheets(world);
    let entry = |sheet: &Sheet| {
        let lines = lines(sheet).into_iter().map(|line| html! { <p>{line}</p> });
        let href = Route::Sheet(Some(sheet.who.clone())).href();
        html! { <li class="titled"><a href={href}>{sheet.character.name.worded()}{Icon::SHEET.html()}</a>{for lines}</li> }
    };
    let lasting = sheets.iter().filter(|sheet| !sheet.character.extra);
    let send = lasting.map(|one| sheet::share_button(one).icon(Icon::SHARE).face(one.character.name.worded().into()));
    html! {
        <>
            <section class="card stack">
                <p>{t!("keep-a-copy")}</p>
                <div class="kinds">{for send.chain([safety::backup_button().face(t!("back-up").into())]).map(Button::html)}</div>
            </section>
            <section class="card stack summary">
                <h2>{heading(field)}</h2>
                <ul class="stack">{for sheets.iter().map(entry)}</ul>
            </section>
        </>
    }
}

pub fn copy_button(field: &Field) -> Button {
    let field = field.clone();
    let text = move || {
        let entries = field
            .sheets(&store::world())
            .into_iter()
            .map(|sheet| format!("{}\n  {}", sheet.character.name.worded(), lines(&sheet).join("\n  ")));
        copy([heading(&field)].into_iter().chain(entries).collect::<Vec<_>>().join("\n"));
    };
    Button::new(t!("copy-summary"), text)
}
