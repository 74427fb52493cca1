//! A word or two on a tinted ground.

use yew::prelude::*;

pub fn tag(text: String) -> Html {
    html! { <span class="tag">{text}</span> }
}

/// For a wound or an effect.
pub fn harm_tag(text: String) -> Html {
    html! { <span class="tag harm">{text}</span> }
}

pub fn place_tag(text: String) -> Html {
    html! { <span class="tag place">{text}</span> }
}
