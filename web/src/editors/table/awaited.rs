//! Whom the game master waits for, and answering for them.

use super::Call;
use crate::editors::checks::Due;
use crate::editors::gear::guard;
use crate::editors::initiative;
use crate::i18n;
use crate::i18n::Worded;
use crate::state::live::{Hosting, hosting, use_live};
use crate::state::store::use_world;
use crate::state::{OpenFight, Sheet, dialog};
use crate::ui::{Button, Dialog, Icon};
use gambeson_live::{Decision, Prompt, Topic};
use gambeson_rules::play::{CheckPurpose, World};
use yew::prelude::*;

/// A defence is shown with its blow, and a shield only in the fight's list, since nobody waits for it.
pub fn calls(table: &Hosting, world: &World) -> Vec<Call> {
    let early = table.seats.iter().filter(|seat| seat.waits_for_a_hidden_turn);
    let mut calls: Vec<Call> =
        early.map(|seat| Call::new(t!("waits-for-hidden-turn", who = seat.name), Vec::new())).collect();
    let pressing =
        table.awaited.iter().filter(|prompt| matches!(prompt.topic, Topic::Initiative { .. } | Topic::Save { .. }));
    let list: Vec<String> = pressing.filter_map(|prompt| line(prompt, world)).collect();
    if !list.is_empty() {
        let answer = Button::new(t!("answer-for-them"), dialog::opener(html! { <Answers /> }));
        calls.push(Call::new(t!("awaited-list", list = list.join("; ")), vec![answer]));
    }
    let players = table.seats.iter().flat_map(|seat| &seat.characters);
    calls.extend(players.filter_map(|who| Sheet::of(world, who)).flat_map(|sheet| failed_saves(&sheet)));
    calls
}

/// The rules leave it to the game master what follows.
fn failed_saves(sheet: &Sheet) -> Vec<Call> {
    let call = |(save, offered): (CheckPurpose, _)| {
        let title = t!("fails-save", who = sheet.character.name, save = save.0.lowered());
        Call::new(title, crate::editors::checks::after_failure(sheet, save, offered)).able_to_wait()
    };
    sheet.character.failed_saves(&sheet.rules).into_iter().map(call).collect()
}

fn line(Prompt { who, topic }: &Prompt, world: &World) -> Option<String> {
    let sheet = Sheet::of(world, who)?;
    let what = match topic {
        Topic::Initiative { .. } => t!("initiative"),
        Topic::Defence { .. } => t!("name-defence"),
        Topic::Save { check, .. } => Due::new(&sheet, check.clone()).title(),
        Topic::Shield { .. } => t!("name-shield"),
    };
    Some(i18n::list([sheet.character.name.worded(), what.lowered()]))
}

#[component]
fn Answers() -> Html {
    let (live, world) = (use_live(), use_world());
    let row = |prompt: &Prompt| {
        let (sheet, text) = (Sheet::of(&world, &prompt.who)?, line(prompt, &world)?);
        let enter = t!("labelled", label = t!("edit"), what = text.clone());
        let answers = match &prompt.topic {
            Topic::Initiative { fight, .. } => {
                let open = OpenFight::of(&world, fight)?;
                vec![Button::new(enter, move || initiative::open_for(&open, &sheet.who)).only_icon(Icon::EDIT)]
            }
            Topic::Save { check, .. } => {
                let due = Due::new(&sheet, check.clone());
                vec![due.roll_button(text.clone()), Button::new(enter, due.opener()).only_icon(Icon::EDIT)]
            }
            Topic::Shield { .. } => vec![Button::new(enter, move || guard::open(&sheet)).only_icon(Icon::EDIT)],
            Topic::Defence { .. } => return None,
        };
        let pass = Button::new(
            t!("labelled", label = t!("stop-asking"), what = text.clone()),
            hosting::on(Decision::Pass(prompt.clone())),
        );
        let buttons = answers.into_iter().chain([pass.only_icon(Icon::CLOSE)]);
        Some(html! { <div class="line effect"><p><b>{text}</b></p>{for buttons.map(Button::html)}</div> })
    };
    let rows: Vec<Html> = live.open_table().iter().flat_map(|table| &table.awaited).filter_map(row).collect();
    let body = if rows.is_empty() {
        html! { <p class="empty">{t!("nobody-awaited")}</p> }
    } else {
        rows.into_iter().collect()
    };
    Dialog::new(t!("answer-for-them"), body).html()
}
