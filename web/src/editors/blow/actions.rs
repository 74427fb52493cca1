//! The buttons under the thumb.

use super::adjust::Adjust;
use super::form::{Deal, Message, Missing, Preview, Purpose};
use super::{BlowForm, asking, keypad};
use crate::editors::copy::copy;
use crate::editors::turn;
use crate::i18n;
use crate::state::{OpenFight, Route, dialog, live, store, view};
use crate::ui::{Button, Icon, later};
use gambeson_rules::play::Command;
use std::rc::Rc;
use yew::prelude::*;

pub fn buttons(form: &BlowForm, preview: &Preview, has_keypad: bool) -> Html {
    if preview.form.purpose == Purpose::QuickCalc {
        return Button::new(t!("clear"), form.tap(Message::Clear)).icon(Icon::CLOSE).class("wide").html();
    }
    let add = || Button::new(t!("another-blow"), form.tap(Message::AddBlow)).icon(Icon::ADD).key("V").once();
    let main = if !has_keypad && awaits_roll(preview) { keypad::roll_button(form) } else { main_button(form, preview) };
    html! {
        <>
            <>{side_button(form, preview).map(|button| button.class("stacked").html())}</>
            <>{preview.is_whole().then(|| add().class("stacked").html())}</>
            {main.primary().html()}
        </>
    }
}

/// Whether a weapon's attack lacks only what the app can roll.
pub fn awaits_roll(preview: &Preview) -> bool {
    let lacks_dice = match preview.report {
        Err(Missing::DiceSum | Missing::Damage | Missing::Part | Missing::ToHit) => true,
        Err(Missing::Parry) => !asking::asks_player(preview),
        _ => false,
    };
    lacks_dice && preview.weapon().is_some() && preview.deal.is_none() && preview.just_applied().is_none()
}

/// The blows of `deal` that another device has to resolve, as lines to read out.
fn to_read_out(deal: &Deal) -> Vec<String> {
    let remote = deal.change.events.iter().filter_map(|event| event.report()).filter(|report| report.impact.is_none());
    remote.filter(|_| live::now().playing.is_none()).map(i18n::read_aloud).collect()
}

pub fn may_miss(preview: &Preview) -> bool {
    preview.attacker_id.is_some() && preview.form.purpose == Purpose::RealHit && !preview.form.is_volley()
}

fn side_button(form: &BlowForm, preview: &Preview) -> Option<Button> {
    let impact = preview.report.as_ref().ok().and_then(|report| report.impact.clone());
    let lines = preview.deal.as_ref().map(to_read_out).unwrap_or_default();
    Some(if let Some(impact) = impact {
        Button::new(t!("adjust"), dialog::opener(later! { play, <Adjust form={form.clone()} {impact} /> }))
            .icon(Icon::EDIT)
            .key("E")
    } else if !lines.is_empty() {
        Button::new(t!("copy"), move || copy(lines.join("\n"))).icon(Icon::COPY)
    } else if may_miss(preview) && !preview.misses() {
        Button::new(t!("miss"), form.does(miss)).icon(Icon::CLOSE).key("M").once()
    } else {
        return None;
    })
}

pub(super) fn main_button(form: &BlowForm, preview: &Preview) -> Button {
    let world = preview.scene.world();
    let has_seat = live::now().playing.is_some();
    if preview.just_applied().is_some() {
        let mut involved = preview.attacker_id.iter().chain(preview.form.target_id());
        let open = involved.find_map(|id| OpenFight::around(world, id, preview.scene.fight.as_ref()));
        if let Some((open, buttons)) =
            open.filter(|open| live::now().has_the_turn(&open.fight)).zip(super::IN_PLAY.now())
        {
            return (buttons.next)(&open, world);
        }
        if matches!(view::now().route, Route::Hit { .. }) && !view::now().has_panes() {
            let back = if view::now().is_in_a_fight(world) { Route::Fight(None) } else { Route::Sheet(None) };
            return Button::new(t!("done"), move || back.go());
        }
    }
    let only_told = preview.deal.as_ref().map_or(preview.is_remote(), |deal| deal.change.is_only_told());
    let label = match preview.form.target_id().and_then(|id| world.name(id).ok()) {
        _ if let Some(past) = &form.past => t!(past.label),
        _ if only_told && !has_seat => t!("read-out"),
        _ if preview.form.is_volley() && preview.deal.is_some() => {
            t!("labelled", label = t!("apply"), what = t!("blows", count = preview.strikes.len()))
        }
        _ if preview.misses() => t!("labelled", label = t!("apply"), what = t!("miss").to_lowercase()),
        Some(who) if !preview.form.is_volley() => t!("apply-to", who = who),
        _ => t!("apply"),
    };
    Button::new(label, form.does(apply)).key("Enter").enabled(preview.deal.is_some())
}

pub fn apply(form: &BlowForm) {
    let preview = form.preview();
    let Some(Deal { action, .. }) = &preview.deal else { return };
    if let Some(past) = &form.past {
        return past.done.emit(preview.strikes.clone());
    }
    let back_to_preview = form.tap(Message::Withdrawn(Box::new(preview.form.clone())));
    let withdrawn = Callback::from(move |()| {
        back_to_preview();
        Route::HIT.go();
    });
    if store::succeeded(store::run(
        Command::Do { action: Rc::clone(action), shown: preview.scene.fight.clone() },
        Some(withdrawn),
    )) {
        form.send(Message::Applied(store::table().head()));
    }
}

pub fn miss(form: &BlowForm) {
    let preview = form.preview();
    let Some(attacker) = &preview.attacker_id else { return };
    let done = form.on(|_| Message::Missed(store::table().head()));
    turn::record_miss(attacker, preview.attack_source(), preview.form.blow.overruled, done);
}
