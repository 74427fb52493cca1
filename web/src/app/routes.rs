//! Each route's screen, and the part of the site that holds it.

use crate::platform::parts::{Deferred, deferred};
use crate::screens;
use crate::state::view::Paper;
use crate::state::{Route, live};
use crate::ui::drawn_later;
use yew::prelude::*;

type Screens = Deferred<fn(Route) -> Html>;

const PLAY: Screens = deferred!(play, in_play, fn(Route) -> Html);
const MORE: Screens = deferred!(more, under_more, fn(Route) -> Html);
const LIVE: Screens = deferred!(live, at_a_table, fn(Route) -> Html);
const ODDS: Screens = deferred!(odds, |_| html! { <screens::odds::Screen /> }, fn(Route) -> Html);
const FORECAST: Screens = deferred!(forecast, |_| html! { <screens::forecast::Screen /> }, fn(Route) -> Html);
const MAP: Screens = deferred!(map, |_| html! { <screens::map::Screen /> }, fn(Route) -> Html);
/// With the screens that ask for a print, so that none can ask before it is here.
const PAPER: Deferred<fn(Paper) -> Html> =
    deferred!(more, |paper| html! { <screens::print::Screen {paper} /> }, fn(Paper) -> Html);

/// The id of the route's title, and its part. `None` is the first.
fn place(route: &Route) -> (&'static str, Option<Screens>) {
    match route {
        Route::Sheet(_) => ("nav-sheet", None),
        Route::Hit { .. } => ("nav-hit", None),
        Route::Quick { .. } => ("nav-quick", None),
        Route::Fight(_) => ("nav-fight", Some(PLAY)),
        Route::Correct(_) => ("correct", Some(PLAY)),
        Route::Fights => ("fights", Some(PLAY)),
        Route::Forecast => ("forecast", Some(FORECAST)),
        Route::Group => ("nav-fight", Some(PLAY)),
        Route::Log => ("log", Some(PLAY)),
        Route::Characters => ("characters", Some(PLAY)),
        Route::Dice => ("nav-dice", Some(PLAY)),
        Route::More => ("nav-more", Some(MORE)),
        Route::Rules(_) => ("rules", Some(MORE)),
        Route::Catalogue => ("catalogue", Some(MORE)),
        Route::Data => ("your-data", Some(MORE)),
        Route::Import | Route::Open(_) | Route::Restore(_) => ("import", Some(MORE)),
        Route::Table => ("nav-table", Some(LIVE)),
        Route::Join(_) => ("join-a-table", Some(LIVE)),
        Route::Campaigns => ("campaigns", Some(LIVE)),
        Route::Map => ("name-map", Some(MAP)),
        Route::Odds => ("odds", Some(ODDS)),
    }
}

fn at_first(route: &Route) -> Html {
    match route {
        Route::Hit { .. } => html! { <screens::hit::Screen /> },
        Route::Quick { .. } => html! { <screens::quick::Screen /> },
        _ => html! { <screens::sheet::Screen /> },
    }
}

fn in_play(route: Route) -> Html {
    match route {
        Route::Correct(step) => html! { <screens::correction::Screen {step} /> },
        Route::Fights => html! { <screens::fights::Screen /> },
        Route::Log => html! { <screens::log::Screen /> },
        Route::Characters => html! { <screens::characters::Screen /> },
        Route::Dice => html! { <screens::dice::Screen /> },
        _ if live::now().playing.is_some() => html! { <screens::order::Screen /> },
        Route::Group => html! { <screens::group::Screen /> },
        _ => html! { <screens::fight::Screen /> },
    }
}

fn under_more(route: Route) -> Html {
    match route {
        Route::More => html! { <screens::more::Screen /> },
        Route::Rules(_) => html! { <screens::rules::Screen /> },
        Route::Catalogue => html! { <screens::catalogue::Screen /> },
        Route::Data => html! { <screens::data::Screen /> },
        _ => html! { <screens::import::Screen /> },
    }
}

fn at_a_table(route: Route) -> Html {
    match route {
        Route::Join(link) => html! { <screens::join::Screen {link} /> },
        Route::Campaigns => html! { <screens::campaigns::Screen /> },
        _ => html! { <screens::table::Screen /> },
    }
}

pub fn title(route: &Route) -> String {
    t!(place(route).0)
}

/// It is keyed, so that turning a tablet or opening a sheet keeps what was typed.
pub fn screen(route: &Route) -> Html {
    let (title, part) = place(route);
    let key = if matches!(route, Route::Correct(_) | Route::Join(_)) { route.href() } else { title.to_owned() };
    html! { <key={key}>{part.map_or_else(|| at_first(route), |part| drawn_later(part, route.clone()))}</> }
}

pub fn paper(paper: Paper) -> Html {
    html! { <div class="paper">{drawn_later(PAPER, paper)}</div> }
}

/// A failure is left for the screen to tell.
pub async fn fetch(route: &Route) {
    if let (_, Some(part)) = place(route) {
        let _ = part.get().await;
    }
}

/// The likeliest first. A page that has them all plays on when its host, or its build, is gone.
pub async fn fetch_the_rest() {
    for part in [PLAY, FORECAST, MORE, LIVE, MAP, ODDS] {
        let _ = part.get().await;
    }
    let _ = PAPER.get().await;
}
