//! Start-up, and the frame around the screens: which are shown, the notice above and the links below.

mod calls;
mod keys;
mod nav;
mod notice;
mod overlay;
mod routes;

use crate::editors::blow::{self, BlowForm};
use crate::i18n;
use crate::platform::database::{READ_TABLE, Trouble};
use crate::platform::offline::{self, Offline, Readiness};
use crate::platform::{dom, taps, wake};
use crate::state::store::use_world;
use crate::state::view::{Paper, View, use_view};
use crate::state::{Pane, Route, live, notes, safety, saving, store, view};
use crate::{platform, ui};
use gambeson_rules::play::World;
use yew::prelude::*;

pub fn start() {
    platform::parts::WORDS.set(i18n::fetch_later_words);
    platform::spawn(async {
        // A browser that keeps the app has been here before, and most likely has a save.
        if Offline::now().readiness == Readiness::Ready {
            platform::spawn(async { _ = READ_TABLE.get().await });
        }
        if !view::start().await {
            platform::give_up();
        }
        saving::start().await;
        // The sample in its place would look like a character lost.
        if saving::now().trouble == Some(Trouble::Unfetched) {
            platform::give_up();
        }
        if view::now().route == Route::Welcome && !view::is_newcomer() {
            Route::Sheet(None).replace();
        }
        for route in shown(&view::now(), &store::world()) {
            routes::fetch(route.as_ref()).await;
        }
        if READ_TABLE.now().is_some() {
            _ = blow::IN_PLAY.get().await;
        }
        notes::start().await;
        safety::start();
        platform::keys::watch(keys::handle);
        taps::guard();
        dom::watch_printing(lay_out_what_is_shown);
        yew::Renderer::<Frame>::with_root(dom::take_root()).render();

        platform::next_frame().await;
        wake::start();
        offline::keep();
        _ = blow::IN_PLAY.get().await;
        routes::fetch_the_rest().await;
        let _ = READ_TABLE.get().await;
        let _ = keys::IN_A_FIGHT.get().await;
    });
}

/// For the browser's own Print, which no button of ours has prepared.
fn lay_out_what_is_shown() {
    let view = view::now();
    if view.paper.is_none() {
        view::lay_out(if matches!(view.route, Route::Rules(_)) { Paper::Tables } else { Paper::OpenSheet });
    }
}

/// Those on show, from left to right. `None` is the log beside a blow, which has no address.
fn shown(view: &View, world: &World) -> Vec<Option<Route>> {
    let route = |pane| match pane {
        Pane::Fight => Some(Route::Fight(None)),
        Pane::Sheet => Some(Route::Sheet(None)),
        Pane::Blow if matches!(view.route, Route::Quick { .. }) => Some(view.route.clone()),
        Pane::Blow => Some(Route::HIT),
        Pane::Log => None,
    };
    if view.has_panes() { view.panes(world).into_iter().map(route).collect() } else { vec![Some(view.route.clone())] }
}

/// In place of the sample, which would look like a character lost. The notice above offers the download.
fn unread_save() -> Html {
    html! {
        <section class="screen">
            <header><h1>{t!("your-data")}</h1></header>
            <div class="content">
                <p class="card">{t!("save-unread")}</p>
                {ui::Button::new(t!("campaigns"), || Route::Campaigns.go()).html()}
            </div>
        </section>
    }
}

#[component]
fn Screens() -> Html {
    let view = use_view();
    let world = use_world();
    // A seat has another screen for the fight.
    live::use_live();
    let is_unread = saving::use_is_unread();
    if is_unread && !matches!(view.route, Route::More | Route::Campaigns) {
        return html! { <main>{unread_save()}</main> };
    }

    let screens =
        shown(&view, &world).into_iter().map(|route| route.as_ref().map_or_else(routes::chronicle, routes::screen));
    html! { <main class={view.has_panes().then_some("panes")}>{for screens}</main> }
}

#[component]
fn Frame() -> Html {
    let view = use_view();
    let last_campaign = use_mut_ref(|| view.campaign.clone()).replace(view.campaign.clone());
    if last_campaign != view.campaign {
        BlowForm::forget();
    }

    use_effect_with(t!("page-title", screen = routes::title(&view.route)), |title| dom::set_title(title));
    let is_at_keypad = view.route.has_keypad() && !view.has_panes();
    // A new key draws every word anew, and leaves no form open from another campaign.
    let frame = html! {
        <div class={classes!("frame", is_at_keypad.then_some("at-keypad"))} key={format!("{} {}", view.language.tag, view.campaign)}>
            {ui::figure::materials()}
            <div class="stand">
                <notice::Notice />
                <calls::Calls />
                <Screens />
            </div>
            <nav::Nav />
            <overlay::Overlay />
            {view.paper.map(routes::paper)}
        </div>
    };
    html! { <>{for [frame]}</> }
}
