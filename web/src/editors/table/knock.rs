//! Someone at the door.

use super::Call;
use crate::i18n::Worded;
use crate::state::dialog;
use crate::state::live::{self, hosting};
use crate::ui::{Button, Dialog, Icon};
use gambeson_live::{Admission, Decision, JoinRequest};
use gambeson_rules::Id;
use gambeson_rules::play::World;
use yew::prelude::*;

pub fn call(knock: &JoinRequest, returner: Option<&Id>, world: &World) -> Call {
    let usual = if knock.watches { Admission::Spectator } else { Admission::Player };
    let admit = Button::new(t!("admit"), hosting::on(Decision::Admit(knock.key, usual))).primary();
    let knocking = knock.clone();
    let other_ways = Button::new(t!("other-answers"), move || ask(&knocking)).only_icon(Icon::DOTS);
    let call = Call::new(t!("knocks", who = knock.name, code = knock.key.code()), vec![other_ways, admit]);
    match returner.and_then(|id| world.name(id).ok()) {
        Some(name) => call.detail(t!("knock-returns", who = name)),
        None if knock.watches => call.detail(t!("knock-watches")),
        None => call,
    }
}

fn ask(knock: &JoinRequest) {
    let answer = |label, hint, decision| Button::new(label, dialog::closing(hosting::on(decision))).row(hint).html();
    let admit = |admission| Decision::Admit(knock.key, admission);
    let live = live::now();
    let old_seats = live.hosting.iter().flat_map(|hosting| &hosting.seats).map(|seat| {
        answer(t!("admit-in-place", who = seat.name), t!("admit-in-place-hint"), admit(Admission::InPlaceOf(seat.key)))
    });
    let body = html! {
        <>
            {answer(t!("admit-spectator"), t!("admit-spectator-hint"), admit(Admission::Spectator))}
            {for old_seats}
            {answer(t!("refuse"), t!("refuse-hint"), Decision::Refuse(knock.key))}
        </>
    };
    dialog::open(Dialog::new(format!("{} · {}", knock.name.worded(), knock.key.code()), body).html());
}
