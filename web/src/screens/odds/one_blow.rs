//! One blow: a histogram of its damage, and the figure as a heat map.

use super::comparison::SetupChange;
use super::{Props, handle};
use crate::i18n;
use crate::i18n::Worded;
use crate::platform::intl;
use crate::ui::chart::{self, LEFT, WIDTH};
use crate::ui::figure::{Beside, Figure};
use crate::ui::problem;
use gambeson_rules::odds::{Matchup, OneBlow, Spread};
use gambeson_rules::{Id, Part};
use yew::prelude::*;

const MOST_BARS: u32 = 20;
const HEAT: [&str; 5] = ["bare", "heat-1", "heat-2", "heat-3", "heat-4"];

/// One bar of the histogram.
struct Column {
    /// Also the id of its message.
    class: &'static str,
    /// What stands under it.
    mark: String,
    chance: f64,
}

/// The results that are no amount of damage.
fn others(spread: &Spread) -> Vec<Column> {
    let column = |class, mark: &str, chance| Column { class, mark: mark.to_owned(), chance };
    let miss = (spread.miss > 0.0).then(|| column("miss", "×", spread.miss));
    let bruise = i18n::game().has_bruises().then(|| column("bruise", "●", spread.bruise));
    miss.into_iter().chain([column("no-harm", "0", spread.no_harm)]).chain(bruise).collect()
}

fn damages(spread: &Spread) -> Vec<Column> {
    let least = spread.damages.first().map_or(1, |(damage, _)| *damage);
    let most = spread.damages.last().map_or(1, |(damage, _)| *damage);
    let amounts_each = (most - least) / MOST_BARS + 1;
    let column = |from: u32| Column { class: "damage", mark: from.to_string(), chance: 0.0 };
    let mut columns: Vec<Column> = (least..=most).step_by(amounts_each as usize).map(column).collect();
    for (damage, chance) in &spread.damages {
        columns[((damage - least) / amounts_each) as usize].chance += chance;
    }
    columns
}

fn histogram(spread: &Spread) -> Html {
    let mut columns = others(spread);
    let first_damage = columns.len();
    columns.extend(damages(spread));
    let highest = columns.iter().map(|column| column.chance).fold(0.01, f64::max);
    let top = (highest * 10.0 - 1e-9).ceil() / 10.0;
    let pitch = WIDTH / columns.len() as u32;
    let digits = spread.damages.last().map_or(1, |(most, _)| most.to_string().len() as u32);
    let marked_every = (7 * digits + 4).div_ceil(pitch) as usize;
    let marks = columns.into_iter().enumerate().map(|(index, Column { class, mark, chance })| {
        let x = LEFT + index as u32 * pitch;
        let is_marked = index < first_damage || (index - first_damage).is_multiple_of(marked_every);
        html! { <>{chart::bar(class, x + 1, pitch - 2, chance, top)}{is_marked.then(|| chart::tick(x + pitch / 2, mark))}</> }
    });
    let key = |class: &'static str, label: String, chance: f64| {
        html! { <li {class}><b>{i18n::chance(chance)}</b><small>{label}</small></li> }
    };
    let mut keys = Vec::new();
    let mut rows = Vec::new();
    for Column { class, mark, chance } in others(spread) {
        keys.push(key(class, format!("{} ({mark})", t!(class)), chance));
        rows.push(vec![t!(class), i18n::chance(chance)]);
    }
    keys.push(key("damage", t!("damage"), spread.damage()));
    for (damage, chance) in &spread.damages {
        rows.push(vec![damage.to_string(), i18n::chance(*chance)]);
    }
    html! {
        <section class="card stack">
            <ul class="key">{for keys}</ul>
            {chart::chart(t!("histogram"), top, marks.collect())}
            <p>{t!(if i18n::game().has_bruises() { "mean-damage" } else { "mean-harm" }, mean = intl::decimal(spread.mean()))}</p>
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
    let aimed = matchup.aim.clone();
    let aim = move |part: Id| handle::change(SetupChange::Aim(Some(part).filter(|part| aimed.as_ref() != Some(part))));
    let figure = Figure {
        character: &matchup.target,
        value: &|_| None,
        heat: Some(&heat),
        picked: Some(matchup.aim.as_ref()),
        struck: None,
        beside: Beside::while_aiming(matchup.aim.is_some()),
        ignore_cover: false,
        tap: Some(aim.into()),
    };
    let row = |(part, (lands, spread)): (&Part, &(f64, Spread))| {
        let mut row = vec![part.name.worded()];
        let bruise = i18n::game().has_bruises().then_some(spread.bruise);
        row.extend([*lands, spread.no_harm].into_iter().chain(bruise).chain([spread.damage()]).map(i18n::chance));
        row.push(intl::decimal(spread.mean()));
        row
    };
    let headings = ["part", "lands", "no-harm", "bruise", "damage", "mean"].into_iter();
    let headings: Vec<String> =
        headings.filter(|id| *id != "bruise" || i18n::game().has_bruises()).map(|id| t!(id)).collect();
    html! {
        <section class="card stack">
            <div class="heat-map">
                {figure.html()}
                <div class="stack"><h2>{t!("by-part")}</h2><small>{t!("heat-hint")}</small></div>
            </div>
            {chart::as_table(headings, parts().map(row).collect())}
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
