//! A name where there may be no room for all of it.

use yew::prelude::*;

/// Up to this many characters fit anywhere.
const SHORT: usize = 12;

/// Where it is cut, the number at its end stays: that is all that tells two copies apart.
pub fn clipped(name: String) -> Html {
    let is_number = |end: &str| !end.is_empty() && end.bytes().all(|byte| byte.is_ascii_digit());
    match name.rsplit_once(' ').filter(|(_, end)| is_number(end) && name.chars().count() > SHORT) {
        Some((base, number)) => html! { <span class="numbered"><span>{base}</span>{" "}<span>{number}</span></span> },
        None => html! { <span>{name}</span> },
    }
}
