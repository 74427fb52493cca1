//! Links to the main screens.

use crate::editors::saved::{self, Saved};
use crate::editors::{help, table};
use crate::state::live::use_live;
use crate::state::view::use_view;
use crate::state::{Route, store};
use crate::ui::{Icon, logo};
use yew::prelude::*;

#[component]
pub fn Nav() -> Html {
    let mark = table::mark(&use_live());
    let view = use_view();
    let has_rail = view.has_rail();
    let here = match view.route {
        Route::Welcome => Route::Welcome,
        Route::Sheet(_) | Route::Characters => Route::Sheet(None),
        Route::Hit { .. } if view.is_in_a_fight(&store::world()) => Route::Fight(None),
        Route::Hit { .. } => Route::Sheet(None),
        Route::Quick { .. } => Route::Quick { attacker: None },
        Route::Dice => Route::Dice,
        Route::Fight(_)
        | Route::Fights
        | Route::Map
        | Route::Forecast
        | Route::Group
        | Route::Log
        | Route::Correct(_) => Route::Fight(None),
        Route::Data | Route::Import | Route::Open(_) | Route::Restore(_) if has_rail => Route::Data,
        Route::Table | Route::Join(_) if has_rail => Route::Table,
        Route::Odds if has_rail => Route::Odds,
        _ => Route::More,
    };
    let link = |id, icon: Icon, route: Route| {
        html! { <a href={route.href()} aria-current={(route == here).then_some("page")}>{icon.html()}{t!(id)}</a> }
    };
    let [sheet, fight, dice, quick, more] = [
        link("nav-sheet", Icon::SHEET, Route::Sheet(None)),
        link("nav-fight", Icon::FIGHT, Route::Fight(None)),
        link("nav-dice", Icon::DIE, Route::Dice),
        link("nav-quick", Icon::QUICK, Route::Quick { attacker: None }),
        link("nav-more", Icon::MORE, Route::More),
    ];
    let named = |word: String| html! { <><span class="unseen">{t!("nav-table")}{": "}</span>{word}</> };
    if !has_rail {
        // The table and the save are under More, so their marks stand on it.
        let mark = mark.map(|(word, class)| {
            html! { <span class={classes!("mark", class)}>{Icon::TABLE.html()}<span class="unseen">{named(word)}</span></span> }
        });
        return html! { <nav>{sheet}{fight}{dice}{quick}<div class="marked">{more}<>{mark}</><SavedMark /></div></nav> };
    }
    let table = match mark {
        Some((word, class)) => html! {
            <a class={classes!("mark", class)} href={Route::Table.href()} aria-current={(here == Route::Table).then_some("page")}>
                {Icon::TABLE.html()}{named(word)}
            </a>
        },
        None => link("nav-table", Icon::TABLE, Route::Table),
    };
    html! {
        <nav>
            <span class="home" title="Gambeson">{logo()}</span>
            {sheet}{fight}{table}{dice}{link("odds", Icon::ODDS, Route::Odds)}{quick}{more}
            <SavedMark link={Some(here == Route::Data)} />
            {help::button(help::Topic::of(&view.route)).face(html! { <>{Icon::HELP.html()}{t!("help")}</> }).class("stacked plain help").html()}
        </nav>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    /// Whether it is the current one, where it is a link to the backups.
    #[prop_or_default]
    link: Option<bool>,
}

/// Says whether everything is saved.
#[component]
fn SavedMark(Props { link }: &Props) -> Html {
    let Saved { word, icon, class, is_saved, .. } = saved::use_saved();
    let saved = is_saved.to_string();
    html! {
        if let Some(here) = link {
            <a {class} href={Route::Data.href()} aria-current={here.then_some("page")} data-saved={saved}>{icon.html()}{word}</a>
        } else {
            <span {class} data-saved={saved}><span class="unseen">{word}</span></span>
        }
    }
}
