//! The group's bodies, and giving one to characters.

mod editor;
pub mod outdated_bodies;
mod refit;
mod update;

use crate::i18n::Worded;
use crate::platform::intl;
use crate::state::dialog;
use crate::ui::{Button, Icon};
use crate::{i18n, ui};
use editor::Editor;
use gambeson_rules::{Body, HouseRules, Part};
pub use refit::ChangeBody;
use update::BodyChange;
pub use update::left_behind;
use yew::prelude::*;

pub fn table(body: &Body, rules: &HouseRules) -> Html {
    let chances = body.survey().map(|survey| survey.chances).unwrap_or_default();
    let row = |(index, part): (usize, &Part)| {
        let chance = chances.get(index).map(|&chance| intl::percent(chance)).unwrap_or_default();
        let multiplier = format!("×{}", rules.multiplier(part));
        vec![
            part.name.worded(),
            i18n::runs(&part.numbers).join(", "),
            chance,
            format!("−{}", part.aim_penalty),
            multiplier,
        ]
    };
    let headings = vec![t!("part"), body.dice.worded(), "%".to_owned(), t!("aim-short"), "×".to_owned()];
    // Other games multiply in their own lines.
    let has_multipliers = rules.id == HouseRules::STANDARD || body.parts.iter().any(|part| part.multiplier != 1);
    let shown = |mut cells: Vec<String>| {
        cells.truncate(4 + usize::from(has_multipliers));
        cells
    };
    ui::table(shown(headings), body.parts.iter().enumerate().map(row).map(shown).collect())
}

pub fn cards(rules: &HouseRules) -> Html {
    let card = |body: &Body| {
        let open = dialog::opener(html! { <Editor body={body.clone()} exists=true /> });
        let edit = Button::new(t!("labelled", label = t!("edit"), what = body.name), open).only_icon(Icon::EDIT);
        html! {
            <section class="card stack">
                <div class="line"><h2>{body.name.worded()}</h2>{edit.html()}</div>
                {table(body, rules)}
            </section>
        }
    };
    let new = dialog::opener(html! { <Editor body={rules.usual_body()} exists=false /> });
    html! {
        <>{Button::new(t!("new-body"), new).icon(Icon::ADD).html()}{for rules.bodies.iter().map(card)}</>
    }
}
