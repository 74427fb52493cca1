//! A passing remark. It takes no taps, so it never stands in the way.

use crate::platform;
use crate::shared::{Shared, use_shared};
use yew::prelude::*;

#[derive(Clone, Default)]
struct Remark {
    text: Option<String>,
    serial: u32,
}

impl Shared for Remark {}

pub fn show(text: String) {
    let serial = Remark::get().serial + 1;
    let reading_time = 1_800 + 30 * text.chars().count() as u32;
    Remark { text: Some(text), serial }.set();
    platform::later(reading_time, move || {
        if Remark::get().serial == serial {
            clear();
        }
    });
}

pub fn clear() {
    Remark::change(|remark| remark.text = None);
}

#[component]
pub fn Toast() -> Html {
    let remark = use_shared::<Remark>();
    html! {
        <div class="toast" role="status">
            {for remark.text.iter().map(|text| html! { <p key={remark.serial.to_string()}>{text}</p> })}
        </div>
    }
}
