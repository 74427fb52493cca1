//! The list of restore points.

use crate::platform;
use crate::platform::database::Database;
use crate::platform::{files, intl};
use crate::state::{Route, toast};
use crate::ui::{Button, Icon, use_draft};
use gambeson_formats::save::{Reason, RestorePoint};
use yew::prelude::*;

fn download(point: RestorePoint) {
    platform::spawn(async move {
        match async { Database::open().await?.point(point).await }.await {
            Ok(text) => files::save("Gambeson", &text, "json"),
            Err(_) => toast::show(t!("point-failed")),
        }
    });
}

fn row(&point: &RestorePoint) -> Html {
    let reason = t!(match point.reason {
        Reason::Import => "point-import",
        Reason::Migration => "point-migration",
        Reason::SetAside => "point-set-aside",
        Reason::Hourly | Reason::Daily => "point-automatic",
    });
    let when = intl::clock(point.time, true);
    let download = Button::new(t!("labelled", label = t!("download"), what = reason), move || download(point));
    html! {
        <li class="line">
            {Button::new(reason, move || Route::Restore(point).go()).row(when).html()}
            {download.only_icon(Icon::DOWNLOAD).once().html()}
        </li>
    }
}

#[component]
pub fn Points() -> Html {
    let points = use_draft(Vec::new);
    let found = points.clone();
    use_effect_with((), move |()| {
        platform::spawn(async move {
            let list = async { Database::open().await?.points().await }.await;
            found.change(|points| *points = list.unwrap_or_default());
        })
    });
    html! {
        <section class="card stack">
            <h2>{t!("restore-points")}</h2>
            <small>{t!("points-hint")}</small>
            <ul class="stack">{for points.get().iter().rev().map(row)}</ul>
        </section>
    }
}
