//! A passing remark. It takes no taps, so it never stands in the way.

use yew::prelude::*;

/// A new `number` has the text announced again.
pub fn toast(text: Option<&str>, number: u32) -> Html {
    html! {
        <div class="toast" role="status">{for text.iter().map(|text| html! { <p key={number}>{*text}</p> })}</div>
    }
}
