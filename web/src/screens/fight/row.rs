//! One combatant in the order. It is drawn again only when they change.

use super::combatant::CombatantDialog;
use crate::editors::pools;
use crate::i18n;
use crate::i18n::Worded;
use crate::state::{Sheet, dialog, view};
use crate::ui::{Button, bar, tag};
use gambeson_rules::{Combatant, Id, Pool, Side};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub fight: Id,
    pub combatant: Combatant,
    /// `None` for a guest.
    pub sheet: Option<Sheet>,
    pub acting: bool,
    pub passed_over: bool,
    pub unaware: bool,
}

fn health(Sheet { character, rules, .. }: &Sheet) -> Html {
    let left = character.pools(rules);
    let full = character.full_pools(rules);
    html! {
        <>
            <span class="points"><b>{left.hit_points}</b><small>{format!(" / {}", full.hit_points)}</small></span>
            <span class="bars">
                {bar(Pool::HitPoints, left.hit_points, character.damage.bruises, full.hit_points)}
                {full.critical.map(|full| bar(Pool::Critical, left.get(Pool::Critical), 0, full))}
            </span>
        </>
    }
}

#[component]
pub fn Row(Props { fight, combatant, sheet, acting, passed_over, unaware }: &Props) -> Html {
    // The browser tests count redraws by it.
    let drawn = use_mut_ref(|| 0_u32).replace_with(|count| *count + 1);
    let name = sheet.as_ref().map(|sheet| &sheet.character.name).or(combatant.guest.as_ref());
    let down = sheet.as_ref().is_some_and(|sheet| sheet.character.pools(&sheet.rules).is_down());
    let states = [(down, "down"), (*passed_over, "passed-over"), (*unaware, "unaware")];
    let covers = sheet.iter().flat_map(|sheet| &sheet.character.covers).map(|cover| cover.name.worded());
    let tags = states
        .into_iter()
        .filter(|(holds, _)| *holds)
        .map(|(_, id)| t!(id))
        .chain(sheet.as_ref().and_then(|sheet| i18n::critical_left(&sheet.character, &sheet.rules)))
        .chain(sheet.iter().flat_map(|sheet| i18n::effect_tags(&sheet.character, &sheet.rules)))
        .chain(covers);
    let details = html! {
        <>
            <small class="initiative">{combatant.initiative.map_or("–".to_owned(), |total| total.to_string())}</small>
            <span class="tags">{for tags.map(tag)}</span>
            {sheet.as_ref().map_or_else(|| html! { <small class="points">{t!("own-phone")}</small> }, health)}
            <span class="unseen">{combatant.side.worded()}</span>
        </>
    };
    let fight = fight.clone();
    let who = combatant.id.clone();
    let open = move || {
        view::show_beside(&who);
        dialog::open(html! { <CombatantDialog fight={fight.clone()} who={who.clone()} /> });
    };
    let side = match combatant.side {
        Side::Party => "party",
        Side::Foes => "foes",
        _ => "others",
    };
    html! {
        <li
            class={format!("combatant {side}{}", if down { " down" } else { "" })}
            aria-current={acting.then_some("true")}
            data-drawn={drawn.to_string()}
        >
            {Button::new(name.map(Worded::worded).unwrap_or_default(), open).with(details).class("plain who").html()}
            {sheet.as_ref().filter(|_| *acting).map(|sheet| pools::action_points(&sheet.wearer()))}
        </li>
    }
}
