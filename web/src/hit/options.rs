//! The second row: cover, a critical event, surprise and aim.

use super::plan::{Damage, Spot};
use super::{Plan, Preview, critical, dice};
use crate::cover::{self, Covers, Shelter};
use crate::route::Victim;
use crate::ui::{Button, Icon, dialog};
use gambeson_rules::hit::Critical;
use yew::prelude::*;

pub fn row(preview: &Preview) -> Html {
    let plan = &preview.plan;
    let chosen = plan.critical;
    let spoken = chosen.map_or_else(|| t!("critical"), |event| t!("labelled", label = t!("critical"), what = event));
    let critical = Button::new(spoken, critical::open)
        .face(html! { <span>{chosen.map_or_else(|| t!("critical"), short_name)}</span> });
    let surprised = plan.damage == Damage::Surprise;
    let has_dice = preview.dice().is_some();
    let surprise = move || match (surprised, has_dice) {
        (true, _) => Plan::revise(|plan| plan.damage = Plan::default().damage),
        (false, true) => Plan::revise(|plan| plan.damage = Damage::Surprise),
        (false, false) => dice::ask(dice::Purpose::Surprise),
    };
    let aim = Plan::tap(|plan| {
        plan.aimed = !plan.aimed;
        if !matches!(plan.spot, Spot::Picked(_)) {
            plan.spot = Plan::default().spot;
        }
    });
    let buttons = [
        Some(cover_button(preview).icon(Icon::COVER)),
        (chosen.is_some() || preview.base.rules().critical_faces().next().is_some())
            .then(|| critical.icon(Icon::CRITICAL).pressed(chosen.is_some())),
        Some(Button::new(t!("surprise"), surprise).icon(Icon::SURPRISE).pressed(surprised)),
        (plan.victim != Victim::Scratch).then(|| Button::new(t!("aim"), aim).icon(Icon::AIM).pressed(plan.aimed)),
    ];
    html! {
        <div class="options">{for buttons.into_iter().flatten().map(|button| button.class("stacked").html())}</div>
    }
}

fn short_name(event: Critical) -> String {
    t!(match event {
        Critical::Gap => "gap-short",
        Critical::Disarm => "disarm-short",
        Critical::Knockdown => "knockdown-short",
        Critical::Stun => "stun",
        Critical::DamagedArmor => "name-armor",
        Critical::StuckArrow => "arrow",
        Critical::Vital => "vital-short",
        Critical::VitalGap => "vital-gap-short",
        Critical::Slowed => "slowed",
        _ => "weakened-short",
    })
}

fn cover_button(preview: &Preview) -> Button {
    let plan = &preview.plan;
    let shelter = match (&plan.victim, &preview.target) {
        (Victim::Scratch, _) => {
            let change = |covers| {
                Plan::revise(|plan| {
                    plan.scratch.covers = covers;
                    plan.back_to_damage();
                })
            };
            Shelter {
                covers: plan.scratch.covers.clone(),
                owner: None,
                change: change.into(),
                ignore: None,
                several: false,
            }
        }
        (_, Some(sheet)) => {
            let shelter = Shelter::of(sheet);
            let change = shelter.change.reform(|covers| {
                Plan::revise(|plan| plan.ignore_cover = false);
                covers
            });
            let ignore = |ignored| Plan::revise(|plan| plan.ignore_cover = ignored);
            Shelter { change, ignore: Some((plan.ignore_cover, ignore.into())), ..shelter }
        }
        (_, None) => return Button::new(t!("name-cover"), || ()).enabled(false),
    };
    // The past cannot take cover, so in a correction the button only ignores what was there.
    if plan.correcting.is_some() {
        let ignore = Button::new(t!("name-cover"), Plan::tap(|plan| plan.ignore_cover = !plan.ignore_cover));
        return ignore.enabled(!shelter.covers.is_empty()).pressed(!shelter.covers.is_empty() && !plan.ignore_cover);
    }
    let names = crate::words::list(shelter.covers.iter().map(|one| cover::name(&preview.world, one)));
    let on = !shelter.covers.is_empty() && !plan.ignore_cover;
    let spoken = |what: String| t!("labelled", label = t!("name-cover"), what = what);
    let (label, spoken) = match &shelter.covers[..] {
        [] => (t!("no-cover"), t!("no-cover")),
        _ if !on => (t!("cover-ignored"), spoken(t!("cover-ignored"))),
        [only] => (format!("{} {}", t!("name-cover"), only.value), spoken(names)),
        several => (format!("{} ×{}", t!("name-cover"), several.len()), spoken(names)),
    };
    let button =
        Button::new(spoken, dialog::opener(html! { <Covers ..shelter /> })).face(html! { <span>{label}</span> });
    button.class(if on { "on" } else { "" })
}
