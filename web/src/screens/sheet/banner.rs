//! Quiet lines above the sheet: that it is the sample, to install on iOS, or to back up.

use crate::editors::{backup, characters, share};
use crate::state::safety::{Advice, use_safety};
use crate::state::store::use_table;
use crate::state::{Route, safety};
use crate::ui::{Button, Icon};
use yew::prelude::*;

fn banner(text: String, action: Button, advice: Advice) -> Html {
    let later = Button::new(t!("not-now"), move || safety::put_off(advice));
    html! {
        <div class="sample quiet">
            <p>{text}</p>
            {action.html()}
            {later.only_icon(Icon::CLOSE).class("plain").html()}
        </div>
    }
}

pub fn of_the_sample() -> Html {
    html! {
        <div class="sample">
            <p>{t!("sample-character")}</p>
            {Button::new(t!("start-own"), characters::start_new).html()}
            {share::import_button().class("stacked").html()}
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
    let safety = use_safety();
    let table = use_table();
    if !sample && safety.backup_is_due(&table) {
        let text = t!(if safety.at_risk { "reminder-at-risk" } else { "reminder" });
        banner(text, backup::button(), Advice::BackUp)
    } else if safety.install_is_due() {
        banner(t!("ios-banner"), Button::new(t!("how"), || Route::Data.go()), Advice::Install)
    } else {
        Html::default()
    }
}
