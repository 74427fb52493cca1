//! The rules in force: a reference, with each switch and table beside the text that explains it.

mod file;
mod game;
mod own;
mod presets;
mod sections;

use crate::editors::history::History;
use crate::editors::house_rules::editor;
use crate::editors::table::OnlyToRead;
use crate::editors::{bodies, print, share};
use crate::state::Route;
use crate::state::store::use_world;
use crate::state::view::{Paper, use_view};
use crate::ui::{Button, Icon, tag};
use gambeson_formats::rules_code;
use gambeson_rules::HouseRules;
use sections::{SECTIONS, Section};
use yew::prelude::*;

fn index(rules: &HouseRules) -> Html {
    if rules.id != HouseRules::STANDARD {
        return html! { <>{game::card(rules)}{game::page(rules)}</> };
    }
    let standard = HouseRules::default();
    let link = |section: &Section| {
        let changed = section.differs(rules, &standard).then(|| tag(t!("changed")));
        html! {
            <li>
                <a class="button row" href={Route::Rules(Some(section.slug.to_owned())).href()}>
                    <span>{t!(section.title)}{" "}{changed}</span>
                </a>
            </li>
        }
    };
    html! { <>{presets::card(rules)}<ul class="stack">{for SECTIONS.iter().map(link)}</ul>{game::card(rules)}</> }
}

fn page(section: &'static Section, rules: &HouseRules) -> Html {
    let changed: Vec<String> =
        section.switches.iter().filter(|switch| (switch.get)(rules) > 0).map(|switch| switch.told(rules)).collect();
    let paragraphs = |id| t!(id).lines().map(|line| html! { <p>{line}</p> }).collect::<Html>();
    html! {
        <>
            <section class="card stack">
                {(!changed.is_empty()).then(|| html! {
                    <p class="example"><b>{t!("at-this-table")}</b>{". "}{changed.join("; ")}</p>
                })}
                {paragraphs(section.text)}
                <p>{tag(t!("ruling"))}{" "}<small>{t!("ruling-hint")}</small></p>
                {paragraphs(section.ruling)}
            </section>
            {(section.has_bodies()).then(|| bodies::cards(rules))}
            {for section.switches.iter().map(|switch| switch.card(rules))}
            {for section.tables.iter().map(|table| editor::card(*table, rules))}
        </>
    }
}

#[component]
pub fn Screen() -> Html {
    let world = use_world();
    let route = use_view().route.clone();
    let section = SECTIONS.iter().find(|section| route == Route::Rules(Some(section.slug.to_owned())));
    let section = section.filter(|_| world.rules().id == HouseRules::STANDARD);
    let all = Button::new(t!("all-rules"), || Route::Rules(None).go()).class("wide");
    let (title, content, footer) = match section {
        _ if route == Route::Rules(Some(own::SLUG.to_owned())) => (t!("make-own"), html! { <own::Own /> }, all.html()),
        Some(section) => (t!(section.title), page(section, world.rules()), all.html()),
        None => {
            let invite = Button::new(t!("invite"), share::invite).icon(Icon::SHARE).class("wide");
            let footer =
                html! { <>{invite.html()}{print::button(t!("print"), Paper::Tables).class("stacked").html()}</> };
            let code = t!("rules-code-hint", code = rules_code(world.rules()));
            (t!("rules"), html! { <>{index(world.rules())}<small>{code}</small></> }, footer)
        }
    };
    let behind = section.is_none_or(Section::has_bodies).then(|| bodies::left_behind(&world));
    // Keyed, so that each page starts at its top.
    let content = html! { <div class="content" tabindex="0" key={route.href()}><OnlyToRead />{behind}{content}</div> };
    html! {
        <section class="screen rules">
            <header><h1>{title}</h1><History /></header>
            <>{for [content]}</>
            <footer>{footer}</footer>
        </section>
    }
}
