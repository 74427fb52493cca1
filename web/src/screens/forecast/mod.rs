//! How the open fight will go. It changes nothing, unless a tip is taken.

mod watch;

use crate::editors::forecast::{self, Report, tactics, with_forecast};
use crate::editors::history::History;
use crate::i18n::{self, Worded};
use crate::state::live::use_live;
use crate::state::store::use_world;
use crate::state::view::use_view;
use crate::state::{Route, dialog, toast};
use crate::ui::{Button, Icon, use_draft};
use gambeson_rules::forecast::Run;
use gambeson_rules::play::Refusal;
use std::rc::Rc;
use yew::prelude::*;

/// The typical run first, and then each in turn.
fn replay(last: Option<u32>) -> Option<(u32, Rc<Run>)> {
    let replayed = with_forecast(|forecast| {
        let number = last.map_or(forecast.typical_run(), |last| last + 1);
        forecast.replay(number).map(|run| (number, Rc::new(run)))
    });
    replayed?.inspect_err(|refusal| toast::show(i18n::refusal(refusal))).ok()
}

#[component]
pub fn Screen() -> Html {
    forecast::adopt_styles();
    let (world, view, live) = (use_world(), use_view(), use_live());
    let watched = use_draft(|| None::<(u32, Rc<Run>)>);
    let open = view.fight(&world).filter(|_| live.playing.is_none());
    let watch = watched.tap(|watched| *watched = replay(watched.as_ref().map(|(number, _)| *number)));
    let back = Button::new(t!("nav-fight"), || Route::Fight(None).go()).icon(Icon::FIGHT).class("stacked");
    let (content, buttons) = match (&open, watched.get()) {
        (None, _) => {
            let why = if live.playing.is_some() { i18n::refusal(&Refusal::GameMasterOnly) } else { t!("no-fight") };
            (html! { <p class="empty">{why}</p> }, vec![back])
        }
        (Some(_), Some((_, run))) => {
            let close =
                Button::new(t!("forecast"), watched.tap(|watched| *watched = None)).icon(Icon::ODDS).class("wide");
            (watch::story(&run), vec![close, Button::new(t!("watch-another"), watch).class("wide").once()])
        }
        (Some(open), None) => {
            let edit = Button::new(t!("tactics"), dialog::opener(html! { <tactics::Editor ..open.clone() /> }));
            let buttons = [Button::new(t!("watch-one"), watch).once(), edit]
                .map(|button| button.class("wide").enabled(forecast::is_for(open)));
            (html! { <Report ..open.clone() /> }, [back].into_iter().chain(buttons).collect())
        }
    };
    // Keyed, so that each view starts at its top.
    let content = html! { <div class="content" tabindex="0" key={watched.get().map_or(0, |(number, _)| number + 1)}>{content}</div> };
    html! {
        <section class="screen broad">
            <header>
                <h1><span>{t!("forecast")}<small>{open.map(|open| open.fight.name.worded())}</small></span></h1>
                <History />
            </header>
            <>{for [content]}</>
            <footer>{for buttons.into_iter().map(Button::html)}</footer>
        </section>
    }
}
