//! Asking for the dice and choices that a critical event needs.

use crate::platform::random;
use crate::store;
use crate::ui::dialog::{self, Dialog};
use crate::ui::{Button, Draft, Icon, NumberInput, select, use_draft};
use crate::words::{self, Worded};
use gambeson_rules::hit::Critical;
use gambeson_rules::play::{Particulars, Throw};
use gambeson_rules::{Character, Id, Name, Stage, limits};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Clone, Properties, PartialEq)]
struct Props {
    event: Critical,
    target: Rc<Character>,
    done: Callback<Particulars>,
}

/// Calls `done` at once where `event` needs nothing.
pub fn ask(event: Critical, target: Rc<Character>, done: Callback<Particulars>) {
    let subjects = target.subjects(event, store::world().rules());
    let is_natural = |id| target.weapon(id).is_some_and(|weapon| weapon.is_natural());
    let is_settled = matches!(&subjects[..], [only] if event != Critical::Disarm || is_natural(only));
    let props = Props { event, target, done };
    match event {
        _ if is_settled => {
            let mut particulars = Particulars::default();
            particulars.subject = subjects.into_iter().next();
            dialog::close();
            props.done.emit(particulars);
        }
        Critical::Disarm | Critical::Knockdown => dialog::open(html! { <Where ..props /> }),
        Critical::Stun => dialog::open(html! { <Turns ..props /> }),
        Critical::DamagedArmor | Critical::Weakened => dialog::open(which(&props)),
        _ => {
            dialog::close();
            props.done.emit(Particulars::default());
        }
    }
}

fn name(target: &Character, id: &Id) -> Option<Name> {
    let attribute = || store::world().rules().attributes.iter().find(|one| one.id == *id).map(|one| one.name.clone());
    target.gear(id).map(|gear| gear.name().clone()).or_else(attribute)
}

fn which(Props { event, target, done }: &Props) -> Html {
    let subjects = target.subjects(*event, store::world().rules());
    let choose = done.reform(|subject| {
        let mut particulars = Particulars::default();
        particulars.subject = subject;
        dialog::close();
        particulars
    });
    let buttons = subjects.iter().map(|id| {
        let (choose, subject) = (choose.clone(), id.clone());
        Button::new(name(target, id).iter().map(Worded::worded).collect(), move || choose.emit(Some(subject.clone())))
            .html()
    });
    let body = html! { <div class="kinds">{for buttons}</div> };
    let draw = Button::new(t!("at-random"), move || choose.emit(random::pick(&subjects))).icon(Icon::DIE).primary();
    Dialog::new(event.worded(), body).footer(draw.first(true).html()).html()
}

#[component]
fn Turns(Props { event, done, .. }: &Props) -> Html {
    let draft =
        use_draft(|| NumberInput::new(Some(store::world().rules().stun_turns)).within(1..=limits::VALUE as i32));
    let in_fight = store::world().fights().any(|(_, fight)| fight.stage == Stage::Running);
    let (done, hint) = (done.clone(), (!in_fight).then(|| t!("stun-alone-hint")));
    let save = draft.submit(move |input| {
        let mut particulars = Particulars::default();
        particulars.turns = Some(input.value()?);
        done.emit(particulars);
        Some(true)
    });
    Dialog::new(event.worded(), draft.stepper(t!("turns-missed"), |input| input).hint(hint).html())
        .submit(t!("done"), save)
        .html()
}

#[derive(Clone)]
struct Landing {
    particulars: Particulars,
    /// The faces whose cells the players have said are taken.
    taken: Vec<u32>,
}

impl Landing {
    fn draw_direction(&mut self) {
        let free: Vec<u32> = (1..=6).filter(|face| !self.taken.contains(face)).collect();
        self.particulars.direction = random::pick(&free).map(Throw::Rolled);
    }
}

/// The app's roll is shown, and a tap on another face takes real dice instead.
fn d6(draft: &Draft<Landing>, label: String, die: fn(&mut Particulars) -> &mut Option<Throw>) -> Html {
    let shown = die(&mut draft.get().particulars).map(Throw::number);
    let faces = (1..=6).map(|face: u32| {
        let choose = draft.tap(move |landing| *die(&mut landing.particulars) = Some(Throw::Typed(face)));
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
        let mut landing = Landing { particulars: Particulars::default(), taken: Vec::new() };
        landing.particulars.subject = weapons.first().cloned();
        landing.particulars.distance = (*event == Critical::Disarm).then(|| Throw::Rolled(random::die(6)));
        landing.draw_direction();
        landing
    });
    let particulars = draft.get().particulars;
    let subject = particulars.subject.as_ref();
    let lands = !subject.and_then(|id| target.weapon(id)).is_some_and(|weapon| weapon.is_natural());
    let outcome = particulars.affliction(*event, target, &rules).ok().flatten();
    let names: Vec<String> = weapons.iter().filter_map(|id| Some(name(target, id)?.worded())).collect();
    let chosen = weapons.iter().position(|id| Some(id) == subject).unwrap_or(0);
    let wield = draft.on(move |landing, index: usize| landing.particulars.subject = weapons.get(index).cloned());
    let body = html! {
        <>
            {(names.len() > 1).then(|| select(t!("weapon-in-hand"), names, chosen, wield))}
            if lands {
                <small>{t!("faces-hint")}</small>
                {particulars.distance.map(|_| d6(&draft, t!("distance-die"), |particulars| &mut particulars.distance))}
                {d6(&draft, t!("direction-die"), |particulars| &mut particulars.direction)}
            }
            <p class="outcome" aria-live="polite">
                {outcome.map(|outcome| words::affliction(&outcome, subject.and_then(|id| name(target, id)).as_ref()))}
            </p>
        </>
    };
    let taken = draft.tap(|landing| {
        landing.taken.extend(landing.particulars.direction.map(Throw::number));
        landing.draw_direction();
    });
    let done = done.clone();
    let save = draft.submit(move |landing| {
        done.emit(landing.particulars.clone());
        Some(true)
    });
    let taken = Button::new(t!("cell-taken"), taken).enabled(particulars.direction.is_some());
    Dialog::new(event.worded(), body)
        .footer(if lands { taken.html() } else { Html::default() })
        .submit(t!("done"), save)
        .html()
}
