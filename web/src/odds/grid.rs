//! Weapons by armor: how many blows each takes against each.

use super::desk::{Arm, arms};
use super::{Props, work::use_work};
use crate::store;
use crate::ui::{check, use_draft};
use crate::words::{self, Worded};
use gambeson_rules::hit::Armor;
use gambeson_rules::odds::{Curve, Matchup};
use gambeson_rules::play::Gear;
use yew::prelude::*;

/// Of a long catalogue, which would take minutes.
const MOST_ROWS: usize = 100;

#[component]
pub(super) fn View(Props { matchup }: &Props) -> Html {
    let (whole, world) = (use_draft(|| false), store::world());
    let mut rows = matchup.attacker.as_ref().map(|attacker| arms(&attacker.weapons)).unwrap_or_default();
    for item in if whole.get() { world.catalogue() } else { Vec::new() } {
        let Gear::Weapon(weapon) = item else { continue };
        arms(&[weapon]).into_iter().for_each(|arm| rows.extend((!rows.contains(&arm)).then_some(arm)));
    }
    let left_out = rows.drain(rows.len().min(MOST_ROWS)..).count();
    let armor: Vec<Option<Armor>> = [None].into_iter().chain(world.typical_armor().into_iter().map(Some)).collect();
    let columns: Vec<Matchup> = armor.iter().map(|armor| matchup.against(*armor)).collect();
    let mut cells = Vec::new();
    for (_, mode) in &rows {
        cells.extend(columns.iter().cloned());
        cells.iter_mut().rev().take(columns.len()).for_each(|cell| cell.mode = mode.clone());
    }
    let work = use_work(cells, Matchup::ROUGH);
    let curves = work.curves();

    let blows = |curve: &Option<Curve>| curve.as_ref().map_or(f64::INFINITY, |curve| curve.lasts().blows());
    let mut fewest = vec![f64::MAX; columns.len()];
    curves.iter().zip((0..columns.len()).cycle()).for_each(|(curve, at)| fewest[at] = fewest[at].min(blows(curve)));
    let cell = |(curve, fewest): (&Option<Curve>, &f64)| {
        let text = words::blows(curve.as_ref());
        html! { <td>if blows(curve) <= fewest + 1e-9 { <strong>{text}</strong> } else { {text} }</td> }
    };
    let row = |((name, mode), curves): (&Arm, &[Option<Curve>])| {
        html! {
            <tbody>
                <tr><th scope="rowgroup" colspan={columns.len().to_string()}><b>{name.worded()}</b>{" "}<small>{mode.worded()}</small></th></tr>
                <tr>{for curves.iter().zip(&fewest).map(cell)}</tr>
            </tbody>
        }
    };
    let heading = |armor: &Option<Armor>| {
        let material = armor.map_or_else(|| t!("none"), |armor| armor.material.worded());
        html! { <th scope="col">{material}{" "}<b>{armor.map_or(0, |armor| armor.value)}</b></th> }
    };
    html! {
        <>
            <section class="card stack grid">
                <small>{t!("grid-hint", who = matchup.target.name)}</small>
                {check(t!("whole-catalogue"), whole.get(), whole.on(|whole, wanted| *whole = wanted))}
                <table>
                    <thead><tr>{for armor.iter().map(heading)}</tr></thead>
                    {for rows.iter().zip(curves.chunks(columns.len())).map(row)}
                </table>
                {(left_out > 0).then(|| t!("and-more", count = left_out))}
            </section>
            {work.status(&curves)}
        </>
    }
}
