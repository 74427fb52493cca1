//! Every fight on this device.

use crate::editors::fights;
use crate::editors::history::History;
use crate::i18n;
use crate::i18n::Worded;
use crate::state::store::use_world;
use crate::state::{OpenFight, Route, live};
use crate::ui::{Button, Icon};
use gambeson_rules::Stage;
use yew::prelude::*;

fn row(open: OpenFight) -> Html {
    let OpenFight { id, fight } = open.clone();
    let remove = Button::new(t!("labelled", label = t!("remove"), what = fight.name), move || fights::remove(&open));
    html! {
        <li class="card character" key={id.to_string()}>
            <a href={Route::Fight(Some(id.clone())).href()}>
                <b>{fight.name.worded()}</b>
                <small class="whole">{i18n::fight_facts(&fight)}</small>
            </a>
            {live::now().playing.is_none().then(|| remove.only_icon(Icon::REMOVE).class("plain").once().html())}
        </li>
    }
}

#[component]
pub fn Screen() -> Html {
    let world = use_world();
    let at = |stage| {
        world.fights().filter(move |(_, fight)| fight.stage == stage).filter_map(|(id, _)| OpenFight::of(&world, id))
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
            <footer>{fights::new_buttons()}</footer>
        </section>
    }
}
