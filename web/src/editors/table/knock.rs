//! Someone at the door.

use super::Call;
use crate::i18n;
use crate::i18n::Worded;
use crate::state::dialog;
use crate::state::live::{self, Hosting, Knock, hosting};
use crate::ui::{Button, Dialog, Icon};
use gambeson_live::{Admission, Decision, JoinRequest};

use gambeson_rules::play::World;
use yew::prelude::*;

pub fn call(Knock { request, usual, returners }: &Knock, table: &Hosting, world: &World) -> Call {
    let admit = Button::new(t!("admit"), hosting::on(Decision::Admit(request.key, *usual))).primary();
    let knocking = request.clone();
    let other_ways = Button::new(t!("other-answers"), move || ask(&knocking)).only_icon(Icon::DOTS);
    let call = Call::new(t!("knocks", who = request.name, code = request.code.to_string()), vec![other_ways, admit]);
    let old_seat = table.seats.iter().find(|seat| *usual == Admission::InPlaceOf(seat.key));
    let names = i18n::list(returners.iter().filter_map(|id| Some(world.name(id).ok()?.worded())));
    match old_seat {
        Some(seat) => call.detail(t!("knock-takes-seat", who = seat.name)),
        None if !names.is_empty() => call.detail(t!("knock-returns", who = names)),
        None if request.watches => call.detail(t!("knock-watches")),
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
    dialog::open(Dialog::new(format!("{} · {}", knock.name.worded(), knock.code), body).html());
}
