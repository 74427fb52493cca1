//! Quiet advice above the sheet: to install on iOS, or to back up.

use super::{DAY, Safety, backup_button, note, noted};
use crate::platform::{self, offline};
use crate::route::Route;
use crate::shared::use_shared;
use crate::store::use_store_beside;
use crate::ui::{Button, Icon};
use yew::prelude::*;

fn banner(text: String, action: Button, snooze: &'static str, days: u64) -> Html {
    let later = Button::new(t!("not-now"), move || note(snooze, platform::now() + days * DAY));
    html! {
        <div class="sample quiet">
            <p>{text}</p>
            {action.html()}
            {later.only_icon(Icon::CLOSE).class("plain").html()}
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The sample's sheet, where nothing is worth a backup yet.
    pub sample: bool,
}

#[component]
pub fn Banner(Props { sample }: &Props) -> Html {
    let (safety, store) = (use_shared::<Safety>(), use_store_beside());
    if !sample && safety.backup_is_due(&store) {
        let text = t!(if safety.at_risk { "reminder-at-risk" } else { "reminder" });
        banner(text, backup_button(), "remind-after", 3)
    } else if offline::is_ios_tab() && platform::now() > noted("install-after") {
        banner(t!("ios-banner"), Button::new(t!("how"), || Route::Data.go()), "install-after", 5)
    } else {
        Html::default()
    }
}
