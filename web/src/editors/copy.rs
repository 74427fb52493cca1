//! Copying text, or showing it where the browser will not.

use crate::platform;
use crate::state::{dialog, toast};
use crate::ui::Dialog;
use yew::prelude::*;

pub fn copy(text: String) {
    platform::spawn(async move {
        if platform::copy(&text).await {
            return toast::show(t!("copied"));
        }
        dialog::open(
            Dialog::new(t!("copy"), html! { <><small>{t!("copy-failed")}</small><p class="copyable">{text}</p></> })
                .html(),
        );
    });
}
