//! The live result with its arithmetic, or what is still needed for one.

use super::preview::{Lack, use_preview};
use super::{Plan, Preview, critical, dice, recent, volley};
use crate::route::Victim;
use crate::shared::Shared;
use crate::store::use_store_beside;
use crate::ui::dialog::{self, Dialog};
use crate::ui::{Button, Icon, linked_steps, steps, tag};
use crate::words::{self, Line, Worded};
use gambeson_rules::hit::Harm;
use gambeson_rules::play::{Event, Impact, Refusal, Report};
use yew::prelude::*;

#[component]
pub fn Card() -> Html {
    // Drawn at once, and again when the rest of the screen follows.
    use_store_beside();
    let preview = &use_preview();
    let inside = match (&preview.outcome, preview.just_applied(), preview.whole()) {
        (_, Some(events), _) => applied(preview, events),
        (Ok((_, report)), ..) => explained(preview, report),
        (Err(_), _, Some(strikes)) => {
            html! {
                <>{blows(strikes.len(), "volley")}{said(volley::results(preview, &strikes).unwrap_or_default())}</>
            }
        }
        (Err(lack), ..) => lacking(preview, lack),
    };
    html! { <section class="card result" aria-label={t!("result")} aria-live="polite">{inside}</section> }
}

fn said(lines: Vec<String>) -> Html {
    steps(&lines.into_iter().map(Line::says).collect::<Vec<_>>())
}

/// Opens the list of a volley's blows.
fn blows(count: usize, class: &'static str) -> Html {
    Button::new(t!("blows", count = count), volley::open).picker().class(class).html()
}

/// The harm, and beside it the part and the pools. A tap unfolds every step.
fn verdict(report: &Report, impact: &Impact, scratch: bool, mark: Html) -> Html {
    let harm = words::harm(impact.harm);
    let against = t!("against", damage = report.swing.damage, protection = impact.protection);
    let summary = match scratch {
        true => t!("labelled", label = t!("protection"), what = impact.protection),
        false => {
            format!("{} · {against} · {}", report.landing.name.worded(), words::pools_line(impact.before, impact.after))
        }
    };
    let lines = words::lines(report);
    let (count, title, told) = (lines.len(), harm.clone(), summary.clone());
    let open =
        move || dialog::open(Dialog::new(title.clone(), html! { <><p>{&told}</p>{linked_steps(&lines)}</> }).html());
    let down = (impact.after.is_down() && !scratch).then(|| tag(t!("down")));
    let unfold = html! { <span class="unfold">{t!("step-count", count = count)}{Icon::DOWN.html()}</span> };
    let lowered = (impact.before.after(impact.harm) != impact.after).then(|| t!("maximum-falls"));
    let effects = words::list(
        impact.suffered.iter().map(Worded::worded).chain(lowered).chain(impact.trauma.iter().map(Worded::worded)),
    );
    let effect = (!effects.is_empty()).then(|| html! { <span class="suffered">{effects}</span> });
    let class = if impact.harm == Harm::default() && impact.suffered.is_none() {
        "verdict plain harmless"
    } else {
        "verdict plain"
    };
    Button::new(harm, open)
        .class(class)
        .with(html! { <>{mark}{down}{unfold}<small>{summary}</small>{effect}</> })
        .html()
}

fn explained(preview: &Preview, report: &Report) -> Html {
    let plan = &preview.plan;
    let head = match &report.impact {
        Some(impact) => {
            let mark = impact.by_the_rules.map(|_| tag(t!("adjusted")));
            verdict(report, impact, plan.victim == Victim::Scratch, mark.unwrap_or_default())
        }
        None => html! { <p class="aloud">{words::read_aloud(report)}</p> },
    };
    let hurts = preview.attacker.as_ref().is_some_and(|sheet| !sheet.character.effects.arrows.is_empty());
    let pain = hurts.then(|| Line::says(t!("arrow-will-hurt")));
    let others = plan.is_volley().then(|| blows(plan.earlier.len() + 1 + plan.later.len(), "small"));
    html! {
        <>
            <div class="line">{head}{others}</div>
            {steps(&pain.into_iter().chain(words::lines(report)).collect::<Vec<_>>())}
        </>
    }
}

fn applied(preview: &Preview, events: &[Event]) -> Html {
    // What can wait a frame does: the mark's pulse, and the recent blows.
    let fresh = preview.store.is_fresh();
    let class = if fresh { "tag done" } else { "tag done pulse" };
    let mark = |id| html! { <span {class}>{Icon::CHECK.html()}{t!(id)}</span> };
    let single = events.iter().filter_map(Event::report).count() == 1;
    let (head, rest) = match events.first().and_then(Event::report).filter(|_| single) {
        Some(report @ Report { impact: Some(impact), .. }) => {
            // In the same place as before, so that the page keeps it.
            (
                html! { <div class="line">{verdict(report, impact, false, mark("applied"))}{Html::default()}</div> },
                &events[1..],
            )
        }
        Some(report) => (html! { <p>{mark("told")}{" "}{words::read_aloud(report)}</p> }, &events[1..]),
        None => (html! { <p>{mark("applied")}</p> }, events),
    };
    html! {
        <>
            {head}
            {match rest {
                [] if fresh => Html::default(),
                [] => recent::chips(preview),
                _ => said(rest.iter().map(words::event).collect()),
            }}
        </>
    }
}

/// The dialog that asks for what is lacking, with the id of its button's label.
pub fn question(lack: &Lack, by_key: bool) -> Option<(&'static str, fn())> {
    let Lack::Refused(refusal) = lack else { return None };
    Some(match refusal {
        Refusal::NeedsStrength => ("attackers-strength", critical::ask_what_lacks),
        Refusal::NeedsParticulars => ("choose", critical::ask_what_lacks),
        Refusal::Barred(_) => ("another-event", if by_key { critical::open_by_key } else { critical::open }),
        Refusal::NeedsDice => ("which-dice", || dice::ask(dice::Purpose::Surprise)),
        _ => return None,
    })
}

fn remedy(preview: &Preview, lack: &Lack) -> Option<Button> {
    if let Some((label, ask)) = question(lack, false) {
        return Some(Button::new(t!(label), ask));
    }
    let all_included = preview.plan.all_included;
    Some(match lack {
        Lack::Refused(Refusal::Forbidden(_)) => {
            Button::new(t!("overrule"), || Plan::change(|plan| plan.overruled = true))
        }
        Lack::Ask("enter-dice" | "enter-damage") | Lack::Refused(Refusal::ImpossibleDamage { .. })
            if preview.can_type_dice() =>
        {
            let label = t!(if all_included { "type-dice" } else { "type-total" });
            Button::new(label, Plan::tap(move |plan| plan.all_included = !all_included))
        }
        _ => return None,
    })
}

fn lacking(preview: &Preview, lack: &Lack) -> Html {
    let plan = &preview.plan;
    let working = preview.swing().ok().as_ref().and_then(words::working);
    let wrong = lack.slot().is_some() || matches!(lack, Lack::Refused(Refusal::Forbidden(_) | Refusal::Barred(_)));
    let chances = matches!(lack, Lack::Ask("enter-dice" | "enter-damage")).then(|| preview.chances()).flatten();
    html! {
        <>
            {chances.map(|chances| html! { <p class="chances">{Icon::ODDS.html()}<span>{chances.worded()}</span></p> })}
            <div class="line">
                <p id="lack" class={if wrong { "problem" } else { "prompt" }}>
                    {wrong.then(|| Icon::WARNING.html())}
                    {lack.worded()}
                </p>
                {remedy(preview, lack).map(|button| button.class("small").html())}
            </div>
            {match working {
                _ if plan.is_volley() => blows(plan.earlier.len() + plan.later.len(), "volley"),
                Some(working) => steps(&[working]),
                None => recent::chips(preview),
            }}
        </>
    }
}
