//! Asking for the dice and choices that a critical event needs.

use crate::i18n;
use crate::i18n::Worded;
use crate::platform::random;
use crate::state::{dialog, store};
use crate::ui::{Button, Dialog, Draft, Icon, NumberInput, later, select, use_draft};
use gambeson_rules::play::{CriticalDetails, Throw};
use gambeson_rules::{Character, Id, Lasting, Name, Stage, limits};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Clone, Properties, PartialEq)]
struct Props {
    event: Lasting,
    target: Rc<Character>,
    done: Callback<CriticalDetails>,
}

/// Calls `done` at once where `event` needs nothing.
pub fn ask(event: Lasting, target: Rc<Character>, done: Callback<CriticalDetails>) {
    if let Some(critical_details) = target.settled_critical_details(event, store::world().rules()) {
        dialog::close();
        return done.emit(critical_details);
    }
    let props = Props { event, target, done };
    dialog::open(match event {
        Lasting::Disarm | Lasting::Knockdown => later! { play, <Where ..props /> },
        Lasting::Stun => later! { play, <Turns ..props /> },
        _ => which(&props),
    });
}

fn name(target: &Character, id: &Id) -> Option<Name> {
    let attribute = || store::world().rules().attributes.iter().find(|one| one.id == *id).map(|one| one.name.clone());
    target.gear(id).map(|gear| gear.name().clone()).or_else(attribute)
}

fn which(Props { event, target, done }: &Props) -> Html {
    let subjects = target.subjects(*event, store::world().rules());
    let choose = done.reform(|subject| {
        dialog::close();
        CriticalDetails { subject, ..CriticalDetails::default() }
    });
    let buttons = subjects.iter().map(|id| {
        let choose = choose.clone();
        let subject = id.clone();
        Button::new(name(target, id).iter().map(Worded::worded).collect(), move || choose.emit(Some(subject.clone())))
            .html()
    });
    let body = html! { <div class="kinds">{for buttons}</div> };
    let draw = Button::new(t!("at-random"), move || choose.emit(random::pick(&subjects))).icon(Icon::DIE).primary();
    Dialog::new(event.worded(), body).also(draw.first(true)).html()
}

#[component]
fn Turns(Props { event, done, .. }: &Props) -> Html {
    let draft =
        use_draft(|| NumberInput::new(Some(store::world().rules().stun_turns())).within(1..=limits::VALUE as i32));
    let in_fight = store::world().fights().any(|(_, fight)| fight.stage == Stage::Running);
    let done = done.clone();
    let hint = (!in_fight).then(|| t!("stun-alone-hint"));
    let save = draft.answer(NumberInput::value, move |turns| {
        done.emit(CriticalDetails { turns: Some(turns), ..CriticalDetails::default() });
    });
    Dialog::new(event.worded(), draft.stepper(t!("turns-missed"), |input| input).hint(hint).html())
        .submit(t!("done"), save)
        .html()
}

#[derive(Clone)]
struct Landing {
    critical_details: CriticalDetails,
    /// The faces whose cells the players have said are taken.
    taken: Vec<u32>,
}

impl Landing {
    fn draw_direction(&mut self) {
        let free: Vec<u32> = (1..=6).filter(|face| !self.taken.contains(face)).collect();
        self.critical_details.direction = random::pick(&free).map(Throw::Rolled);
    }
}

/// The app's roll is shown, and a tap on another face takes real dice instead.
fn d6(draft: &Draft<Landing>, label: String, die: fn(&mut CriticalDetails) -> &mut Option<Throw>) -> Html {
    let shown = die(&mut draft.get().critical_details).map(Throw::number);
    let faces = (1..=6).map(|face: u32| {
        let choose = draft.tap(move |landing| *die(&mut landing.critical_details) = Some(Throw::Typed(face)));
        Button::new(face.to_string(), choose).pressed(shown == Some(face)).html()
    });
    html! {
        <div class="field">
            <span aria-hidden="true">{label.clone()}</span>
            <div class="numbers" role="group" aria-label={label}>{for faces}</div>
        </div>
    }
}

#[component]
fn Where(Props { event, target, done }: &Props) -> Html {
    let rules = Rc::clone(store::world().rules());
    let weapons = target.subjects(*event, &rules);
    let draft = use_draft(|| {
        let mut landing = Landing { critical_details: CriticalDetails::default(), taken: Vec::new() };
        landing.critical_details.subject = weapons.first().cloned();
        landing.critical_details.distance = (*event == Lasting::Disarm).then(|| Throw::Rolled(random::die(6)));
        landing.draw_direction();
        landing
    });
    let critical_details = draft.get().critical_details;
    let subject = critical_details.subject.as_ref();
    let lands = !subject.and_then(|id| target.weapon(id)).is_some_and(|weapon| weapon.is_natural());
    let outcome = critical_details.affliction(*event, target, &rules).ok().flatten();
    let names: Vec<String> = weapons.iter().filter_map(|id| Some(name(target, id)?.worded())).collect();
    let chosen = weapons.iter().position(|id| Some(id) == subject).unwrap_or(0);
    let wield = draft.on(move |landing, index: usize| landing.critical_details.subject = weapons.get(index).cloned());
    let body = html! {
        <>
            {(names.len() > 1).then(|| select(t!("weapon-in-hand"), names, chosen, wield))}
            if lands {
                <small>{t!("faces-hint")}</small>
                {critical_details.distance.map(|_| d6(&draft, t!("distance-die"), |critical_details| &mut critical_details.distance))}
                {d6(&draft, t!("direction-die"), |critical_details| &mut critical_details.direction)}
            }
            <p class="outcome" aria-live="polite">
                {outcome.map(|outcome| i18n::affliction(&outcome, subject.and_then(|id| name(target, id)).as_ref()))}
            </p>
        </>
    };
    let taken = draft.tap(|landing| {
        landing.taken.extend(landing.critical_details.direction.map(Throw::number));
        landing.draw_direction();
    });
    let done = done.clone();
    let save = draft
        .answer(|landing| Some(landing.critical_details.clone()), move |critical_details| done.emit(critical_details));
    let taken = Button::new(t!("cell-taken"), taken).enabled(critical_details.direction.is_some());
    Dialog::new(event.worded(), body).also_if(lands.then_some(taken)).submit(t!("done"), save).html()
}
