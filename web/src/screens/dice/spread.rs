//! The distribution of some dice, and the chance of at least a result.

use crate::i18n;
use crate::platform::intl;
use crate::ui::chart::{self, LEFT, WIDTH};
use crate::ui::{NumberInput, use_draft};
use gambeson_rules::dice::{Dice, Distribution};
use yew::prelude::*;

const MOST_BARS: i32 = 40;
/// The tail of exploding dice that is too thin to draw.
const UNSEEN: f64 = 1e-4;

fn histogram(distribution: &Distribution, least: Option<i32>) -> Html {
    let results = || distribution.chances.iter().map(|(result, _)| *result);
    let first = results().next().unwrap_or(0);
    let mut tail = 0.0;
    let shown = distribution.chances.iter().rev().find(|(_, chance)| {
        tail += chance;
        tail > UNSEEN
    });
    let last = shown.map_or(first, |(result, _)| *result);
    let each = (last - first) / MOST_BARS + 1;
    let mut bars = vec![0.0; ((last - first) / each + 1) as usize];
    for (result, chance) in distribution.chances.iter().filter(|(result, _)| *result <= last) {
        bars[((result - first) / each) as usize] += chance;
    }
    let top = (bars.iter().copied().fold(0.01, f64::max) * 50.0 - 1e-9).ceil() / 50.0;
    let pitch = WIDTH / bars.len() as u32;
    let digits = first.to_string().len().max(last.to_string().len()) as u32;
    let marked_every = (7 * digits + 6).div_ceil(pitch);
    let marks = bars.iter().zip(0..).map(|(&chance, place)| {
        let from = first + place as i32 * each;
        let x = LEFT + place * pitch;
        let class = if least.is_some_and(|least| from >= least) { "reaches" } else { "short" };
        html! { <>{chart::bar(class, x + 1, pitch - 2, chance, top)}{(place % marked_every == 0).then(|| chart::tick(x + pitch / 2, from.to_string()))}</> }
    });
    chart::chart(t!("distribution"), top, marks.collect())
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub dice: Dice,
}

#[component]
pub fn Spread(Props { dice }: &Props) -> Html {
    let distribution = use_memo(dice.clone(), Dice::distribution);
    let typed = use_draft(|| None::<String>);
    let mut input = NumberInput::modifier(0);
    input.text = typed.get().unwrap_or_else(|| (distribution.mean().ceil() as i32).to_string());
    let least = input.read().ok();
    let about = if distribution.rolls.is_some() { "≈ " } else { "" };
    let (min, max) = dice.range().into_inner();
    html! {
        <section class="card stack spread" aria-label={t!("distribution")}>
            {histogram(&distribution, least)}
            <div class="columns">
                {input.stepper(t!("at-least"), false, typed.on(|typed, text| *typed = Some(text))).html()}
                <p class="total" role="status">{least.map(|least| format!("{about}{}", i18n::chance(distribution.at_least(least))))}</p>
            </div>
            <small>{t!("dice-facts", min = min, max = max, mean = format!("{about}{}{}", if distribution.mean() < -0.05 { "−" } else { "" }, intl::decimal(distribution.mean())))}</small>
            {distribution.rolls.map(|rolls| html! { <small>{t!("estimated-from", rolls = rolls)}</small> })}
        </section>
    }
}
