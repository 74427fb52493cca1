//! A pool, drawn.

use gambeson_rules::Pool;
use yew::prelude::*;

/// What is `left` of `full`, then the share that bruises took. It is SVG, since the CSP allows no inline style.
pub fn bar(pool: Pool, left: i32, bruised: u32, full: i32) -> Html {
    let [left, full] = [left, full].map(|points| points.max(0).unsigned_abs());
    let width = |points: u32| format!("{}%", points.min(full) * 100 / full.max(1));
    let level = match pool {
        _ if pool != Pool::HitPoints => Some("critical"),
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

/// A box for each point, in rows of `width`, with those that are lost filled.
pub fn track(left: i32, full: i32, width: u32) -> Html {
    let full = full.clamp(0, 200);
    let point = |at: i32| html! { <i class={classes!((at < full - left).then_some("lost"), ((at + 1) % width.max(1) as i32 == 0).then_some("last"))} /> };
    html! { <span class="track" aria-hidden="true">{for (0..full).map(point)}</span> }
}
