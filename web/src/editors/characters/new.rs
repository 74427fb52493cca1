//! The ways to make a character.

use super::{ProfileEditor, add, ready};
use crate::editors::share;
use crate::i18n;
use crate::i18n::Worded;
use crate::platform::random;
use crate::state::{dialog, live, store};
use crate::ui::{Button, Dialog, Icon, later};
use gambeson_rules::Character;
use yew::prelude::*;

pub fn start_new() {
    dialog::open(later! { play, <ProfileEditor /> });
}

fn only_watches() -> bool {
    live::now().playing.as_ref().is_some_and(|playing| playing.watches)
}

pub fn none_yet() -> Html {
    html! { <p class="empty">{t!(if only_watches() { "only-watching" } else { "no-characters" })}</p> }
}

pub fn ready_made_button() -> Button {
    Button::new(t!("ready-made"), || dialog::open(ready_made())).icon(Icon::SHEET)
}

pub fn new_buttons() -> Html {
    if only_watches() {
        return Html::default();
    }
    html! {
        <>
            {Button::new(t!("new-character"), start_new).primary().html()}
            {ready_made_button().class("stacked").html()}
            {share::import_button().class("stacked").html()}
        </>
    }
}

fn ready_made() -> Html {
    let world = store::world();
    let own: Vec<Character> = world.templates().map(|(_, template)| Character::clone(template)).collect();
    let rows = own.into_iter().chain(ready(world.rules())).map(|ready| {
        let gear = ready.pieces.iter().map(|piece| &piece.name).chain(ready.weapons.first().map(|weapon| &weapon.name));
        let label = ready.name.worded();
        let gear = i18n::list(gear.map(Worded::lowered));
        let take = move || _ = store::succeeded(add(random::id(), ready.clone()));
        Button::new(label, take).row(gear).html()
    });
    Dialog::new(t!("ready-made"), html! { <><small>{t!("sample-values")}</small>{for rows}</> }).html()
}
