//! Links to the main screens.

use crate::editors::{keyboard, table};
use crate::state::Route;
use crate::state::live::use_live;
use crate::state::notes::use_notes;
use crate::state::safety::use_safety;
use crate::state::saving::use_saving;
use crate::state::store::use_table;
use crate::state::view::use_view;
use crate::ui::{Button, Icon};
use yew::prelude::*;

#[component]
pub fn Nav() -> Html {
    let mark = table::mark(&use_live());
    let view = use_view();
    let has_rail = view.has_rail();
    let here = match view.route {
        Route::Sheet(_) | Route::Characters => Route::Sheet(None),
        Route::Quick { .. } => Route::Quick { attacker: None },
        Route::Hit { .. } => Route::HIT,
        Route::Dice => Route::Dice,
        Route::Fight(_)
        | Route::Fights
        | Route::Map
        | Route::Forecast
        | Route::Group
        | Route::Log
        | Route::Correct(_) => Route::Fight(None),
        Route::Data | Route::Import | Route::Open(_) | Route::Restore(_) => Route::Data,
        Route::Table | Route::Join(_) if mark.is_some() || has_rail => Route::Table,
        Route::Odds if has_rail => Route::Odds,
        Route::Table | Route::Join(_) | Route::Campaigns => Route::More,
        Route::More | Route::Rules(_) | Route::Catalogue | Route::Odds => Route::More,
    };
    let links = [
        Some(("nav-sheet", Icon::SHEET, Route::Sheet(None))),
        Some(("nav-hit", Icon::SWORD, Route::HIT)),
        Some(("nav-fight", Icon::FIGHT, Route::Fight(None))),
        (has_rail && mark.is_none()).then_some(("nav-table", Icon::TABLE, Route::Table)),
        Some(("nav-dice", Icon::DIE, Route::Dice)),
        has_rail.then_some(("odds", Icon::ODDS, Route::Odds)),
        Some(("nav-quick", Icon::QUICK, Route::Quick { attacker: None })),
        Some(("nav-more", Icon::MORE, Route::More)),
    ];
    let link = |(id, icon, route): (&str, Icon, Route)| {
        html! { <a href={route.href()} aria-current={(route == here).then_some("page")}>{icon.html()}{t!(id)}</a> }
    };
    let mark = mark.map(|(word, class)| {
        html! {
            <a class={classes!("mark", class)} href={Route::Table.href()} aria-current={(here == Route::Table).then_some("page")}>
                {Icon::TABLE.html()}<span class="unseen">{t!("nav-table")}{": "}</span>{word}
            </a>
        }
    });
    let help = Button::new(t!("keyboard"), keyboard::open).face("?".into()).class("square plain help");
    html! {
        <nav>
            {for links.into_iter().flatten().map(link)}
            {mark}
            <SavedMark here={here == Route::Data} />
            {has_rail.then(|| help.html())}
        </nav>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    here: bool,
}

/// Says whether everything is saved, and leads to the backups.
#[component]
fn SavedMark(Props { here }: &Props) -> Html {
    let table = use_table();
    let saving = use_saving();
    let safety = use_safety();
    let notes = use_notes();
    let refused = saving.trouble.is_some() || notes.refused(table.world()).is_some();
    let under_way = saving.has_unsaved_work() || notes.are_being_typed();
    let (id, icon, class) = if refused {
        ("nav-not-saved", Icon::WARNING, "saving unsaved")
    } else if under_way {
        ("nav-saving", Icon::DOTS, "saving")
    } else if safety.backup_is_due(&table) {
        ("nav-saved", Icon::CHECK, "saving due")
    } else {
        ("nav-saved", Icon::CHECK, "saving")
    };
    let saved = saving.is_saved().to_string();
    html! {
        <a {class} href={Route::Data.href()} aria-current={here.then_some("page")} data-saved={saved}>
            {icon.html()}{t!(id)}
        </a>
    }
}
