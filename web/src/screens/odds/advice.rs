//! Which weapon, which part to aim at, and where the shield should be, each ranked by how long the target lasts.

use super::comparison::{Arm, Role, SetupChange};
use super::work::use_work;
use super::{Props, handle};
use crate::i18n;
use crate::i18n::Worded;
use crate::state::store;
use crate::ui::Button;
use gambeson_rules::odds::{Curve, Interest, Matchup, ranking};
use gambeson_rules::play::{Edit, Gear};
use gambeson_rules::{Id, Part};
use yew::prelude::*;

/// Of the shield's many choices.
const BEST_GUARDS: usize = 3;

struct Choice {
    /// Makes this choice.
    button: Button,
    matchup: Matchup,
}

fn weapons(present: &Matchup) -> Vec<Choice> {
    let choice = |arm: Arm| {
        let mut matchup = present.clone();
        matchup.mode = arm.mode.clone();
        Choice { button: super::roles::wield_button(arm), matchup }
    };
    present
        .attacker
        .iter()
        .flat_map(|attacker| Arm::all(&attacker.weapons, store::world().rules()))
        .map(choice)
        .collect()
}

fn aims(present: &Matchup) -> Vec<Choice> {
    let choice = |part: Option<&Part>| {
        let mut matchup = present.clone();
        matchup.aim = part.map(|part| part.id.clone());
        let label = part.map_or_else(|| t!("not-aimed"), |part| part.name.worded());
        let penalty = part.map_or_else(|| t!("no-penalty"), |part| t!("aim-costs", penalty = part.aim_penalty));
        let hits = matchup.to_hit.as_ref().map(|_| t!("hits-share", percent = i18n::chance(matchup.hits())));
        let penalty = i18n::list([penalty].into_iter().chain(hits));
        let button = Button::new(label, handle::changes(SetupChange::Aim(matchup.aim.clone())));
        Choice { button: button.row(penalty), matchup }
    };
    let parts = &present.target.body.parts;
    parts.iter().map(Some).chain([None]).filter(|_| parts.len() > 1).map(choice).collect()
}

fn guards(present: &Matchup) -> Vec<Choice> {
    let Some(shield) = present.target.shield() else { return Vec::new() };
    let mut sets = present.guards();
    sets.retain(|set| set.len() != shield.guarded.len() || set.iter().any(|part| !shield.guarded.contains(part)));
    sets.insert(0, shield.guarded.clone());
    let choice = |parts: Vec<Id>| {
        let label = i18n::part_list(&present.target.body, &parts);
        let matchup = present.guarding(&parts);
        let mut moved = shield.clone();
        moved.guarded = parts;
        let edit = Edit::revise_gear(Gear::Shield(shield.clone()), Gear::Shield(moved));
        let button = Button::new(label, handle::changes(SetupChange::Try(Role::Target, vec![edit])));
        Choice { button: button.class("row"), matchup }
    };
    sets.into_iter().map(choice).collect()
}

/// `ids` are those of its title and its hint. The present choice is always listed.
fn card(ids: [&str; 2], choices: Vec<Choice>, curves: &[Option<Curve>], present: &Matchup, interest: Interest) -> Html {
    let ranks = ranking(&curves.iter().map(Option::as_ref).collect::<Vec<_>>(), interest);
    let mut ranked: Vec<_> = ranks.into_iter().zip(choices.into_iter().zip(curves)).collect();
    ranked.sort_by_key(|(rank, _)| rank.unwrap_or(usize::MAX));
    let mut rows = Vec::new();
    for (place, (_, (choice, curve))) in ranked.into_iter().enumerate() {
        let is_present = choice.matchup == *present;
        if interest == Interest::Attacker || place < BEST_GUARDS || is_present {
            let button = choice.button.with_aside(i18n::blows(curve.as_ref())).pressed(is_present);
            rows.push(html! { <li>{button.html()}</li> });
        }
    }
    let [title, hint] = ids;
    html! {
        if !rows.is_empty() {
            <section class="card stack ranking">
                <h2>{t!(title)}</h2>
                <small>{t!(hint)}</small>
                <ol class="stack">{for rows}</ol>
            </section>
        }
    }
}

#[component]
pub(super) fn View(Props { matchup }: &Props) -> Html {
    let weapons = weapons(matchup);
    let aims = aims(matchup);
    let guards = guards(matchup);
    let all = [&weapons, &aims, &guards].into_iter().flatten().map(|choice| choice.matchup.clone());
    let work = use_work(all.collect(), Matchup::ROUGH);
    let curves = work.curves();
    let (of_weapons, rest) = curves.split_at(weapons.len());
    let (of_aims, of_guards) = rest.split_at(aims.len());
    html! {
        <>
            {card(["best-weapon", "best-weapon-hint"], weapons, of_weapons, matchup, Interest::Attacker)}
            {card(["best-aim", if matchup.to_hit.is_some() { "best-aim-rolled" } else { "best-aim-hint" }], aims, of_aims, matchup, Interest::Attacker)}
            {card(["best-guard", "best-guard-hint"], guards, of_guards, matchup, Interest::Defender)}
            {work.status(&curves)}
        </>
    }
}
