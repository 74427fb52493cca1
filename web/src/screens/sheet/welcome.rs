//! What the sample's sheet says to a newcomer. It blocks nothing.

use crate::editors::games;
use crate::editors::{blow, characters, share};
use crate::platform::preference;
use crate::state::{Route, Sheet, live, preferences};
use crate::ui::{Button, Icon};
use yew::prelude::*;

const PUT_AWAY: &str = "welcomed";

#[component]
pub fn Welcome(sheet: &Sheet) -> Html {
    preferences::use_changes();
    let start = Button::new(t!("start-own"), characters::start_new);
    if preference::read(PUT_AWAY).is_some() || live::now().playing.is_some() {
        return html! {
            <div class="sample">
                <p>{t!("sample-character")}</p>
                {start.html()}
                {share::import_button().class("stacked").html()}
            </div>
        };
    }
    let put_away = || preferences::set(PUT_AWAY, "yes");
    let who = sheet.who.clone();
    let link = |id, icon: Icon, route: Route| html! { <a class="button stacked" href={route.href()}>{icon.html()}{t!(id)}</a> };
    html! {
        <section class="card welcome" aria-label={t!("welcome")}>
            <div class="line">
                <p>{t!("welcome-line")}{" "}<small>{t!("welcome-sample")}</small></p>
                {share::import_button().face(Html::default()).class("square plain").html()}
                {Button::new(t!("not-now"), put_away).only_icon(Icon::CLOSE).class("plain").html()}
            </div>
                        {games::button().picker().class("small").html()}
            <div class="options">
                {Button::new(t!("try-a-hit"), move || blow::begin_example(&who)).icon(Icon::SWORD).class("stacked").html()}
                {start.icon(Icon::SHEET).class("stacked").html()}
                {link("run-a-fight", Icon::FIGHT, Route::Fight(None))}
                {link("join-a-table", Icon::TABLE, Route::Table)}
            </div>
        </section>
    }
}
