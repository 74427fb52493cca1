//! Each route's screen, and the part of the site that holds it.

use crate::editors::blow;
use crate::platform::parts::{Deferred, deferred};
use crate::screens;
use crate::state::view::Paper;
use crate::state::{Route, live};
use crate::ui::drawn_later;
use yew::prelude::*;

type Screens = Deferred<fn(Route) -> Html>;

/// `screens!(part, how it draws a route)`
macro_rules! screens {
    ($part:ident, $draw:expr) => {
        deferred!($part, |route| with_the_sheet($draw, route), fn(Route) -> Html)
    };
}

/// Code that every part leads to is one file. The sheet would otherwise be cut in thirty by what it shares with each
/// other part, and a return visit waits for all of it.
fn with_the_sheet(draw: fn(Route) -> Html, route: Route) -> Html {
    std::hint::black_box((sheet as fn(_) -> _, beside_the_blow as fn(_) -> _, blow::IN_PLAY_ITSELF));
    draw(route)
}

fn sheet(_: Route) -> Html {
    html! { <screens::sheet::Screen /> }
}

fn beside_the_blow((): ()) -> Html {
    html! { <screens::chronicle::Screen /> }
}

/// With the reader of saves, since a newcomer needs neither before the first hit.
const SHEET: Screens = screens!(saved, sheet);
const CHRONICLE: Deferred<fn(()) -> Html> = deferred!(saved, beside_the_blow, fn(()) -> Html);
const PLAY: Screens = screens!(play, in_play);
const MORE: Screens = screens!(more, under_more);
const LIVE: Screens = screens!(live, at_a_table);
const ODDS: Screens = screens!(odds, |_| html! { <screens::odds::Screen /> });
const FORECAST: Screens = screens!(forecast, |_| html! { <screens::forecast::Screen /> });
const MAP: Screens = screens!(map, |_| html! { <screens::map::Screen /> });
/// With the screens that ask for a print, so that none can ask before it is here.
const PAPER: Deferred<fn(Paper) -> Html> =
    deferred!(more, |paper| html! { <screens::print::Screen {paper} /> }, fn(Paper) -> Html);

/// The id of the route's title, and its part. `None` is the first.
fn place(route: &Route) -> (&'static str, Option<Screens>) {
    match route {
        Route::Welcome => ("welcome", None),
        Route::Sheet(_) => ("nav-sheet", Some(SHEET)),
        Route::Hit { .. } => ("attack", None),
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
        _ => html! { <screens::welcome::Screen /> },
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

pub fn chronicle() -> Html {
    html! { <key="chronicle">{drawn_later(CHRONICLE, ())}</> }
}

pub fn paper(paper: Paper) -> Html {
    html! { <div class="paper">{drawn_later(PAPER, paper)}</div> }
}

/// A failure is left for the screen to tell.
pub async fn fetch(route: Option<&Route>) {
    match route.map(place) {
        Some((_, Some(part))) => _ = part.get().await,
        Some((_, None)) => {}
        None => _ = CHRONICLE.get().await,
    }
}

/// The likeliest first. A page that has them all plays on when its host, or its build, is gone.
pub async fn fetch_the_rest() {
    for part in [SHEET, PLAY, FORECAST, MORE, LIVE, MAP, ODDS] {
        let _ = part.get().await;
    }
    let _ = CHRONICLE.get().await;
    let _ = PAPER.get().await;
}
