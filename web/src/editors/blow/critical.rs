//! Picking or rolling a critical event, and asking for what it lacks.

use super::form::{Message, Missing, Preview};
use super::{BlowForm, Props, dice};
use crate::editors::effects;
use crate::i18n;
use crate::i18n::Worded;
use crate::platform::parts::deferred;
use crate::platform::random;
use crate::state::{dialog, toast};
use crate::ui::{Button, Dialog, Icon, NumberInput, later, use_draft};
use gambeson_rules::hit::Critical;
use gambeson_rules::play::{Refusal, Throw};
use gambeson_rules::{Character, HouseRules, Key, Lasting, WhyNotCritical};
use std::rc::Rc;
use yew::prelude::*;

/// As far as the blow is known.
struct Prospects {
    /// As the event would find them.
    target: Rc<Character>,
    bars: Vec<(Critical, WhyNotCritical)>,
}

impl Prospects {
    fn of(preview: &Preview) -> Self {
        let of_whole_blow = preview
            .landed()
            .ok()
            .and_then(|strike| preview.world.critical_prospects(&strike, preview.scene.fight.as_ref()).ok());
        if let Some((target, bars)) = of_whole_blow {
            return Self { target: Rc::new(target), bars };
        }
        let known = preview.target.as_ref().map(|sheet| &*sheet.character);
        let part = preview.landing().ok().map(|landing| landing.part);
        let bars = preview.world.rules().bars_so_far(known, part.as_ref(), preview.manner());
        Self { target: preview.struck(), bars }
    }

    fn bar(&self, event: Critical) -> Option<WhyNotCritical> {
        self.bars.iter().find(|(barred, _)| *barred == event).map(|(_, bar)| *bar)
    }
}

fn choose(form: &BlowForm, event: Critical, die: Option<Throw>) {
    form.send(Message::Critical(event, die));
    ask_what_lacks(form);
}

pub fn ask_later(form: &BlowForm) {
    let ask = deferred!(play, |form| ask_what_lacks(&form), fn(BlowForm));
    crate::state::later::call(ask, form.clone());
}

fn ask_what_lacks(form: &BlowForm) {
    let preview = form.preview();
    let Some(event) = preview.form.blow.critical.as_ref().map(|critical| critical.event) else { return };
    let rules = preview.world.rules();
    let lasting = rules.lasting(event);
    // Another device cannot ask, so the line to read must carry it.
    let to_tell = preview.target.is_none()
        && preview.attacker.is_none()
        && rules.changes_damage(event)
        && rules.hit_reads(Key::new("strength"));
    if to_tell || preview.report == Err(Missing::Refused(Refusal::NeedsStrength)) {
        dialog::open(later! { play, <Strength form={form.clone()} /> });
    } else if lasting == Some(Lasting::StuckArrow) && preview.dice().is_none() {
        dice::ask(form, dice::Reason::StuckArrow);
    } else if let Some(lasting) = lasting.filter(|it| preview.target.is_some() || *it == Lasting::Stun) {
        effects::ask_critical_details(lasting, Prospects::of(&preview).target, form.on(Message::CriticalDetails));
    } else {
        dialog::close();
    }
}

pub fn open(form: &BlowForm) {
    dialog::open(later! { play, <Events form={form.clone()} by_key=false /> });
}

/// With the focus on the die, so that a digit picks the event.
pub fn open_by_key(form: &BlowForm) {
    if form.preview().world.rules().critical_faces().next().is_some() {
        dialog::open(later! { play, <Events form={form.clone()} by_key=true /> });
    }
}

#[derive(Properties, PartialEq)]
struct EventsProps {
    form: BlowForm,
    by_key: bool,
}

fn face_among(faces: &[(u32, Critical)], typed: &NumberInput) -> Option<(u32, Critical)> {
    let typed = typed.value()?;
    faces.iter().copied().find(|(face, _)| *face == typed)
}

#[component]
fn Events(EventsProps { form, by_key }: &EventsProps) -> Html {
    let preview = form.preview();
    let faces: Vec<(u32, Critical)> = preview.world.rules().critical_faces().collect();
    let draft = use_draft(|| NumberInput::new(None).within(1..=faces.len() as i32));
    let prospects = Prospects::of(&preview);
    let chosen = preview.form.blow.critical.as_ref().map(|critical| critical.event);

    let button = |&event: &Critical| {
        let numbers: Vec<u32> = faces.iter().filter(|(_, other)| *other == event).map(|(face, _)| *face).collect();
        let bar = prospects.bar(event);
        let why = bar.map(|bar| html! { <small>{bar.worded()}</small> });
        let detail = html! { <><b>{i18n::runs(&numbers).join(" ")}</b>{why}</> };
        let form = form.clone();
        let button = Button::new(event.worded(), move || choose(&form, event, None)).pressed(chosen == Some(event));
        (!numbers.is_empty()).then(|| button.with(detail).enabled(bar.is_none()).html())
    };
    let typed = face_among(&faces, &draft.get());
    let barred = typed.and_then(|(_, event)| prospects.bar(event));
    let mut die = draft.number(t!("critical-die", sides = faces.len()), |input| input).first(*by_key);
    if let Some(bar) = barred {
        die = die.problem(Some(t!("roll-again", why = bar)));
    }
    let body = html! {
        <>
            <div class="kinds events">{for preview.world.rules().critical_events().iter().map(|row| &row.id).filter_map(button)}</div>
            {die.hint(typed.map(|(_, event)| event.worded())).html()}
            {explained(preview.world.rules())}
        </>
    };

    // Drawing among those that can apply is the same as rolling again until one does.
    let possible: Vec<_> = faces.iter().copied().filter(|(_, event)| prospects.bar(*event).is_none()).collect();
    let rolling = form.clone();
    let to_draw = possible.clone();
    let roll = move || match random::pick(&to_draw) {
        Some((face, event)) => choose(&rolling, event, Some(Throw::Rolled(face))),
        None => toast::show(t!("no-event-applies")),
    };
    let typing = form.clone();
    let take = draft.answer(
        move |input| face_among(&possible, input),
        move |(face, event)| choose(&typing, event, Some(Throw::Typed(face))),
    );
    let ordinary = Button::new(t!("not-critical"), dialog::closing(form.tap(Message::NotCritical)));
    let is_typing = !draft.get().text.is_empty();
    let roll = Button::new(t!("roll"), roll).icon(Icon::DIE).once();
    let dialog = Dialog::new(t!("critical-hit"), body).also(ordinary.icon(Icon::CLOSE).class("stacked"));
    if is_typing {
        dialog.also(roll.class("wide")).submit(t!("done"), take)
    } else {
        dialog.also(roll.primary()).on_enter(take)
    }
    .html()
}

fn explained(rules: &HouseRules) -> Html {
    let line = |id: Key| Some(t!("labelled", label = id, what = i18n::meaning(id.as_str())?));
    let lines: Vec<String> = if rules.id == HouseRules::STANDARD {
        t!("text-criticals").lines().map(str::to_owned).collect()
    } else {
        rules.critical_events().iter().filter_map(|row| line(row.id.0)).filter(|line| !line.contains('{')).collect()
    };
    html! {
        if !lines.is_empty() {
            <details>
                <summary>{t!("what-each-does")}</summary>
                <div class="stack">{for lines.iter().map(|line| html! { <small>{line}</small> })}</div>
            </details>
        }
    }
}

#[component]
fn Strength(Props { form }: &Props) -> Html {
    let draft = use_draft(|| NumberInput::new(None));
    let usual = (1..=12_u32).map(|strength| {
        Button::new(strength.to_string(), dialog::closing(form.tap(Message::Strength(strength)))).html()
    });
    let body =
        html! { <><div class="numbers">{for usual}</div>{draft.number(t!("other-value"), |input| input).html()}</> };
    let form = form.clone();
    let take = draft.answer(NumberInput::value, move |strength| form.send(Message::Strength(strength)));
    Dialog::new(t!("attackers-strength"), body).submit(t!("done"), take).html()
}
