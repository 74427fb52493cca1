//! Weapons by armor: how many blows each takes against each.

use super::Props;
use super::comparison::Arm;
use super::work::use_work;
use crate::i18n;
use crate::i18n::Worded;
use crate::state::store;
use crate::ui::{check, use_draft};
use gambeson_rules::hit::Armor;
use gambeson_rules::odds::{Interest, Matchup, ranking};
use gambeson_rules::play::Gear;
use yew::prelude::*;

/// Of a long catalogue, which would take minutes.
const MOST_ROWS: usize = 100;

#[component]
pub(super) fn View(Props { matchup }: &Props) -> Html {
    let whole = use_draft(|| false);
    let world = store::world();
    let mut rows =
        matchup.attacker.as_ref().map(|attacker| Arm::all(&attacker.weapons, world.rules())).unwrap_or_default();
    for item in if whole.get() { world.catalogue() } else { Vec::new() } {
        let Gear::Weapon(weapon) = item else { continue };
        for arm in Arm::all(&[weapon], world.rules()) {
            if rows.iter().all(|row| row.name != arm.name || row.mode != arm.mode) {
                rows.push(arm);
            }
        }
    }
    let left_out = rows.drain(rows.len().min(MOST_ROWS)..).count();
    let armor: Vec<Option<Armor>> = [None].into_iter().chain(world.typical_armor().into_iter().map(Some)).collect();
    let columns: Vec<Matchup> = armor.iter().map(|armor| matchup.against(armor.clone())).collect();
    let mut cells = Vec::new();
    for arm in &rows {
        for mut cell in columns.iter().cloned() {
            cell.mode = arm.mode.clone();
            cells.push(cell);
        }
    }
    let work = use_work(cells, Matchup::ROUGH);
    let curves = work.curves();
    let ranks_in = |column: usize| {
        let of_column: Vec<_> = curves.iter().skip(column).step_by(columns.len()).map(Option::as_ref).collect();
        ranking(&of_column, Interest::Attacker)
    };
    let ranks: Vec<_> = (0..columns.len()).map(ranks_in).collect();
    let cell = |row: usize, column: usize| {
        let curve = curves[row * columns.len() + column].as_ref();
        let text = i18n::blows(curve);
        let is_best = ranks[column][row] == Some(0) && curve.is_some_and(|curve| curve.lasts().blows().is_finite());
        html! { <td>if is_best { <strong>{text}</strong> } else { {text} }</td> }
    };
    let row = |(row, arm): (usize, &Arm)| {
        let title = html! { <><b>{arm.name.worded()}</b>{" "}<small>{arm.mode.worded()}</small></> };
        html! {
            <tbody>
                <tr><th scope="rowgroup" colspan={columns.len().to_string()}>{title}</th></tr>
                <tr>{for (0..columns.len()).map(|column| cell(row, column))}</tr>
            </tbody>
        }
    };
    let heading = |armor: &Option<Armor>| {
        let material = armor.as_ref().map_or_else(|| t!("none"), |armor| armor.material.worded());
        html! { <th scope="col">{material}{" "}<b>{armor.as_ref().map_or(0, |armor| armor.value)}</b></th> }
    };
    html! {
        <>
            <section class="card stack grid">
                <small>{t!("grid-hint", who = matchup.target.name)}</small>
                {check(t!("whole-catalogue"), whole.get(), whole.on(|whole, wanted| *whole = wanted))}
                <table>
                    <thead><tr>{for armor.iter().map(heading)}</tr></thead>
                    {for rows.iter().enumerate().map(row)}
                </table>
                {(left_out > 0).then(|| t!("and-more", count = left_out))}
            </section>
            {work.status(&curves)}
        </>
    }
}
