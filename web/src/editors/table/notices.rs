//! What a player is told: how their knock stands, and what became of a request.

use super::{Call, close_button, questions};
use crate::i18n::Worded;
use crate::platform::{offline, random};
use crate::state::live::{Live, Playing, joining, playing};
use crate::state::{Route, dialog, store};
use crate::ui::{Button, Dialog};
use crate::{i18n, platform};
use gambeson_live::{Notice, Outcome, Standing};
use gambeson_rules::play::{Action, Command, LogEntry, World};
use gambeson_rules::{Character, Id};
use std::rc::Rc;
use yew::prelude::*;

pub fn calls(playing: &Playing, live: &Live, world: &World) -> Vec<Call> {
    let notices = playing.notices.iter().map(|notice| of_request(notice, world));
    let aside =
        playing.aside.iter().filter(|_| playing.standing == Standing::Live).map(|(id, it)| set_aside(id, it, playing));
    standing(playing, live).into_iter().chain(playing.short.iter().map(short)).chain(notices).chain(aside).collect()
}

pub(super) fn update_button() -> Button {
    Button::new(t!("update"), offline::take_update).primary()
}

fn standing(playing: &Playing, live: &Live) -> Option<Call> {
    let told = playing.standing.worded();
    Some(match playing.standing {
        Standing::TooOld => Call::new(told, vec![update_button()]),
        Standing::Dismissed(_) if playing.is_admitted => {
            Call::new(told, vec![Button::new(t!("done"), playing::leave).primary()]).detail(t!("sheet-stays"))
        }
        _ if !playing.is_admitted => {
            let knocking = t!("knocking-at", table = playing.invitation.name);
            let text = playing.code.map_or(knocking.clone(), |code| format!("{knocking} · {code}"));
            Call::new(text, vec![leave_button(playing)]).detail(if live.is_cut_off() {
                super::cut_off(live)
            } else {
                told
            })
        }
        Standing::MasterTooOld => Call::new(told, Vec::new()),
        _ if playing.is_merging => Call::new(t!("being-merged"), Vec::new()),
        _ => return None,
    })
}

pub fn leave_button(playing: &Playing) -> Button {
    if !playing.is_admitted {
        return Button::new(t!("give-up"), || platform::spawn(joining::go_home(None)));
    }
    let unsent = playing.waiting;
    Button::new(t!("leave-table"), move || {
        let body = html! { <><p>{t!("leave-hint")}</p>{(unsent > 0).then(|| html! { <p>{t!("leave-unsent", count = unsent)}</p> })}</> };
        let leave = Button::new(t!("leave-table"), dialog::closing(playing::leave)).primary();
        dialog::open(Dialog::new(t!("leave-table"), body).also(leave).html());
    })
}

/// The game master is asked too, and whoever answers first decides.
fn short(step: &LogEntry) -> Call {
    let number = step.number;
    let take_back =
        Button::new(t!("take-it-back"), move || _ = store::succeeded(store::run(Command::Undo(number), None)));
    Call::new(t!("short-of", what = i18n::story(&step.events)), vec![take_back]).detail(t!("short-of-hint"))
}

fn of_request(notice: &Notice, world: &World) -> Call {
    let seen = notice.clone();
    let close = move || playing::dismiss(&seen);
    let Outcome::Crossed(conflicts) = &notice.outcome else {
        let again = notice.again.clone().filter(|action| playing::may(action)).map(|action| {
            let close = close.clone();
            Button::new(t!("do-it-again"), move || _ = store::act(Action::clone(&action)).then(&close))
        });
        let buttons = again.into_iter().chain([close_button(close)]).collect();
        return Call { is_notice: true, ..Call::new(i18n::notice(notice), buttons) };
    };
    let offers = Action::Together(conflicts.iter().map(|it| Action::Edit(it.who.clone(), it.offer.clone())).collect());
    let stand = Button::new(t!("let-it-stand"), close.clone());
    let take = move || {
        if store::act(offers.clone()) {
            close();
        }
    };
    let told: Vec<String> = conflicts.iter().map(|conflict| questions::crossed(conflict, world.rules())).collect();
    Call::new(told.join(" "), vec![stand, Button::new(t!("take-the-other"), take).primary()])
}

fn set_aside(id: &Id, sheet: &Rc<Character>, playing: &Playing) -> Call {
    let choose = dialog::opener(html! { <Aside id={id.clone()} sheet={Rc::clone(sheet)} watches={playing.watches} /> });
    Call::new(t!("set-aside-sheet", who = sheet.name), vec![Button::new(t!("choose"), choose)])
}

#[derive(Clone, Properties, PartialEq)]
struct AsideProps {
    id: Id,
    sheet: Rc<Character>,
    watches: bool,
}

fn bring_back(AsideProps { id, sheet, .. }: AsideProps) {
    let new = random::id();
    if store::act(Action::Add(new.clone(), sheet)) {
        playing::discard(&id);
        Route::Sheet(Some(new)).go();
    }
}

#[component]
fn Aside(props: &AsideProps) -> Html {
    let choice = |label, hint, task: fn(AsideProps)| {
        let props = props.clone();
        Button::new(t!(label), dialog::closing(move || task(props.clone()))).row(t!(hint)).html()
    };
    let body = html! {
        <>
            {(!props.watches).then(|| choice("bring-back", "bring-back-hint", bring_back))}
            {choice("keep-apart", "keep-apart-hint", |it| platform::spawn(joining::move_out(it.id, it.sheet)))}
            {choice("discard", "discard-hint", |it| playing::discard(&it.id))}
        </>
    };
    Dialog::new(props.sheet.name.worded(), body).html()
}
