//! Picking or rolling a critical event, and asking for what it lacks.

use super::preview::Lack;
use super::{Plan, Preview, dice};
use crate::effects;
use crate::platform::random;
use crate::shared::Shared;
use crate::store;
use crate::ui::dialog::{self, Dialog};
use crate::ui::{Button, Icon, NumberInput, toast, use_draft};
use crate::words::Worded;
use gambeson_rules::hit::Critical;
use gambeson_rules::play::{Particulars, Refusal, Throw};
use gambeson_rules::{Bar, Character, Delivery};
use std::rc::Rc;
use yew::prelude::*;

/// The target as the event would find them, and what cannot apply, as far as the blow is known.
fn prospects(preview: &Preview) -> (Rc<Character>, Vec<(Critical, Bar)>) {
    if let Some((target, bars)) =
        preview.strike().ok().and_then(|strike| preview.world.critical_prospects(&strike).ok())
    {
        return (Rc::new(target), bars);
    }
    let target = preview.body_owner();
    let part =
        preview.location().ok().and_then(|location| location.landing(&target.body).ok()).map(|landing| landing.part);
    let no_arrow = preview.manner().filter(|manner| !matches!(manner.delivery, Delivery::Shot(_))).map(|_| false);
    // Of a target on another device, only the blow is known.
    let knowable = Critical::ALL.iter().filter(|&&event| preview.target.is_some() || event == Critical::StuckArrow);
    let bars = knowable
        .filter_map(|&event| Some((event, target.bar(event, part.as_ref(), no_arrow, preview.world.rules())?)))
        .collect();
    (target, bars)
}

fn choose(event: Critical, die: Option<Throw>) {
    Plan::revise(|plan| {
        (plan.critical, plan.strength, plan.particulars) = (Some(event), None, Particulars::default());
        // No direction also means "in their own cell", which nobody has said yet.
        (plan.particulars.die, plan.unconfirmed) = (die, event == Critical::Knockdown);
    });
    ask_what_lacks();
}

pub fn ask_what_lacks() {
    let preview = Preview::now();
    let Some(event) = preview.plan.critical else { return };
    let done = Callback::from(|mut particulars: Particulars| {
        Plan::change(|plan| {
            particulars.die = plan.particulars.die;
            (plan.particulars, plan.unconfirmed) = (particulars, false);
        });
    });
    // Another device cannot ask, so the line to read must carry it.
    let to_tell = preview.target.is_none() && preview.attacker.is_none() && event.changes_damage();
    match event {
        _ if to_tell || preview.outcome.as_ref().err() == Some(&Lack::Refused(Refusal::NeedsStrength)) => {
            dialog::open(html! { <Strength /> })
        }
        Critical::StuckArrow if preview.dice().is_none() => dice::ask(dice::Purpose::Arrow),
        _ if preview.target.is_some() || event == Critical::Stun => {
            effects::ask_particulars(event, prospects(&preview).0, done)
        }
        _ => dialog::close(),
    }
}

pub fn open() {
    dialog::open(html! { <Events by_key=false /> });
}

/// With the focus on the die, so that a digit picks the event.
pub fn open_by_key() {
    if store::world().rules().critical_faces().next().is_some() {
        dialog::open(html! { <Events by_key=true /> });
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    by_key: bool,
}

#[component]
fn Events(Props { by_key }: &Props) -> Html {
    let preview = Preview::now();
    let faces: Vec<(u32, Critical)> = preview.world.rules().critical_faces().collect();
    let draft = use_draft(|| NumberInput::new(None).within(1..=faces.len() as i32));
    let (_, bars) = prospects(&preview);
    let bar = move |event| bars.iter().find(|(barred, _)| *barred == event).map(|(_, bar)| *bar);
    let buttons = Critical::ALL.iter().filter(|&event| faces.iter().any(|(_, other)| other == event)).map(|&event| {
        let numbers: Vec<u32> = faces.iter().filter(|(_, other)| *other == event).map(|(face, _)| *face).collect();
        let numbers = crate::words::runs(&numbers).join(" ");
        let button =
            Button::new(event.worded(), move || choose(event, None)).pressed(preview.plan.critical == Some(event));
        let detail = html! { <><b>{numbers}</b>{bar(event).map(|bar| html! { <small>{bar.worded()}</small> })}</> };
        button.with(detail).enabled(bar(event).is_none()).html()
    });
    let buttons: Html = buttons.collect();
    let typed = draft.get().value().and_then(|face| faces.iter().copied().find(|(other, _)| *other == face));
    let again = typed.and_then(|(_, event)| bar(event)).map(|bar| t!("roll-again", why = bar));
    // Drawing among those that can apply is the same as rolling again until one does.
    let possible: Vec<(u32, Critical)> = faces.iter().copied().filter(|(_, event)| bar(*event).is_none()).collect();
    let roll = move || match random::pick(&possible) {
        Some((face, event)) => choose(event, Some(Throw::Rolled(face))),
        None => toast::show(t!("no-event-applies")),
    };
    let die = draft.number(t!("critical-die", sides = faces.len()), |input| input).first(*by_key);
    let die = if again.is_some() { die.problem(again.clone()) } else { die };
    let body = html! {
        <><div class="kinds events">{buttons}</div>{die.hint(typed.map(|(_, event)| event.worded())).html()}</>
    };
    let take = draft.submit(move |_| {
        typed.filter(|_| again.is_none()).map(|(face, event)| choose(event, Some(Throw::Typed(face)))).map(|()| false)
    });
    let ordinary =
        Button::new(t!("not-critical"), dialog::closing(Plan::tap(|plan| plan.critical = None))).icon(Icon::CLOSE);
    let footer = html! {
        <>
            {ordinary.class("stacked").html()}
            {Button::new(t!("roll"), roll).icon(Icon::DIE).class("wide").once().html()}
        </>
    };
    Dialog::new(t!("critical-hit"), body).footer(footer).submit(t!("done"), take).html()
}

#[component]
fn Strength() -> Html {
    let draft = use_draft(|| NumberInput::new(None));
    let set = |strength| Plan::revise(|plan| plan.strength = Some(strength));
    let usual =
        (1..=12_u32).map(|strength| Button::new(strength.to_string(), dialog::closing(move || set(strength))).html());
    let body =
        html! { <><div class="numbers">{for usual}</div>{draft.number(t!("other-value"), |input| input).html()}</> };
    let save = draft.submit(move |input| input.value().map(set).map(|()| true));
    Dialog::new(t!("attackers-strength"), body).submit(t!("done"), save).html()
}
