//! Hit points and critical hit points, drawn.

use gambeson_rules::Pool;
use yew::prelude::*;

/// What is `left` of `full`, then the share that bruises took. It is SVG, since the CSP allows no inline style.
pub fn bar(pool: Pool, left: u32, bruised: u32, full: u32) -> Html {
    let width = |points: u32| format!("{}%", points.min(full) * 100 / full.max(1));
    let level = match pool {
        Pool::Critical => Some("critical"),
        _ if left * 4 <= full => Some("quarter"),
        _ => (left * 2 <= full).then_some("half"),
    };
    html! {
        <svg class={classes!("bar", level)} aria-hidden="true">
            <rect class="bruised" width={width(left + bruised)} height="100%" rx="3" />
            <rect class="left" width={width(left)} height="100%" rx="3" />
        </svg>
    }
}
