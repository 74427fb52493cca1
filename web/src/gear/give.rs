//! Handing gear to another character.

use crate::platform::random;
use crate::store::{self, Sheet};
use crate::ui::dialog::{self, Dialog};
use crate::ui::{Button, Icon, toast};
use crate::words::{self, Worded};
use crate::{characters, transfer};
use gambeson_rules::Id;
use gambeson_rules::play::Action;
use yew::prelude::*;

pub fn open(from: &Id, gear: &Id) {
    let button = |to: Sheet| {
        let action = Action::Give { from: from.clone(), gear: gear.clone(), to: to.who, id: random::id() };
        let give = move || {
            if store::act(action.clone()) {
                dialog::close();
                toast::show(words::story(&store::latest_events()));
            }
        };
        Button::new(to.character.name.worded(), give).html()
    };
    let others: Vec<Html> =
        characters::at_hand(&store::world()).into_iter().filter(|sheet| sheet.who != *from).map(button).collect();
    let item = store::world().character(from).ok().and_then(|owner| owner.gear(gear));
    let copy = item.as_ref().map(|item| item.copy(random::id()).mended());
    let stock = dialog::closing(move || {
        if store::act(Action::Stock(copy.iter().map(|item| (item.id().clone(), Some(item.clone()))).collect())) {
            toast::show(words::story(&store::latest_events()));
        }
    });
    let afar = Button::new(t!("to-another-phone"), move || item.iter().for_each(transfer::share_item));
    let hint = t!(if others.is_empty() { "nobody-else" } else { "give-hint" });
    dialog::open(
        Dialog::new(t!("give"), html! { <><small>{hint}</small><div class="kinds">{for others}</div></> })
            .also(Button::new(t!("to-catalogue"), stock))
            .also(afar.icon(Icon::SHARE).class("wide"))
            .html(),
    );
}
