//! What goes on paper. It is drawn only once printing is asked for, by a button or by the browser.

mod sheet;

use crate::bodies;
use crate::platform::{self, dom};
use crate::route::Route;
use crate::rules::{self, tables};
use crate::shared::{Shared, use_shared};
use crate::sheet::Opened;
use crate::store::use_world;
use crate::ui;
use crate::ui::{Button, Icon};
use crate::words::Worded;
use gambeson_formats::rules_code;
use gambeson_rules::{Character, HouseRules, Name};
use yew::prelude::*;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Paper {
    #[default]
    Nothing,
    /// The one that is open.
    Sheet,
    Blank,
    Tables,
}

impl Shared for Paper {}

pub fn start() {
    dom::watch_printing(|| {
        if *Paper::get() == Paper::Nothing {
            if matches!(*Route::get(), Route::Rules(_)) { Paper::Tables } else { Paper::Sheet }.set();
        }
    });
}

pub fn button(label: String, paper: Paper) -> Button {
    let print = move || {
        paper.set();
        platform::later(0, dom::print);
    };
    Button::new(label, print).icon(Icon::PRINT).once()
}

fn game_masters_page(rules: &HouseRules) -> Html {
    let body = rules.usual_body();
    let mut shown = vec![
        &tables::HALVING,
        &tables::LAYERING,
        &tables::COVERS,
        &tables::HELD,
        &tables::SKILL_CHECKS,
        &tables::SKILL_LEVELS,
        &tables::FORMULAS,
    ];
    shown.extend([&tables::WOUND_LEVELS, &tables::HEAVY_HITS].into_iter().filter(|_| rules.wound_levels.on));
    let events: Vec<_> = rules.critical_faces().map(|(face, event)| vec![event.worded(), face.to_string()]).collect();
    let die = format!("{}{}", t!("dice-letter"), events.len());
    html! {
        <>
            <h1>{t!("rules-title", code = rules_code(rules))}</h1>
            <div class="flow">
                <section><h2>{t!("on-location")}</h2>{bodies::table(&body, rules)}</section>
                <section><h2>{t!("on-result")}</h2><p>{t!("text-result")}</p></section>
                <section>
                    <h2>{t!("house-rules")}</h2>
                    {for rules::switches_in_force(rules).map(|line| html! { <p>{line}</p> })}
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
                    .map(|table| html! { <section><h2>{t!(table.ids[0])}</h2>{table.html(rules)}</section> })}
            </div>
        </>
    }
}

#[component]
pub fn Page() -> Html {
    let (paper, world, opened) = (*use_shared::<Paper>(), use_world(), use_shared::<Opened>());
    let content = match (paper, (paper == Paper::Sheet).then(|| opened.sheet(&world)).flatten()) {
        (Paper::Nothing, _) => return Html::default(),
        (Paper::Tables, _) => game_masters_page(world.rules()),
        (_, Some(open)) => sheet::page(&open, false),
        (_, None) => {
            let character = Character::new(Name::own(""), world.rules().usual_body()).into();
            sheet::page(&crate::store::Sheet { who: Default::default(), character, rules: world.rules().clone() }, true)
        }
    };
    html! { <div class="paper">{content}</div> }
}
