//! Draws what a later part of the site holds. Until that is here it says so, and if it fails, offers to try again.

use super::{Button, Dialog, DialogHost};
use crate::platform;
use crate::platform::parts::{Deferred, Fetching};
use yew::prelude::*;

/// A wait that is shorter than this goes unmentioned.
const PATIENCE_MILLISECONDS: u32 = 300;

/// As `html!` around one component, whose code is in the part that is named: `later! { play, <Heal ..sheet /> }`.
macro_rules! later {
    ($part:ident, <$module:ident::$component:ident $($rest:tt)*) => {
        $crate::ui::later!($part, $module::$component, yew::html_nested! { <$module::$component $($rest)* })
    };
    ($part:ident, <$component:ident $($rest:tt)*) => {
        $crate::ui::later!($part, $component, yew::html_nested! { <$component $($rest)* })
    };
    ($part:ident, $component:ty, $child:expr) => {
        $crate::ui::drawn_later(
            $crate::platform::parts::deferred!($part, yew::Html::from, fn(yew::virtual_dom::VChild<$component>) -> yew::Html),
            $child,
        )
    };
}

pub(crate) use later;

/// What `draw` makes of `input`.
pub fn drawn_later<T: Clone + 'static>(draw: Deferred<fn(T) -> Html>, input: T) -> Html {
    awaited(draw.fetch, Callback::from(move |()| draw.now().map(|draw| draw(input.clone()))))
}

fn awaited(fetch: fn() -> Fetching, draw: Callback<(), Option<Html>>) -> Html {
    html! { <Awaited fetch={Callback::from(move |()| fetch())} {draw} /> }
}

#[derive(Properties, PartialEq)]
struct Props {
    fetch: Callback<(), Fetching>,
    draw: Callback<(), Option<Html>>,
}

#[derive(Default)]
struct Wait {
    is_under_way: bool,
    is_long: bool,
    has_failed: bool,
}

#[component]
fn Awaited(Props { fetch, draw }: &Props) -> Html {
    let wait = use_mut_ref(Wait::default);
    let redraw = use_force_update();
    let is_dialog = use_context::<DialogHost>().is_some();
    if let Some(drawn) = draw.emit(()) {
        wait.take();
        return drawn;
    }
    let note = {
        let wait = wait.clone();
        move |change: &dyn Fn(&mut Wait)| {
            change(&mut wait.borrow_mut());
            redraw.force_update();
        }
    };
    let Wait { is_under_way, is_long, has_failed } = *wait.borrow();
    if !is_under_way && !has_failed {
        wait.borrow_mut().is_under_way = true;
        let (fetching, ended, tired) = (fetch.emit(()), note.clone(), note.clone());
        platform::spawn(async move {
            let has_failed = fetching.await.is_err();
            ended(&|wait| *wait = Wait { has_failed, ..Wait::default() });
        });
        platform::later(PATIENCE_MILLISECONDS, move || tired(&|wait| wait.is_long = wait.is_under_way));
    }
    let again = Button::new(t!("try-again"), move || note(&|wait| wait.has_failed = false)).primary();
    let again = has_failed.then_some(again);
    let said = match (has_failed, is_long) {
        (true, _) => html! { <p class="empty" role="alert">{t!("part-unfetched")}</p> },
        (_, true) => html! { <p class="empty" role="status">{t!("part-fetching")}</p> },
        _ => Html::default(),
    };
    match is_dialog {
        true if has_failed => Dialog::new(t!("part-missing"), said).also_if(again).html(),
        true => html! { <div class="fetching over">{said}</div> },
        false => {
            html! { <div class={if has_failed { "unfetched" } else { "fetching" }}>{said}{again.map(Button::html)}</div> }
        }
    }
}
