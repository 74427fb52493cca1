//! Every fight on this device.

use super::{Field, menu};
use crate::platform::random;
use crate::route::Route;
use crate::shell::History;
use crate::store::{self, use_world};
use crate::ui::{Button, Icon};
use crate::words::{self, Worded};
use gambeson_rules::play::Action;
use gambeson_rules::{Id, Name, Stage, catalogue};
use yew::prelude::*;

fn make(action: fn(&Id) -> Action) {
    let id = random::id();
    if store::act(action(&id)) {
        Route::Fight(Some(id)).go();
    }
}

pub fn new_buttons() -> Html {
    html! {
        <>
            {Button::new(t!("new-fight"), || make(|id| Action::Prepare(id.clone(), Name::stock("fight"))))
                .icon(Icon::ADD)
                .primary()
                .html()}
            {Button::new(t!("name-sample_fight"), || make(catalogue::sample_fight)).once().html()}
        </>
    }
}

fn row(field: Field) -> Html {
    let Field { id, fight } = field.clone();
    let remove = Button::new(t!("labelled", label = t!("remove"), what = fight.name), move || menu::remove(&field));
    html! {
        <li class="card character" key={id.to_string()}>
            <a href={Route::Fight(Some(id.clone())).href()}>
                <b>{fight.name.worded()}</b>
                <small class="whole">{words::fight_facts(&fight)}</small>
            </a>
            {remove.only_icon(Icon::REMOVE).class("plain").once().html()}
        </li>
    }
}

#[component]
pub fn Fights() -> Html {
    let world = use_world();
    let at = |stage| {
        world.fights().filter(move |(_, fight)| fight.stage == stage).filter_map(|(id, _)| Field::of(&world, id))
    };
    html! {
        <section class="screen">
            <header><h1>{t!("fights")}</h1><History /></header>
            <div class="content">
                if world.fights().next().is_none() {
                    <p class="empty">{t!("no-fight")}</p>
                }
                <ul class="stack">
                    {for [Stage::Running, Stage::Prepared, Stage::Over].into_iter().flat_map(at).map(row)}
                </ul>
            </div>
            <footer>{new_buttons()}</footer>
        </section>
    }
}
