//! Start-up, and the frame around the screens: which are shown, the notice above and the links below.

mod calls;
mod keys;
mod nav;
mod notice;
mod overlay;

use crate::editors::blow::BlowForm;
use crate::platform::{dom, taps, wake};
use crate::state::view::{Paper, use_view};
use crate::state::{Route, live, notes, safety, saving, view};
use crate::{platform, screens, state};
use yew::prelude::*;
use yewdux::use_selector;

pub fn start() {
    platform::spawn(async {
        if !view::start().await {
            platform::give_up();
        }
        live::start();
        saving::start().await;
        notes::start();
        safety::start();
        platform::keys::watch(keys::handle);
        wake::start();
        taps::guard();
        dom::watch_printing(lay_out_what_is_shown);
        yew::Renderer::<Root>::with_root(dom::take_root()).render();
    });
}

/// For the browser's own Print, which no button of ours has prepared.
fn lay_out_what_is_shown() {
    let view = view::now();
    if view.paper.is_none() {
        view::lay_out(if matches!(view.route, Route::Rules(_)) { Paper::Tables } else { Paper::OpenSheet });
    }
}

#[component]
fn Root() -> Html {
    html! { <ContextProvider<yewdux::Context> context={state::context()}><Frame /></ContextProvider<yewdux::Context>> }
}

/// The id of the route's title, and its screen.
fn screen(route: &Route) -> (&'static str, Html) {
    match route {
        Route::Sheet(_) => ("nav-sheet", html! { <screens::sheet::Screen key="sheet" /> }),
        Route::Fight(_) if live::now().playing.is_some() => {
            ("nav-fight", html! { <screens::order::Screen key="order" /> })
        }
        Route::Fight(_) => ("nav-fight", html! { <screens::fight::Screen key="fight" /> }),
        Route::Hit { .. } => ("nav-hit", html! { <screens::hit::Screen key="hit" /> }),
        Route::Quick { .. } => ("nav-quick", html! { <screens::quick::Screen key="quick" /> }),
        &Route::Correct(step) => ("correct", html! { <screens::correction::Screen key={step} {step} /> }),
        Route::Fights => ("fights", html! { <screens::fights::Screen /> }),
        Route::Log => ("log", html! { <screens::log::Screen /> }),
        Route::Characters => ("characters", html! { <screens::characters::Screen /> }),
        Route::More => ("nav-more", html! { <screens::more::Screen /> }),
        Route::Rules(_) => ("rules", html! { <screens::rules::Screen /> }),
        Route::Catalogue => ("catalogue", html! { <screens::catalogue::Screen /> }),
        Route::Odds => ("odds", html! { <screens::odds::Screen /> }),
        Route::Table => ("nav-table", html! { <screens::table::Screen /> }),
        Route::Join(link) => {
            ("join-a-table", html! { <screens::join::Screen key={link.as_str()} link={link.clone()} /> })
        }
        Route::Campaigns => ("campaigns", html! { <screens::campaigns::Screen /> }),
        Route::Data => ("your-data", html! { <screens::data::Screen /> }),
        Route::Import | Route::Open(_) | Route::Restore(_) => ("import", html! { <screens::import::Screen /> }),
    }
}

/// They are keyed, so that turning a tablet keeps what was typed.
fn panes(route: &Route) -> Vec<Html> {
    let middle = if matches!(route, Route::Quick { .. }) { route } else { &Route::HIT };
    [&Route::Fight(None), middle, &Route::Sheet(None)].map(|route| screen(route).1).into()
}

#[component]
fn Frame() -> Html {
    let view = use_view();
    use_selector(|live: &live::Live| live.playing.is_some());
    use_memo(view.campaign.clone(), |_| BlowForm::forget());
    let (title, alone) = screen(&view.route);
    let screens = if view.has_panes() { panes(&view.route) } else { vec![alone] };
    use_effect_with(t!("page-title", screen = t!(title)), |title| dom::set_title(title));
    // A new key draws every word anew, and leaves no form open from another campaign.
    let frame = html! {
        <div class="frame" key={format!("{} {}", view.language.tag, view.campaign)}>
            <notice::Notice />
            <calls::Calls />
            <main>{for screens}</main>
            <nav::Nav />
            <overlay::Overlay />
            if let Some(paper) = view.paper {
                <screens::print::Screen {paper} />
            }
        </div>
    };
    html! { <>{for [frame]}</> }
}
