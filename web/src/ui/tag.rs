//! A word or two on a tinted ground.

use yew::prelude::*;

pub fn tag(text: String) -> Html {
    html! { <span class="tag">{text}</span> }
}
