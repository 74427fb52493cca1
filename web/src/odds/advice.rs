//! Which weapon, which part to aim at, and where the shield should be, each ranked by how long the target lasts.

use super::desk::{Desk, TARGET, arms};
use super::{Props, ends, work::use_work};
use crate::shared::Shared;
use crate::store;
use crate::ui::Button;
use crate::words::{self, Worded};
use gambeson_rules::odds::{Curve, Matchup};
use gambeson_rules::play::{Edit, Gear};
use gambeson_rules::{Id, Part};
use yew::prelude::*;

/// Of the shield's many choices.
const BEST_GUARDS: usize = 3;

/// A row's button, which makes that choice, and the matchup that it makes.
type Choice = (Button, Matchup);

fn weapons(matchup: &Matchup) -> Vec<Choice> {
    let choice = |arm: super::desk::Arm| {
        let mut other = matchup.clone();
        other.mode = arm.1.clone();
        (Button::new(arm.0.worded(), ends::wield(arm.clone())).row(arm.1.worded()), other)
    };
    matchup.attacker.iter().flat_map(|attacker| arms(&attacker.weapons)).map(choice).collect()
}

fn aims(matchup: &Matchup) -> Vec<Choice> {
    let choice = |part: Option<&Part>| {
        let (mut other, aim) = (matchup.clone(), part.map(|part| part.id.clone()));
        other.aim.clone_from(&aim);
        let label = part.map_or_else(|| t!("not-aimed"), |part| part.name.worded());
        let penalty = part.map_or_else(|| t!("no-penalty"), |part| t!("aim-costs", penalty = part.aim_penalty));
        (Button::new(label, move || Desk::revise(&|setup| setup.aim.clone_from(&aim))).row(penalty), other)
    };
    let parts = &matchup.target.body.parts;
    parts.iter().map(Some).chain([None]).filter(|_| parts.len() > 1).map(choice).collect()
}

fn guards(matchup: &Matchup) -> Vec<Choice> {
    let (desk, mut sets) = (Desk::get(), matchup.guards());
    let Some((shield, setup)) = matchup.target.shield().zip(desk.setups.get(desk.shown)) else { return Vec::new() };
    sets.retain(|set| set.len() != shield.guarded.len() || set.iter().any(|part| !shield.guarded.contains(part)));
    sets.insert(0, shield.guarded.clone());
    let sheet = setup.sheet(TARGET, &store::world());
    let choice = |parts: Vec<Id>| {
        let (label, other, mut moved) =
            (words::part_list(&matchup.target.body, &parts), matchup.guarding(&parts), shield.clone());
        moved.guarded = parts;
        (Button::new(label, sheet.on(Edit::Put(Gear::Shield(moved)))).class("row"), other)
    };
    sets.into_iter().map(choice).collect()
}

/// The attacker wants the fewest blows, and the shield the most. The present choice is always listed.
fn card(ids: [&str; 2], choices: Vec<Choice>, curves: &[Option<Curve>], present: &Matchup, defends: bool) -> Html {
    let mut rows: Vec<(f64, bool, Html)> = Vec::new();
    for ((button, matchup), curve) in choices.into_iter().zip(curves) {
        let cost =
            curve.as_ref().map_or(f64::INFINITY, |curve| curve.lasts().blows() * if defends { -1.0 } else { 1.0 });
        let button = button.with_aside(words::blows(curve.as_ref())).pressed(matchup == *present);
        let place = rows.partition_point(|row| row.0 <= cost + 1e-9);
        rows.insert(place, (cost, matchup == *present, html! { <li>{button.html()}</li> }));
    }
    let listed = rows.into_iter().enumerate().filter(|(place, row)| !defends || *place < BEST_GUARDS || row.1);
    html! {
        if !curves.is_empty() {
            <section class="card stack ranking">
                <h2>{t!(ids[0])}</h2>
                <small>{t!(ids[1])}</small>
                <ol class="stack">{for listed.map(|(_, row)| row.2)}</ol>
            </section>
        }
    }
}

#[component]
pub(super) fn View(Props { matchup }: &Props) -> Html {
    let (weapons, aims, guards) = (weapons(matchup), aims(matchup), guards(matchup));
    let all = [&weapons, &aims, &guards].into_iter().flatten().map(|(_, matchup)| matchup.clone());
    let work = use_work(all.collect(), Matchup::ROUGH);
    let curves = work.curves();
    let (of_weapons, rest) = curves.split_at(weapons.len());
    let (of_aims, of_guards) = rest.split_at(aims.len());
    html! {
        <>
            {card(["best-weapon", "best-weapon-hint"], weapons, of_weapons, matchup, false)}
            {card(["best-aim", "best-aim-hint"], aims, of_aims, matchup, false)}
            {card(["best-guard", "best-guard-hint"], guards, of_guards, matchup, true)}
            {work.status(&curves)}
        </>
    }
}
