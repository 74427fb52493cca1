//! The frame around the screens: which are shown, the notice above and the links below.

mod history;
mod keys;
mod nav;
mod notice;

use crate::platform::{self, address, dom, taps, wake};
use crate::route::Route;
use crate::shared::{Shared, use_shared};
use crate::ui::{dialog, toast::Toast};
use crate::words::Speech;
use crate::{
    catalogue, characters::Characters, fight, hit, log, more::More, odds, print, rules, safety, sheet, transfer,
};
pub use history::History;
use yew::prelude::*;

#[derive(Clone, Default)]
struct Wide(bool);

impl Shared for Wide {}

/// The app's first frame is on the screen. Until then, what lies below the fold is not drawn.
#[derive(Clone, Default)]
pub struct Painted(pub bool);

impl Shared for Painted {}

pub fn is_wide() -> bool {
    Wide::get().0
}

/// For a screen that may stand beside the hit.
#[derive(Properties, PartialEq)]
pub struct Pane {
    /// Beside the hit, it leaves Undo and Redo to that screen.
    pub alone: bool,
}

pub fn start() {
    platform::keys::watch(keys::handle);
    wake::start();
    safety::start();
    print::start();
    taps::guard();
    sheet::recover_notes();
    address::watch(follow_address, || dialog::Open::get().is_open());
    dom::watch_width(follow_width);
    follow_address();
    follow_width();
    yew::Renderer::<App>::with_root(dom::take_root()).render();
    platform::after_paint(|| Painted(true).set());
}

fn follow_address() {
    let route = Route::read(&address::hash());
    dialog::close();
    sheet::follow(&route);
    fight::follow(&route);
    hit::follow(&route);
    odds::follow(&route);
    transfer::follow(&route);
    print::Paper::Nothing.set();
    route.set();
}

fn follow_width() {
    if is_wide() != dom::is_wide() {
        Wide(dom::is_wide()).set();
    }
}

#[component]
fn App() -> Html {
    let (route, wide, speech) = (use_shared::<Route>(), use_shared::<Wide>().0, use_shared::<Speech>());
    let in_dialog = use_shared::<dialog::Open>().is_open();
    let (title, screens) = match *route {
        Route::Sheet(_) => ("nav-sheet", html! { <sheet::Screen alone=true /> }),
        Route::Fight(_) => ("nav-fight", html! { <fight::Screen alone=true /> }),
        Route::Fights => ("fights", html! { <fight::Fights /> }),
        Route::Log => ("log", html! { <log::Log /> }),
        Route::Hit { .. } => ("nav-hit", html! { <hit::Screen /> }),
        Route::Characters => ("characters", html! { <Characters /> }),
        Route::More => ("nav-more", html! { <More /> }),
        Route::Rules(_) => ("rules", html! { <rules::Screen /> }),
        Route::Catalogue => ("catalogue", html! { <catalogue::Screen /> }),
        Route::Odds => ("odds", html! { <odds::Screen /> }),
        Route::Data => ("your-data", html! { <safety::Screen /> }),
        Route::Import | Route::Open(_) => ("import", html! { <transfer::Screen /> }),
    };
    let panes = wide && route.has_panes();
    let screens = if panes {
        html! { <><fight::Screen alone=false /><hit::Screen /><sheet::Screen alone=false /></> }
    } else {
        screens
    };
    use_effect_with(t!("page-title", screen = t!(title)), |title| dom::set_title(title));
    // A new key draws every word anew.
    let frame = html! {
        <div class="frame" key={speech.0.tag}>
            <notice::Notice />
            <main>{screens}</main>
            <nav::Nav />
            <dialog::Host />
            <print::Page />
            if !in_dialog {
                <Toast />
            }
        </div>
    };
    [frame].into_iter().collect()
}
