//! Handing gear to another character.

use crate::editors::share;
use crate::i18n;
use crate::i18n::Worded;
use crate::platform::random;
use crate::state::store::use_world;
use crate::state::{Sheet, dialog, live, store};
use crate::ui::{Button, Dialog, Icon, problem};
use gambeson_rules::play::{Action, Refusal};
use gambeson_rules::{Id, Name};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
struct Props {
    from: Id,
    gear: Id,
}

pub fn open(from: &Id, gear: &Id) {
    dialog::open(html! { <Give from={from.clone()} gear={gear.clone()} /> });
}

#[component]
fn Give(Props { from, gear }: &Props) -> Html {
    let world = use_world();
    let Some(item) = world.character(from).ok().and_then(|owner| owner.gear(gear)) else {
        return Dialog::new(t!("give"), problem(Some(i18n::refusal(&Refusal::NoSuchGear)))).html();
    };
    let button = |label, action: Action| {
        Button::new(label, move || {
            if store::act_and_tell(action.clone()) {
                dialog::close();
            }
        })
    };
    let taker = |(to, name): (Id, Name)| {
        let give = Action::Give { from: from.clone(), gear: gear.clone(), to, id: random::id() };
        button(name.worded(), give).html()
    };
    let others: Vec<Html> = Sheet::names_at_hand(&world).into_iter().filter(|(id, _)| id != from).map(taker).collect();
    let copy = item.copy(random::id()).mended();
    let stock = button(t!("to-catalogue"), Action::Stock(vec![(copy.id().clone(), Some(copy))]));
    let owner = from.clone();
    let afar = Button::new(t!("to-another-phone"), move || share::send_item(&owner, &item));
    let hint = t!(if others.is_empty() { "nobody-else" } else { "give-hint" });
    let body = html! { <><small>{hint}</small><div class="kinds">{for others}</div></> };
    Dialog::new(t!("give"), body)
        .also_if(live::now().playing.is_none().then_some(stock))
        .also(afar.icon(Icon::SHARE).class("wide"))
        .html()
}
