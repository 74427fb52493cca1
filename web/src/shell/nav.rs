//! Links to the main screens.

use crate::hit::Plan;
use crate::route::{Route, Victim};
use crate::shared::use_shared;
use crate::store::{Store, use_saving};
use crate::ui::Icon;
use crate::{safety::Safety, sheet::Typing};
use yew::prelude::*;

#[component]
pub fn Nav() -> Html {
    let (route, plan) = (use_shared::<Route>(), use_shared::<Plan>());
    let here = match *route {
        Route::Sheet(_) | Route::Characters => "nav-sheet",
        Route::Hit { victim: Some(Victim::Scratch), .. } => "nav-quick",
        Route::Hit { .. } => "nav-hit",
        Route::Fight(_) | Route::Fights | Route::Log => "nav-fight",
        Route::Data | Route::Import | Route::Open(_) => "your-data",
        _ => "nav-more",
    };
    let hit = match &plan.victim {
        Victim::Scratch => Route::Hit { attacker: None, victim: None },
        Victim::Character(id) if *id == Default::default() => {
            Route::Hit { attacker: plan.attacker.clone(), victim: None }
        }
        victim => Route::hit(plan.attacker.clone(), victim.clone()),
    };
    let links = [
        ("nav-sheet", Icon::SHEET, Route::Sheet(None)),
        ("nav-hit", Icon::SWORD, hit),
        ("nav-fight", Icon::FIGHT, Route::Fight(None)),
        ("nav-quick", Icon::QUICK, Route::hit(None, Victim::Scratch)),
        ("nav-more", Icon::MORE, Route::More),
    ];
    let link = |(id, icon, route): (&str, Icon, Route)| {
        html! {
            <a href={route.href()} aria-current={(id == here).then_some("page")}>{icon.html()}{t!(id)}</a>
        }
    };
    html! { <nav>{for links.map(link)}<Saving here={here == "your-data"} /></nav> }
}

#[derive(Properties, PartialEq)]
struct Props {
    here: bool,
}

/// Says whether everything is saved, and leads to the backups.
#[component]
fn Saving(Props { here }: &Props) -> Html {
    // Never a frame late: it would call a change saved that is not.
    use_shared::<Store>();
    let (store, safety, typing) = (use_saving(), use_shared::<Safety>(), use_shared::<Typing>().0);
    let (id, icon, class) = match store.trouble {
        Some(_) => ("nav-not-saved", Icon::WARNING, "saving unsaved"),
        None if store.has_unsaved() || typing => ("nav-saving", Icon::DOTS, "saving"),
        None if safety.backup_is_due(&store) => ("nav-saved", Icon::CHECK, "saving due"),
        None => ("nav-saved", Icon::CHECK, "saving"),
    };
    let saved = store.is_saved().to_string();
    html! {
        <a {class} href={Route::Data.href()} aria-current={here.then_some("page")} data-saved={saved}>
            {icon.html()}{t!(id)}
        </a>
    }
}
