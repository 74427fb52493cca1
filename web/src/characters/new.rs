//! The ways to make a character.

use super::{add, ready};
use crate::ui::dialog::{self, Dialog};
use crate::ui::{Button, Icon};
use crate::words::{self, Worded};
use crate::{sheet, store, transfer};
use gambeson_rules::Character;
use yew::prelude::*;

pub fn new_buttons() -> Html {
    html! {
        <>
            {Button::new(t!("new-character"), sheet::start_new).primary().html()}
            {Button::new(t!("ready-made"), || dialog::open(ready_made())).icon(Icon::SHEET).class("stacked").html()}
            {transfer::import_button().class("stacked").html()}
        </>
    }
}

fn ready_made() -> Html {
    let own: Vec<Character> = store::world().templates().map(|(_, template)| Character::clone(template)).collect();
    let rows = own.into_iter().chain(ready()).map(|ready| {
        let gear = ready.pieces.iter().map(|piece| &piece.name).chain(ready.weapons.first().map(|weapon| &weapon.name));
        let (label, gear) = (ready.name.worded(), words::list(gear.map(Worded::lowered)));
        let take = move || _ = add(ready.clone());
        Button::new(label, take).row(gear).html()
    });
    Dialog::new(t!("ready-made"), html! { <><small>{t!("sample-values")}</small>{for rows}</> }).html()
}
