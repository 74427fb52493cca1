//! One blow: a histogram of its damage, and the figure as a heat map.

use super::chart::{self, LEFT, WIDTH};
use super::{Props, desk::Desk};
use crate::platform::intl;
use crate::ui::{figure::Figure, problem};
use crate::words::{self, Worded};
use gambeson_rules::odds::{Matchup, OneBlow, Spread};
use gambeson_rules::{Id, Part};
use yew::prelude::*;

const MOST_BARS: u32 = 20;
const HEAT: [&str; 5] = ["bare", "heat-1", "heat-2", "heat-3", "heat-4"];

/// What is no amount of damage: its class, which is also its message, its mark under the chart, and its chance.
fn others(spread: &Spread) -> Vec<(&'static str, &'static str, f64)> {
    let all = [("miss", "×", spread.miss), ("no-harm", "0", spread.no_harm), ("bruise", "●", spread.bruise)];
    all[usize::from(spread.miss == 0.0)..].to_vec()
}

fn histogram(spread: &Spread) -> Html {
    let ends = spread.damages.first().zip(spread.damages.last());
    let (least, most) = ends.map_or((1, 1), |(first, last)| (first.0, last.0));
    // Amounts for each bar.
    let span = (most - least) / MOST_BARS + 1;
    let mut bars: Vec<(&str, String, f64)> = Vec::new();
    others(spread).into_iter().for_each(|(class, mark, chance)| bars.push((class, mark.to_owned(), chance)));
    let first = bars.len();
    (0..=(most - least) / span).for_each(|bar| bars.push(("damage", (least + bar * span).to_string(), 0.0)));
    spread.damages.iter().for_each(|(damage, chance)| bars[first + ((damage - least) / span) as usize].2 += chance);

    let top = (bars.iter().map(|bar| bar.2).fold(0.01, f64::max) * 10.0 - 1e-9).ceil() / 10.0;
    let pitch = WIDTH / bars.len() as u32;
    let every = (7 * most.to_string().len() as u32 + 4).div_ceil(pitch) as usize;
    let marks = bars.into_iter().enumerate().map(|(index, (class, mark, chance))| {
        let x = LEFT + index as u32 * pitch;
        let tick = (index < first || (index - first).is_multiple_of(every)).then(|| chart::tick(x + pitch / 2, mark));
        html! { <>{chart::bar(class, x + 1, pitch - 2, chance, top)}{tick}</> }
    });
    let key = |(class, mark, chance): (&'static str, &str, f64)| {
        html! { <li {class}><b>{words::chance(chance)}</b><small>{t!(class)}{(!mark.is_empty()).then(|| format!(" ({mark})"))}</small></li> }
    };
    let mut rows = Vec::new();
    others(spread).into_iter().for_each(|(id, _, chance)| rows.push(vec![t!(id), words::chance(chance)]));
    spread.damages.iter().for_each(|(damage, chance)| rows.push(vec![damage.to_string(), words::chance(*chance)]));
    html! {
        <section class="card stack">
            <ul class="key">{for others(spread).into_iter().chain([("damage", "", spread.damage())]).map(key)}</ul>
            {chart::chart(t!("histogram"), top, marks.collect())}
            <p>{t!("mean-damage", mean = intl::decimal(spread.mean()))}</p>
            {chart::as_table(vec![t!("damage"), t!("chance")], rows)}
        </section>
    }
}

fn heat_map(matchup: &Matchup, blow: &OneBlow) -> Html {
    let parts = || matchup.target.body.parts.iter().zip(&blow.parts);
    let most = blow.parts.iter().map(|(_, spread)| spread.mean()).fold(0.0, f64::max);
    let heat = |part: &Part| {
        let mean = parts().find(|(other, _)| other.id == part.id).map_or(0.0, |(_, (_, spread))| spread.mean());
        (intl::decimal(mean), HEAT[((4.0 * mean / most).ceil() as usize).min(4)])
    };
    let aim =
        |part: Id| Desk::revise(&|setup| setup.aim = Some(part.clone()).filter(|_| setup.aim.as_ref() != Some(&part)));
    let figure = Figure {
        character: &matchup.target,
        value: &|_| None,
        heat: Some(&heat),
        picked: Some(matchup.aim.as_ref()),
        aiming: matchup.aim.is_some(),
        ignore_cover: false,
        tap: Some(aim.into()),
    };
    let row = |(part, (lands, spread)): (&Part, &(f64, Spread))| {
        let mut row = vec![part.name.worded()];
        row.extend([*lands, spread.no_harm, spread.bruise, spread.damage()].map(words::chance));
        row.push(intl::decimal(spread.mean()));
        row
    };
    let headings = ["part", "lands", "no-harm", "bruise", "damage", "mean"].map(|id| t!(id));
    html! {
        <section class="card stack">
            <div class="heat-map">
                {figure.html()}
                <div class="stack"><h2>{t!("by-part")}</h2><small>{t!("heat-hint")}</small></div>
            </div>
            {chart::as_table(headings.into(), parts().map(row).collect())}
        </section>
    }
}

#[component]
pub(super) fn View(Props { matchup }: &Props) -> Html {
    match matchup.one_blow() {
        Some(blow) => html! { <>{histogram(&blow.overall)}{heat_map(matchup, &blow)}</> },
        None => problem(Some(t!("too-many-results"))),
    }
}
