//! Any dice: rolled by the app or typed, with their odds.

mod spread;

use crate::editors::history::History;
use crate::editors::{checks, log};
use crate::i18n;
use crate::i18n::Worded;
use crate::platform::{campaign, preference, random};
use crate::state::live::use_live;
use crate::state::store::{Outcome, use_table};
use crate::state::{dialog, kept_dice, live, preferences, store, view};
use crate::ui::{Button, DiceInput, Draft, Field, Icon, check, roll_field, use_draft};
use gambeson_formats::NamedDice;
use gambeson_rules::dice::{Dice, Roll};
use gambeson_rules::play::{Action, Event, FreeRoll, LogEntry};
use gambeson_rules::{Id, Name};
use std::rc::Rc;
use yew::prelude::*;

const USUAL: [&str; 6] = ["1d6", "2d6", "3d6", "1d10", "1d20", "1d100"];
const ROLLS_SHOWN: usize = 10;
/// A player's choice is kept, so that no roll is shown to all by surprise. The game master's rolls start private.
const PRIVATE: &str = "rolls-are-private";

#[derive(Clone)]
struct Form {
    dice: DiceInput,
    /// That of the chip which they came from. It is empty for dice that were typed.
    name: String,
    is_private: bool,
}

impl Form {
    fn record(&self, dice: Dice, roll: Roll) -> Outcome {
        kept_dice::keep(&campaign::current(), NamedDice { name: String::new(), dice: dice.clone() });
        let live = live::now();
        let mut roll = FreeRoll::new(dice, roll);
        roll.name = (!self.name.is_empty()).then(|| Name::own(&self.name));
        roll.by = live.own_character();
        roll.is_private = self.is_private || (live.playing.is_none() && live.open_table().is_none());
        store::attempt(Action::Roll(Rc::new(roll)))
    }

    fn keep_private(&mut self, is_private: bool) {
        self.is_private = is_private;
        match is_private {
            true => preference::write(&campaign::own(PRIVATE), "yes"),
            false => preference::remove(&campaign::own(PRIVATE)),
        }
    }

    fn roll(&self) -> Option<Outcome> {
        let dice = self.dice.value()?;
        Some(self.record(dice.clone(), Roll::Rolled(random::throw(&dice))))
    }
}

fn roller(draft: &Draft<Form>) -> Callback<()> {
    let redraw = draft.clone();
    draft.save_then(|form| form.roll().map(|outcome| Ok(store::succeeded(outcome))), move |_| redraw.redraw())
}

/// A tap takes these dice, and rolls them.
fn chip(draft: &Draft<Form>, NamedDice { name, dice }: NamedDice) -> Html {
    let text = dice.worded();
    let label = format!("{name} {text}").trim_start().to_owned();
    let take = draft.tap(move |form| (form.dice.text, form.name) = (text.clone(), name.clone()));
    let roll = roller(draft);
    let tap = move || {
        take();
        roll.emit(());
    };
    Button::new(label, tap).once().html()
}

fn latest(log_entry: &LogEntry) -> Option<Html> {
    let Some(Event::Rolled { result, .. }) = log_entry.events.first() else { return None };
    Some(html! { <><b>{result.to_string().replace('-', "−")}</b><small>{i18n::story(&log_entry.events)}</small></> })
}

#[component]
pub fn Screen() -> Html {
    let table = use_table();
    let live = use_live();
    preferences::use_changes();
    view::use_view();
    let draft = use_draft(|| {
        let first = kept_dice::all(&campaign::current()).into_iter().next();
        Form {
            dice: DiceInput::new(first.as_ref().map(|kept| &kept.dice).or(Some(&table.world().rules().check().dice))),
            name: first.map(|kept| kept.name).unwrap_or_default(),
            is_private: live.playing.is_none() || preference::read(&campaign::own(PRIVATE)).is_some(),
        }
    });
    let form = draft.get();
    let dice = form.dice.value();

    let log_entries = table.recent();
    let rolls: Vec<LogEntry> = log_entries
        .filter(|log_entry| matches!(log_entry.events[..], [Event::Rolled { .. }]))
        .take(ROLLS_SHOWN)
        .collect();
    let (named, mut others): (Vec<NamedDice>, Vec<NamedDice>) =
        kept_dice::all(&campaign::current()).into_iter().partition(|kept| !kept.name.is_empty());
    let usual: Vec<Dice> = USUAL.iter().filter_map(|text| text.parse().ok()).collect();
    others.retain(|kept| !usual.contains(&kept.dice));
    others.splice(..0, usual.into_iter().map(|dice| NamedDice { name: String::new(), dice }));
    let field = form
        .dice
        .field(
            t!("nav-dice"),
            draft.tried(),
            draft.on(|form, text| (form.dice.text, form.name) = (text, String::new())),
        )
        .hint(Some(t!("dice-notation")));
    let opener = |label, dialog: fn(Props) -> Html| {
        let props = dice.clone().map(|dice| Props { dice, draft: Shared(draft.clone()) });
        let is_possible = props.is_some();
        Button::new(t!(label), move || props.clone().into_iter().for_each(|props| dialog::open(dialog(props))))
            .enabled(is_possible)
    };
    let rolling = live.own_character();
    let character = |who: &Id| {
        let (name, chosen) = (table.world().name(who).ok()?.worded(), who.clone());
        Some(Button::new(name, move || view::show_sheet(&chosen)).pressed(rolling.as_ref() == Some(who)).html())
    };
    let characters: Vec<Html> = live.playing.iter().flat_map(|playing| &playing.own).filter_map(character).collect();
    let may_roll = live.playing.as_ref().is_none_or(|playing| !playing.own.is_empty());
    let roll = roller(&draft);
    let on_enter = roll.reform(|event: SubmitEvent| event.prevent_default());
    html! {
        <section class="screen dice">
            <header><h1>{t!("nav-dice")}</h1><History /></header>
            <div class="content">
                <div class="card thrown" role="status">{rolls.first().and_then(latest).unwrap_or_else(|| html! { <small>{t!("nothing-rolled")}</small> })}</div>
                <form onsubmit={on_enter}>{field.html()}</form>
                <div class="dice-chips">{for named.into_iter().chain(others).map(|kept| chip(&draft, kept))}</div>
                if characters.len() > 1 {
                    <div class="kinds" role="group" aria-label={t!("who-rolls")}>{for characters}</div>
                }
                if live.playing.is_some() || live.open_table().is_some() {
                    {check(t!("only-game-master"), form.is_private, draft.on(Form::keep_private))}
                }
                {dice.clone().map(|dice| html! { <spread::Spread {dice} /> })}
                {checks::ask_button().map(Button::html)}
                if rolls.len() > 1 {
                    <section class="card log"><h2>{t!("latest")}</h2><ol>{for rolls.iter().map(log::row)}</ol></section>
                }
            </div>
            <footer>
                {opener("save-dice", |props| html! { <Naming ..props /> }).icon(Icon::EDIT).class("stacked").html()}
                if may_roll {
                    {opener("real-dice", |props| html! { <RealDice ..props /> }).icon(Icon::QUICK).class("stacked").html()}
                    {Button::emitting(t!("roll"), roll).icon(Icon::DIE).primary().html()}
                }
            </footer>
        </section>
    }
}

/// The screen's form, which is the same one for as long as a dialog is open over it.
#[derive(Clone)]
struct Shared(Draft<Form>);

impl PartialEq for Shared {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[derive(Clone, Properties, PartialEq)]
struct Props {
    dice: Dice,
    draft: Shared,
}

#[component]
fn RealDice(Props { dice, draft: Shared(screen) }: &Props) -> Html {
    let typed = use_draft(String::new);
    let field = roll_field(dice.worded(), &typed.get(), dice, typed.tried(), typed.on(|text, new| *text = new));
    let (dice, screen) = (dice.clone(), screen.clone());
    let save = typed.save(move |text| Some(screen.get().record(dice.clone(), Roll::read(text, &dice).ok()?)));
    typed.dialog(t!("real-dice"), field.first(true).html()).submit(t!("apply"), save).html()
}

#[component]
fn Naming(Props { dice, draft: Shared(screen) }: &Props) -> Html {
    let name = use_draft(String::new);
    let row = |kept: NamedDice| {
        let label = format!("{} {}", kept.name, kept.dice.worded());
        let (dialog, screen) = (name.clone(), screen.clone());
        let forget = move || {
            kept_dice::forget(&campaign::current(), &kept);
            dialog.redraw();
            screen.change(|form| {
                if form.name == kept.name {
                    form.name.clear();
                }
            });
        };
        let remove = Button::new(t!("labelled", label = t!("remove"), what = label), forget);
        html! { <div class="line"><p>{label}</p>{remove.only_icon(Icon::REMOVE).once().html()}</div> }
    };
    let field = Field::new(
        t!("labelled", label = t!("item-name"), what = dice),
        &name.get(),
        name.on(|name, text| *name = text),
    );
    let body = html! {
        <>
            {field.first(true).problem(i18n::name_problem(&name.get()).filter(|_| name.tried())).html()}
            {for kept_dice::named(&campaign::current()).into_iter().map(row)}
        </>
    };
    let (dice, screen) = (dice.clone(), screen.clone());
    let save = name.answer(
        |name| i18n::name_problem(name).is_none().then(|| name.trim().to_owned()),
        move |name| {
            kept_dice::keep(&campaign::current(), NamedDice { name: name.clone(), dice: dice.clone() });
            screen.change(|form| form.name = name);
        },
    );
    name.dialog(t!("save-dice"), body).submit(t!("save"), save).html()
}
