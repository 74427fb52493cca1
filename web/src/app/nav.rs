//! Links to the main screens.

use crate::editors::table;
use crate::state::Route;
use crate::state::live::use_live;
use crate::state::notes::use_notes;
use crate::state::safety::use_safety;
use crate::state::saving::use_saving;
use crate::state::store::use_table;
use crate::state::view::use_view;
use crate::ui::Icon;
use yew::prelude::*;

#[component]
pub fn Nav() -> Html {
    let mark = table::mark(&use_live());
    let here = match use_view().route {
        Route::Sheet(_) | Route::Characters => Route::Sheet(None),
        Route::Quick { .. } => Route::Quick { attacker: None },
        Route::Hit { .. } => Route::HIT,
        Route::Fight(_) | Route::Fights | Route::Log | Route::Correct(_) => Route::Fight(None),
        Route::Data | Route::Import | Route::Open(_) | Route::Restore(_) => Route::Data,
        Route::Table | Route::Join(_) if mark.is_some() => Route::Table,
        Route::Table | Route::Join(_) | Route::Campaigns => Route::More,
        Route::More | Route::Rules(_) | Route::Catalogue | Route::Odds => Route::More,
    };
    let links = [
        ("nav-sheet", Icon::SHEET, Route::Sheet(None)),
        ("nav-hit", Icon::SWORD, Route::HIT),
        ("nav-fight", Icon::FIGHT, Route::Fight(None)),
        ("nav-quick", Icon::QUICK, Route::Quick { attacker: None }),
        ("nav-more", Icon::MORE, Route::More),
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
    html! { <nav>{for links.map(link)}{mark}<SavedMark here={here == Route::Data} /></nav> }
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
    let under_way = saving.has_unsaved() || notes.are_being_typed();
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
