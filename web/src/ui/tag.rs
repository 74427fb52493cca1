//! A word or two on a tinted ground.

use crate::prelude::*;

pub fn tag(text: String) -> Html {
    html! { <span class="tag">{text}</span> }
}
