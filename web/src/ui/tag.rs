//! A word or two on a tinted ground.

use yew::prelude::*;

pub fn tag(text: String) -> Html {
    html! { <span class="tag">{text}</span> }
}

/// For a wound or an effect.
pub fn harm_tag(text: String) -> Html {
    html! { <span class="tag harm">{text}</span> }
}

pub fn place_tag(place: &gambeson_rules::Name) -> Html {
    html! { <span class="tag place">{crate::i18n::Worded::worded(place)}</span> }
}
