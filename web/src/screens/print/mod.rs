//! What goes on paper. It is drawn only once printing is asked for, by a button or by the browser.

mod sheet;

use crate::editors::bodies;
use crate::editors::house_rules::{events, options, switches, tables};
use crate::i18n::Worded;
use crate::state::store::use_world;
use crate::state::view::{Paper, use_view};
use crate::{i18n, ui};
use gambeson_formats::rules_code;
use gambeson_rules::{Character, HouseRules, Name};
use yew::prelude::*;

fn game_masters_page(rules: &HouseRules) -> Html {
    let body = rules.usual_body();
    let mut shown = vec![
        tables::HALVING,
        tables::LAYERING,
        tables::COVERS,
        tables::HELD,
        tables::SKILL_CHECKS,
        tables::SKILL_LEVELS,
        tables::FORMULAS,
    ];
    shown.extend([tables::WOUND_LEVELS, tables::HEAVY_HITS].into_iter().filter(|_| rules.is_on("wound_levels")));
    let events: Vec<_> = rules.critical_faces().map(|(face, event)| vec![event.worded(), face.to_string()]).collect();
    let die = format!("{}{}", t!("dice-letter"), events.len());
    html! {
        <>
            <h1>{t!("rules-code", code = rules_code(rules))}</h1>
            <div class="flow">
                <section><h2>{t!("on-location")}</h2>{bodies::table(&body, rules)}</section>
                <section><h2>{t!("on-result")}</h2><p>{i18n::result_rule(rules)}</p></section>
                <section><h2>{t!("on-checks")}</h2><p>{i18n::check_rule(rules)}</p></section>
                <section>
                    <h2>{t!("house-rules")}</h2>
                    {for switches::all().map(|switch| html! { <p>{switch.told(rules)}</p> })}
                </section>
                if !events.is_empty() {
                    <section>
                        <h2>{t!("on-criticals")}</h2>
                        {ui::table(vec![t!("critical-hit"), die], events)}
                        <p class="lines">{t!("text-criticals")}</p>
                    </section>
                }
                {for shown
                    .iter()
                    .map(|table| html! { <section><h2>{table.title()}</h2>{table.html(rules)}</section> })}
            </div>
        </>
    }
}

fn page_of_any_game(rules: &HouseRules) -> Html {
    let section = |title: String, inside: Html| html! { <section><h2>{title}</h2>{inside}</section> };
    html! {
        <>
            <h1>{i18n::word("game")}{" · "}{t!("rules-code", code = rules_code(rules))}</h1>
            <div class="flow">
                {section(t!("on-location"), bodies::table(&rules.usual_body(), rules))}
                if !rules.options.is_empty() {
                    {section(t!("house-rules"), rules.options.iter().map(|it| html! { <p>{options::told(it)}</p> }).collect())}
                }
                {for tables::of_any_game(rules).map(|table| section(table.title(), table.html(rules)))}
                {for rules.events.iter().map(|table| section(table.id.worded(), events::rows(table)))}
            </div>
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub paper: Paper,
}

#[component]
pub fn Screen(Props { paper }: &Props) -> Html {
    let world = use_world();
    let rules = world.rules();
    let view = use_view();
    match (paper, view.sheet(&world)) {
        (Paper::Tables, _) if rules.id == HouseRules::STANDARD => game_masters_page(rules),
        (Paper::Tables, _) => page_of_any_game(rules),
        (Paper::OpenSheet, Some(open)) => sheet::page(&open.character, rules, false),
        (Paper::OpenSheet | Paper::BlankSheet, _) => {
            sheet::page(&Character::average(Name::stock("nameless"), rules.usual_body(), rules), rules, true)
        }
    }
}
