//! The figure's SVG: materials, and each part with its marks.

use super::Beside;
use super::shapes::Slot;
use super::state::{PartState, texture};
use gambeson_rules::hit::Harm;
use yew::prelude::*;

const SHIELD: &str = "M-7-8h14v7q0 7-7 10-7-3-7-10z";
const WALL: &str = "M-8-7H8V7H-8zM-8-2.3H8M-8 2.3H8M0-7v4.7m-4 0v4.6m8-4.6v4.6M0 2.3V7";
const DIE: &str = "M-4.5-4.5h9v9h-9zM-2-2h.1M0 0h.1M2 2h.1";
/// Its point is at the origin.
const ARROW: &str = "M0 0l17-17m-5 5v-7m0 7h7m-3-4v-7m0 7h7";
/// Harm from which a part is tinted more deeply, and most deeply.
const DEEPER: [u32; 2] = [4, 8];

/// What every figure on the page is filled with.
pub fn materials() -> Html {
    html! {
        <svg class="materials" aria-hidden="true">
            <pattern id="soft" width="10" height="10" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
                <rect width="10" height="10" /><path d="M0 .5h10M.5 0v10" />
            </pattern>
            <pattern id="flexible" width="6" height="8" patternUnits="userSpaceOnUse">
                <rect width="6" height="8" /><path d="M0 0a3 3 0 0 0 6 0M-3 4a3 3 0 0 0 6 0a3 3 0 0 0 6 0" />
            </pattern>
            <linearGradient id="rigid">
                <stop /><stop offset=".36" class="gleam" /><stop offset=".52" class="flat" /><stop offset="1" />
            </linearGradient>
            <pattern id="disabled" width="7" height="7" patternUnits="userSpaceOnUse" patternTransform="rotate(-45)">
                <path d="M0 3.5h7" />
            </pattern>
        </svg>
    }
}

fn at((x, y): (i32, i32)) -> String {
    format!("translate({x} {y})")
}

#[derive(Properties, PartialEq)]
pub struct FleshProps {
    pub outline: &'static str,
    pub state: PartState,
    /// Stands in for the armor.
    pub heat: Option<&'static str>,
}

/// A part's armor, and over that its harm. A component, so that a blow draws only the part that it strikes.
#[component]
pub fn Flesh(&FleshProps { outline, state, heat }: &FleshProps) -> Html {
    let depth = |harm: Harm| DEEPER.iter().filter(|&&from| harm.total() >= from).count();
    html! {
        <g class={classes!("part", heat)}>
            <path class="skin" d={outline} />
            if state.material.is_some() && heat.is_none() {
                <path fill={format!("url(#{})", texture(state.material))} d={outline} />
            }
            if let Some(harm) = state.harm {
                <path class={classes!("stain", ["light", "deep", "deepest"][depth(harm)], (harm.wounds == 0).then_some("bruised"))} d={outline} />
            }
            if state.injury.is_some() {
                <path fill="url(#disabled)" d={outline} />
            }
            <path class={classes!("outline", state.is_covered.then_some("covered"))} d={outline} />
        </g>
    }
}

/// The value, in a ring that is as whole as the armor.
fn badge(value: &str, wear: Option<(u32, u32)>) -> Html {
    let ring = |(left, whole): (u32, u32)| {
        html! { <circle class="wear" r="13" pathLength={whole.to_string()} stroke-dasharray={format!("{left} {whole}")} transform="rotate(-90)" /> }
    };
    html! {
        <>
            <circle class={if wear.is_some() { "badge worn" } else { "badge" }} r="13" />
            <>{wear.map(ring)}</>
            <text class={["value", "value long", "value longest"][value.chars().count().clamp(2, 4) - 2]}>{value}</text>
        </>
    }
}

fn pill(class: &'static str, text: String, centre: (i32, i32)) -> Html {
    let half = 5 + 3 * text.chars().count() as i32;
    html! {
        <g {class} transform={at(centre)}>
            <rect x={(-half).to_string()} y="-8" width={(2 * half).to_string()} height="16" rx="8" />
            <text>{text}</text>
        </g>
    }
}

/// After a die, which says what the numbers are.
fn rolls(numbers: &str, centre: (i32, i32)) -> Html {
    let half = 9 + 5 * numbers.chars().count() as i32 / 2;
    html! {
        <g class="die" transform={at(centre)}>
            <rect x={(-half - 2).to_string()} y="-8" width={(2 * half + 4).to_string()} height="16" rx="8" />
            <path d={DIE} transform={at((6 - half, 0))} />
            <text x="6">{numbers}</text>
        </g>
    }
}

#[derive(Properties, PartialEq)]
pub struct MarksProps {
    pub slot: &'static Slot,
    pub state: PartState,
    pub value: String,
    /// Its dice numbers, or its penalty.
    pub numbers: String,
    pub beside: Beside,
}

/// All that stands on or beside a part.
#[component]
pub fn RoundState(MarksProps { slot, state, value, numbers, beside }: &MarksProps) -> Html {
    let guards = [state.is_shielded.then_some(("shield", SHIELD)), state.is_covered.then_some(("wall", WALL))];
    let guards: Vec<_> = guards.into_iter().flatten().collect();
    let guard = |(place, &(class, d)): (i32, &(&'static str, &'static str))| {
        html! { <path {class} {d} transform={at((9 * (2 * place + 1 - guards.len() as i32), -22))} /> }
    };
    let hurt = |harm: Harm| {
        pill(if harm.wounds > 0 { "hurt" } else { "hurt bruised" }, format!("−{}", harm.total()), slot.harm)
    };
    let points = |(left, full): (i32, i32)| {
        pill(if left < full { "hurt" } else { "hurt whole" }, format!("{left}/{full}"), slot.harm)
    };
    html! {
        <>
            <g transform={at(slot.value)}>
                if state.has_arrow {
                    <g class="arrow" transform="translate(9 -8)"><path class="halo" d={ARROW} /><path d={ARROW} /></g>
                }
                if !value.is_empty() {
                    {badge(value, state.wear)}
                }
                <>{for (0..).zip(&guards).map(guard)}</>
            </g>
            {match beside {
                Beside::Rolls if !numbers.is_empty() => rolls(numbers, slot.numbers),
                Beside::Penalties => pill("die penalty", numbers.clone(), slot.numbers),
                Beside::Rolls | Beside::Nothing => Html::default(),
            }}
            <>{state.points.map(points).or_else(|| state.harm.map(hurt))}</>
        </>
    }
}
