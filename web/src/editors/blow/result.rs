//! The live result with its arithmetic, or what is still needed for one.

use super::form::{Message, Missing, Preview, Purpose};
use super::{BlowForm, critical, dice, keypad, recent, roles, volley};

use crate::editors::saved::OnceSaved;
use crate::editors::turn;
use crate::i18n;
use crate::i18n::{Line, Worded};
use crate::state::{Route, dialog, live};
use crate::ui::{Button, Dialog, Icon, harm_tag, later, layers, linked_steps, steps, tag};
use gambeson_rules::hit::Harm;
use gambeson_rules::play::{Change, Event, Forbidden, Impact, Refusal, Report, SheetEvent, Verdict};
use yew::prelude::*;

pub fn card(form: &BlowForm, preview: &Preview) -> Html {
    let inside = match (preview.just_applied(), &preview.deal, &preview.report) {
        (Some(change), ..) => applied(form, preview, change),
        (_, Some(deal), _) if preview.form.is_volley() => several(form, preview, &deal.change),
        (_, Some(deal), Ok(_)) if deal.change.events.iter().any(|it| it.report().is_some_and(|it| it.follows)) => {
            burst(preview, &deal.change)
        }
        (_, _, Ok(report)) => single(form, preview, report),
        (_, Some(deal), _) if preview.misses() => missed(&deal.change),
        (_, _, Err(missing)) => lacking(form, preview, missing),
    };
    html! { <section class="card result" aria-label={t!("result")} aria-live="polite">{inside}</section> }
}

fn told(events: &[Event]) -> Html {
    let lines: Vec<Line> = events.iter().map(|event| Line::says(i18n::event(event))).collect();
    html! { <div class="every-blow">{steps(&lines)}</div> }
}

/// The harm, and beside it the part and the pools. A tap unfolds every step.
fn verdict(report: &Report, impact: &Impact, purpose: Purpose, mark: Html) -> Html {
    let is_quick = purpose == Purpose::QuickCalc;
    // An effect is what has happened, where no point is lost.
    let is_only_effect = impact.harm == Harm::default() && impact.suffered.is_some();
    let harm =
        impact.suffered.as_ref().filter(|_| is_only_effect).map_or_else(|| i18n::harm(impact.harm), Worded::worded);
    let summary = if is_quick {
        t!("labelled", label = t!("protection"), what = impact.protection)
    } else {
        let against = t!("against", damage = report.rolled_attack.damage, protection = impact.protection);
        format!("{} · {against} · {}", report.landing.name.worded(), i18n::pools_line(impact.before, impact.after))
    };
    let lines = i18n::lines(report);
    let unfold =
        html! { <span class="unfold"><span>{t!("step-count", count = lines.len())}</span>{Icon::DOWN.html()}</span> };
    let open = {
        let title = harm.clone();
        let summary = summary.clone();
        let (damage, impact) = (report.rolled_attack.damage, impact.clone());
        move || {
            let body =
                html! { <><p>{&summary}</p>{layers(damage, &impact)}{linked_steps(&lines, Route::rule_href)}</> };
            dialog::open(Dialog::new(title.clone(), body).html());
        }
    };
    let down = (impact.after.is_down() && !is_quick).then(|| harm_tag(t!("down")));
    let lowered = impact.lowers_a_maximum.then(|| t!("maximum-falls"));
    let suffered = impact.suffered.iter().filter(|_| !is_only_effect).map(Worded::worded);
    let effects = i18n::list(suffered.chain(lowered).chain(impact.trauma.iter().map(Worded::worded)));
    let effects = (!effects.is_empty()).then(|| html! { <span class="suffered">{effects}</span> });
    Button::new(harm, open)
        .class(if impact.is_harmless() { "verdict plain harmless" } else { "verdict plain" })
        .with(html! { <>{mark}<>{down}</>{unfold}<small>{summary}</small><>{effects}</></> })
        .html()
}

/// Shows the dice that the user has named, and changes them.
fn dice_button(form: &BlowForm, preview: &Preview) -> Option<Html> {
    let dice = preview.dice().filter(|_| preview.weapon().is_none())?;
    let label = t!("labelled", label = t!("damage-dice"), what = dice);
    let button = Button::new(label, form.does(|form| dice::ask(form, dice::Reason::Change)));
    Some(button.face(dice.worded().into()).picker().class("small").html())
}

/// What the attack costs the attacker.
fn besides(change: &Change) -> impl Iterator<Item = Line> {
    change.events.iter().filter(|event| !event.is_blow()).map(|event| match event {
        Event::Sheet { what: SheetEvent::ArrowPain { .. }, .. } => Line::says(t!("arrow-will-hurt")),
        other => Line::says(i18n::event(other)),
    })
}

/// One shape before and after Apply, so that the verdict and the layers stay on the page and are not built again.
fn outline(head: Html, beside: Option<Html>, drawn: Option<Html>, below: Html) -> Html {
    html! { <><div class="line">{head}<>{beside}</></div><>{drawn}</>{below}</> }
}

fn single(form: &BlowForm, preview: &Preview, report: &Report) -> Html {
    let head = match &report.impact {
        Some(impact) => {
            let mark = impact.by_the_rules.map(|_| tag(t!("adjusted")));
            verdict(report, impact, preview.form.purpose, mark.unwrap_or_default())
        }
        None => html! { <p class="aloud">{i18n::read_aloud(report)}</p> },
    };
    let drawn = report.impact.as_ref().map(|impact| layers(report.rolled_attack.damage, impact));
    let besides = preview.deal.iter().flat_map(|deal| besides(&deal.change));
    let uncounted = preview.shoots_uncounted().then(|| Line::says(t!("shot-not-counted")));
    let lines: Vec<Line> = besides.chain(uncounted).chain(i18n::lines(report)).collect();
    outline(head, dice_button(form, preview), drawn, steps(&lines))
}

fn missed(change: &Change) -> Html {
    let roll_result = change.events.iter().find_map(Event::roll_result);
    let is_fumble = roll_result.is_some_and(|roll_result| roll_result.verdict == Some(Verdict::Fumble));
    let lines: Vec<Line> = besides(change).chain(roll_result.into_iter().flat_map(i18n::roll_result_lines)).collect();
    html! {
        <>
            <div class="line">
                <p><b class="total harmless">{t!(if is_fumble { "fumble" } else { "miss" })}</b>{" "}{is_fumble.then(|| t!("fumble-hint"))}</p>
            </div>
            {steps(&lines)}
        </>
    }
}

/// What all the blows come to. Where none is resolved here, that is their damage before any armor.
fn total(change: &Change) -> Html {
    let text = match change.impacts().next() {
        Some(_) => t!("harm-in-all", harm = i18n::harm(change.total_harm())),
        None => t!("damage-in-all", damage = change.total_damage()),
    };
    html! { <b class="total">{text}</b> }
}

/// The total, every blow, and then the arithmetic of the one on the screen.
fn several(form: &BlowForm, preview: &Preview, change: &Change) -> Html {
    let blows = volley::button(form, preview.strikes.len()).class("small");
    html! {
        <>
            <div class="line"><p>{total(change)}</p>{dice_button(form, preview)}{blows.html()}</div>
            {told(&change.events)}
            {preview.report.as_ref().ok().map(|report| steps(&i18n::lines(report)))}
        </>
    }
}

/// The total of an attack that hits several times, and each of its hits.
fn burst(preview: &Preview, change: &Change) -> Html {
    let roll = preview.roll_result().map(|result| steps(&i18n::roll_result_lines(&result)));
    html! { <><div class="line"><p>{total(change)}</p></div>{told(&change.events)}{roll}</> }
}

fn applied(form: &BlowForm, preview: &Preview, change: &Change) -> Html {
    let events = &change.events[..];
    let reports: Vec<&Report> = events.iter().filter_map(Event::report).collect();
    let step = preview.scene.table.undoable().last().map(|entry| entry.number);
    let mark = match step.and_then(live::is_held) {
        Some(is_held) => {
            html! { <span class="tag mark waiting">{t!(if is_held { "held" } else { "unconfirmed" })}</span> }
        }
        None => html! {
            <OnceSaved label={t!(if change.is_only_told() { "told" } else { "applied" })} />
        },
    };
    let mut blows = events.iter().filter(|event| event.is_blow() || matches!(event, Event::Witnessed(_)));
    let (first, is_volley) = (blows.next(), blows.next().is_some());
    let witnessed = if let (Some(Event::Witnessed(blow)), false) = (first, is_volley) { Some(blow) } else { None };
    let (head, rest) = match reports[..] {
        [] if let Some(blow) = witnessed => {
            let stopped = i18n::what_stopped(blow, true);
            let rest = if stopped.is_some() { &events[1..] } else { events };
            (html! { <p><b class="total">{i18n::harm(blow.harm)}</b>{" "}{mark}{" "}{stopped}</p> }, rest)
        }
        [] if let (Some(Event::BlowMissed(_)), false) = (first, is_volley) => {
            (html! { <p><b class="total harmless">{t!("miss")}</b>{" "}{mark}</p> }, events)
        }
        [] => (html! { <p>{mark}</p> }, events),
        [report @ Report { impact: Some(impact), .. }] if !is_volley => {
            (verdict(report, impact, Purpose::RealHit, mark), &events[1..])
        }
        [report] if !is_volley => (html! { <p>{mark}{" "}{i18n::read_aloud(report)}</p> }, &events[1..]),
        _ => (html! { <p>{total(change)}{" "}{mark}</p> }, events),
    };
    let below = if rest.is_empty() { recent::chips(form, preview) } else { told(rest) };
    let drawn = reports
        .first()
        .filter(|_| !is_volley)
        .and_then(|it| Some(layers(it.rolled_attack.damage, it.impact.as_ref()?)));
    outline(head, None, drawn, below)
}

/// The dialog that asks for what is missing.
pub struct Question {
    /// The id of its button's label.
    label: Option<&'static str>,
    ask: fn(&BlowForm),
    pub ask_by_key: fn(&BlowForm),
}

impl Question {
    fn new(label: &'static str, ask: fn(&BlowForm)) -> Self {
        Self { label: Some(label), ask, ask_by_key: ask }
    }

    pub fn of(missing: &Missing) -> Option<Self> {
        Some(match missing {
            // Its picker is on the screen already.
            Missing::Target => Self { label: None, ask: roles::choose_target, ask_by_key: roles::choose_target },
            Missing::Event => Self { ask_by_key: critical::open_by_key, ..Self::new("choose", critical::open) },
            Missing::Refused(Refusal::NeedsStrength) => Self::new("attackers-strength", critical::ask_later),
            Missing::Refused(Refusal::NeedsCriticalDetails) => Self::new("choose", critical::ask_later),
            Missing::Refused(Refusal::CannotBeCritical(_)) => {
                Self { ask_by_key: critical::open_by_key, ..Self::new("another-event", critical::open) }
            }
            Missing::Refused(Refusal::WrongHits { .. } | Refusal::NeedsHitRoll) => {
                Self::new("further-hits", super::way::ask_for_further)
            }
            Missing::Refused(Refusal::NeedsDice) => {
                Self::new("which-dice", |form| dice::ask(form, dice::Reason::Surprise))
            }
            _ => return None,
        })
    }
}

impl Worded for Missing {
    fn worded(&self) -> String {
        match self {
            Self::Target => t!("choose-target"),
            Self::Material => t!("choose-material"),
            Self::DamageType => crate::i18n::choose_type(),
            Self::DiceSum => t!("enter-dice"),
            Self::Damage => t!("enter-damage"),
            Self::Part => t!("choose-part"),
            Self::AimedPart => t!("choose-aim"),
            Self::ToHit => t!("enter-to-hit"),
            Self::Parry => t!("enter-parry"),
            Self::Event => t!("choose-event"),
            Self::NothingAsItMisses => t!("miss"),
            Self::Roll(_, error) => i18n::roll_error(*error),
            Self::Number(_, error) => i18n::number_error(*error),
            Self::Refused(refusal) => i18n::refusal(refusal),
        }
    }
}

fn remedy(form: &BlowForm, preview: &Preview, missing: &Missing) -> Option<Button> {
    if let Some(question) = Question::of(missing) {
        return Some(Button::new(t!(question.label?), form.does(question.ask)));
    }
    let all_included = preview.form.blow.all_included;
    match missing {
        Missing::Refused(Refusal::Forbidden(Forbidden::NotLoaded))
            if !preview.form.is_correction()
                && let Some(reload) =
                    (super::IN_PLAY.now()?.reload)(preview.attacker.as_ref()?, preview.weapon()?.0) =>
        {
            Some(reload)
        }
        Missing::Refused(Refusal::Forbidden(_)) => {
            Some(Button::new(turn::overrule_label(), form.tap(Message::Overrule)))
        }
        Missing::DiceSum | Missing::Damage | Missing::Refused(Refusal::ImpossibleDamage { .. })
            if preview.can_type_dice() =>
        {
            let label = t!(if all_included { "type-dice" } else { "type-total" });
            let switch = form.tap(Message::AllIncluded(!all_included));
            Some(Button::new(label, move || {
                keypad::take_up_real_dice();
                switch();
            }))
        }
        Missing::Damage
            if preview.weapon().is_some() && preview.dice().is_some_and(|dice| !dice.sides().is_empty()) =>
        {
            Some(Button::new(t!("type-faces"), form.does(dice::ask_for_faces)))
        }
        _ => None,
    }
}

#[component]
fn Chances(super::Props { form }: &super::Props) -> Html {
    let chances = super::handle::use_preview(form).chances();
    html! { {for chances.map(|chances| html! { <p class="chances">{Icon::ODDS.html()}<span>{chances.worded()}</span></p> })} }
}

fn lacking(form: &BlowForm, preview: &Preview, missing: &Missing) -> Html {
    let is_wrong = missing.slot().is_some()
        || matches!(missing, Missing::Refused(Refusal::Forbidden(_) | Refusal::CannotBeCritical(_)));
    let has_chances = matches!(missing, Missing::DiceSum | Missing::Damage) && preview.dice().is_some();

    let below = if preview.form.is_volley() {
        volley::button(form, preview.strikes.len()).class("volley").html()
    } else if let Some(working) = preview.rolled_attack().ok().as_ref().and_then(i18n::working) {
        steps(&[working])
    } else {
        recent::chips(form, preview)
    };
    html! {
        <>
            {has_chances.then(|| later! { play, <Chances form={form.clone()} /> })}
            <div class="line">
                <p id="lack" class={if is_wrong { "problem" } else { "prompt" }}>
                    {is_wrong.then(|| Icon::WARNING.html())}
                    {missing.worded()}
                </p>
                {remedy(form, preview, missing).map(|button| button.class("small").html())}
                {dice_button(form, preview)}
            </div>
            {below}
        </>
    }
}
