//! The rules of any game but the standard one, which has a reference of its own.

use crate::editors::house_rules::tables;
use crate::editors::house_rules::{checks, editor, events, options, switches};
use crate::editors::{bodies, games};
use crate::i18n;
use crate::state::{Route, store};
use crate::ui::{Button, Icon};
use gambeson_rules::HouseRules;
use yew::prelude::*;

/// Which game it is, and the ways to another.
pub fn card(rules: &HouseRules) -> Html {
    let own = Button::new(t!("make-own"), || Route::Rules(Some(super::own::SLUG.to_owned())).go()).icon(Icon::EDIT);
    html! {
        <section class="card stack">
            <h2>{i18n::word("game")}</h2>
            {i18n::meaning("left_to_the_table").map(|text| html! { <p>{text}</p> })}
            {i18n::meaning("mark").map(|text| html! { <small>{text}</small> })}
            {update(rules)}
            <div class="pair">{games::button().html()}{own.html()}</div>
        </section>
    }
}

/// Where a newer version of the game has been shipped.
fn update(rules: &HouseRules) -> Option<Html> {
    let newer = rules.updated_to(&rules.as_shipped())?.ok()?;
    let sections = i18n::list(rules.sections_unlike(&newer).iter().map(|key| i18n::section(key)));
    let take = move || _ = store::succeeded(store::revise_rules(|game| game.clone_from(&newer)));
    Some(html! {
        <div class="sample quiet"><p>{t!("game-mended", sections = sections)}</p>{Button::new(t!("take-update"), take).html()}</div>
    })
}

pub fn page(rules: &HouseRules) -> Html {
    html! {
        <>
            {for rules.options.iter().map(options::card)}
            {for switches::OF_ANY_GAME.iter().map(|switch| switch.card(rules))}
            {for tables::of_any_game(rules).chain([checks::SKILLS]).map(|table| editor::card(table, rules))}
            {for rules.events.iter().map(events::card)}
            {bodies::cards(rules)}
        </>
    }
}
