//! The frame that all charts share: chances upward, and their numbers as a table below.

use crate::platform::intl;
use crate::ui;
use yew::prelude::*;

/// The plot's edges, in a box of 320 by 150.
pub const LEFT: u32 = 38;
pub const WIDTH: u32 = 274;
const FLOOR: u32 = 130;
const HEIGHT: f64 = 120.0;

/// Where `chance` lies on a chart that ends at `top`.
pub fn y(chance: f64, top: f64) -> u32 {
    FLOOR.saturating_sub((chance / top * HEIGHT + 0.5) as u32)
}

/// A mark under the plot.
pub fn tick(x: u32, label: String) -> Html {
    html! { <text x={x.to_string()} y="145">{label}</text> }
}

/// A bar, which shows however small its chance is.
pub fn bar(class: &'static str, x: u32, width: u32, chance: f64, top: f64) -> Html {
    let y = y(chance, top).min(FLOOR - u32::from(chance > 0.0));
    html! { <path {class} d={format!("M{x} {FLOOR}V{y}h{width}V{FLOOR}")} /> }
}

pub fn chart(title: String, top: f64, marks: Html) -> Html {
    let rule = |chance: f64| {
        let y = y(chance, top);
        html! {
            <>
                <path class="rule" d={format!("M{LEFT} {y}h{WIDTH}")} />
                <text class="scale" x="35" y={(y + 4).to_string()}>{intl::percent(chance)}</text>
            </>
        }
    };
    html! {
        <svg class="chart" viewBox="0 0 320 150" role="img" aria-label={title}>
            {for [0.0, top / 2.0, top].map(rule)}
            {marks}
        </svg>
    }
}

pub fn as_table(headings: Vec<String>, rows: Vec<Vec<String>>) -> Html {
    html! { <details><summary>{t!("as-table")}</summary>{ui::table(headings, rows)}</details> }
}
