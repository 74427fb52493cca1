//! The forecast of a fight, as its own screen, the fight's and the Odds screen show it.

mod job;
mod report;
mod rounds;
pub mod tactics;
pub mod threats;

pub use job::{Depth, Shown, use_forecast, with_forecast};
pub use report::Report;

use crate::i18n::{self, Worded};
use crate::platform::surface;
use crate::state::{OpenFight, Route, live};
use crate::ui::{Icon, later};
use gambeson_rules::forecast::{Danger, NoForecast, Outlook};
use gambeson_rules::{Side, Stage};
use yew::prelude::*;

/// The styles come with this part of the site.
pub fn adopt_styles() {
    thread_local!(static STYLED: () = surface::adopt_styles(include_str!("../../../styles/forecast.css")));
    STYLED.with(|()| ());
}

/// Only a game master has one, for a fight that has two sides and is not over.
pub fn is_for(open: &OpenFight) -> bool {
    let has = |side| open.fight.combatants.iter().any(|one| one.side == side);
    live::now().playing.is_none() && open.fight.stage != Stage::Over && has(Side::Party) && has(Side::Foes)
}

/// One line, which leads to the rest.
pub fn line(open: &OpenFight) -> Html {
    html! {
        if is_for(open) {
            <div class="forecast-line">{later! { forecast, <Headline ..open.clone() /> }}</div>
        }
    }
}

fn danger_tag(outlook: &Outlook) -> Option<Html> {
    let class = match outlook.danger() {
        Danger::Easy => "tag done",
        Danger::Costly | Danger::Hard => "tag care",
        Danger::Deadly | Danger::Hopeless => "tag harm",
    };
    (outlook.stalemate.is_none() && outlook.undecided() < 0.5)
        .then(|| html! { <span {class}>{outlook.danger().worded()}</span> })
}

#[component]
fn Headline(open: &OpenFight) -> Html {
    let shown = use_forecast(open, Depth::Headline);
    let said = match &shown.outlook {
        Some(Ok(outlook)) => {
            html! { <><b>{i18n::forecast::headline(outlook)}</b>{danger_tag(outlook).filter(|_| shown.has_headline)}</> }
        }
        Some(Err(NoForecast::Nobody(_))) | None => html! { <b>{t!("forecast")}</b> },
        Some(Err(why)) => html! { <small>{why.worded()}</small> },
    };
    html! { <a href={Route::Forecast.href()} aria-busy={(!shown.has_headline).to_string()}>{Icon::ODDS.html()}{said}</a> }
}
